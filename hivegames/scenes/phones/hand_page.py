"""A phone's page in a game: whose turn it is, and under that the seat's own things."""

from typing import Any

from pygame import FRect

from hivegames import catalogue
from hivegames.core.game import Event
from hivegames.core.text import words
from hivegames.phones.screen import TARGET
from hivegames.scenes.phones import hint_card, parts
from hivegames.scenes.phones.parts import GAP
from hivegames.scenes.phones.seat_page import SeatPage
from hivegames.session.prompts import Prompt
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.ghost_hand import GhostHand
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.table import AT_COMPUTER, LANE_UNDO, Hand
from hivegames.ui.widgets import elements

_HEAD, _PROMPT, _NAME, _SIDE = TARGET + 2, 46, 150, 96
_NO_SECRETS = (
    "This game has no secrets, so a phone gives only hints. "
    "A tablet, held sideways, shows the whole table."
)


class HandPage(SeatPage):
    def lay(self) -> None:
        lay_hand = catalogue.table(self.port.pack.spec.name).lay_hand
        self.hand: Hand[Any] | None = lay_hand(self.port, self.host) if lay_hand else None
        self._ghost = GhostHand()
        self.screen.motion.reduced = True  # Each frame of a glide would be a whole new picture.

    def show(self, event: Event) -> None:
        if self.hand:
            self.hand.show(event)

    def own_prompt(self, canvas: Canvas) -> Prompt:
        return self.hand.prompt(canvas) if self.hand else Prompt(self.seat, "", AT_COMPUTER)

    def draw(self, canvas: Canvas) -> None:
        parts.wood(canvas)
        whole = canvas.rect.inflate(-2 * GAP, -2 * GAP)
        head = FRect(whole.topleft, (whole.width, _HEAD))
        if whole.height > whole.width:
            name, said = head, FRect(head.left, head.bottom + GAP, head.width, _PROMPT)
            name = name.move_to(width=head.width - _SIDE - GAP)
        else:
            name = head.move_to(width=_NAME)
            said = FRect(name.right + GAP, head.top, head.width - _NAME - _SIDE - 2 * GAP, _HEAD)
        room = whole.clip(whole.move(0, said.bottom + GAP - whole.top))
        saying, advice = self.saying, self.hints.advice
        card, rest = hint_card.split(canvas, room, saying) if saying else (room, room)
        self._draw_hand(canvas, rest)
        self._draw_name(canvas, name)
        self._draw_prompt(canvas, said)
        self._draw_corner(canvas, FRect(head.right - _SIDE, head.top, _SIDE, _HEAD))
        gesture = advice and self.hand and self.hand.gesture(advice.move, canvas.places)
        if saying:
            hint_card.draw(canvas, card, saying)
        if self.hand:
            self.hand.draw_above(canvas)
        if gesture:
            self._ghost.draw(canvas, gesture)
        elif advice:
            hint_card.draw_on_table(canvas, rest, self.app.canvas, self.port, advice.move)
        self.draw_start(canvas)

    def _draw_hand(self, canvas: Canvas, room: FRect) -> None:
        if self.hand is None:
            canvas.panel(room, theme.DARK_WELL)
            style = theme.BODY.inked(theme.CREAM)
            lines = canvas.wrap(_NO_SECRETS, style, room.width - 40)
            canvas.block(lines, room.center, style, 22, "centre")
            return
        self.hand.draw_in(canvas, room)
        for rect in canvas.locate(LANE_UNDO):
            undo = self.undo_button()
            elements.button(
                canvas, "undo", rect, "", undo.action, undo.look, "undo", 19, undo.why_not
            )

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        """It is filled with the seat's colour, to be seen from across a table."""
        who, due = self.port.seats[self.seat], self.to_move and not self.race
        tone = theme.PLAYER_COLOURS[who.colour]
        lit = theme.Look(theme.lighter(tone, 0.25), tone, 12, border=theme.CREAM, border_width=2)
        canvas.panel(rect, lit if due else theme.COUNTER.rounded(12))
        elements.emblem(canvas, who.colour, (rect.left + 22, rect.centery), 28)
        style = theme.HEADING.sized(22).inked(theme.INK if due else theme.CREAM)
        at, label = (rect.left + 42, rect.centery), "Your turn" if due else who.name
        if self.race and self.race.under_way and self.offers_hints:  # Hint has the clock's corner.
            label = words.clock(self.race.clock)
        canvas.text(label, at, style, room=rect.width - 48)

    def _draw_prompt(self, canvas: Canvas, rect: FRect) -> None:
        prompt = self.prompt(canvas)
        own = f"{self.port.seats[self.seat].possessive} turn."
        lead = "" if prompt.lead == own else prompt.lead
        said = " ".join(phrased(part, canvas.controls) for part in (lead, prompt.text))
        canvas.panel(rect, theme.PILL.rounded(12))
        canvas.keep_clear.append(rect)
        width = rect.width - 16
        styles = (theme.BODY.sized(size) for size in range(17, theme.SMALLEST_TEXT, -1))
        fitting = (style for style in styles if len(canvas.wrap(said, style, width)) <= 2)
        style = next(fitting, theme.BODY.sized(theme.SMALLEST_TEXT))
        lines = canvas.wrap(said, style, width, most=3)
        pitch = min(style.size + 2, (rect.height - 3) / max(1, len(lines)))
        canvas.block(lines, (rect.left + 9, rect.centery), style, pitch, room=width)

    def _draw_corner(self, canvas: Canvas, rect: FRect) -> None:
        if self.race and not self.offers_hints:
            canvas.panel(rect, theme.COUNTER.rounded(12))
            style = theme.HEADING.inked(theme.CREAM)
            clock = words.clock(self.race.clock)
            elements.captioned(canvas, clock, rect.center, style, "clock", rect.width)
            return
        cost, why_not = self.session.hint_cost, self.port.why_not_now()
        label, look = f"Hint +{cost}s" if cost else "Hint", theme.BAR_BUTTON
        icon = None if cost else "hint"
        elements.button(canvas, "hint", rect, label, self.hints.ask, look, icon, why_not=why_not)
