"""A seat is shown nothing that is hidden from it.

A twin is the same position with the seat's secrets dealt afresh. Whatever differs between the two,
as that seat sees them, is a leak.
"""

from hivegames.core.match import Match
from tests.conformance.legality import of_each_kind


def with_state(match, state):
    return Match(match.game, match.players, state)


def check_seat_view(match, twin, seat, texts, rng):
    real, other = match.seat_view(seat), twin.seat_view(seat)
    assert real.view == other.view, "the view holds a secret"
    assert real.legal_moves == other.legal_moves, "the legal moves tell a secret"
    for text in texts:
        assert match.refusal(seat, text) == twin.refusal(seat, text), "a refusal tells a secret"
    for move in of_each_kind(real, rng):
        assert real.preview(move) == other.preview(move), "a preview tells a secret"


def play_in_both(match, twin, decision, rng):
    """Copies of the two after the move, or None if the twin has no move of that kind."""
    mover, move, at = decision
    twins_move = move
    if twin.refusal(mover, move):
        # The move names a secret, such as the card to discard, so the twin makes one like it.
        alike = [m for m in twin.seat_view(mover).legal_moves if type(m) is type(move)]
        if not alike:
            return None
        twins_move = rng.choice(alike)
    real, other = match.copy(), twin.copy()
    real.play(mover, move, at)
    other.play(mover, twins_move, at)
    return real, other


def check_events(match, twin, seat, decision, rng):
    """Events may uncover a secret only if the view then shows it too. True if it could tell."""
    if not (after := play_in_both(match, twin, decision, rng)):
        return False
    real, other = after
    step, twins_step = real.steps[-1], other.steps[-1]
    if real.seat_view(seat).view != other.seat_view(seat).view:
        # Undo and the bots' look-ahead trust `reveals` to stop them peeking.
        assert seat != step.seat or step.reveals, "a secret is uncovered, but no event `reveals`"
        return False
    seen, twin_seen = ([e for e in s.events if e.seen_by(seat)] for s in (step, twins_step))
    assert seen == twin_seen, "an event tells a secret"
    return True


def check_sample(match, seat, rng):
    real = match.seat_view(seat)
    guess = with_state(match, match.game.sample(real.view, rng))
    assert guess.seat_view(seat).view == real.view, "a sample disagrees with its view"
    assert guess.seat_view(seat).legal_moves == real.legal_moves, "a sample has other legal moves"
