"""What every panel of the board has: a backing in its own colour, a name and a remark."""

from pygame import FRect
from pygame.typing import Point

from hivegames.games.apiary.table.art import HEADING, LIGHT, Art
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.theme import Style

_TONES = {
    "explore": "#2E3F82",
    "advance": "#25605A",
    "grow": "#3B6630",
    "research": "#5A3A86",
    "convert": "#84384A",
    "carve": "#6A4A22",
    "hibernation": "#33285A",
}


def small(canvas: Canvas, ink: str = theme.CREAM) -> Style:
    """For labels. A large window can take them smaller, which leaves room for more."""
    return LIGHT.sized(min(theme.SMALLEST_TEXT, canvas.smallest_text + 1)).inked(ink)


def backing(canvas: Canvas, rect: FRect, area: str) -> None:
    top, bottom = theme.lighter(_TONES[area], 0.06), theme.darker(_TONES[area], 0.3)
    canvas.panel(rect, theme.Look(top, bottom, 12, "#3A2A12", 2, theme.BRASS, 1.4, 4))
    canvas.landmark(f"area:{area}", rect)


def name(canvas: Canvas, art: Art, area: str, at: Point) -> FRect:
    """With its icon, from `at` rightwards."""
    size = 15 if canvas.roomy else 17
    art.icon(canvas, "hibernate" if area == "hibernation" else area, (at[0] + 9, at[1]), size + 2)
    return canvas.text(area.title(), (at[0] + size + 6, at[1]), HEADING.sized(size))


def remark(canvas: Canvas, words: str, at: Point, right: float) -> None:
    canvas.text(words, at, small(canvas, "#F0E2C4"), room=right - at[0])
