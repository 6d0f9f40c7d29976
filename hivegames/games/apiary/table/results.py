"""The final score, with each hive beside its lines."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.state import Board, Player
from hivegames.games.apiary.table import hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.text.results import ENDINGS, TIE_BREAK
from hivegames.ui.canvas import Canvas
from hivegames.ui.table import Column, Sheet
from hivegames.ui.widgets import marks


def sheet(art: Art, board: Board) -> Sheet:
    columns = [
        Column(scoring.lines(art.components, board, seat), functools.partial(_hive, art, player))
        for seat, player in enumerate(board.players)
    ]
    return Sheet(ENDINGS[board.ending or ""], columns, tie_break=TIE_BREAK)


def _hive(
    art: Art,
    player: Player,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    lens = hive_view.HiveLens(art, player, rect)
    hive_view.draw(canvas, art, player, lens)
    for spot in lit.spots if lit else ():
        if spot.cell:
            marks.outline(
                canvas, lens.point(spot.cell), lens.radius * 1.04, "#FFFFFF", 9, wash=0.25
            )
