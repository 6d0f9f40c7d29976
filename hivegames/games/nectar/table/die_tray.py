"""The top of the left column: the die, what each face does, and the supply where it can run out."""

import functools

from pygame import FRect, Vector2

from hivegames.core.text.words import count, listed
from hivegames.games.nectar.rules.components import Bloom
from hivegames.games.nectar.rules.moves import Roll
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.motion import Cue, ease_out
from hivegames.ui.widgets import marks

ROLLING = 650
_TRAY_WIDTH, _SUPPLY_HEIGHT = 88, 68


class DieTray:
    def __init__(self, inputs: NectarInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.rolling: Cue | None = None
        self.source = Vector2()  # Where tokens come from, and go back to.

    def settled(self, canvas: Canvas) -> bool:
        return self.rolling is None or self.rolling.progress(canvas.motion) == 1

    def draw(self, canvas: Canvas, column: FRect) -> float:
        """Returns the height at which it ends, which is the same for a whole game."""
        layout = self._inputs.layout
        rows = [[face] for face in sorted(layout.die)] + [layout.blanks] * bool(layout.blanks)
        height = 13 + (34 if len(rows) < 5 else 29) * max(3, len(rows))
        tray = FRect(column.topleft, (_TRAY_WIDTH, height))
        self._draw_die(canvas, tray, self.rolling.progress(canvas.motion) if self.rolling else 1)
        chart = FRect(tray.right + 6, tray.top, column.right - tray.right - 6, height)
        self._draw_chart(canvas, chart, rows)
        if self._inputs.board.supply is None:
            return tray.bottom
        supply = FRect(column.left, tray.bottom + 8, column.width, _SUPPLY_HEIGHT)
        self._draw_supply(canvas, supply)
        return supply.bottom

    def _draw_die(self, canvas: Canvas, tray: FRect, done: float) -> None:
        inputs, board = self._inputs, self._inputs.board
        well = FRect(tray.left + 6, tray.top + 7, tray.width - 12, tray.height - 18)
        table_parts.tray(canvas, tray, well)
        self.source = Vector2(well.center)
        tip = Tip("The die", "Every turn opens with a roll, which may bring nectar.")
        roll = functools.partial(inputs.attempt, Roll(), well)
        canvas.offer(Hotspot("die", well, roll, tip, idle=Roll() not in inputs.moves))
        if Roll() in inputs.moves:
            marks.halo(canvas, well.center, 35)
        if done < 1:
            left = 1 - ease_out(done)
            swing = Vector2(left, 0).rotate(done * 720)
            at = (well.centerx - 6 * swing.x, well.centery - 24 * swing.y)
            arts.die(canvas, (2, 6, 3, 1, 5, 4)[int(done * 9) % 6], at, 52, -540 * left)
        else:
            face = None if board.phase == "comb" or Roll() in inputs.moves else board.die
            bloom = inputs.layout.die.get(face or 0)
            picture = self._art.picture_of(bloom) if bloom else None
            arts.die(canvas, face, (well.centerx, well.centery - 2), 52, picture=picture)

    def _draw_chart(self, canvas: Canvas, card: FRect, rows: list[list[int]]) -> None:
        inputs, pitch = self._inputs, (card.height - 13) / len(rows)
        canvas.panel(card, theme.CARD)
        canvas.rather_clear.append(card)
        canvas.landmark("legend", card)
        rolled = inputs.board.die if self.settled(canvas) and Roll() not in inputs.moves else None
        for index, faces in enumerate(rows):
            row = FRect(card.left + 5, card.top + 5 + index * pitch, card.width - 10, pitch)
            if rolled in faces:
                canvas.panel(row, theme.LIT_ROW)
            for place, face in enumerate(faces):
                x = row.left + 16 + place * min(27, 100 / len(faces))
                arts.die(canvas, face, (x, row.centery - 1), 24)
            if bloom := inputs.layout.die.get(faces[0]):
                self._draw_bloom(canvas, row, bloom)
                words = f"A {bloom.token}-token goes on each empty {listed(bloom.fields)} field."
                tip = Tip(f"A roll of {faces[0]}", words)
                canvas.offer(Hotspot(f"face:{faces[0]}", row, tip=tip))
            else:
                canvas.text("No nectar", (row.right - 6, row.centery), theme.LABEL, "right")

    def _draw_bloom(self, canvas: Canvas, row: FRect, bloom: Bloom) -> None:
        label, y = theme.LABEL.sized(13), row.centery
        canvas.icon("arrow", (row.left + 38, y), 13, theme.SOFT_INK)
        self._art.token(canvas, bloom.token, (row.left + 61, y), 29)
        canvas.text("on", (row.left + 78, y), label)
        for place, name in enumerate(bloom.fields[:2]):
            canvas.piece(self._art.fields[name], (row.left + 113 + 31 * place, y - 1), 35)
        if len(bloom.fields) == 1:
            canvas.text(bloom.fields[0], (row.left + 130, y), label, room=row.width - 130)

    def _draw_supply(self, canvas: Canvas, card: FRect) -> None:
        board, values = self._inputs.board, sorted(self._art.components.tokens)
        supply = board.supply or ()
        canvas.panel(card, theme.CARD)
        canvas.rather_clear.append(card)
        self.source = Vector2(card.center)
        y = card.top + 23
        canvas.text("Supply", (card.left + 12, y), theme.HEADING)
        for index, value in enumerate(values):
            x = card.left + 90 + index * (card.width - 80) / 3
            self._art.token(canvas, value, (x, y), 30)
            canvas.text(f"×{supply.count(value)}", (x + 16, y + 1), theme.STRONG, room=36)
        words = f"{count(board.loose, 'point')} not yet banked"
        label = canvas.reading(theme.LABEL)
        canvas.text(words, (card.left + 12, card.top + 51), label, room=card.width - 20)
        about = (
            "A token that is spent on a boost leaves the game. "
            f"{count(len(board.spent), 'token has', 'tokens have')} gone that way."
        )
        canvas.offer(Hotspot("supply", card, tip=Tip("The supply", about)))
