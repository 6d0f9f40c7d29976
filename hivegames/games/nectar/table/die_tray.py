"""The left column: the die, what each face does, and the supply where it can run out."""

import functools

from pygame import FRect, Vector2

from hivegames.core.text.words import count, listed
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
_REMINDERS = (
    ("Step", "Each bee moves 1 cell."),
    ("Boost", "Spend a token to fly that many more."),
    ("Chain", "Touching bees pass tokens."),
    ("Sting", "Land on a loaded rival to take its nectar."),
    ("Bank", "Get {target} home to win."),
)


class DieTray:
    def __init__(self, inputs: NectarInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.rolling: Cue | None = None
        self.source = Vector2()  # Where tokens come from, and go back to.

    def draw(self, canvas: Canvas, column: FRect) -> None:
        board = self._inputs.board
        tray = FRect(column.topleft, (column.width, 132))
        done = self.rolling.progress(canvas.motion) if self.rolling else 1
        self._draw_die(canvas, tray, done)
        top = (
            self._draw_legend(canvas, FRect(tray.left, tray.bottom + 10, tray.width, 0), done == 1)
            + 10
        )
        if board.supply is not None:
            top = self._draw_supply(canvas, FRect(tray.left, top, tray.width, 116)) + 10
        self._draw_reminders(canvas, FRect(tray.left, top, tray.width, column.bottom - top - 2))

    def _draw_die(self, canvas: Canvas, tray: FRect, done: float) -> None:
        inputs, board = self._inputs, self._inputs.board
        well = FRect(tray.left + 9, tray.top + 9, tray.width - 18, tray.height - 22)
        table_parts.tray(canvas, tray, well)
        self.source = Vector2(well.center)
        tip = Tip("The die", "Every turn opens with a roll, which may bring nectar.")
        roll = functools.partial(inputs.attempt, Roll(), well)
        canvas.offer(Hotspot("die", well, roll, tip, idle=Roll() not in inputs.moves))
        if Roll() in inputs.moves:
            marks.halo(canvas, well.center, 47)
        if done < 1:
            left = 1 - ease_out(done)
            at = (
                well.centerx - 66 * left,
                well.centery - 16 * abs(Vector2(left, 0).rotate(done * 720).y),
            )
            arts.die(canvas, (2, 6, 3, 1, 5, 4)[int(done * 9) % 6], at, 64, -540 * left)
        else:
            face = None if board.phase == "comb" or Roll() in inputs.moves else board.die
            arts.die(canvas, face, (well.centerx, well.centery - 2), 64)

    def _draw_legend(self, canvas: Canvas, card: FRect, settled: bool) -> float:
        board, die = self._inputs.board, self._inputs.layout.die
        blanks = self._inputs.layout.blanks
        pitch = 48 if len(die) < 5 else 36
        card.height = 15 + pitch * (len(die) + bool(blanks))
        canvas.panel(card, theme.CARD)
        canvas.rather_clear.append(card)
        canvas.landmark("legend", card)
        rolled = board.die if settled and Roll() not in self._inputs.moves else None
        for index, faces in enumerate(
            [*([face] for face in sorted(die)), *[blanks] * bool(blanks)]
        ):
            row = FRect(card.left + 6, card.top + 6 + index * pitch, card.width - 12, pitch)
            if rolled in faces:
                canvas.panel(row, theme.LIT_ROW)
            for place, face in enumerate(faces):
                arts.die(
                    canvas,
                    face,
                    (row.left + 21 + place * min(32, 80 / len(faces) + 6), row.centery - 1),
                    28,
                )
            bloom = die.get(faces[0])
            if bloom is None:
                canvas.text(
                    "No nectar", (row.right - 12, row.centery), theme.BODY.sized(15), "right"
                )
                continue
            canvas.icon("arrow", (row.left + 50, row.centery), 16, theme.SOFT_INK)
            self._art.token(canvas, bloom.token, (row.left + 80, row.centery), 34)
            canvas.text("on", (row.left + 102, row.centery), theme.BODY.sized(15))
            for place, name in enumerate(bloom.fields[:2]):
                canvas.piece(
                    self._art.fields[name], (row.left + 146 + 38 * place, row.centery - 2), 44
                )
            if len(bloom.fields) == 1:
                label = theme.LABEL.sized(13)
                canvas.text(
                    bloom.fields[0], (row.left + 168, row.centery), label, room=row.width - 170
                )
            words = f"A {bloom.token}-token goes on each empty {listed(bloom.fields)} field."
            canvas.offer(Hotspot(f"face:{faces[0]}", row, tip=Tip(f"A roll of {faces[0]}", words)))
        return card.bottom

    def _draw_supply(self, canvas: Canvas, card: FRect) -> float:
        board, values = self._inputs.board, sorted(self._art.components.tokens)
        supply = board.supply or ()
        canvas.panel(card, theme.CARD)
        canvas.rather_clear.append(card)
        self.source = Vector2(card.center)
        canvas.text("Supply", (card.left + 12, card.top + 20), theme.HEADING)
        for index, value in enumerate(values):
            x = card.left + 28 + index * (card.width - 16) / 3
            self._art.token(canvas, value, (x, card.top + 54), 34)
            canvas.text(f"×{supply.count(value)}", (x + 19, card.top + 55), theme.STRONG, room=36)
        words = f"{count(board.loose, 'point')} not yet banked"
        canvas.text(words, (card.left + 12, card.top + 92), theme.LABEL, room=card.width - 20)
        about = (
            "A token that is spent on a boost leaves the game. "
            f"{count(len(board.spent), 'token has', 'tokens have')} gone that way."
        )
        canvas.offer(Hotspot("supply", card, tip=Tip("The supply", about)))
        return card.bottom

    def _draw_reminders(self, canvas: Canvas, room: FRect) -> None:
        style, width = theme.LABEL.sized(13).inked(theme.MUTED), room.width - 68
        lines = [(a, b.format(target=self._art.components.target)) for a, b in _REMINDERS]
        style = canvas.largest_reading(style, [b for _, b in lines], width, room.height - 24)
        heights = [canvas.height_of(words, style, width) for _, words in lines]
        gap = min(12, (room.height - 12 - sum(heights)) / len(lines))
        if gap < 0:
            return  # The rulebook has them too.
        card = FRect(room.topleft, (room.width, sum(heights) + gap * len(lines) + 12))
        canvas.panel(card, theme.DARK_WELL)
        y = card.top + 6 + gap / 2
        for (name, words), height in zip(lines, heights, strict=True):
            canvas.text(name, (card.left + 10, y + 9), theme.HEADING.sized(15).inked(theme.LEGAL))
            canvas.paragraph(words, (card.left + 62, y), width, style)
            y += height + gap
