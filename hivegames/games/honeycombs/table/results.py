"""What the results show of Honeycombs: each comb, with the pieces behind each line lit."""

import functools
from collections.abc import Collection, Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell
from hivegames.core.text.words import clock, number
from hivegames.games.honeycombs.rules.comb import Comb, Joint
from hivegames.games.honeycombs.rules.state import RaceView, SharedView
from hivegames.games.honeycombs.table import comb_marks
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racer_cards import how_seat_plays
from hivegames.games.honeycombs.text.log import ENDINGS
from hivegames.games.honeycombs.text.results import puzzle_verdict, summary
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet
from hivegames.ui.widgets import marks

_TAKEN_OUT = ("mismatch-penalty", "unused")


def of_race(view: RaceView, port: HoneycombsPort, art: TileArt) -> Sheet:
    end, seats = view.finished[-1], port.seats
    columns = [
        Column(
            score.lines,
            functools.partial(draw_scored, art, score.comb, score.tray),
            racer.total - score.total if len(view.finished) > 1 else None,
            note=how_seat_plays(port, seat),
        )
        for seat, (score, racer) in enumerate(zip(end.scores, view.racers, strict=True))
    ]
    if len(seats) > 1:
        return Sheet(summary(end, seats), columns)
    facts = [("Time", clock(end.took))]
    if view.par is not None:
        facts.append(("The solver’s best", number(view.par)))
    return Sheet(summary(end, seats), columns, puzzle_verdict(end, view.par), facts)


def of_shared(view: SharedView, port: HoneycombsPort, art: TileArt) -> Sheet:
    assert view.lines is not None and view.board.ending is not None
    comb, columns = view.board.comb, []
    for seat, (lines, earned) in enumerate(zip(view.lines, view.board.earned, strict=True)):
        others = {placed.cell for placed in comb} - {joint.cell for joint in earned.joints}
        draw = functools.partial(draw_scored, art, comb, (), faint=others)
        columns.append(Column(lines, draw, note=how_seat_plays(port, seat)))
    return Sheet(ENDINGS[view.board.ending], columns)


def draw_scored(
    art: TileArt,
    comb: Comb,
    tray: Sequence[int],
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
    faint: Collection[Cell] = (),
) -> None:
    if tray:
        strip = FRect(rect.left + 8, rect.bottom - 54, rect.width - 16, 48)
        rect = FRect(rect.topleft, (rect.width, rect.height - strip.height))
        _draw_tray(canvas, strip, art, tray, lit is not None and lit.rule == "unused")
    if any(spot.cell for line in counted if line.rule == "unused" for spot in line.spots):
        words, style = "Faded: loose, or at a Single Match", theme.LABEL.inked(theme.CREAM)
        canvas.text(words, (rect.centerx, rect.bottom - 14), style, "centre", rect.width - 10)
        rect = FRect(rect.topleft, (rect.width, rect.height - 20))
    lens = Lens.fitting(rect, [placed.cell for placed in comb], 58, 12)
    out = {spot.cell for line in counted if line.rule in _TAKEN_OUT for spot in line.spots}
    out.update(faint)
    art.draw_comb(canvas, lens, (placed for placed in comb if placed.cell in out), 0.4)
    art.draw_comb(canvas, lens, (placed for placed in comb if placed.cell not in out))
    for line in counted:
        cells = [spot.cell for spot in line.spots if spot.cell and spot.edge is None]
        if line is lit:
            colour = theme.BAD if line.points < 0 else theme.HALO
            for cell in cells:
                marks.outline(canvas, lens.point(cell), lens.radius * 1.04, colour, 6, wash=0.25)
            joints = (Joint(s.cell, s.edge) for s in line.spots if s.cell and s.edge is not None)
            comb_marks.badges(canvas, lens, joints, "tick")
        if line.rule == "core":
            comb_marks.stars(canvas, lens, cells)
        for cell in cells if line.rule == "mismatch-penalty" else ():
            marks.badge(canvas, "cross", lens.point(cell), max(10, lens.radius * 0.55))


def _draw_tray(canvas: Canvas, strip: FRect, art: TileArt, tray: Sequence[int], lit: bool) -> None:
    radius = 20
    pitch = min(38, (strip.width - 36) / max(1, len(tray) - 1))
    for index, tile in enumerate(tray):
        at = (strip.centerx + (index - (len(tray) - 1) / 2) * pitch, strip.centery)
        art.draw(canvas, tile, at, radius)
        if lit:
            marks.outline(canvas, at, radius * 1.04, theme.BAD, 7, wash=0.25)
