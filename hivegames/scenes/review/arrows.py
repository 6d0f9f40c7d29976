"""Where a turn's arrows go, so that they hide neither one another nor a token."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.ui.render.drawing import around

# These are in widths of a cell.
_LANES = (0, 0.13, -0.13, 0.25, -0.25)
_ON_EMPTY, _ON_PIECE = 0.1, 0.4  # From the middle of a cell to an arrow's end.
_CLEAR_OF_LANDED = 0.85  # And of what lies behind the piece.
_SHORTER = (0, 0.14, 0.28)
_SMALL = 0.62  # The widest token or badge.
_LEAST, _PITCH, _THICK = 22, 5, 8  # An arrow's length, and the dots that stand for it.
_GRAZE = 1  # The dots of a pass that may touch another arrow.
_OVER_ARROW, _OVER_TOKEN, _OUT_OF_LINE = 6, 2, 12  # What each costs.
_CHOICES = sorted(
    (_OUT_OF_LINE * (2 * abs(lane) + late + early), lane, late, early)
    for lane, late, early in itertools.product(_LANES, _SHORTER, _SHORTER)
)


class Path(NamedTuple):
    cells: Sequence[FRect]
    tone: str
    bold: bool
    dashed: bool
    landed: bool  # The piece is already at its end.
    words: str  # Of its tag, if it has one.

    @property
    def is_minor(self) -> bool:
        return self.dashed and not self.words


class Arrow(NamedTuple):
    path: Path
    stops: list[Vector2]
    dots: list[FRect]  # They cover its shaft and its head.

    @property
    def middle(self) -> Vector2:
        """Of its longest leg."""
        start, end = max(itertools.pairwise(self.stops), key=lambda leg: leg[0].distance_to(leg[1]))
        return start.lerp(end, 0.5)


def lay(paths: Sequence[Path], pieces: Sequence[FRect]) -> list[Arrow]:
    """The first have the first choice. Passes that would make a tangle are all left out."""
    laid, taken = list[Arrow](), list[FRect]()
    for path in sorted(paths, key=lambda path: path.is_minor):
        laid.append(arrow := _clearest(path, pieces, taken))
        if path.is_minor and _hits(arrow.dots, taken) > _GRAZE:
            return [one for one in laid if not one.path.is_minor]
        taken += arrow.dots
    return laid


def _hits(dots: Sequence[FRect], things: Sequence[FRect]) -> int:
    return sum(dot.collidelist(things) >= 0 for dot in dots)


def _clearest(path: Path, pieces: Sequence[FRect], arrows: Sequence[FRect]) -> Arrow:
    cells, width = path.cells, path.cells[0].width
    tokens = [piece.scale_by(0.7) for piece in pieces if piece.width < _SMALL * width]
    tail, head = (_clearance(cell, pieces) for cell in (cells[0], cells[-1]))
    if path.landed and Vector2(cells[-1].center).distance_to(cells[-2].center) > 1.5 * width:
        head = _CLEAR_OF_LANDED
    tried = list[tuple[float, Arrow]]()
    for strain, lane, late, early in _CHOICES:
        if any(cost <= strain for cost, _ in tried):
            break
        line = _beside([Vector2(cell.center) for cell in cells], lane * width)
        dots = _dots(stops := _trimmed(line, (tail + late) * width, (head + early) * width))
        hiding = _OVER_ARROW * _hits(dots, arrows) + _OVER_TOKEN * _hits(dots, tokens)
        tried.append((strain + hiding, Arrow(path, stops, dots)))
    return min(tried, key=lambda pair: pair[0])[1]


def _clearance(cell: FRect, pieces: Sequence[FRect]) -> float:
    held = cell.scale_by(0.2).collidelist(pieces) >= 0
    return _ON_PIECE if held else _ON_EMPTY


def _beside(line: Sequence[Vector2], by: float) -> list[Vector2]:
    """To its right."""
    sides = [(end - start).normalize().rotate(90) for start, end in itertools.pairwise(line)]
    around_each = zip(line, [sides[0], *sides], [*sides, sides[-1]], strict=True)
    return [stop + before.lerp(after, 0.5) * by for stop, before, after in around_each]


def _trimmed(line: Sequence[Vector2], tail: float, head: float) -> list[Vector2]:
    """Between two pieces that touch, it has to lie on both."""
    last = line[-1].distance_to(line[-2])
    lacking = max(0, _LEAST - (last - head - tail * (len(line) == 2)))
    share = 0.5 if len(line) == 2 else 0
    start = line[0].move_towards(line[1], tail - lacking * share)
    return [start, *line[1:-1], line[-1].move_towards(line[-2], head - lacking * (1 - share))]


def _dots(stops: Sequence[Vector2]) -> list[FRect]:
    points = [
        start.move_towards(end, far)
        for start, end in itertools.pairwise(stops)
        for far in range(0, round(start.distance_to(end)), _PITCH)
    ]
    back = (stops[-2] - stops[-1]).normalize()
    points += [stops[-1] + back.rotate(side) * far for side in (35, -35) for far in (0, 7, 14)]
    return [around(point, _THICK) for point in points]
