"""Keeping two of three secret cards: the third is dragged to the discard pile.

It is done where the combs will lie, which are still empty, so that the meadow stays in view.
"""

import functools

from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.games.beez.rules.moves import Discard
from hivegames.games.beez.table import keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art, objectives
from hivegames.games.beez.table.cards.objectives import KEPT
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board import table_parts
from hivegames.ui.board.piece_layer import Appearance, PieceLayer, PiecePlace, Pose, handled
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Grip, Hotspot, Piece
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

_PANEL = theme.Look("#5E3B1E", "#3F2613", 20, "#24140A", 4, "#A87A44", shadow=8)


class Discarding:
    def __init__(self, inputs: BeezInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.layer = PieceLayer[str](self)
        self._card = FRect()

    @property
    def under_way(self) -> bool:
        """Whether any person has still to choose."""
        inputs = self._inputs
        hands = zip(inputs.port.seats, inputs.view.in_hands, strict=True)
        return inputs.board.ending is None and any(s.is_person and n > KEPT for s, n in hands)

    def draw(self, canvas: Canvas, sheet: FRect) -> None:
        inputs, view = self._inputs, self._inputs.view
        canvas.panel(sheet, _PANEL)
        canvas.offer(Hotspot("cover", sheet))
        inner = sheet.inflate(-24, -24)
        heading = theme.TITLE.sized(24).inked(theme.GOLD)
        if inputs.port.covered or len(view.hand) == KEPT:
            canvas.text("Choosing secret cards", (inner.centerx, inner.top + 16), heading, "centre")
            if inputs.can_act and not inputs.port.on_phone:
                table_parts.secret_cover(canvas, inner.center, inputs, len(view.hand), inner.width)
            else:
                for index in (-1, 0, 1):
                    middle = (inner.centerx, inner.centery + 130 * index)
                    label = inputs.peek_label * (inputs.port.on_phone and not index)
                    card_art.back(canvas, around(middle, inner.width, 120), label)
            return
        canvas.text("Discard one card", (inner.left + 2, inner.top + 16), heading)
        if inputs.port.peeking:
            objectives.hide_button(canvas, inputs, (inner.right, inner.top + 2))
        words = "You alone score the two that you keep. Everyone scores the three on the left."
        style = canvas.reading(theme.BODY.sized(15).inked(theme.CREAM))
        top = canvas.paragraph(words, (inner.left + 2, inner.top + 36), inner.width, style) + 10
        self.draw_choice(canvas, inner.clip(inner.move(0, top - inner.top)))

    def draw_choice(self, canvas: Canvas, room: FRect) -> None:
        """The cards, with the pile under them, or beside them in a wide room."""
        inputs, view = self._inputs, self._inputs.view
        if room.width > 1.4 * room.height:
            pitch = (room.height + 6) / len(view.hand)
            self._card = FRect(room.topleft, (room.width * 0.64, pitch - 6))
            pile = room.clip(room.move(self._card.width + 10, 0))
        else:
            height = min(120, room.height / 5)
            pitch = min(170, (room.height - height - 10) / len(view.hand))
            self._card = FRect(room.topleft, (room.width, pitch - 10))
            pile = FRect(room.left, room.top + len(view.hand) * pitch + 6, room.width, height)
        held = bool(canvas.controls.hands.grips)
        canvas.panel(pile, theme.DARK_WELL.rimmed(theme.LEGAL, 3) if held else theme.DARK_WELL)
        style = theme.HEADING.inked(theme.LEGAL if held else theme.CREAM)
        words = (
            Sentence("{Drag} the one you don’t want here") if inputs.can_act else "The discard pile"
        )
        lines = canvas.wrap(phrased(words, canvas.controls), style, pile.width - 12)
        at = (pile.centerx, pile.centery)
        if pile.height > 34 + 40 * len(lines):
            canvas.icon("bin", (pile.centerx, pile.centery - 20), 34, style.colour)
            at = (pile.centerx, pile.centery + 10 + 10 * len(lines))
        canvas.block(lines, at, style, 20, "centre")
        canvas.offer(Hotspot("discard", pile, takes_drops=True))
        canvas.light(pile)

        places = []
        for index, name in enumerate(view.hand):
            rect = self._card.move(0, index * pitch)
            lift = functools.partial(inputs.allows, rect)
            piece = Piece(name, lift, functools.partial(self._drop, name, rect, pile))
            spot = Hotspot(str(keys.Dealt(name)), rect, piece=piece)
            canvas.offer(spot)
            canvas.rather_clear += [rect] * 20
            place = PiecePlace(name, index, Pose.at(rect.center, rect.width / 2), duration=280)
            places.append(handled(canvas, place, spot.id, rect.width / 2))
        self.layer.lay(canvas, places)

    def cast_shadow(self, canvas: Canvas, name: str, pose: Pose) -> None:
        width, height = size = self._card.size
        shade = svg.rect(-width / 2, -height / 2, width, height, 14, svg.fill(theme.SHADOW, 0.4))
        canvas.shape(shade, pose.point + (10 * pose.lift, 16 * pose.lift), size)

    def paint(self, canvas: Canvas, name: str, appearance: Appearance) -> None:
        rect = around(appearance.pose.point, *self._card.size)
        card = self._art.components.cards[name]
        card_art.face(canvas, rect, self._art, card, None, appearance.rim > 0.5)

    def _drop(self, name: str, home: FRect, pile: FRect, grip: Grip) -> None:
        # A card is large, and may be held by its edge.
        if pile.inflate(40, 20).collidepoint(grip.point) or pile.collidepoint(grip.pointer):
            self._inputs.attempt(Discard(name), pile)
            self._inputs.port.stop_peeking()  # The others will be looking back now.
        elif grip.point.distance_to(home.center) > home.height:
            why = Sentence(
                "{Drag} the card that you don’t want: {drop} it here, and you keep the other two."
            )
            self._inputs.decline(pile, why, "objectives")
