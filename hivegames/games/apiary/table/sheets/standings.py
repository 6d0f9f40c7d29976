"""The sheet of standings: each score so far, the comb's sectors and the favor track."""

import itertools
from collections.abc import Callable

from pygame import FRect

from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.table.art import HEADING, LIGHT, SMALL, WELL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text.results import nearness
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_LABELS, _TRACK = 130, 114


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, close: Callable[[], None]
) -> None:
    board, components = inputs.board, art.components
    room = sheet(canvas, rect, inputs, f"Standings: {nearness(board).lower()}", close)
    scores = [scoring.lines(components, board, seat) for seat in range(len(board.players))]
    rows = [
        (lines[0].label, [str(line.points) for line in lines])
        for lines in zip(*scores, strict=True)
    ]
    rows.append(("Total", [str(sum(line.points for line in lines)) for lines in scores]))
    tokens = counting.sector_tokens(components, board)
    sectors = [
        (
            sector.name,
            [f"{n} for {vp} VP" if n else "none" for n, vp in zip(held, paid, strict=True)],
        )
        for sector, held, paid in zip(
            components.comb, tokens, scoring.sector_prizes(components, board), strict=False
        )
    ]
    pitch = min(28, (room.height - _TRACK - 100) / (len(rows) + len(sectors)))
    width = min(140, (room.width - _LABELS) / len(scores))
    columns = [room.left + _LABELS + (seat + 0.5) * width for seat in range(len(scores))]

    def tabulate(heading: str, table: list[tuple[str, list[str]]], y: float) -> float:
        canvas.text(heading, (room.left, y), HEADING.sized(16))
        for index, (label, cells) in enumerate(table):
            y += pitch
            if index % 2 == 0:
                canvas.panel(FRect(room.left - 6, y - pitch / 2, room.width + 12, pitch), WELL)
            style = theme.STRONG.inked(theme.LEGAL) if label == "Total" else LIGHT
            canvas.text(label, (room.left, y), style, room=_LABELS)
            for x, cell in zip(columns, cells, strict=True):
                canvas.text(cell, (x, y), style, "centre", width - 4)
        return y + pitch + 8

    for seat, x in enumerate(columns):
        elements.emblem(canvas, art.colours[seat], (x, room.top + 6), 20)
        canvas.text(inputs.port.seats[seat].name, (x, room.top + 26), SMALL, "centre", width - 4)
    top = tabulate("If it ended now", rows, room.top + 26)
    top = tabulate("The comb: tokens, and the VP that they hold", sectors, top)
    canvas.text("The favor track, and what it scores", (room.left, top), HEADING.sized(16))
    _draw_track(canvas, FRect(room.left, top + 14, room.width, _TRACK), inputs, art)


def _draw_track(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    track = art.components.numbers.favor
    pitch, x = rect.width / len(track), rect.left
    for points, steps in itertools.groupby(track):  # Steps that score alike share a box.
        box = FRect(x, rect.top, len(list(steps)) * pitch - 2, rect.height)
        canvas.panel(box, theme.Look("#5A3A86", "#3A2460", 6))
        if canvas.width_of(str(points), SMALL) <= box.width or points % 5 == 0:
            canvas.text(str(points), (box.centerx, box.top + 12), SMALL, "centre")
        x = box.right + 2
    for seat, player in enumerate(inputs.board.players):
        at = (rect.left + (player.favor + 0.5) * pitch - 1, rect.top + 32 + 17 * seat)
        elements.emblem(canvas, art.colours[seat], at, 17)
