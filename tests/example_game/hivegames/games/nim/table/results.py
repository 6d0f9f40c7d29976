"""What the results show: the last counter, with the seat that took it."""

from collections.abc import Sequence

from hivegames.games.nim.rules.scoring import scores
from hivegames.games.nim.rules.state import State
from hivegames.games.nim.table.art import Art
from hivegames.games.nim.text.prompts import ENDINGS
from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.session.log.turn import Turn
from hivegames.ui.canvas import Canvas
from hivegames.ui.table import Column, Sheet, Source


def sheet(board: State, art: Art) -> Sheet:
    def draw(canvas: Canvas, rect: FRect, counted: Sequence[ScoreLine], lit: object) -> None:
        if any(line.points for line in counted):
            canvas.piece(art.sprite, rect.center, 96)

    def sources(line: ScoreLine, turns: Sequence[Turn]) -> list[Source]:
        return [Source(ScoreLine(line.rule, turns[-1].heading, line.points))] if line.points else []

    assert board.ending is not None
    lines = [ScoreLine("last-counter", "The last counter", points) for points in scores(board)]
    return Sheet(ENDINGS[board.ending], [Column([line], draw, sources) for line in lines])
