"""An objective card, face up or face down."""

from msgspec.structs import replace
from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import diagrams
from hivegames.games.beez.text.components import card_text
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_WORDS = theme.BODY.sized(14)
_BACK = theme.Look("#3F8A5E", "#24593E", 12, "#143424", 3, "#D9C47E", 1.6, shadow=4)
_HONEY = "beez/honey.svg"
_FACE = theme.CARD.rounded(12)
_SMALL_FACE = theme.FIELD.rounded(8)
_PITCH = 1.16  # Of a card's lines, in sizes of their type.


@cached_drawing
def face(
    canvas: Canvas,
    rect: FRect,
    art: Art,
    card: Card,
    points: int | None,
    lit: bool = False,
    others: tuple[tuple[str, int], ...] = (),
) -> None:
    """`points` is what it earns now, and `others` what it earns each rival, by their colour."""
    canvas.panel(rect, _FACE.rimmed(theme.HALO) if lit else _FACE)
    width = min(rect.height * 1.1, rect.width * 0.34)
    well = FRect(rect.left + 5, rect.top + 5, width, rect.height - 13)
    diagrams.draw(canvas, well, art, card)
    tall = rect.height > 90
    left, right, y = well.right + 8, rect.right - 8, rect.top + (18 if tall else 14)
    if points is not None:
        right = drops(canvas, points, (right, y), theme.INK if points else theme.SOFT_INK, 19)
    name = canvas.reading(theme.HEADING.sized(18 if tall else 16))
    canvas.text(card.name, (left, y), name, room=right - left - 4)
    words = FRect(left, y + 10, rect.right - 6 - left, rect.bottom - 5 - y - 10)
    if others:
        words.height -= 14
        for index, (colour, earns) in enumerate(others):
            at = Vector2(left + 6 + 40 * index, words.bottom + 6)
            elements.emblem(canvas, colour, at, 12)
            canvas.text(str(earns), at + (9, 0), theme.STRONG.sized(11))
    _sentence(canvas, words, card, canvas.reading(_WORDS.sized(16) if tall else _WORDS))


@cached_drawing
def small_face(canvas: Canvas, rect: FRect, art: Art, card: Card, points: int, lit: bool) -> None:
    """A rival's: its diagram, name and points, and its sentence too if there is room."""
    canvas.panel(rect, _SMALL_FACE.rimmed(theme.HALO, 2.5) if lit else _SMALL_FACE)
    inner = rect.inflate(-6, -6)
    style = theme.HEADING.sized(13)
    if rect.width < 120:  # Its name goes underneath.
        name = FRect(inner.left, 0, inner.width, 2 * style.size)
        name.bottom = inner.bottom
        well = FRect(inner.topleft, (inner.width - 22 * (inner.width > 50), inner.height - name.h))
        if well.width < inner.width:
            drops_upright(canvas, points, ((well.right + inner.right) / 2 + 1, well.centery), 15)
    else:
        worded = inner.height > 76
        height = min(inner.height * 0.45, inner.width * 0.4) if worded else inner.height
        right = drops(canvas, points, (inner.right - 1, inner.top + height / 2), size=15)
        # The diagram gives way a little to a long word, which cannot wrap.
        longest = max((canvas.width_of(word, style) for word in card.name.split()), default=0)
        spare = max(right - inner.left - 7 - longest, inner.width * 0.25)
        well = FRect(inner.topleft, (min(height * 1.15, inner.width * 0.33, spare), height))
        name = FRect(well.right + 4, well.top, right - well.right - 6, well.height)
        if worded:
            words = FRect(inner.left + 2, well.bottom, inner.width - 3, inner.height - height)
            _sentence(canvas, words, card, canvas.reading(_WORDS))
    diagrams.draw(canvas, well, art, card)
    lines, style = _fitted(canvas, card.name, canvas.reading(style), name, pitch=1)
    canvas.block(lines, name.center, style, style.size, "centre", name.width)


def back(canvas: Canvas, rect: FRect, label: str = "", lit: bool = False) -> None:
    look = _BACK.rounded(min(12, rect.height / 6))
    if rect.height < 30:  # A shadow would muddy it.
        look = replace(look, shadow=0, depth=1, border_width=1)
    canvas.panel(rect, look.lit() if lit else look)
    radius = min(rect.width, rect.height) * 0.26
    middle = Vector2(rect.centerx - 46 * bool(label), rect.centery - 1)
    crest = svg.hexagon(radius, svg.fill("#F7C545")) + svg.hexagon(
        radius * 0.6, svg.fill("#B4741E")
    )
    canvas.shape(crest, middle, (2 * radius + 2, 2 * radius + 2))
    if label:
        style = canvas.reading(theme.HEADING.inked(theme.CREAM))
        elements.captioned(canvas, label, middle + (radius + 48, 0), style, "eye", 90)


def drops(canvas: Canvas, points: int, right: Point, ink: str = theme.INK, size: int = 20) -> float:
    """Points, which are honey drops. Returns where they begin."""
    icon = around((right[0] - size * 0.4, right[1]), size)
    canvas.sprite(_HONEY, icon.center, size)
    style = theme.HEADING.sized(size).inked(ink)
    return canvas.text(str(points), (icon.left, right[1]), style, "right").left


def total(
    canvas: Canvas, points: int, whole: bool, right: Point, ink: str = theme.INK, size: int = 20
) -> float:
    """A seat's points, with "+?" for its secret cards unless they are `whole`. As `drops`."""
    x, y = right[0], right[1]
    if not whole:
        x = canvas.text("+?", right, theme.HEADING.sized(size - 2).inked(ink), "right").left - 1
    return drops(canvas, points, (x, y), ink, size)


def drops_upright(canvas: Canvas, points: int, centre: Point, size: int) -> None:
    """The drop above the figure, where there is no width to spare."""
    half = Vector2(0, size * 0.54)
    canvas.sprite(_HONEY, centre - half, size)
    canvas.text(str(points), centre + half, theme.HEADING.sized(size), "centre")


def _sentence(canvas: Canvas, rect: FRect, card: Card, style: theme.Style) -> None:
    lines, style = _fitted(canvas, card_text(card), style, rect, _PITCH)
    pitch = min(style.size * 1.3, rect.height / len(lines))
    canvas.block(lines, rect.midleft, style, pitch, room=rect.width)


def _fitted(
    canvas: Canvas, words: str, style: theme.Style, rect: FRect, pitch: float
) -> tuple[list[str], theme.Style]:
    """The lines, as large as fits up to the size of `style`."""
    for size in range(int(style.size), canvas.smallest_text - 1, -1):
        style, most = style.sized(size), max(1, int(rect.height / (size * pitch)))
        lines = canvas.wrap(words, style, rect.width, most)
        if all(canvas.width_of(line, style) <= rect.width for line in lines):
            break
    return lines, style
