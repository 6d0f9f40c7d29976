"""The top bar: the game's name, the prompt, the clock and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from hivegames.core.text import words
from hivegames.session.prompts import Prompt
from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_MIDDLE = 25
_PRESSED_IN = theme.ButtonLook(theme.CHOSEN_ROW, theme.INK)


class BarButton(NamedTuple):
    id: str  # Also its icon.
    label: str
    action: Action
    tip: Tip
    why_not: str | None = None
    look: theme.ButtonLook = theme.BAR_BUTTON


def log_button(browsing: bool, toggle: Action) -> BarButton:
    tip = Tip("Log", "Browse every turn so far, beside the table. L")
    return BarButton("log", "Log", toggle, tip, look=_PRESSED_IN if browsing else theme.BAR_BUTTON)


def draw_bar(
    canvas: Canvas,
    title: str,
    subtitle: str,
    prompt: Prompt,
    seats: Sequence[Seat],
    clock: float | None,
    buttons: Sequence[BarButton],
    gap: float = 0,
    mover: Seat | None = None,
) -> FRect:
    """Returns the room that `gap` has left by the buttons. A `mover` is named in large letters."""
    canvas.sprite("title/badge.svg", (30, _MIDDLE), 44)
    name = theme.HEADING.sized(21).inked(theme.HONEY)
    left = canvas.text(title, (56, _MIDDLE - 8 * bool(subtitle)), name).right
    under = canvas.text(subtitle, (57, _MIDDLE + 13), theme.LABEL.sized(13).inked(theme.MUTED))
    left = max(left, under.right) + 16

    right = canvas.rect.right - 12
    for item in reversed(buttons):
        label = canvas.width_of(item.label, theme.HEADING.sized(15))
        width = label + 40 if item.label else 36
        elements.button(
            canvas,
            item.id,
            FRect(right - width, _MIDDLE - 16, width, 33),
            item.label,
            item.action,
            item.look,
            item.id,
            15,
            item.why_not,
            tip=item.tip,
            repeats=True,
        )
        right -= width + 5
    if clock is not None:
        right -= 106
        rect = FRect(right, _MIDDLE - 17, 102, 35)
        canvas.panel(rect, theme.COUNTER)
        canvas.icon("clock", (rect.left + 20, _MIDDLE), 20, theme.HONEY)
        canvas.text(
            words.clock(clock), (rect.left + 37, _MIDDLE), theme.HEADING.inked(theme.CREAM), room=58
        )
        tip = Tip("The clock", "It stands still while the menu or the rules are open.")
        canvas.offer(Hotspot("clock", rect, tip=tip))

    spare = FRect(right - gap, _MIDDLE - 17, gap, 35)
    right -= gap + 10
    room = min(right - left, 760)
    left = max(left, min(right - room, canvas.rect.centerx - room / 2))
    pill = FRect(left, _MIDDLE - 17, room, 35)
    if mover:
        plate = _draw_name(canvas, pill, mover)
        pill = FRect(plate.right + 6, pill.top, pill.right - plate.right - 6, pill.height)
        lead = "" if prompt.lead == f"{mover.possessive} turn." else prompt.lead
        prompt = Prompt(None, lead, prompt.text)
    _draw_prompt(canvas, pill, prompt, seats)
    return spare


def _draw_name(canvas: Canvas, pill: FRect, seat: Seat) -> FRect:
    tone, style = theme.PLAYER_COLOURS[seat.colour], theme.TITLE.sized(30)
    width = min(canvas.width_of(seat.name, style) + 1, 170)
    plate = FRect(pill.left, _MIDDLE - 22, width + 62 + 40 * bool(seat.bee), 44)
    look = theme.Look(theme.lighter(tone, 0.25), tone, 14, border=theme.CREAM, border_width=2)
    canvas.panel(plate, look)
    canvas.landmark("mover", plate)
    elements.emblem(canvas, seat.colour, (plate.left + 24, _MIDDLE), 32)
    canvas.text(seat.name, (plate.left + 47, _MIDDLE - 1), style, room=width)
    if seat.bee:
        elements.portrait(canvas, seat.portrait, (plate.right - 28, _MIDDLE - 1), 42)
    return plate


def _draw_prompt(canvas: Canvas, rect: FRect, prompt: Prompt, seats: Sequence[Seat]) -> None:
    prompt = Prompt(
        prompt.seat, *(phrased(part, canvas.controls) for part in (prompt.lead, prompt.text))
    )
    canvas.panel(rect, theme.PILL)
    left = rect.left + 16
    if prompt.seat is not None:
        elements.emblem(canvas, seats[prompt.seat].colour, (rect.left + 19, rect.centery - 1), 25)
        left += 23
    room = rect.right - 14 - left
    for size in range(int(canvas.reading(theme.BODY.sized(17)).size), theme.SMALLEST_TEXT - 1, -1):
        strong, plain = theme.STRONG.sized(size), theme.BODY.sized(size)
        rest = canvas.width_of(prompt.text, plain) + 6
        if canvas.width_of(prompt.lead, strong) + rest <= room:
            break
    else:
        lines = canvas.wrap(f"{prompt.lead} {prompt.text}", plain, room, most=2)
        canvas.block(lines, (left, rect.centery), plain, 14.5, room=room)
        return
    lead = canvas.text(prompt.lead, (left, rect.centery), strong, room=max(room - rest, 90))
    left = lead.right + 6 * bool(prompt.lead)
    canvas.text(prompt.text, (left, rect.centery), plain, room=rect.right - 13 - left)
