"""One's own seed cards: in hand, and planted. An empty hand leaves its room to the hive."""

import functools
import math
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import HEADING, LIGHT, LIT, SMALL, WELL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_SMALL_CARD = (92, 112)  # Two of these fit one above the other.
_NARROW = 52  # With no card, there are only the slots.
_SHORT = 52  # The height of a card that shows only its benefit, or its goal.
_HEAD, _PAGER, _PLANTED = 26, 26, 52
_ABOUT_HAND = Tip("Your hand", "Research draws seed cards. Play them before or after your action.")


class Spread(NamedTuple):
    """A way to lay the hand out."""

    width: float
    card: tuple[float, float]


class Cards:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self._page = 0
        self._known: tuple[str, ...] = ()

    def spreads(self) -> list[Spread]:
        """The best first. Only in the last ones must cards be cut short."""
        cards = len(self._inputs.view.hand) + isinstance(self._inputs.task, tasks.KeepCard)
        if not cards:
            return [Spread(_NARROW, _SMALL_CARD)]
        columns = range(math.ceil(cards / 2), 0, -1)
        small = [Spread((_SMALL_CARD[0] + 4) * across, _SMALL_CARD) for across in columns]
        return [Spread((faces.CARD[0] + 4) * cards, faces.CARD), *small]

    def draw(
        self, canvas: Canvas, rect: FRect, size: tuple[float, float], in_words: Action
    ) -> None:
        inputs, hand = self._inputs, self._inputs.view.hand
        canvas.landmark("seeds", rect)
        narrow = rect.width < size[0]
        foot = 22 + 38 * self._slots() if narrow else _PLANTED
        self._draw_planted(canvas, FRect(rect.left, rect.bottom - foot, rect.width, foot), narrow)
        room = FRect(rect.left, rect.top + _HEAD, rect.width, rect.height - _HEAD - foot - 2)
        readable = hand and not inputs.port.covered
        lit = inputs.place(canvas, keys.HAND, room, _ABOUT_HAND)
        canvas.panel(room, LIT if lit else WELL)
        if not hand:
            lines = ["No", "cards"] if narrow else ["No cards", "in hand"]
            canvas.block(lines, room.center, SMALL.inked(theme.MUTED), 17, "centre")

        across = max(1, int(room.width // (size[0] + 4)))
        height = size[1] if len(hand) <= across * _rows_in(room, size[1]) else _SHORT
        if len(hand) > across * _rows_in(room, height):
            room.height -= _PAGER
        on_page = across * _rows_in(room, height)
        pages = max(1, math.ceil(len(hand) / on_page))
        if len(hand) > len(self._known):
            self._page = pages - 1  # To the card that has just come.
        self._known, self._page = hand, min(self._page, pages - 1)
        if readable:
            button = FRect(rect.topleft, (min(rect.width - 2, 130), _HEAD - 2))
            label = "Seeds in words" if rect.width > 130 else "In words"
            tip = Tip("Your seed cards", "Writes them out in words.")
            elements.button(
                canvas,
                str(keys.SEED_WORDS),
                button,
                label,
                in_words,
                theme.BAR_BUTTON,
                size=14,
                tip=tip,
            )
        else:
            canvas.text("Seeds", (rect.left + 3, rect.top + 12), HEADING.sized(16))
        # The last page is filled up from the one before it.
        shown = hand[: (self._page + 1) * on_page][-on_page:]
        if pages > 1:
            button = FRect(room.left + 2, room.bottom, room.width - 4, _PAGER - 2)
            turn = functools.partial(setattr, self, "_page", (self._page + 1) % pages)
            more = f"{len(hand) - on_page} more"
            elements.button(canvas, str(keys.NEXT_CARDS), button, more, turn, icon="next", size=14)
            for name in set(hand).difference(shown) if readable else ():
                canvas.landmark(f"off-page:{name}", button)
        step = min(height + 4, (room.height - 1) / _rows_in(room, height))
        for index, name in enumerate(shown):
            row, column = divmod(index, across)
            corner = (room.left + 2 + column * (size[0] + 4), room.top + 2 + row * step)
            self._draw_card(canvas, FRect(corner, (size[0], height)), size, index, name)

    def _draw_card(
        self, canvas: Canvas, card: FRect, size: tuple[float, float], index: int, name: str
    ) -> None:
        inputs, short = self._inputs, card.height < size[1]
        if inputs.port.covered:
            faces.card_back(canvas, card)
            if label := inputs.peek_label:
                elements.note(canvas, label, (card.centerx, card.bottom - 26), style=SMALL)
            peek = functools.partial(inputs.peek, card)
            stays = functools.partial(inputs.face_down, card, "card")
            canvas.offer(Hotspot(str(keys.Secret(index)), card, peek, refuse_drag=stays))
            return
        grip = canvas.controls.hands.holding(keys.Card(name))

        def paint(canvas: Canvas, at: Vector2) -> None:
            if short and not (grip and grip.dragged):
                planting = isinstance(inputs.task, tasks.Plant)
                faces.short_card(canvas, self._art, name, card.move_to(center=at), planting)
            else:
                faces.card(canvas, self._art, name, at, size=size)

        tries: list[Move] = [moves.Play(name), moves.Plant(name), moves.Discard(name)]
        inputs.piece(canvas, keys.Card(name), card, paint, faces.card_tip(self._art, name), tries)

    def _slots(self) -> int:
        numbers = self._art.components.numbers
        return numbers.seed_slots + numbers.frame_slots

    def _draw_planted(self, canvas: Canvas, rect: FRect, upright: bool) -> None:
        inputs, art, player = self._inputs, self._art, self._inputs.me
        opened, slots = hive.seed_slots(art.components, player), self._slots()
        room = FRect(rect.left, rect.top + 20, rect.width, rect.height - 20)
        canvas.landmark("planted", room)
        canvas.text("Planted", (rect.left + 2, rect.top + 10), LIGHT, room=rect.width - 2)
        step = (
            Vector2(0, room.height / slots) if upright else Vector2(min(46, room.width / slots), 0)
        )
        size = ((step.x or room.width) - 3, (step.y or room.height) - 3)
        for index in range(slots):
            slot = FRect(room.topleft + step * index + (1, 1), size)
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
                starred = slot.width >= 40
                at = Vector2(slot.center) + (8 * starred, 0)
                figure = canvas.text(str(now), at, HEADING.sized(16), "centre")
                if starred:
                    art.icon(canvas, "vp", (figure.left - 9, slot.centery), 15)
            else:
                canvas.panel(slot, LIT if lit else WELL)
                if index >= opened:
                    canvas.icon("lock", slot.center, 15, theme.MUTED)


def _rows_in(room: FRect, height: float) -> int:
    return max(1, int((room.height - 1) // height))
