"""Draws a phrase that has been fitted to its room."""

from collections.abc import Iterable

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules.schema.goods import Kinds
from hivegames.games.apiary.table import icons
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import fitting, grammar
from hivegames.games.apiary.table.faces.fitting import Layout, Metrics, Room, Saying
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

_BANNERS = {"own": ("#FFF0A8", "#6A4A10"), "rival": ("#FFC4BA", "#A3222A")}  # Fill and edge.
_DISC = theme.Look("#FFFFFF", "#FFFFFF", 99, border=theme.INK, border_width=1.3)
_SPOT = theme.Look("#FFFFFF", "#FFFDF4", 4, border="#4A2A0E", border_width=1.6)
_SHADED_SPOT = theme.Look("#9C8868", "#C4B294", 4).rimmed("#4A2A0E", 1.6)


def within(
    canvas: Canvas,
    art: Art,
    say: Saying,
    rect: FRect,
    ink: str = theme.INK,
    largest: float = 26,
    worded: bool = False,
) -> None:
    half = round(rect.height) / 2
    room = Room(round(rect.width), -half, half, largest)
    draw(canvas, art, fitting.best(canvas, say, room, worded), rect.center, ink)


def draw(canvas: Canvas, art: Art, layout: Layout, at: Point, ink: str = theme.INK) -> None:
    metrics = layout.metrics
    for index, (y, row) in enumerate(layout.rows):
        pen = Vector2(at) + (-metrics.row_width(row) / 2, y)
        if when := tuple(one for one in row if one.banner):
            goes_on = index + 1 < len(layout.rows) and layout.rows[index + 1][1][0].banner
            width = metrics.row_width(when)
            _banner(canvas, when, pen + (width / 2, 0), metrics, pointed=not goes_on)
            pen.x += metrics.banner_ends[0]
        for place, one in enumerate(row, 1):
            _marks(canvas, art, one.marks, pen, metrics, theme.INK if one.banner else ink)
            pen.x += metrics.gap + metrics.banner_ends[1] * (place == len(when))


def spot(
    canvas: Canvas, art: Art, kinds: Kinds, at: Point, size: float, shaded: bool = False
) -> None:
    canvas.panel(around(at, size), (_SHADED_SPOT if shaded else _SPOT).rounded(round(size * 0.14)))
    art.icon(canvas, icons.of_kinds(kinds), at, size * 0.8, 0.7 if shaded else 1)


def _banner(
    canvas: Canvas, when: grammar.Phrase, at: Point, metrics: Metrics, pointed: bool
) -> None:
    x, y = round(metrics.row_width(when)) / 2, round(metrics.row_height(when)) / 2 - 0.5
    point = metrics.size * 0.3 * pointed
    outline = f"M{2 - x} {-y}H{x - point:.1f}L{x} 0L{x - point:.1f} {y}H{2 - x}l-2-2V{2 - y}Z"
    fill, edge = _BANNERS[when[0].banner or "own"]
    canvas.shape(
        svg.path(outline, svg.fill(fill)) + svg.path(outline, svg.stroke(edge, 1)),
        at,
        (2 * x + 2, 2 * y + 2),
    )


def _tag(canvas: Canvas, at: Point, width: float, size: int, reduced: bool) -> None:
    """A reduced price is pale green, with an arrow down in place of the hole."""
    x, y, point = round(width) / 2 - 0.5, size / 2 + 0.5, round(size * 0.42, 1)
    outline = f"M{-x} 0L{point - x:.1f} {-y}H{x - 2}l2 2V{y - 2}l-2 2H{point - x:.1f}Z"
    body = svg.path(outline, svg.fill("#EEFFD8" if reduced else "#4A2C16"))
    body += svg.path(outline, svg.stroke("#0F7A3C", 1.6) if reduced else svg.stroke("#F6E7C4", 1))
    hole = svg.circle(size * 0.07, svg.fill(theme.MUTED))
    if reduced:
        arrow = svg.path("M.11-.32H.27V0H.42L.19 .34L-.04 0H.11Z", svg.fill("#0F7A3C"))
        hole = f'<g transform="scale({size})">{arrow}</g>'
    body += f'<g transform="translate({size * 0.27 - x:.1f} 0)">{hole}</g>'
    canvas.shape(body, at, (2 * x + 3, 2 * y + 3))


def _marks(
    canvas: Canvas,
    art: Art,
    marks: Iterable[grammar.Mark],
    pen: Vector2,
    metrics: Metrics,
    ink: str,
) -> None:
    """Moves the pen along."""
    size = metrics.size
    for mark in marks:
        width = metrics.width(mark)
        at = pen + (width / 2, 0)
        match mark:
            case grammar.Icon(name):
                art.icon(canvas, name, at, size)
            case grammar.Word(text, strong):
                lift = 0 if strong else metrics.style(strong).size * 0.03  # For small letters.
                canvas.text(text, at - (0, lift), metrics.style(strong).inked(ink), "centre")
            case grammar.Arrow():
                arrow = svg.path("M-.3-.1H0V-.28L.3 0L0 .28V.1H-.3Z", svg.fill(ink))
                canvas.shape(f'<g transform="scale({size})">{arrow}</g>', at, (size, size))
            case grammar.Strength(text):
                style = metrics.strength_style
                canvas.panel(around(at, width, max(size * 0.92, style.size + 1)), _DISC)
                canvas.text(text, at, style, "centre")
            case grammar.Price(inside, reduced):
                _tag(canvas, at, width, size, reduced)
                start = pen + (size * (0.74 if reduced else 0.44), 0)
                _marks(canvas, art, inside, start, metrics, "#0A4A24" if reduced else "#FFFFFF")
            case grammar.Spot(kinds):
                spot(canvas, art, kinds, at, round(size * 1.2))
        pen.x += width
