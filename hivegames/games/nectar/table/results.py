"""What the results show of Nectar: each bank, and the place that it took."""

import functools
import math
from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.text.words import ordinal
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.state import Tokens, View
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.text import log
from hivegames.session.log.turn import Turn
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Column, Sheet, Source
from hivegames.ui.widgets import marks


def sheet(view: View, art: Art) -> Sheet:
    components, board = art.components, view.board
    columns = [
        Column(
            [
                ScoreLine(str(v), f"Tokens worth {v}", v * bank.count(v))
                for v in sorted(components.tokens)
            ],
            functools.partial(_draw, art, seat, bank, view.targets[seat]),
            functools.partial(_sources, seat),
            place=ordinal(board.place(seat)),
        )
        for seat, bank in enumerate(board.banks)
    ]
    return Sheet(log.ending(board.ending or "", components, view.targets), columns)


def _sources(seat: int, line: ScoreLine, turns: Sequence[Turn]) -> list[Source]:
    """The rounds in which tokens of this value were banked."""
    value, rounds = int(line.rule), Counter[str]()
    for turn in turns:
        for event in turn.events:
            if isinstance(event, events.Banked) and event.seat == seat:
                rounds[turn.heading] += value * event.tokens.count(value)
    rounds["From the start"] = line.points - rounds.total()  # A lesson may begin with a bank.
    return [Source(ScoreLine(line.rule, when, got)) for when, got in rounds.items() if got]


def _draw(
    art: Art,
    seat: int,
    bank: Tokens,
    target: int,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    radius = min(76, rect.height * 0.19, rect.width * 0.3)
    pose = Pose(rect.centerx, rect.top + 14 + radius, radius)
    art.paint(canvas, keys.Bee(seat, 0), Appearance(pose, -1.5))
    banked = sum(line.points for line in counted)
    _draw_progress(
        canvas, FRect(rect.left + 12, rect.bottom - 32, rect.width - 24, 22), banked, target
    )
    top = pose.point.y + radius + 6
    room = FRect(rect.left + 6, top, rect.width - 12, rect.bottom - 36 - top)
    sizes = range(72, 8, -2)
    size = next((s for s in sizes if (room.width // s) * (room.height // s) >= len(bank)), 8)
    across = int(room.width // size)
    top = room.centery - math.ceil(len(bank) / across) * size / 2
    for index, value in enumerate(bank):
        row, column = divmod(index, across)
        in_row = min(across, len(bank) - row * across)
        at = (room.centerx + (column - (in_row - 1) / 2) * size, top + (row + 0.5) * size)
        if lit and lit.rule == str(value):
            marks.halo(canvas, at, size * 0.48)
        art.token(canvas, value, at, size - 4)
        tip = Tip(f"Nectar worth {value}", f"It is banked, and counts towards the {target} to win.")
        canvas.offer(Hotspot(f"piece:{seat}:{index}", around(at, size), tip=tip))


def _draw_progress(canvas: Canvas, track: FRect, banked: int, target: int) -> None:
    style = theme.STRONG.sized(15).inked(theme.CREAM)
    canvas.text(f"{banked} of {target}", track.midright, style, "right")
    track = FRect(track.left, track.centery - 6, track.width - 66, 12)
    canvas.panel(track, theme.COUNTER)
    if banked:
        width = max(12, track.width * min(1, banked / target))
        canvas.panel(FRect(track.topleft, (width, track.height)), theme.CHOSEN_ROW.rounded(6))
