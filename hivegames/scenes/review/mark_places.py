"""Where a ring and its sign go, so that they cover no words."""

import itertools
from collections.abc import Sequence

from pygame import FRect, Vector2

from hivegames.core.hexes import ROOT3
from hivegames.ui.render.drawing import around

SIGN, RING = 20, 7  # Their widths.
_TIGHTER = (0, 5, 9)
_OVER_PIECE = 0.1  # What it costs a sign to lie on another piece, beside lying on words.


def is_hex(rect: FRect) -> bool:
    """By its proportions, since a landmark has no shape."""
    return abs(rect.width / rect.height - ROOT3 / 2) < 0.005


def ring_for(rect: FRect, wider: float, words: Sequence[FRect]) -> FRect:
    """So much `wider` than the piece, unless a tighter one would spare the words beside it."""
    if is_hex(rect):
        return rect.inflate(wider, wider)

    def crossed(ring: FRect) -> int:
        outer, inner = (_covered(ring.inflate(by, by), words) for by in (RING, -RING))
        return round(outer - inner)

    less = itertools.product(_TIGHTER, repeat=2)
    return min((rect.inflate(wider - x, wider - y) for x, y in less), key=crossed)


def sign_for(rect: FRect, below: bool, taken: Sequence[FRect], pieces: Sequence[FRect]) -> FRect:
    """On whichever of the ring's corners and sides is clearest."""
    if is_hex(rect):
        inner = rect.inflate(-2, -0.4 * rect.height)
        corners = [inner.bottomright, inner.bottomleft, inner.topleft, inner.topright]
    else:
        inner = rect.inflate(-8, 0)
        # Squares lie in columns, where a cross on the right would meet the tick above it.
        corners = [inner.bottomright, inner.bottomleft, inner.topright, inner.topleft]
    usual = corners if below else corners[::-1]
    edge = [*usual, rect.midleft, rect.midright, rect.midbottom, rect.midtop]
    places = [Vector2(at).move_towards(rect.center, -out) for out in (0, SIGN / 3) for at in edge]
    others = [one for one in pieces if not one.collidepoint(rect.center)]

    def cost(sign: FRect) -> float:
        return round(_covered(sign, taken) + _OVER_PIECE * _covered(sign, others))

    return min((around(at, SIGN - 2) for at in places), key=cost)


def _covered(rect: FRect, things: Sequence[FRect]) -> float:
    parts = (rect.clip(things[index]) for index in rect.collidelistall(things))
    return sum(part.width * part.height for part in parts)
