"""One's own seed cards: in hand, and planted."""

import functools
import math

from pygame import FRect, Vector2

from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import HEADING, LIGHT, LIT, SMALL, WELL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements


class Cards:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self._page = 0
        self._known: tuple[str, ...] = ()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        inputs, hand = self._inputs, self._inputs.view.hand
        canvas.text("Seeds", (rect.left + 2, rect.top + 18), HEADING)
        canvas.landmark("seeds", rect)
        self._draw_planted(canvas, rect)
        row = FRect(rect.left, rect.top + 40, rect.width, rect.height - 42)
        if inputs.place(canvas, keys.HAND, row):
            canvas.panel(row.inflate(6, 4), LIT)
        across = max(1, int((row.width + 6) // (faces.CARD[0] + 4)))
        pages = max(1, math.ceil(len(hand) / across))
        if len(hand) > len(self._known):
            self._page = pages - 1  # To the card that has just come.
        self._known, self._page = hand, min(self._page, pages - 1)
        if pages > 1:
            button = FRect(rect.left + 58, rect.top + 2, 76, 32)
            turn = functools.partial(setattr, self, "_page", (self._page + 1) % pages)
            label, look = f"{self._page + 1} of {pages}", theme.BAR_BUTTON
            elements.button(canvas, str(keys.NEXT_CARDS), button, label, turn, look, "next", 14)
        if not hand:
            canvas.text("No cards in hand", row.center, LIGHT, "centre")
        for index, name in enumerate(hand[self._page * across :][:across]):
            card = around((row.left + (index + 0.5) * row.width / across, row.centery), *faces.CARD)
            if inputs.port.covered:
                faces.card_back(canvas, card)
                elements.note(canvas, "Peek", (card.centerx, card.bottom - 26), style=SMALL)
                peek = functools.partial(inputs.peek, card)
                stays = functools.partial(inputs.face_down, card, "card")
                canvas.offer(Hotspot(str(keys.Secret(index)), card, peek, refuse_drag=stays))
            else:
                tries: list[Move] = [moves.Play(name), moves.Plant(name), moves.Discard(name)]
                paint = functools.partial(paint_card, self._art, name)
                inputs.piece(
                    canvas, keys.Card(name), card, paint, faces.card_tip(self._art, name), tries
                )

    def _draw_planted(self, canvas: Canvas, rect: FRect) -> None:
        inputs, art, player = self._inputs, self._art, self._inputs.me
        numbers, opened = art.components.numbers, hive.seed_slots(art.components, player)
        slots = numbers.seed_slots + numbers.frame_slots
        pitch = min(40, 160 / slots)
        left = rect.right - slots * pitch
        canvas.landmark("planted", FRect(left, rect.top + 2, slots * pitch, 33))
        canvas.text("Planted", (left - 6, rect.top + 19), LIGHT, "right")
        for index in range(slots):
            slot = FRect(left + index * pitch + 2, rect.top + 2, pitch - 4, 33)
            about = "A 4 at Research plants a card here." if index < opened else "A frame opens it."
            tip = Tip("A seed slot", about)
            if index < len(player.planted):
                name = player.planted[index]
                goal = art.components.seeds[name].goal
                now = counting.goal(art.components, inputs.board, inputs.view.seat, goal, name)
                tip = faces.card_tip(art, name, f"It is planted, and worth {now} VP now.")
            free = len(player.planted) <= index < opened
            lit = inputs.place(canvas, keys.Slot(index), slot, tip) and free
            if index < len(player.planted):
                canvas.panel(slot, theme.Look("#3F9A78", "#1F5E48", 7, border="#F6E7C4"))
                canvas.text(str(now), slot.center, HEADING.sized(16), "centre")
            else:
                canvas.panel(slot, LIT if lit else WELL)
                if index >= opened:
                    canvas.icon("lock", slot.center, 15, theme.MUTED)


def paint_card(art: Art, name: str, canvas: Canvas, at: Vector2) -> None:
    faces.card(canvas, art, name, at)
