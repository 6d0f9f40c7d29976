"""What the results show of Honeycombs: each comb, with the pieces behind each line lit."""

import functools
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell, step
from hivegames.core.refusal import Spot
from hivegames.core.setup import HEAD_START
from hivegames.core.text.words import capital, clock, number
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb, Joint
from hivegames.games.honeycombs.rules.state import RaceView, SharedView
from hivegames.games.honeycombs.table import comb_marks
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing.racer_cards import how_seat_plays
from hivegames.games.honeycombs.teaching.race_review import CombPicture, uncounted
from hivegames.games.honeycombs.text.log import ENDINGS
from hivegames.games.honeycombs.text.results import puzzle_verdict, summary
from hivegames.session.log.turn import Turn
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet, Source
from hivegames.ui.widgets import marks

# Lines with no pieces.
_WHOLE = {
    "unused": "Never placed",
    "shared": "For moving early",
    HEAD_START: "Agreed in the setup",
}
_ONE_PIECE = "A comb is one piece, and only one joint may have no tile beside it."
_TAKEN_OUT = ("mismatch-penalty", "unused")


def of_race(view: RaceView, port: HoneycombsPort, art: TileArt) -> Sheet:
    end, seats = view.finished[-1], port.seats
    columns = [
        Column(
            score.lines,
            functools.partial(draw_scored, art, score.comb, score.tray, seat=seat),
            functools.partial(_sources, art, score.comb),
            [earlier.scores[seat].total for earlier in view.finished[:-1]],
            note=how_seat_plays(port, seat),
        )
        for seat, score in enumerate(end.scores)
    ]
    if len(seats) > 1:
        in_turn = sum(seat.is_person for seat in seats) > 1 and not port.choices.side_by_side
        wound_back = f"Every comb counts as it stood at {clock(end.took)}."
        footnote = wound_back * (in_turn and end.caller is not None)
        return Sheet(summary(end, seats), columns, footnote=footnote)
    facts = [("Time", clock(end.took))]
    if view.par is not None:
        facts.append(("The solver’s best", number(view.par)))
    return Sheet(summary(end, seats), columns, puzzle_verdict(end, view.par), facts)


def of_shared(view: SharedView, port: HoneycombsPort, art: TileArt) -> Sheet:
    assert view.lines is not None and view.board.ending is not None
    comb, columns = view.board.comb, []
    for seat, (lines, earned) in enumerate(zip(view.lines, view.board.earned, strict=True)):
        others = {placed.cell for placed in comb} - {joint.cell for joint in earned.joints}
        draw = functools.partial(draw_scored, art, comb, (), faint=others, seat=seat)
        sources = functools.partial(_sources, art, comb)
        columns.append(Column(lines, draw, sources, note=how_seat_plays(port, seat)))
    return Sheet(ENDINGS[view.board.ending], columns)


def _sources(art: TileArt, comb: Comb, line: ScoreLine, turns: Sequence[Turn]) -> list[Source]:
    """Joints go by their symbol, and the rest by where each tile lies."""
    if not line.spots:
        return [Source(replace(line, label=_WHOLE.get(line.rule, line.label)))] * bool(line.points)
    components, faces = art.components, combs.faces(art.components, comb)
    order = {placed.cell: place for place, placed in enumerate(comb, 1)}
    groups: dict[str, list[Spot]] = {}
    for spot in line.spots:
        if spot.cell is None:
            name = "Left in the tray"
        elif spot.edge is not None:
            pair = (
                faces[spot.cell][spot.edge],
                faces[step(spot.cell, spot.edge)][(spot.edge + 3) % 6],
            )
            name = capital(min(pair, key=lambda symbol: components.symbols[symbol].wild))
        elif line.rule == "unused":
            name = "Faded in the comb"
        elif line.rule == "core":
            name = "Marked with a star"
        else:
            name = f"Tile {order[spot.cell]} of the comb"
        groups.setdefault(name, []).append(spot)
    each = line.points // len(line.spots)
    return [
        Source(ScoreLine(line.rule, label, each * len(spots), tuple(spots)))
        for name, spots in sorted(groups.items(), key=lambda group: -len(group[1]))
        for label in [f"{name} × {len(spots)}" if spots[1:] else name]
    ]


def draw_scored(
    art: TileArt,
    comb: Comb,
    tray: Sequence[int],
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
    faint: Collection[Cell] = (),
    seat: int | None = None,
) -> None:
    """With a `seat`, whose card it is on, the tiles explain themselves."""
    if tray:
        strip = FRect(rect.left + 8, rect.bottom - 54, rect.width - 16, 48)
        rect = FRect(rect.topleft, (rect.width, rect.height - strip.height))
        _draw_tray(
            canvas, strip, art, tray, any(s.piece for s in lit.spots) if lit else False, seat
        )
    if legend := _legend(counted):
        style, room = theme.LABEL.inked(theme.CREAM), rect.width - 10
        words = canvas.wrap(legend, style, room)
        middle = (rect.centerx, rect.top + 6 + 8 * len(words))
        canvas.block(words, middle, style, 16, "centre", room)
        rect = rect.move(0, 4 + 16 * len(words)).clip(rect)
    lens = Lens.fitting(rect, [placed.cell for placed in comb], 58, 12)
    out = {spot.cell for line in counted if line.rule in _TAKEN_OUT for spot in line.spots}
    out.update(faint)
    _draw_comb(canvas, art, lens, comb, out)
    for placed in comb if seat is not None else ():
        place = marks.hex_rect(lens.point(placed.cell), lens.radius)
        tip = art.tip(placed.tile, placed.turn, "In the comb")
        canvas.offer(Hotspot(f"piece:{seat}:{placed.tile}", place, tip=tip, hexagonal=True))
    if lit:
        colour = theme.BAD if lit.points < 0 else theme.HALO
        for cell in _tiles_of(lit):
            marks.outline(canvas, lens.point(cell), lens.radius * 1.04, colour, 6, wash=0.25)
        joints = (Joint(s.cell, s.edge) for s in lit.spots if s.cell and s.edge is not None)
        comb_marks.badges(canvas, lens, joints, "tick")
    _mark_lines(canvas, lens, counted)


def _legend(lines: Sequence[ScoreLine]) -> str:
    rules = {line.rule for line in lines if any(spot.cell for spot in line.spots)}
    if "unused" not in rules:
        return ""
    which = "with no cross " * ("mismatch-penalty" in rules)
    return f"Faded tiles {which}are unused. {_ONE_PIECE}"


def _mark_lines(canvas: Canvas, lens: Lens, lines: Sequence[ScoreLine]) -> None:
    for line in lines:
        cells = _tiles_of(line)
        if line.rule == "core":
            comb_marks.stars(canvas, lens, cells)
        for cell in cells if line.rule == "mismatch-penalty" else ():
            marks.badge(canvas, "cross", lens.point(cell), max(10, lens.radius * 0.55))


def draw_exhibit(canvas: Canvas, rect: FRect, pack: Pack, picture: CombPicture) -> None:
    art, (score, near_cores) = TileArt(pack), picture
    if score.tray:
        strip = FRect(rect.left + 8, rect.bottom - 54, rect.width - 16, 48)
        rect = FRect(rect.topleft, (rect.width, rect.height - strip.height))
        _draw_tray(canvas, strip, art, score.tray, False, None)
    gaps = dict.fromkeys(near_cores.values())
    lens = Lens.fitting(rect, [*(placed.cell for placed in score.comb), *gaps], 58, 12)
    _draw_comb(canvas, art, lens, score.comb, uncounted(score, *_TAKEN_OUT))
    for cell in gaps:
        marks.outline(canvas, lens.point(cell), lens.radius * 0.94, theme.HALO, 6, wash=0.45)
    _mark_lines(canvas, lens, score.lines)


def _draw_comb(
    canvas: Canvas, art: TileArt, lens: Lens, comb: Comb, faded: Collection[Cell | None]
) -> None:
    art.draw_comb(canvas, lens, (placed for placed in comb if placed.cell in faded), 0.4)
    art.draw_comb(canvas, lens, (placed for placed in comb if placed.cell not in faded))


def _tiles_of(line: ScoreLine) -> list[Cell]:
    return [spot.cell for spot in line.spots if spot.cell and spot.edge is None]


def _draw_tray(
    canvas: Canvas, strip: FRect, art: TileArt, tray: Sequence[int], lit: bool, seat: int | None
) -> None:
    radius = 20
    pitch = min(38, (strip.width - 36) / max(1, len(tray) - 1))
    for index, tile in enumerate(tray):
        at = (strip.centerx + (index - (len(tray) - 1) / 2) * pitch, strip.centery)
        art.draw(canvas, tile, at, radius)
        if seat is not None:
            tip = art.tip(tile, 0, "Left in the tray")
            canvas.offer(Hotspot(f"piece:{seat}:{tile}", marks.hex_rect(at, radius), tip=tip))
        if lit:
            marks.outline(canvas, at, radius * 1.04, theme.BAD, 7, wash=0.25)
