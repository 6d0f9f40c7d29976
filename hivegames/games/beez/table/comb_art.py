"""A honeycomb: its wax cells, the distances beside its rows, and the tokens that score."""

from collections.abc import Collection, Iterable

from pygame import FRect, Surface

from hivegames.core import hexes
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules.comb import CELLS, Comb, Group
from hivegames.games.beez.table.art import Art
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

_UNIT = 20


def _each_cell(radius: float, paint: str, drop: float = 0) -> str:
    return "".join(
        f'<g transform="translate({x * _UNIT:.2f} {y * _UNIT + drop:.2f})">'
        f"{svg.hexagon(radius, paint)}</g>"
        for x, y in map(hexes.to_point, CELLS.values())
    )


_WAX = (
    svg.fade("wall", "#FFE28A", "#E9A62E")
    + svg.fade("floor", "#6E3E10", "#B4741E")
    + _each_cell(22, svg.fill("#7A4A0C"), 3)
    + _each_cell(21.6, svg.fill("url(#wall)"))
    + _each_cell(17.4, svg.fill("url(#floor)"))
)


def lens_for(rect: FRect, largest: float = 60) -> Lens:
    return Lens.fitting(rect, list(CELLS.values()), largest, 4)


def wax(canvas: Canvas, lens: Lens, alpha: float = 1) -> None:
    def make(pixels: int) -> Surface:
        return svg.rasterise(_WAX, (-92, -88, 184, 176), pixels / 184)

    canvas.blit(canvas.sized("wax", lens.radius * 184 / _UNIT, make), lens.point((0, 0)), alpha)


def row_labels(canvas: Canvas, lens: Lens, art: Art, size: int = 19) -> None:
    for slots, distances in zip(combs.ROWS, art.components.rows, strict=True):
        x, y = lens.point(CELLS[slots[0]]) - (lens.radius * 0.95 + size * 0.74, 0)
        for index, distance in enumerate(reversed(distances)):
            art.chip(canvas, distance, at := (x - (size - 1) * index, y), size)
            canvas.rather_clear.append(around(at, size))


def pose_in(lens: Lens, slot: int, token: combs.Token, art: Art) -> Pose:
    return Pose.at(lens.point(CELLS[slot]), art.tokens.filling(token, lens.radius))


def filled(canvas: Canvas, lens: Lens, art: Art, comb: Comb) -> None:
    wax(canvas, lens)
    for slot, token in combs.tokens(comb).items():
        art.tokens.paint(canvas, token, Appearance(pose_in(lens, slot, token, art)))


def open_slots(canvas: Canvas, lens: Lens, comb: Comb, slots: Collection[int]) -> None:
    """Gold on wax would hardly show, so the other empty cells are shaded."""
    for cell in (cell for slot, cell in CELLS.items() if slot not in slots and not comb[slot - 1]):
        marks.outline(canvas, lens.point(cell), lens.radius * 1.06, theme.SHADOW, 0, wash=0.45)
    for slot in slots:
        marks.outline(canvas, lens.point(CELLS[slot]), lens.radius, "#FFFFFF", 5, wash=0.3)
        marks.glow(canvas, lens.point(CELLS[slot]), lens.radius, 3)


def light(canvas: Canvas, lens: Lens, groups: Iterable[Group]) -> None:
    """Dims all but the tokens that score, and links those that score together."""
    groups = list(groups)
    lit = {slot for group in groups for slot in group}
    for slot, cell in CELLS.items():
        if slot in lit:
            marks.outline(canvas, lens.point(cell), lens.radius * 1.02, "#FFFFFF", 7)
        else:
            marks.outline(canvas, lens.point(cell), lens.radius * 1.06, theme.SHADOW, 0, wash=0.55)
    for a, b in ((a, b) for group in groups for a in group for b in group if a < b):
        way = hexes.bearing(CELLS[a], CELLS[b])
        if way is not None and hexes.distance(CELLS[a], CELLS[b]) == 1:
            ends = [lens.toward(CELLS[a], way, share) for share in (0.38, 0.62)]
            marks.route(canvas, ends, "#FFFFFF", max(2, round(lens.radius * 0.2)))
