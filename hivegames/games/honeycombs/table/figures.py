"""The rulebook's pictures of combs. The rules put the marks on them, so the two cannot drift."""

from typing import Literal

import msgspec
from msgspec import Struct
from pygame import FRect

from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, Move, Place
from hivegames.games.honeycombs.rules.scoring import gain, score
from hivegames.games.honeycombs.rules.state import State, View
from hivegames.games.honeycombs.table import comb_marks, results
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.teaching.pictured import Pictured
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks


class Show(Struct, frozen=True, forbid_unknown_fields=True):
    """With no `line`, the move that is tried is shown on the comb."""

    line: Literal["mismatch-penalty", "core", "match", "unused"] | None = None  # Of the score.


def draw_figure(
    canvas: Canvas, rect: FRect, pictured: Pictured[Components, State, Move, View]
) -> None:
    art, move, view = TileArt(pictured.pack), pictured.move, pictured.seat_view.view
    comb, tray = view.comb, view.tray
    if rule := msgspec.convert(pictured.figure.show, Show).line:
        lines = score(art.components, comb, tray).lines
        lit = next(line for line in lines if line.rule == rule)
        results.draw_scored(art, comb, tray, canvas, rect, lines, lit)
        return
    drops = [move] if isinstance(move, Place) else []
    cells = [placed.cell for placed in comb]
    lens = Lens.fitting(rect, [*cells, *(drop.cell for drop in drops)], 58, 14)
    art.draw_comb(canvas, lens, [*comb, *(drop for drop in drops if drop.cell not in cells)])
    for drop in drops:
        if drop.cell in cells:  # Askew, so that the tile beneath it shows.
            above = lens.point(drop.cell) + (lens.radius * 0.3, -lens.radius * 0.45)
            art.shadow(canvas, above, lens.radius, 0.5)
            art.draw(canvas, drop.tile, above, lens.radius, drop.turn)
            marks.outline(canvas, above, lens.radius * 1.05, theme.BAD, 3.5)
            continue
        colour = theme.BAD if pictured.refusal else theme.HALO
        marks.outline(canvas, lens.point(drop.cell), lens.radius * 1.05, colour, 3.5)
        comb_marks.edges_tried(canvas, lens, drop.cell, cells, pictured.refusal)
        if not pictured.refusal:
            comb_marks.stars(canvas, lens, gain(art.components, comb, drop.cell).cores)
    if isinstance(move, Call):
        faults = combs.faults(art.components, comb)
        comb_marks.faults(canvas, lens, faults)
        if not faults:
            comb_marks.rings(canvas, lens, combs.single_matches(cells), "warn")
