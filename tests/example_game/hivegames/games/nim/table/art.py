"""How a counter looks, at rest and in the air."""

from pathlib import Path

from hivegames.games.nim.table.move_input import Counter

from hivegames.ui.board import depth
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas


class Art:
    def __init__(self, sprite: Path) -> None:
        self.sprite = sprite

    def cast_shadow(self, canvas: Canvas, piece: Counter, pose: Pose) -> None:
        depth.shadow(canvas, self.sprite, pose.point, 2 * pose.radius, pose.lift)

    def paint(self, canvas: Canvas, piece: Counter, appearance: Appearance) -> None:
        canvas.piece(self.sprite, appearance.pose.point, 2 * appearance.pose.radius)
