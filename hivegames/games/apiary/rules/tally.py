"""Who had which faction and mat, built which tiles, and played or planted which cards."""

from collections import defaultdict
from collections.abc import Iterable

from hivegames.core.game import from_first
from hivegames.core.match import Match
from hivegames.core.tally import Tally
from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.language import TILE_KINDS
from hivegames.games.apiary.rules.state import Board


def tally(match: Match) -> Tally:
    components: Components = match.game.components
    board: Board = match.state.board
    takers: dict[str | None, set[int]] = defaultdict(set)
    for seat, player in enumerate(board.players):
        for name in (player.faction, player.mat, *(tile for _, tile in player.tiles)):
            takers[name].add(seat)
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, events.Played | events.Planted):
            takers[event.card].add(event.seat)
    kinds: dict[str, Iterable[str]] = {"faction": components.factions, "mat": components.mats}
    kinds |= {kind: components.of_kind(kind) for kind in TILE_KINDS}
    kinds["seed"] = components.seeds
    taken = {kind: {name: takers[name] for name in pieces} for kind, pieces in kinds.items()}
    return Tally(from_first(board.first, match.players), taken)
