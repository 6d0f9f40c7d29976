"""Keeping two of three secret cards: the third is dragged to the discard pile."""

import functools

from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.games.beez.rules.moves import Discard
from hivegames.games.beez.table import keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board import table_parts
from hivegames.ui.board.piece_layer import Appearance, PieceLayer, PiecePlace, Pose, handled
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Grip, Hotspot, Piece
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

_CARD = (188, 256)
_PANEL = theme.Look("#5E3B1E", "#3F2613", 20, "#24140A", 4, "#A87A44", shadow=16)


class Discarding:
    def __init__(self, inputs: BeezInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.layer = PieceLayer[str](self)

    def draw(self, canvas: Canvas, felt: FRect) -> None:
        inputs = self._inputs
        view, who = inputs.view, inputs.port.seats[inputs.view.seat]
        if len(view.hand) < len(view.board.public) or view.board.ending or not who.is_person:
            return
        if inputs.port.covered:
            table_parts.secret_cover(canvas, felt.center, inputs, len(view.hand))
            return
        sheet = around(felt.center, 660, 480)
        canvas.panel(sheet, _PANEL)
        canvas.offer(Hotspot("cover", sheet))
        heading = theme.TITLE.sized(26).inked(theme.GOLD)
        canvas.text(
            "Discard one of your secret cards", (sheet.centerx, sheet.top + 32), heading, "centre"
        )
        words = "You alone score the two that you keep. Everyone scores the three on the left."
        canvas.text(words, (sheet.centerx, sheet.top + 62), theme.BODY.inked(theme.CREAM), "centre")

        pile = around((sheet.centerx, sheet.bottom - 70), 400, 96)
        held = bool(canvas.controls.hands.grips)
        canvas.panel(pile, theme.DARK_WELL.rimmed(theme.LEGAL, 3) if held else theme.DARK_WELL)
        style = theme.HEADING.inked(theme.LEGAL if held else theme.CREAM)
        words = (
            Sentence("{Drag} the one you don’t want here") if inputs.can_act else "The discard pile"
        )
        canvas.text(phrased(words, canvas.controls), pile.center, style, "centre")
        canvas.offer(Hotspot("discard", pile, takes_drops=True))
        canvas.light(pile)

        places = []
        for index, name in enumerate(view.hand):
            rect = around((sheet.centerx + (index - 1) * 204, sheet.top + 218), *_CARD)
            lift = functools.partial(inputs.allows, rect)
            piece = Piece(name, lift, functools.partial(self._drop, name, rect, pile))
            spot = Hotspot(str(keys.Dealt(name)), rect, piece=piece)
            canvas.offer(spot)
            canvas.rather_clear += [rect] * 20
            place = PiecePlace(name, index, Pose.at(rect.center, _CARD[0] / 2), duration=280)
            places.append(handled(canvas, place, spot.id, _CARD[0] / 2))
        self.layer.lay(canvas, places)

    def cast_shadow(self, canvas: Canvas, name: str, pose: Pose) -> None:
        shade = svg.rect(-_CARD[0] / 2, -_CARD[1] / 2, *_CARD, 14, svg.fill(theme.SHADOW, 0.4))
        canvas.shape(shade, pose.point + (10 * pose.lift, 16 * pose.lift), _CARD)

    def paint(self, canvas: Canvas, name: str, appearance: Appearance) -> None:
        rim = theme.HALO if appearance.rim > 0.5 else None
        card = self._art.components.cards[name]
        card_art.upright(canvas, around(appearance.pose.point, *_CARD), self._art, card, rim)

    def _drop(self, name: str, home: FRect, pile: FRect, grip: Grip) -> None:
        # A card is large, and may be held by its edge.
        if pile.inflate(40, 40).collidepoint(grip.point) or pile.collidepoint(grip.pointer):
            self._inputs.attempt(Discard(name), pile)
            self._inputs.port.stop_peeking()  # The others will be looking back now.
        elif grip.point.distance_to(home.center) > home.width:
            why = Sentence(
                "{Drag} the card that you don’t want: {drop} it here, and you keep the other two."
            )
            self._inputs.decline(pile, why, "objectives")
