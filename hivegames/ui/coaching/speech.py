"""The card on which the mascot speaks, in the info panel: a lesson's step, a tip or a hint."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Role, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel, marks
from hivegames.ui.widgets.info_panel import PAD

SPEECH = "speech"  # The ids of the card's hotspots start with this.
_CARD = theme.Look("#FFFAEC", "#F8EBCD", 14, "#B8975E", 3, theme.HALO, 2.5)
_WORDS = theme.BODY.sized(18)
_GROWN = _WORDS.sized(15)  # A card that may grow does so until its words fit at this size.
_HEAD, _FOOT = 44, 50
# Square units for the words, and for larger text. The card keeps its size, so Next never moves.
_AREAS = (46_000, 68_000)


class Reply(NamedTuple):
    """A button on the card."""

    id: str
    label: str
    action: Action
    icon: str | None = None
    main: bool = False
    about: str = ""  # For one with no label.


class Saying(NamedTuple):
    heading: str
    words: str
    replies: Sequence[Reply] = ()
    badge: str | None = None  # A tick or a warning, in place of the mascot.
    progress: tuple[int, int] | None = None
    may_shorten: bool = False  # Its words are made in play: the card grows, or else they are cut.


def draw(canvas: Canvas, saying: Saying) -> None:
    width = canvas.places[info_panel.INFO_PANEL].width
    words, least = phrased(saying.words, canvas.controls), _WORDS.sized(theme.SMALLEST_TEXT)
    needed = canvas.height_of(words, _GROWN, width - 2 * PAD) + 1 if saying.may_shorten else 0
    rect = info_panel.take(canvas, _HEAD + _FOOT + max(needed, _AREAS[canvas.larger_text] / width))
    canvas.hide_text(rect)
    canvas.panel(rect, _CARD)
    canvas.offer(Hotspot(SPEECH, rect))
    if saying.badge:
        marks.badge(canvas, saying.badge, (rect.left + 27, rect.top + 24), 28)
    else:
        canvas.sprite("title/mascot.svg", (rect.left + 27, rect.top + 24), 44)
    right = rect.right - PAD
    if saying.progress:
        count = "{} of {}".format(*saying.progress)
        right = canvas.text(count, (right, rect.top + 25), theme.LABEL.sized(13), "right").left - 6
    _draw_heading(
        canvas, saying.heading, FRect(rect.left + 52, rect.top, right - rect.left - 52, 48)
    )
    width, height = rect.width - 2 * PAD, rect.height - _HEAD - _FOOT
    while saying.may_shorten and ". " in words and canvas.height_of(words, least, width) > height:
        words = words.rpartition(". ")[0] + "."
    style = info_panel.fitting(canvas, words, _WORDS, width, height)
    canvas.paragraph(words, (rect.left + PAD, rect.top + _HEAD), width, style)
    _draw_replies(canvas, FRect(rect.x + PAD, rect.bottom - _FOOT + 2, width, 38), saying.replies)


def _draw_heading(canvas: Canvas, words: str, room: FRect) -> None:
    style = theme.HEADING.inked("#8A4B00")
    if canvas.width_of(words, style.sized(16)) > room.width:
        style = style.sized(15)
    lines = canvas.wrap(words, style, room.width, most=1 if style.size > 15 else 2)
    canvas.block(lines, room.midleft, style, 16, room=room.width)


def _reply_width(canvas: Canvas, reply: Reply) -> float:
    words = canvas.width_of(reply.label, theme.HEADING.sized(16))
    return max(88 * reply.main, words + (24 if reply.label else 16) + 24 * bool(reply.icon))


def _draw_replies(canvas: Canvas, row: FRect, replies: Sequence[Reply]) -> None:
    """The main one stands on the right, and the others run from the left."""
    left = row.left
    for reply in replies:
        width = _reply_width(canvas, reply)
        rect = FRect(row.right - width if reply.main else left, row.top, width, row.height)
        left += 0 if reply.main else width + 6
        look = theme.MAIN if reply.main else theme.PLAIN_BUTTON
        spot_id = f"{SPEECH}:{reply.id}"
        role = Role.REPLY if reply.id == "next" else None
        tip = Tip(reply.about) if reply.about else None
        elements.button(
            canvas,
            spot_id,
            rect,
            reply.label,
            reply.action,
            look,
            reply.icon,
            16,
            tip=tip,
            role=role,
        )
