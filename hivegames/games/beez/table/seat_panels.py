"""A panel for each seat, which keeps its place all game.

A rival's holds their comb and cards. One's own comb is in the tray, so its panel holds the compass.
"""

import functools

from pygame import FRect, Vector2

from hivegames.core.game import from_first
from hivegames.core.hexes import COMPASS
from hivegames.core.text.sentence import Sentence
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import Hand
from hivegames.games.beez.table import comb_art, keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art, objectives
from hivegames.games.beez.table.combs import Combs
from hivegames.games.beez.table.flying import compass, flight_guides
from hivegames.games.beez.table.layout import Layout
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.games.beez.text.components import flights_text
from hivegames.session.seats import kind_icon
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, info_panel

_PAD, _HEADER, _STATUS, _SMALL_CARD = 6, 30, 24, 66


class SeatPanels:
    def __init__(self, inputs: BeezInput, art: Art, combs: Combs) -> None:
        self._inputs, self._art, self._combs = inputs, art, combs
        seats = inputs.port.seats
        # In turn order, ending beside the tray with the first person.
        last = next((index for index, seat in enumerate(seats) if seat.is_person), 0)
        self._order = from_first((last + 1) % len(seats), len(seats))

    def docks(self, layout: Layout) -> dict[int, Vector2]:
        """Where each bee waits until it is put on the meadow."""
        return {seat: Vector2(_parts(card)[0].center) for seat, card in self._cards(layout).items()}

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        inputs = self._inputs
        for seat, card in self._cards(layout).items():
            who = inputs.port.seats[seat]
            active = seat == inputs.board.turn and not inputs.board.ending
            canvas.panel(card, theme.CARD.rimmed(theme.HALO) if active else theme.CARD)
            canvas.rather_clear.append(card)
            well, status = _parts(card)
            elements.emblem(canvas, who.colour, (card.left + 19, card.top + 16), 22)
            right = status.right
            if canvas.roomy and who.level and not _is_wide(card):
                right = canvas.text(
                    who.level, (right, card.top + 17), theme.LABEL.sized(10), "right"
                ).left
            elif who.level and not self._shows_backs(card, seat):
                icon = around((right - 10, card.top + 16), 18)
                canvas.icon(kind_icon(who.kind), icon.center, icon.width, theme.SOFT_INK)
                canvas.landmark(f"bot:{seat}", icon)
                right = icon.left
            name = (card.left + 35, card.top + 16)
            style = canvas.reading(theme.HEADING.sized(17))
            canvas.text(who.on_card, name, style, room=right - name[0] - 2)
            if seat == inputs.view.seat:
                self._draw_compass(canvas, card, well, status)
            else:
                self._draw_rival(canvas, card, seat)

    def _cards(self, layout: Layout) -> dict[int, FRect]:
        return dict(zip(self._order, layout.panels, strict=True))

    def _draw_compass(self, canvas: Canvas, card: FRect, well: FRect, label: FRect) -> None:
        inputs, seat = self._inputs, self._inputs.view.seat
        bee = inputs.board.bees[seat]
        canvas.panel(well, theme.FELT_WELL)
        style = canvas.reading(theme.STRONG.sized(14))
        words = "Flight compass" if bee else "To place"
        canvas.text(words, label.center, style, "centre", label.width)
        if bee is None:
            return
        landing = flight_guides.aimed_landing(canvas, inputs)
        aimed = landing.bee.facing if landing else None
        compass.draw(canvas, well, self._art, seat, bee.facing, aimed)
        rule = flights_text(self._art.components.flights)
        below = FRect(label.left + 2, label.bottom + 2, label.width - 4, 0)
        below.height = card.bottom - _PAD - below.top
        if below.height > 110:
            style = info_panel.fitting(canvas, rule, theme.LABEL, *below.size)
            canvas.paragraph(rule, below.topleft, below.width, style, "centre")
        words = f"Your bee faces {COMPASS[bee.facing]}. {rule}"
        why = Sentence("This is only its compass: {drag} your bee on the meadow.")
        refuse = functools.partial(inputs.decline, well, why, "distance")
        canvas.offer(Hotspot("dial", well, tip=Tip("The compass", words), refuse_drag=refuse))

    def _draw_rival(self, canvas: Canvas, card: FRect, seat: int) -> None:
        inputs, shown = self._inputs, self._inputs.cards_shown(seat)
        canvas.offer(Hotspot(f"rival:{seat}", card, tip=self._combs.tip(seat)))
        well, status = _parts(card, bool(shown))
        canvas.panel(well, theme.FELT_WELL)
        labelled = canvas.roomy and well.width - well.height > 28
        lens = comb_art.lens_for(well.clip(well.move(22 * labelled, 0)))
        self._combs.lay(canvas, lens, seat)
        if labelled:
            comb_art.row_labels(canvas, lens, self._art, 14)

        stored, goal = self._combs.stored(seat), self._art.components.goal
        points = self._combs.counted(canvas, seat)
        hand = _hand_room(card, status)
        if shown:
            self._draw_hand(canvas, hand, seat, shown)
        if status.height > _STATUS:
            _draw_figures_upright(canvas, status, points, stored, goal)
            return
        left, right = status.left + 2, status.right
        if self._shows_backs(card, seat):
            self._draw_backs(canvas, hand, seat)
        elif not shown:  # Beside the "+?" that stands for them.
            right -= 12 + 5 * inputs.view.in_hands[seat]
            for index in range(inputs.view.in_hands[seat]):
                card_art.back(canvas, around((right + 10 + 5 * index, status.centery), 14, 20))
        right = card_art.total(canvas, points, bool(shown), (right, status.centery), size=17)
        style = canvas.reading(theme.STRONG.sized(15))
        words, room = f"{stored} of {goal}", right - left - 5
        if canvas.width_of(words, style.sized(14)) > room - 10:  # Or it runs into the points.
            words = f"{stored}/{goal}"
        canvas.text(words, (left, status.centery), style, room=room)

    def _shows_backs(self, card: FRect, seat: int) -> bool:
        """Whether a panel has its cards face down at full size, under its bot's level."""
        hidden = seat != self._inputs.view.seat and not self._inputs.cards_shown(seat)
        return hidden and _hand_room(card, _parts(card)[1]).height > 100

    def _draw_backs(self, canvas: Canvas, room: FRect, seat: int) -> None:
        inputs, style = self._inputs, canvas.reading(theme.LABEL)
        canvas.text(inputs.port.seats[seat].level, (room.left + 2, room.top + 10), style)
        for index in range(inputs.view.in_hands[seat]):
            card_art.back(canvas, around((room.left + 20 + 42 * index, room.bottom - 66), 36, 48))
        lines = canvas.wrap("Secret cards, not counted", style, room.width - 2, most=2)
        canvas.block(lines, (room.left + 2, room.bottom - 19), style, 17, room=room.width - 2)

    def _draw_hand(self, canvas: Canvas, room: FRect, seat: int, hand: Hand) -> None:
        along = int(room.height > room.width * 0.7)  # 0 is side by side; 1, one above another.
        pitch = (room.size[along] + 3) / len(hand)
        for index, name in enumerate(hand):
            rect, card, key = room.copy(), self._art.components.cards[name], keys.Card(name)
            rect[along] += index * pitch
            rect[2 + along] = pitch - 3
            points = earned(card, self._inputs.board.combs[seat]).points
            card_art.small_face(canvas, rect, self._art, card, points, canvas.hovered(str(key)))
            tip = objectives.tip(self._inputs, self._art, name, [seat])
            canvas.offer(Hotspot(str(key), rect, tip=tip, key=key))


def _draw_figures_upright(canvas: Canvas, rect: FRect, points: int, stored: int, goal: int) -> None:
    x = rect.centerx + 2
    card_art.drops_upright(canvas, points, (x, rect.top + 24), 20)
    canvas.text(str(stored), (x, rect.bottom - 28), theme.STRONG.sized(17), "centre")
    canvas.text(f"of {goal}", (x, rect.bottom - 11), theme.LABEL.sized(13), "centre")


def _hand_room(card: FRect, status: FRect) -> FRect:
    left, top = card.left + _PAD, status.bottom + 2
    return FRect(left, top, status.right - left, card.bottom - _PAD - 1 - top)


def _is_wide(card: FRect) -> bool:
    return card.width > 1.3 * card.height


def _parts(card: FRect, with_hand: bool = False) -> tuple[FRect, FRect]:
    """A panel's well, and the room for its figures. What is left under those is for cards."""
    inner = FRect(card.left + _PAD, card.top + _PAD, card.width - 2 * _PAD, card.height - 15)
    top = card.top + _HEADER
    if _is_wide(card):
        width = min(inner.height * 1.2, inner.width - 156 if with_hand else inner.width * 0.6)
        well = FRect(inner.right - width, inner.top, width, inner.height)
        return well, FRect(inner.left, top, well.left - _PAD - inner.left, _STATUS)
    room = card.bottom - 5 - _STATUS - top
    if with_hand and card.height < 270:  # The figures stand beside the comb, to leave it large.
        well = FRect(inner.left, top - 1, inner.width - 34, inner.bottom - _SMALL_CARD - top + 1)
        return well, FRect(well.topright, (34, well.height))
    if with_hand:
        room = min(max(min(room - _SMALL_CARD - 6, 136), room * 0.4), inner.width)
    well = FRect(inner.left, top, inner.width, room if room < 270 else inner.width)
    return well, FRect(inner.left, well.bottom + 1, inner.width, _STATUS)
