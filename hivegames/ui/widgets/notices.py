"""A notice of trouble with a file. It stays until it is clicked, so it keeps off the buttons."""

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


def draw(canvas: Canvas, place: ClearPlace, words: str, dismiss: Action) -> None:
    style = canvas.reading(theme.BODY)
    line, *each = (canvas.width_of(part, style) + 1 for part in (words, *words.split(" ")))
    least = min(max(each), _WIDTHS[1])  # A path is not to be cut short.
    widths = dict.fromkeys(max(least, min(most, line)) for most in _WIDTHS)
    sizes = [(w + _FRAME, canvas.height_of(words, style, w) + 26) for w in widths]
    _draw_card(canvas, place.find(canvas, sizes), words, style, dismiss)


def draw_in_panel(canvas: Canvas, words: str, dismiss: Action) -> None:
    """At the foot of a table's info panel, if there is room."""
    if room := canvas.info_room:
        style, width = canvas.reading(theme.BODY), room.width - _FRAME
        whole = all(canvas.width_of(word, style) <= width for word in words.split())
        if whole and (height := canvas.height_of(words, style, width) + 26) <= room.height:
            _draw_card(canvas, info_panel.take_foot(canvas, height), words, style, dismiss)


def _draw_card(
    canvas: Canvas, rect: FRect, words: str, style: theme.Style, dismiss: Action
) -> None:
    canvas.panel(rect, CARD.rimmed(theme.WARNING, 2))
    badge(canvas, "warn", (rect.left + 28, rect.centery - 1), 28)
    canvas.paragraph(words, (rect.left + 54, rect.top + 11), rect.width - _FRAME, style)
    canvas.icon("cross", (rect.right - 26, rect.centery - 1), 20, theme.SOFT_INK)
    canvas.offer(Hotspot(NOTICE, rect, dismiss))
