"""The expert's quick list of the shared comb's gaps, against the rules' own."""

import random

import pytest

from hivegames.games.honeycombs.bots.rim import Rim, fits_of
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.spec import SPEC
from tests.games.honeycombs.making import dealt


@pytest.mark.parametrize("seed", range(2))
def test_it_has_the_legal_placements_and_their_points(seed):
    match, rng = dealt("shared", seed=seed), random.Random(seed)
    fits = fits_of(match.game)
    rim = Rim(fits, None, match.state.board.comb[0])
    while match.result is None:
        seat_view = match.seat_view(match.to_move[0])
        legal = [move for move in seat_view.legal_moves if isinstance(move, Place)]
        assert set(rim.places(seat_view.view.hand, 10_000)) == set(legal)
        assert all(rim.gaps[m.cell].points == seat_view.preview(m).points for m in legal)
        move = match.play(seat_view.seat, SPEC.plan(seat_view, "normal", rng)[0]).move
        rim = Rim(fits, rim, move) if isinstance(move, Place) else rim
