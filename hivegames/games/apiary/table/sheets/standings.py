"""The sheet of standings: the favor track, the comb's sectors, and one's score so far."""

import itertools
from collections.abc import Callable

from pygame import FRect

from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.table.art import HEADING, LIGHT, SMALL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text.results import nearness
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, close: Callable[[], None]
) -> None:
    board, components = inputs.board, art.components
    room = sheet(canvas, rect, inputs, f"Standings: {nearness(board).lower()}", close)
    score = FRect(room.right - 250, room.top, 250, room.height)
    canvas.text("If the game ended now", (score.left, score.top + 8), HEADING)
    lines = scoring.lines(components, board, inputs.view.seat)
    rows = [(line.label, line.points) for line in lines]
    rows.append(("Your total", sum(line.points for line in lines)))
    for index, (label, points) in enumerate(rows):
        y, total = score.top + 38 + index * 26, index == len(lines)
        style = theme.STRONG.inked(theme.LEGAL) if total else theme.BODY.inked(theme.CREAM)
        canvas.text(label, (score.left, y), style)
        canvas.text(str(points), (score.right, y), style, "right")

    left = FRect(room.topleft, (room.width - 290, room.height))
    canvas.text("The favor track, and what it scores", (left.left, left.top + 8), HEADING)
    track = components.numbers.favor
    pitch = left.width / len(track)
    x = left.left
    for points, steps in itertools.groupby(track):  # Steps that score alike share a box.
        box = FRect(x, left.top + 26, len(list(steps)) * pitch - 2, 132)
        canvas.panel(box, theme.Look("#5A3A86", "#3A2460", 6))
        if canvas.width_of(str(points), SMALL) <= box.width or points % 5 == 0:
            canvas.text(str(points), (box.centerx, box.top + 12), SMALL, "centre")
        x = box.right + 2
    for seat, player in enumerate(board.players):
        at = (left.left + (player.favor + 0.5) * pitch - 1, left.top + 60 + 21 * seat)
        elements.emblem(canvas, art.colours[seat], at, 20)
    top = left.top + 184
    canvas.text("The comb: tokens, and the VP that they hold", (left.left, top), HEADING)
    width = (left.width - 90) / len(board.players)
    for index, paid in enumerate(scoring.sector_prizes(components, board)):
        y = top + 34 + index * min(36, 140 / len(components.comb))
        canvas.text(
            components.comb[index].name, (left.left, y), theme.BODY.inked(theme.CREAM), room=84
        )
        for seat, points in enumerate(paid):
            tokens = counting.sector_tokens(components, board)[index][seat]
            x = left.left + 100 + seat * width
            elements.emblem(canvas, art.colours[seat], (x, y), 22)
            canvas.text(f"{tokens} for {points} VP" if tokens else "none", (x + 16, y), LIGHT)
