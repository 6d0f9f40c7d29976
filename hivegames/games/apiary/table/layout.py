"""Where each part of the table lies.

    rivals    | Explore | Convert  | Carve | Advance
    comb      | Grow    | Research |       |
    ----------+---------+----------+-------+-----------
    decision  | seeds, stores and the hive | info panel
    dock      |                            |

In a large window the rivals' hives need their whole column, so the comb goes under Research. With
three rivals or more that column runs to the foot of the window, and the dock stands beside it.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from hivegames.games.apiary.rules.components import Size
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.placement import UNITS

GAP = 5
_EDGE = 6
_BOARD = 340  # The height of three rows of tiles at a radius of 45, under their headings.
_SIDE, _ADVANCE = 264, 320
_CARVE, _WIDE_CARVE = 196, 238  # For two carvings in a row, and for three.
_DOCK, _STRIP = 166, 72
FOLDED_DOCK = 58  # With only the name and the score.
_COMB_HEAD, _COMB_ROW = 42, 33
_RIVAL = 42  # The least that a rival's card needs.


class Layout(NamedTuple):
    sky: FRect  # Behind the shared board.
    rivals: FRect
    comb: FRect
    explore: FRect
    grow: FRect
    convert: FRect
    research: FRect
    carve: FRect
    advance: FRect
    decision: FRect
    dock: FRect
    own: FRect  # The seed cards, the stores and the hive.
    info: FRect

    @property
    def cramped(self) -> bool:
        """The hive is short of width, so the stores lie above it."""
        return self.dock.left > self.rivals.left

    @property
    def middle(self) -> FRect:
        """For a sheet that leaves the rivals, the decision and Advance in view."""
        return self.own.union(FRect(self.own.left, self.advance.top, 1, 1))

    @property
    def wide(self) -> FRect:
        """All that is left of Advance and the info panel."""
        return self.rivals.union(self.own)

    @property
    def low(self) -> FRect:
        """For a sheet that leaves the whole board in view."""
        return FRect(_EDGE, self.own.top, self.own.right - _EDGE, self.own.height)


def lay_out(canvas: Canvas, rivals: int, size: Size, drafting: bool, choice: float = 0) -> Layout:
    """The dock folds if the decision's card would be lower than `choice`."""
    whole = FRect(_EDGE, theme.BAR_HEIGHT + 3, canvas.rect.width - 2 * _EDGE, 0)
    whole.height = canvas.rect.height - whole.top - 4
    wider, taller = canvas.rect.width / UNITS[0], canvas.rect.height - UNITS[1]
    board, below = _rows(whole, [_BOARD + taller * 0.4, 0], gap=10)
    spread = canvas.roomy and rivals > 1
    long_column = spread and rivals > 2 and not drafting  # The draft needs the whole foot.

    many = size.carvings > 6
    side_width = 206 if long_column else 244 if spread else _SIDE
    convert_width = 240 if spread else 191 if many else 210
    widths = [side_width, 0, convert_width, _WIDE_CARVE if many else _CARVE, _ADVANCE]
    side, first, second, carve, advance = _columns(board, [width * wider for width in widths])
    strip = _STRIP + taller * 0.08
    explore, grow = _rows(first, [0, strip])
    if spread:
        convert, research, comb = _rows(second, [0, 50, 35 + 24 * size.sectors])
    else:
        convert, research = _rows(second, [0, strip])
        height = min(_COMB_HEAD + _COMB_ROW * size.sectors, side.height - _RIVAL * rivals - GAP + 2)
        side, comb = _rows(side, [0, height])
    if long_column:
        side.height = whole.height
        below = FRect(first.left, below.top, whole.right - first.left, below.height)
    info_width = 280 * wider if long_column else advance.width
    info_width += 700 * max(0, wider - 1.1)  # In a very wide window, to stay near the carvings.
    mine, own, info = _columns(below, [240 * wider if long_column else side.width, 0, info_width])
    decision, dock = _rows(mine, [0, _DOCK + taller * 0.2])
    if decision.height < choice:
        decision, dock = _rows(mine, [0, FOLDED_DOCK])
    sky = FRect(0, theme.BAR_HEIGHT - 2, canvas.rect.width, board.bottom - theme.BAR_HEIGHT + 6)
    return Layout(
        sky, side, comb, explore, grow, convert, research, carve, advance, decision, dock, own, info
    )


def _spans(start: float, length: float, sizes: Sequence[float], gap: float) -> list[range]:
    """A size of 0 takes what the others leave. Whole units keep the panels' edges sharp."""
    rest = length - sum(sizes) - gap * (len(sizes) - 1)
    edges = itertools.accumulate(((size or rest) + gap for size in sizes), initial=start)
    return [range(round(a), round(b - gap)) for a, b in itertools.pairwise(edges)]


def _columns(rect: FRect, widths: Sequence[float]) -> list[FRect]:
    spans = _spans(rect.left, rect.width, widths, GAP)
    return [FRect(span.start, rect.top, len(span), rect.height) for span in spans]


def _rows(rect: FRect, heights: Sequence[float], gap: float = GAP) -> list[FRect]:
    spans = _spans(rect.top, rect.height, heights, gap)
    return [FRect(rect.left, span.start, rect.width, len(span)) for span in spans]
