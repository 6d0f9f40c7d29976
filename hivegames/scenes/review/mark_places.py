"""Where rings, signs, arrows' heads and tags go, so that they cover no words."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.hexes import ROOT3
from hivegames.ui.render.drawing import around

SIGN, RING = 20, 7  # Their widths.
_HEAD, _LEAST_LEG = 14, 12  # Of an arrow.
_TIGHTER = (0, 5, 9)
_SIGN_OVER_PIECE = 0.1  # Of what it costs a sign to lie on words.
# What it costs a tag to cover each, in units of distance.
_OVER_WORDS, _OVER_RING, _OVER_PIECE = 999, 160, 45
_ACROSS_WORDS = 200  # For a line that crosses words or a tag.
_OFFSETS = sorted(
    itertools.product(range(-120, 121, 12), range(-120, 121, 8)), key=lambda o: Vector2(o).length()
)


def is_hex(rect: FRect) -> bool:
    """By its proportions, since a landmark has no shape."""
    return abs(rect.width / rect.height - ROOT3 / 2) < 0.005


def ring_for(rect: FRect, wider: float, words: Sequence[FRect]) -> FRect:
    """So much `wider` than the piece, unless a tighter one would spare the words beside it."""
    if is_hex(rect):
        return rect.inflate(wider, wider)

    def crossed(ring: FRect) -> int:
        outer, inner = (_covered(ring.inflate(by, by), words) for by in (RING + 4, -RING))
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
    others += [rect.scale_by(0.9, 0.7)] * 3  # Its own piece is the one that will be looked at.

    def cost(sign: FRect) -> float:
        return round(_covered(sign, taken) + _SIGN_OVER_PIECE * _covered(sign, others))

    return min((around(at, SIGN - 2) for at in places), key=cost)


def head_for(tail: Vector2, tip: Vector2, words: Sequence[FRect]) -> Vector2:
    """Drawn back from a figure on the piece that it points at, as far as it can be."""
    while around(tip, _HEAD).collidelist(words) >= 0 and tip.distance_to(tail) > _LEAST_LEG:
        tip = tip.move_towards(tail, 2)
    return tip


def leader_for(about: FRect, tag: FRect) -> list[Point]:
    """The line from a place to its tag. There is none if they touch."""
    if tag.inflate(6, 6).colliderect(about):
        return []
    near = around(tag.center, 0).clamp(about.inflate(-6, -6)).center
    return [near, around(near, 0).clamp(tag.inflate(-12, -4)).center]


@dataclass
class TagPlacer:
    room: FRect
    words: list[FRect]  # With the tags so far.
    taken: list[FRect]  # What else must not be covered.
    ringed: list[FRect]
    pieces: list[FRect]
    lines: list[Sequence[Point]]

    def place(self, first: FRect, about: FRect) -> FRect:
        """As near to its `first` place as is clear."""
        least, best = float("inf"), first
        for offset in _OFFSETS:
            if (cost := Vector2(offset).length()) >= least:
                break
            cost += self._covering(rect := first.move(offset).clamp(self.room))
            if cost < least:
                cost += self._crossing(leader_for(about, rect))
            if cost < least:
                least, best = cost, rect
        self.words.append(best)
        self.lines += filter(None, [leader_for(about, best)])
        return best

    def _covering(self, tag: FRect) -> float:
        return (
            _OVER_WORDS * len(tag.collidelistall(self.words + self.taken))
            + _ACROSS_WORDS * any(tag.clipline(*line) for line in self.lines)
            + _OVER_RING * len(tag.collidelistall(self.ringed))
            + _OVER_PIECE * len(tag.collidelistall(self.pieces))
        )

    def _crossing(self, leader: Sequence[Point]) -> float:
        prices = ((self.words, _ACROSS_WORDS), (self.pieces, _OVER_PIECE)) if leader else ()
        return sum(price for things, price in prices for one in things if one.clipline(*leader))


def _covered(rect: FRect, things: Sequence[FRect]) -> float:
    parts = (rect.clip(things[index]) for index in rect.collidelistall(things))
    return sum(part.width * part.height for part in parts)
