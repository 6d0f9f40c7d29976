"""An onlooker is shown no seat's secrets, not even those of the seat that the table is laid for."""

import pytest

from hivegames.session.base import Session
from hivegames.session.seats import seat_choices
from hivegames.storage.settings import HUMAN, Choices
from tests.conformance.secrecy import play_in_both, with_state


def check_onlooker(case, match, scramble, decision, rng):
    """`decision` is the next move, or None at the end. True if a viewer's own secrets changed."""
    real = twin = with_state(match, match.state)
    # Each seat's secrets are hidden from some other seat, so this deals them all afresh.
    for seat in range(match.players):
        twin = with_state(match, scramble(match.game, twin.state, seat, rng))
    after = decision and play_in_both(real, twin, decision, rng)
    for viewer in range(match.players):
        one, other = _onlookers(case, viewer, real, twin)
        assert one.view == other.view, "an onlooker's view holds a secret"
        _check_cannot_move(case, viewer, real)
        if after:
            one, other = _onlookers(case, viewer, *after)
            # Events may uncover a secret only if the view then shows it too.
            if one.view == other.view:
                assert one.story() == other.story(), "an onlooker's story tells a secret"
    return any(real.seat_view(s).view != twin.seat_view(s).view for s in range(match.players))


def _check_cannot_move(case, viewer, match):
    (onlooker,) = _onlookers(case, viewer, match := match.copy())
    before = match.state
    assert onlooker.why_not_now() and not onlooker.peek(), "an onlooker is invited to play"
    with pytest.raises(ValueError, match="onlooker"):
        onlooker.play(*match.legal_moves(viewer)[:1])
    with pytest.raises(ValueError, match="onlooker"):
        onlooker.stop()
    assert match.state is before, "an onlooker changed the game"


def _onlookers(case, viewer, *matches):
    """At tables where the viewer is the only person, whose secrets the screen would show."""
    kinds = [HUMAN if seat == viewer else "easy" for seat in range(len(case.seats))]
    choices = Choices(case.variant, seat_choices(kinds))
    return [Session(case.pack, choices, match).onlooker() for match in matches]
