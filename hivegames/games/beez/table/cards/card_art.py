"""An objective card, face up or face down."""

from pygame import FRect
from pygame.typing import Point

from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import diagrams
from hivegames.games.beez.text.components import card_text
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import LINE_SPACING, around
from hivegames.ui.widgets import elements

_WORDS = theme.BODY.sized(13)
_BACK = theme.Look("#3F8A5E", "#24593E", 12, "#143424", 3, "#D9C47E", 1.6, shadow=4)
_FACE = theme.CARD.rounded(12)


@cached_drawing
def face(
    canvas: Canvas, rect: FRect, art: Art, card: Card, points: int | None, rim: str | None = None
) -> None:
    """Lying on its side. `points` is what it earns now."""
    canvas.panel(rect, _FACE.rimmed(rim) if rim else _FACE)
    right = rect.right - 10
    if points is not None:
        right = drops(
            canvas, points, (right, rect.top + 17), theme.INK if points else theme.SOFT_INK
        )
    name = theme.HEADING.sized(17)
    canvas.text(card.name, (rect.left + 10, rect.top + 17), name, room=right - rect.left - 14)
    well = FRect(rect.left + 8, rect.top + 32, max(82, rect.width * 0.32), rect.height - 42)
    diagrams.draw(canvas, well, art, card.each)
    words = FRect(well.right + 8, well.top - 2, rect.right - well.right - 14, well.height + 4)
    _sentence(canvas, words, card, _WORDS)


def upright(canvas: Canvas, rect: FRect, art: Art, card: Card, rim: str | None = None) -> None:
    canvas.panel(rect, _FACE.rimmed(rim) if rim else _FACE)
    canvas.text(card.name, (rect.centerx, rect.top + 22), theme.HEADING, "centre", rect.width - 16)
    well = FRect(rect.left + 10, rect.top + 42, rect.width - 20, rect.height - 142)
    diagrams.draw(canvas, well, art, card.each)
    words = FRect(well.left + 2, well.bottom + 4, well.width - 4, 88)
    _sentence(canvas, words, card, theme.BODY.sized(15))


def back(canvas: Canvas, rect: FRect, label: str = "", lit: bool = False) -> None:
    look = _BACK.rounded(min(12, rect.height / 6))
    canvas.panel(rect, look.lit() if lit else look)
    radius = min(rect.width, rect.height) * 0.26
    middle = (rect.centerx, rect.centery - (14 if label else 1))
    crest = svg.hexagon(radius, svg.fill("#F7C545")) + svg.hexagon(
        radius * 0.6, svg.fill("#B4741E")
    )
    canvas.shape(crest, middle, (2 * radius + 2, 2 * radius + 2))
    if label:
        style = theme.STRONG.sized(15).inked(theme.CREAM)
        elements.captioned(
            canvas, label, (rect.centerx, rect.bottom - 24), style, "eye", rect.width - 16
        )


def drops(canvas: Canvas, points: int, right: Point, ink: str = theme.INK, size: int = 20) -> float:
    """Points, which are honey drops. Returns where they begin."""
    icon = around((right[0] - size * 0.4, right[1]), size)
    canvas.sprite("beez/honey.svg", icon.center, size)
    style = theme.HEADING.sized(size).inked(ink)
    return canvas.text(str(points), (icon.left, right[1]), style, "right").left


def _sentence(canvas: Canvas, rect: FRect, card: Card, style: theme.Style) -> None:
    most = max(1, int(rect.height / (style.size * 1.25)))
    lines = canvas.wrap(card_text(card), style, rect.width, most)
    pitch = min(style.size * LINE_SPACING, rect.height / len(lines))
    canvas.block(lines, rect.midleft, style, pitch, room=rect.width)
