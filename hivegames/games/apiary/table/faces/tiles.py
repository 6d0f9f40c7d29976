"""A tile: its kind and VP at the top, what it does in a pale window, and its price below."""

import math

from pygame import Surface, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules.schema.goods import Kinds
from hivegames.games.apiary.rules.schema.pieces import Carving, Farm, Tile
from hivegames.games.apiary.table.art import Art, slab
from hivegames.games.apiary.table.faces import fitting, grammar, marks
from hivegames.games.apiary.table.faces.fitting import Room, Saying
from hivegames.games.apiary.table.faces.grammar import Detail, Grammar, Phrase
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

TONES = {
    "farm": "#9CD062",
    "recruit": "#7CBCF0",
    "development": "#F49C6C",
    "carving": "#F8CC48",
    "faction": "#BC9CF0",
}
_WINDOW = 0.92  # Of the tile's radius.


def readable(canvas: Canvas, radius: float, for_sale: bool = False) -> bool:
    """Any smaller, and a tile shows only its kind."""
    return radius >= canvas.smallest_text * (2.3 if for_sale else 1.7)


def room_in(radius: float, top: float, bottom: float) -> Room:
    return Room(radius * math.sqrt(3) * 0.95, top, bottom, radius * 0.6, radius * 0.97)


def window(canvas: Canvas, at: Point, radius: float, tone: str, top: float, bottom: float) -> None:
    """The pale part of a hex, between two heights that are given as shares of its radius."""
    top, bottom = max(round(top, 2), -_WINDOW), min(round(bottom, 2), _WINDOW)

    def make(pixels: int) -> Surface:
        heights = [top, *(y for y in (-_WINDOW / 2, _WINDOW / 2) if top < y < bottom), bottom]
        side = [(min(_WINDOW / 2, _WINDOW - abs(y)) * math.sqrt(3) * 50, y * 50) for y in heights]
        corners = [*side, *((-x, y) for x, y in reversed(side))]
        outline = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"
        body = svg.fade("pale", theme.lighter(tone, 0.86), theme.lighter(tone, 0.68))
        body += svg.path(outline, svg.fill("url(#pale)"))
        body += svg.path(outline, svg.stroke(theme.darker(tone, 0.3), 0.8, opacity=0.6))
        return svg.rasterise(body, (-50, -50, 100, 100), pixels / 50)

    canvas.blit(canvas.sized(("window", tone, top, bottom), radius, make), at)


@cached_drawing
def tile(
    canvas: Canvas, art: Art, name: str, at: Point, radius: float, built: bool = False
) -> None:
    """A built one has no price, and a built farm leaves room for `farm_spots`."""
    piece, at = art.components.tiles[name], Vector2(at)
    tone = TONES[piece.kind]
    slab(canvas, at, radius, tone)
    stores = len(piece.spots) if built and isinstance(piece, Farm) else 0
    if not readable(canvas, radius, not built):
        rise, size = (0.36, 0.7) if stores else (0, 1.1)
        art.icon(canvas, piece.kind, at - (0, radius * rise), radius * size)
        return

    def say(words: Grammar) -> Phrase:
        shown = piece.spots if isinstance(piece, Farm) and not built else ()
        return grammar.lines(words.tile(piece), grammar.spots(shown))

    r = round(radius)
    top = -r + max(canvas.smallest_text * 1.3, r * 0.45)
    foot = r * 0.9 if built else r - max(canvas.smallest_text * 1.2, r * 0.38)
    bottom = min((spot.y - size / 2 for spot, size in farm_spots(stores, (0, 0), r)), default=foot)
    # In a hive its effect may take the heading's place, unless that holds part of the effect.
    headed = (
        not built
        or isinstance(piece, Carving)
        or fitting.whole(canvas, say, room_in(r, top + 0.5, bottom - 0.5), Detail.TERSE)
    )
    top = top if headed else -r * 0.86
    window(canvas, at, radius, tone, top / r if headed else -1, 1 if built else foot / r)
    if headed:
        _heading(canvas, art, piece, at + (0, top), top + r)
    _captioned(canvas, art, piece.name, say, at, room_in(r, top + 0.5, bottom - 0.5), tone)
    if not built:
        size = max(canvas.smallest_text + 2, r * 0.37)
        strip = around(at + (0, foot + size / 2 + 0.5), r * 1.7, size + 2)
        marks.within(canvas, art, lambda words: words.price(piece.cost), strip, largest=size)


def _captioned(
    canvas: Canvas, art: Art, name: str, say: Saying, at: Vector2, room: Room, tone: str
) -> None:
    """A phrase under its owner's name, which gives way if the phrase needs the room."""
    size = max(canvas.smallest_text, round(room.radius * (0.22 if canvas.roomy else 0.27)))
    style = theme.HEADING.sized(size).inked(theme.darker(tone, 0.66))
    y = room.top + size / 2 + 0.5
    fits = canvas.width_of(name, style.sized(canvas.smallest_text)) <= room.width_at(y)
    under = room._replace(top=room.top + size)
    layout = fitting.best(canvas, say, room, worded=True)
    named = fitting.whole(canvas, say, under, layout.detail) if fits and layout.detail else None
    if named and named.metrics.size >= min(layout.metrics.size, canvas.smallest_text + 1):
        canvas.text(name, at + (0, y), style, "centre", room.width_at(y))
        layout = named
    marks.draw(canvas, art, layout, at)


def _heading(canvas: Canvas, art: Art, piece: Tile, foot: Vector2, height: float) -> None:
    """Its kind, and the VP that it is worth whatever happens."""
    worth = piece.goal.plus * bool(piece.goal.per) if isinstance(piece, Carving) else piece.vp
    size, star = height * 0.76, max(height * 1.1, canvas.smallest_text * 1.5)
    art.icon(canvas, piece.kind, foot - (height * 0.47 * bool(worth), size * 0.54), size)
    if worth:
        at = foot + (height * 0.38, -star * 0.47)
        art.icon(canvas, "vp", at, star)
        style = theme.STRONG.sized(max(canvas.smallest_text, round(star * 0.5)))
        canvas.text(str(worth), at + (0, star * 0.04), style, "centre")


def farm_spots(number: int, at: Point, radius: float) -> list[tuple[Vector2, float]]:
    """The middle and the size of each storage spot of a built farm."""
    size = min(radius * min(0.52, 1.5 / max(1, number)), max(16, radius * 0.45))
    left = Vector2(at) + (-(number - 1) * size / 2, radius * (0.52 if number < 3 else 0.38))
    return [(left + (index * size, 0), size) for index in range(number)]


@cached_drawing
def storage_spot(canvas: Canvas, art: Art, kinds: Kinds, at: Point, size: float) -> None:
    """An empty one in a hive. It is in shadow, so as not to pass for a resource."""
    marks.spot(canvas, art, kinds, at, size, shaded=True)
