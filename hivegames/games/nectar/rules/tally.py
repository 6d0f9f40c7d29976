"""Who took which comb, which also sets the order of turns."""

from hivegames.core.match import Match
from hivegames.core.tally import Tally
from hivegames.games.nectar.rules.game import layout_of


def tally(match: Match) -> Tally:
    layout, board = layout_of(match.game), match.state.board
    combs = {
        name: [seat for seat, comb in enumerate(board.combs) if comb == name]
        for name in layout.combs
    }
    return Tally(layout.turn_order(board), {"comb": combs})
