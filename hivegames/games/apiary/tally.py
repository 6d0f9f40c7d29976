"""Who had which faction and mat, built which tiles, and played or planted which cards."""

from collections import defaultdict
from collections.abc import Iterable

from hivegames.core.game import from_first
from hivegames.core.match import Match
from hivegames.core.tally import Tally
from hivegames.games.apiary import events
from hivegames.games.apiary.components import Components
from hivegames.games.apiary.state import Board


def tally(match: Match) -> Tally:
    box: Components = match.game.components
    board: Board = match.state.board
    takers: dict[str | None, set[int]] = defaultdict(set)
    for seat, player in enumerate(board.players):
        for name in (player.faction, player.mat, *(tile for _, tile in player.tiles)):
            takers[name].add(seat)
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, events.Played | events.Planted):
            takers[event.card].add(event.seat)
    kinds: dict[str, Iterable[str]] = {
        "faction": box.factions,
        "mat": box.mats,
        "farm": box.farms,
        "recruit": box.recruits,
        "development": box.developments,
        "carving": box.carvings,
        "seed": box.seeds,
    }
    taken = {kind: {name: takers[name] for name in pieces} for kind, pieces in kinds.items()}
    return Tally(from_first(board.first, match.players), taken)
