"""From which side the ghost hand points, so that it hides neither words nor where it is going."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.render.drawing import around, overlap

SIZE = 62
_MIDDLE, _RISEN = Vector2(8.5, 27), Vector2(3, 6)  # From the fingertip of an upright hand.
# The middles and widths of squares that cover the finger, the palm and the cuff.
_PARTS = (
    ((0, 3), 14),
    ((2, 15), 18),
    ((-5, 31), 26),
    ((18, 31), 28),
    ((5, 47), 22),
    ((20, 47), 24),
)
_ANGLES = (0, -30, 30, -60, 60, -90, 90, -120, 120, -150, 150, 180)  # Clockwise.
_TOUCHES = (0.4, 0.7)  # Of the way from a piece's middle to its edge.
_OVER_WORDS, _OVER_TARGET, _OFF_SCREEN = 4, 3, 40  # For a square unit, beside a degree's turn.


class Pose(NamedTuple):
    angle: int
    touch: Vector2  # From the middle of the piece to the fingertip.
    hides_words: bool = False

    def middle(self, risen: bool) -> Vector2:
        return self.touch + (_MIDDLE + _RISEN * risen).rotate(self.angle)

    def parts(self, piece: FRect) -> list[FRect]:
        """What it covers, at rest on that piece."""
        tip = self.touch + piece.center
        return [around(tip + (_RISEN + at).rotate(self.angle), width) for at, width in _PARTS]


def clearest(canvas: Canvas, source: FRect, target: FRect | None, lit: Sequence[FRect]) -> Pose:
    """What is `lit` is being talked about, and may have pictures on it as well as words."""
    written = [text.rect for text in canvas.texts]
    words = written + [rect for rect in canvas.rather_clear if max(rect.size) < SIZE]
    ahead = [around(target.center, min(*target.size, SIZE))] if target else []
    ahead += [place for place in lit if place != source and place.height < SIZE]

    def cost(pose: Pose) -> float:
        resting = pose.parts(source)
        ends = [part.inflate(8, 8) for part in (*resting, *pose.parts(target or source))]
        cut = sum(part.width * part.height - overlap(part, [canvas.rect]) for part in ends)
        hidden = sum(
            _OVER_WORDS * overlap(p, words) + _OVER_TARGET * overlap(p, ahead) for p in resting
        )
        return round(hidden + _OFF_SCREEN * cut + abs(pose.angle))

    choices = itertools.product(_ANGLES, _TOUCHES)
    best = min((Pose(angle, _to_edge(source, angle) * far) for angle, far in choices), key=cost)
    return best._replace(hides_words=any(overlap(part, written) for part in best.parts(source)))


def _to_edge(piece: FRect, angle: int) -> Vector2:
    """Of the oval that fills it, towards the wrist."""
    return Vector2(0, 0.5).rotate(angle).elementwise() * Vector2(piece.size)
