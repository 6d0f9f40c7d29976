"""Where signs and tags go, so that they cover no words."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around, overlap
from hivegames.ui.widgets import info_panel
from hivegames.ui.widgets.marks import is_hex

SIGN = 20  # Its width.
_PIECE, _FIGURE = 120, 24  # The largest thing that is taken for each.
_OUTWARDS = (0, SIGN / 3)
_SIGN_OVER_PIECE = 0.1  # Of what it costs a sign to lie on words.
# What it costs a tag to cover each, in units of distance.
_OVER_WORDS, _OVER_RING, _OVER_PIECE = 999, 160, 45
_ACROSS_WORDS = 200  # For a line that crosses words or a tag.
_OFFSETS = sorted(
    itertools.product(range(-120, 121, 12), range(-120, 121, 8)), key=lambda o: Vector2(o).length()
)


def leader_for(about: FRect, tag: FRect) -> list[Point]:
    """The line from a place to its tag. There is none if they touch."""
    if tag.inflate(6, 6).colliderect(about):
        return []
    near = around(tag.center, 0).clamp(about.inflate(-6, -6)).center
    return [near, around(near, 0).clamp(tag.inflate(-12, -4)).center]


@dataclass
class Obstacles:
    """What is on the table before the marks."""

    screen: FRect
    panel: FRect
    words: list[FRect]
    pieces: list[FRect]
    figures: list[FRect]  # Small things that are read, though they are not words.
    ringed: list[FRect] = field(default_factory=list)
    tips: list[FRect] = field(default_factory=list)  # Of ringed tiles. They hold figures.

    @classmethod
    def on(cls, canvas: Canvas) -> "Obstacles":
        # A tip marks a tile or a card, unless it is on a cell of a board that pans.
        spots = (s for s in canvas.hotspots.values() if s.piece or (s.tip and not s.pan))
        pieces = [spot.rect.inflate(-12, -12) for spot in spots]
        pieces += [rect.scale_by(0.8) if is_hex(rect) else rect for rect in canvas.rather_clear]
        pieces = [rect for rect in pieces if max(rect.size) < _PIECE]
        words = [text.rect for text in canvas.texts]
        figures = [rect for rect in canvas.rather_clear if rect.height < _FIGURE]
        return cls(canvas.rect, canvas.places[info_panel.INFO_PANEL], words, pieces, figures)

    def sign_for(self, rect: FRect, below: bool, taken: Sequence[FRect]) -> FRect:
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
        places = (Vector2(at).move_towards(rect.center, -out) for out in _OUTWARDS for at in edge)
        taken = [*taken, *self.tips, *(one.inflate(4, 4) for one in self.words + self.figures)]
        others = [*self.pieces, *(one.scale_by(0.7) for one in self.ringed)]
        others = [one for one in others if not one.collidepoint(rect.center)]
        others += [rect.scale_by(0.9, 0.7)] * 3  # Its own piece is the one that will be looked at.

        def cost(sign: FRect) -> float:
            return round(overlap(sign, taken) + _SIGN_OVER_PIECE * overlap(sign, others))

        room = self.screen.inflate(-4, -4)
        return min((around(at, SIGN - 2).clamp(room) for at in places), key=cost)


class TagPlacer:
    def __init__(
        self,
        obstacles: Obstacles,
        taken: Sequence[FRect],
        arrows: Sequence[FRect],
        landings: Sequence[FRect],
    ) -> None:
        self._room = obstacles.screen.clip(obstacles.screen.move(0, theme.BAR_HEIGHT))
        self._words = [*obstacles.words, *taken, obstacles.panel]  # With the tags so far.
        self._ringed = [rect.scale_by(0.6) for rect in (*obstacles.ringed, *landings)]
        self._pieces, self._arrows = obstacles.pieces, arrows
        self._leaders = list[Sequence[Point]]()

    def place(self, first: FRect, about: FRect) -> FRect:
        """As near to its `first` place as is clear."""
        least, best = float("inf"), first
        arrows = [dot for dot in self._arrows if not dot.colliderect(about.inflate(12, 12))]
        for offset in _OFFSETS:
            if (cost := Vector2(offset).length()) >= least:
                break
            cost += self._covering(rect := first.move(offset).clamp(self._room))
            if cost < least and (leader := leader_for(about, rect)):
                cost += self._crossing(leader, arrows)
            if cost < least:
                least, best = cost, rect
        self._words.append(best)
        self._leaders += filter(None, [leader_for(about, best)])
        return best

    def _covering(self, tag: FRect) -> float:
        return (
            _OVER_WORDS
            * (len(tag.collidelistall(self._words)) + (tag.collidelist(self._arrows) >= 0))
            + _ACROSS_WORDS * any(tag.clipline(*line) for line in self._leaders)
            + _OVER_RING * len(tag.collidelistall(self._ringed))
            + _OVER_PIECE * len(tag.collidelistall(self._pieces))
        )

    def _crossing(self, leader: Sequence[Point], arrows: Sequence[FRect]) -> float:
        prices = ((self._words, _ACROSS_WORDS), (self._pieces, _OVER_PIECE), (arrows, _OVER_PIECE))
        return sum(price for things, price in prices for one in things if one.clipline(*leader))
