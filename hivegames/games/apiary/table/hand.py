"""One seat's seed cards, on a phone: each in words, and the boxes that they are dropped on."""

import functools
import math
from collections.abc import Collection

from pygame import FRect, Vector2

from hivegames.core.game import Event
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table import demonstrate, faces, keys
from hivegames.games.apiary.table.art import LIGHT, Art
from hivegames.games.apiary.table.board import card_boxes
from hivegames.games.apiary.table.move_input import ApiaryInput, ApiaryPort
from hivegames.games.apiary.table.sheets import seed_words
from hivegames.games.apiary.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.table import Gesture
from hivegames.ui.widgets import elements

_GAP, _BUTTON, _BOXES, _SIDE = 6, 44, 124, 264
_ROW = (108, 132)  # The least and the most height of a card.
_WASTED = theme.LABEL.inked(theme.BAD_INK)
_ICONS = theme.Look("#2A2160", "#4A3490", 7)


class ApiaryHand:
    def __init__(self, port: ApiaryPort, host: Host) -> None:
        self._art = Art(port.pack, [seat.colour for seat in port.seats])
        self._inputs = ApiaryInput(port, host)
        self._page, self._listed = 0, tuple[str, ...]()

    def draw_in(self, canvas: Canvas, room: FRect) -> None:
        if room.height > room.width * 0.6:
            boxes = FRect(room.left, room.bottom - _BOXES, room.width, _BOXES)
            cards = room.move_to(height=room.height - _BOXES - _GAP)
        else:
            boxes = FRect(room.right - _SIDE, room.top, _SIDE, room.height)
            cards = room.move_to(width=room.width - _SIDE - _GAP)
        with self._inputs.drawing():
            self._draw_boxes(canvas, boxes)
            self._draw_cards(canvas, cards)

    def draw_above(self, canvas: Canvas) -> None:
        self._inputs.draw_in_air(canvas)

    def prompt(self, canvas: Canvas) -> Prompt:
        inputs = self._inputs
        words = prompts.on_phone(inputs.board.agenda[0], bool(inputs.view.hand))
        return Prompt(inputs.view.seat, "", words)

    def show(self, event: Event) -> None:
        """The computer acts it out."""

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        if isinstance(move, moves.Keep) and str(keys.Drawn(move.card)) not in spots:
            return Gesture(str(keys.NEXT_CARDS))
        return demonstrate.gesture(self._inputs, move, spots)

    def _draw_boxes(self, canvas: Canvas, rect: FRect) -> None:
        inputs, held = self._inputs, self._inputs.holding(canvas)
        canvas.panel(rect, theme.CARD)
        inputs.rects[keys.PANEL] = rect
        room = rect.inflate(-16, -18).move(0, -1)
        if isinstance(inputs.task, tasks.Plant) and moves.Done() in inputs.legal:
            button = FRect(room.left, room.bottom - _BUTTON, room.width, _BUTTON)
            done = functools.partial(inputs.press, moves.Done(), button)
            elements.button(canvas, str(keys.DONE), button, prompts.passing(inputs.task), done)
            room.height -= _BUTTON + _GAP
        # A hint shows the way to these on the table.
        for same in (keys.Slot(0), keys.DECK):
            canvas.landmark(str(same), room)
        card = held.card if isinstance(held, keys.Card) else None
        if not card_boxes.draw(canvas, room, inputs, self._art, card):
            lines = canvas.wrap(prompts.about_seeds(inputs.view), theme.BODY, room.width - 12)
            canvas.block(lines, room.center, theme.BODY.inked(theme.SOFT_INK), 21, "centre")
        elif held is None:
            explain = functools.partial(inputs.decline, room, prompts.CARD_FIRST)
            canvas.offer(Hotspot("boxes", room, explain))

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        view, planted = self._inputs.view, self._inputs.me.planted
        listed = view.drawn or (*view.hand, *planted)
        if listed != self._listed:
            self._page, self._listed = 0, listed
        if not listed:
            canvas.panel(room, theme.DARK_WELL)
            canvas.text("You have no seed cards", room.center, LIGHT.sized(17), "centre")
            return
        if len(listed) > room.height // _ROW[0]:
            room = room.move_to(height=room.height - _BUTTON)
        on_page = max(1, int(room.height // _ROW[0]))
        pitch = min(_ROW[1], room.height / min(on_page, len(listed)))
        if (pages := math.ceil(len(listed) / on_page)) > 1:
            self._page %= pages
            button = FRect(room.bottomleft, (room.width, _BUTTON))
            turn = functools.partial(setattr, self, "_page", self._page + 1)
            label = f"More cards: page {self._page + 1} of {pages}"
            elements.button(canvas, str(keys.NEXT_CARDS), button, label, turn, icon="next")
        for index, name in enumerate(listed[self._page % pages * on_page :][:on_page]):
            row = FRect(room.left, room.top + index * pitch, room.width, pitch - _GAP)
            self._draw_card(canvas, row, name)

    def _draw_card(self, canvas: Canvas, row: FRect, name: str) -> None:
        inputs, art, view = self._inputs, self._art, self._inputs.view
        if name in inputs.me.planted:
            seed_words.draw_card(canvas, row, inputs, art, name)
            return
        key = keys.Drawn(name) if name in view.drawn else keys.Card(name)
        grip = canvas.controls.hands.holding(key)

        def paint(canvas: Canvas, at: Vector2) -> None:
            if grip and grip.dragged:  # A whole row would hide the boxes.
                faces.card(canvas, art, name, at)
                return
            cell = row.move_to(center=at)
            seed_words.draw_card(canvas, cell, inputs, art, name)
            icons = FRect(cell.right - 156, cell.top + 4, 150, 24)
            if moves.Play(name) in inputs.legal and card_boxes.does_nothing(inputs, name):
                canvas.text("Would do nothing now", icons.midright, _WASTED, "right")
            else:
                canvas.panel(icons, _ICONS)
                benefit = art.components.seeds[name].benefit
                faces.effect(canvas, art, benefit, icons.inflate(-4, -2), theme.CREAM)

        tries: list[Move] = [kind(name) for kind in (moves.Play, moves.Plant, moves.Discard)]
        inputs.piece(canvas, key, row, paint, None, [moves.Keep(name)] if view.drawn else tries)
