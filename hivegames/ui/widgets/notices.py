"""A notice, often of trouble. It stays until it is clicked, so it keeps off the buttons."""

from typing import NamedTuple

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import info_panel
from hivegames.ui.widgets.clear_place import ClearPlace
from hivegames.ui.widgets.marks import badge
from hivegames.ui.widgets.popups import CARD

NOTICE = "notice"
_WIDTHS, _FRAME = (900, 560, 340, 220, 136), 108


class Notice(NamedTuple):
    words: str
    warns: bool


def draw(canvas: Canvas, place: ClearPlace, notice: Notice, dismiss: Action) -> None:
    words, style = notice.words, canvas.reading(theme.BODY)
    line, *each = (canvas.width_of(part, style) + 1 for part in (words, *words.split(" ")))
    least = min(max(each), _WIDTHS[1])  # A path is not to be cut short.
    widths = dict.fromkeys(max(least, min(most, line)) for most in _WIDTHS)
    sizes = [(w + _FRAME, canvas.height_of(words, style, w) + 26) for w in widths]
    _draw_card(canvas, place.find(canvas, sizes), notice, style, dismiss)


def draw_in_panel(canvas: Canvas, notice: Notice, dismiss: Action) -> None:
    """At the foot of a table's info panel, if there is room."""
    if room := canvas.info_room:
        words, style, width = notice.words, canvas.reading(theme.BODY), room.width - _FRAME
        whole = all(canvas.width_of(word, style) <= width for word in words.split())
        if whole and (height := canvas.height_of(words, style, width) + 26) <= room.height:
            _draw_card(canvas, info_panel.take_foot(canvas, height), notice, style, dismiss)


def _draw_card(
    canvas: Canvas, rect: FRect, notice: Notice, style: theme.Style, dismiss: Action
) -> None:
    canvas.panel(rect, CARD.rimmed(theme.WARNING if notice.warns else theme.GOOD, 2))
    badge(canvas, "warn" if notice.warns else "tick", (rect.left + 28, rect.centery - 1), 28)
    canvas.paragraph(notice.words, (rect.left + 54, rect.top + 11), rect.width - _FRAME, style)
    canvas.icon("cross", (rect.right - 26, rect.centery - 1), 20, theme.SOFT_INK)
    canvas.offer(Hotspot(NOTICE, rect, dismiss))
