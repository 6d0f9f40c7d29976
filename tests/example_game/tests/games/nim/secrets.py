"""What the rulebook hides from a seat: nothing."""

NOTHING_HIDDEN = {"standard"}


def scramble(game, state, seat, rng):
    return state
