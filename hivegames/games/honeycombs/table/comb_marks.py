"""What is marked on a comb: good and bad edges, faults and Cores."""

from collections.abc import Collection, Iterable

from hivegames.core.hexes import ROOT3, Cell
from hivegames.core.refusal import Refusal
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Faults, Joint
from hivegames.games.honeycombs.table.art import SYMBOL_REACH
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

_SYMBOL_SHARE = SYMBOL_REACH / ROOT3  # Of the way from one tile's middle to the next.


def badges(canvas: Canvas, lens: Lens, joints: Iterable[Joint], kind: str) -> None:
    for joint in joints:
        marks.badge(canvas, kind, lens.toward(*joint), max(10, min(28, lens.radius * 0.42)))


def rings(canvas: Canvas, lens: Lens, joints: Iterable[Joint], kind: str) -> None:
    """Round the two symbols that meet at each joint."""
    for joint in joints:
        ends = (lens.toward(*joint, share) for share in (_SYMBOL_SHARE, 1 - _SYMBOL_SHARE))
        marks.ring(canvas, next(ends), next(ends), max(4, lens.radius * 0.34), kind)


def stars(canvas: Canvas, lens: Lens, cells: Iterable[Cell]) -> None:
    for cell in cells:
        marks.badge(canvas, "star", lens.point(cell), max(9, lens.radius * 0.5))


def faults(canvas: Canvas, lens: Lens, found: Faults) -> None:
    for cell in found.strays:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.WARNING, 4, dashed=True)
        marks.badge(canvas, "warn", lens.point(cell), max(10, lens.radius * 0.48))
    rings(canvas, lens, found.single_matches, "warn")
    rings(canvas, lens, found.mismatches, "cross")


def edges_tried(
    canvas: Canvas, lens: Lens, cell: Cell, others: Collection[Cell], refusal: Refusal | None
) -> None:
    """A tick on each edge of a tile on `cell` that matches, and a ring round each that does not."""
    spots = refusal.spots if refusal else ()
    wrong = [Joint(cell, s.edge) for s in spots if s.cell == cell and s.edge is not None]
    if refusal and not wrong:
        marks.badge(canvas, "cross", lens.point(cell), max(18, lens.radius * 0.56))
        return
    badges(canvas, lens, (j for j in combs.touching(others, cell) if j not in wrong), "tick")
    rings(canvas, lens, wrong, "cross")
