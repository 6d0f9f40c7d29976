"""Who placed which tiles."""

from hivegames.core.game import from_first
from hivegames.core.match import Match
from hivegames.core.tally import Tally
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.state import SharedState


def tally(match: Match) -> Tally:
    tiles: dict[str, set[int]] = {str(tile): set() for tile in match.game.components.numbers}
    for step in match.steps:
        if isinstance(step.move, Place):
            tiles[str(step.move.tile)].add(step.seat)
    in_turns = isinstance(match.state, SharedState)
    return Tally(from_first(match.steps[0].seat, match.players * in_turns), {"tile": tiles})
