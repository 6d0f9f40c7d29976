"""Keeping two of three secret cards: the third is dragged to the discard pile."""

import functools

from pygame import FRect

from hivegames.core.sentence import Sentence
from hivegames.games.beez.moves import Discard
from hivegames.games.beez.table import card_art
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.handling import Handling
from hivegames.ui import furniture, svg, theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.drag import Grip
from hivegames.ui.easel import around
from hivegames.ui.hotspots import Hotspot, Piece
from hivegames.ui.phrasing import phrased
from hivegames.ui.stage import Berth, Pose, Showing, Stage, handled

_CARD = (188, 256)
_TABLE = theme.Look("#5E3B1E", "#3F2613", 20, "#24140A", 4, "#A87A44", shadow=16)


class Choosing:
    def __init__(self, handling: Handling, art: Art) -> None:
        self._handling, self._art = handling, art
        self.stage = Stage[str](self)

    def draw(self, canvas: Canvas, felt: FRect) -> None:
        handling = self._handling
        view, who = handling.view, handling.sitting.seats[handling.view.seat]
        if len(view.hand) < len(view.board.public) or view.board.ending or not who.is_person:
            return
        if handling.sitting.covered:
            furniture.secret_cover(canvas, felt.center, who, len(view.hand), handling.peek)
            return
        sheet = around(felt.center, 660, 480)
        canvas.panel(sheet, _TABLE)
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
            Sentence("{Drag} the one you don’t want here")
            if handling.can_act
            else "The discard pile"
        )
        canvas.text(phrased(words, canvas.controls), pile.center, style, "centre")
        canvas.offer(Hotspot("discard", pile, takes_drops=True))
        canvas.light(pile)

        berths = []
        for index, name in enumerate(view.hand):
            rect = around((sheet.centerx + (index - 1) * 204, sheet.top + 218), *_CARD)
            lift = functools.partial(handling.allows, rect)
            piece = Piece(name, lift, functools.partial(self._drop, name, rect, pile))
            canvas.offer(Hotspot(f"dealt:{name}", rect, piece=piece))
            canvas.rather_clear += [rect] * 20
            berth = Berth(name, index, Pose.at(rect.center, _CARD[0] / 2), duration=280)
            berths.append(handled(canvas, berth, f"dealt:{name}", _CARD[0] / 2))
        self.stage.lay(canvas, berths)

    def cast_shadow(self, canvas: Canvas, name: str, pose: Pose) -> None:
        shade = svg.rect(-_CARD[0] / 2, -_CARD[1] / 2, *_CARD, 14, svg.fill(theme.SHADOW, 0.4))
        canvas.shape(shade, pose.point + (10 * pose.lift, 16 * pose.lift), _CARD)

    def paint(self, canvas: Canvas, name: str, showing: Showing) -> None:
        rim = theme.HALO if showing.rim > 0.5 else None
        card = self._art.components.cards[name]
        card_art.upright(canvas, around(showing.pose.point, *_CARD), self._art, card, rim)

    def _drop(self, name: str, home: FRect, pile: FRect, grip: Grip) -> None:
        # A card is large, and may be held by its edge.
        if pile.inflate(40, 40).collidepoint(grip.point) or pile.collidepoint(grip.pointer):
            self._handling.attempt(Discard(name), pile)
            self._handling.sitting.stop_peeking()  # The others will be looking back now.
        elif grip.point.distance_to(home.center) > home.width:
            why = Sentence(
                "{Drag} the card that you don’t want: {drop} it here, and you keep the other two."
            )
            self._handling.decline(pile, why, "objectives")
