"""A tile: its kind and VP at the top, what it does in a pale window, and its price below."""

import itertools
import math
from typing import NamedTuple

from pygame import Surface, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules.schema.goods import Kinds
from hivegames.games.apiary.rules.schema.pieces import Carving, Farm, Tile
from hivegames.games.apiary.table.art import Art, slab
from hivegames.games.apiary.table.faces import fitting, grammar, marks
from hivegames.games.apiary.table.faces.fitting import Layout, Room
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
_RISE = 0.18  # How much further up a crowded window begins, likewise.
_CLEAR = 1.5  # Between a farm's income and its storage spots.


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
    canvas: Canvas,
    art: Art,
    name: str,
    at: Point,
    radius: float,
    built: bool = False,
    less: int = 0,
    kind_only: bool = False,
) -> None:
    """A built one has no price, and leaves room for `farm_spots`. `less` comes off the price."""
    piece, at = art.components.tiles[name], Vector2(at)
    tone = TONES[piece.kind]
    slab(canvas, at, radius, tone)
    if piece.sprite:
        canvas.piece(art.sprite(piece.sprite), at, radius * 1.9)
        return
    if kind_only or not readable(canvas, radius, not built):
        rise, size = (0.36, 0.7) if _stores(piece, built) else (0, 1.1)
        art.icon(canvas, piece.kind, at - (0, radius * rise), radius * size)
        return
    r = round(radius)
    (top, foot), face = _window_span(canvas, r, built), _face(canvas, piece, r, built)
    edge = -1 if face.top is None else (face.top - 0.5) / r
    window(canvas, at, radius, tone, edge, 1 if built else foot / r)
    _heading(canvas, art, piece, face, at, r)
    if face.top is not None and face.name_size:
        style = theme.HEADING.sized(face.name_size).inked(theme.darker(tone, 0.66))
        y = face.top + face.name_size / 2 + 0.5
        if face.top < top:  # So high up, a name would lie on the rim and on the heading.
            width = min(canvas.width_of(piece.name, style), _name_width(r, y))
            pale = theme.lighter(tone, 0.84)
            canvas.panel(around(at + (0, y), width + 5, style.size), theme.Look(pale, pale, 5))
        canvas.text(piece.name, at + (0, y), style, "centre", _name_width(r, y))
    marks.draw(canvas, art, face.layout, at)
    if not built:
        size = max(canvas.smallest_text + 2, r * 0.37)
        strip = around(at + (0, foot + size / 2 + 0.5), r * 1.7, size + 2)
        marks.within(canvas, art, lambda words: words.price(piece.cost, less), strip, largest=size)


@cached_drawing
def heading_again(canvas: Canvas, art: Art, name: str, at: Point, radius: float) -> None:
    """Of a built tile. It stands on the tile's tip, so a rim would cut through it."""
    piece, r = art.components.tiles[name], round(radius)
    if readable(canvas, radius) and not piece.sprite:
        written = len(canvas.texts)
        _heading(canvas, art, piece, _face(canvas, piece, r, True), Vector2(at), r)
        del canvas.texts[written:]  # It is the same number, in the same place.


class _Face(NamedTuple):
    layout: Layout
    top: float | None  # Of its window. None if the effect takes the heading's place.
    name_size: int = 0


def _stores(piece: Tile, built: bool) -> int:
    return len(piece.spots) if built and isinstance(piece, Farm) else 0


def _window_span(canvas: Canvas, r: int, built: bool) -> tuple[float, float]:
    """Its usual top and its foot, from the tile's middle."""
    foot = r * 0.9 if built else r - max(canvas.smallest_text * 1.2, r * 0.38)
    return -r + max(canvas.smallest_text * 1.3, r * 0.45), foot


def _face(canvas: Canvas, piece: Tile, r: int, built: bool) -> _Face:
    top, foot = _window_span(canvas, r, built)
    spots = farm_spots(_stores(piece, built), (0, 0), r)
    bottom = min(
        (spot.y - size / 2 - _CLEAR * _ample(canvas, r) for spot, size in spots), default=foot
    )
    return _arranged(canvas, piece, built, room_in(r, top + 0.5, bottom - 0.5))


def _ample(canvas: Canvas, r: float) -> bool:
    """On a smaller tile the heading cannot move up, and no room can be spared."""
    return r >= canvas.smallest_text * 3.3


def _name_width(r: float, y: float) -> float:
    return min(r * math.sqrt(3) * 0.98, 2 * math.sqrt(3) * (r * 1.04 - abs(y)))


def _arranged(canvas: Canvas, piece: Tile, built: bool, room: Room) -> _Face:
    """Short of room its window grows upwards. Then its name gives way, and last a farm's basket."""
    spots = grammar.spots(piece.spots if isinstance(piece, Farm) and not built else ())

    def say(words: Grammar) -> Phrase:
        return grammar.lines(words.tile(piece), spots)

    def say_less(words: Grammar) -> Phrase:
        bare = words.effect(piece.income) if isinstance(piece, Farm) else words.tile(piece)
        return grammar.lines(bare, spots)

    r, small = room.radius / 0.97, canvas.smallest_text
    usual = max(small, round(room.radius * (0.22 if canvas.roomy else 0.27)))
    needed = canvas.width_of(piece.name, theme.HEADING.sized(small))
    tall = room._replace(top=room.top - round(r * _RISE) * _ample(canvas, r))
    for detail in (*[Detail.WORDED] * canvas.roomy, Detail.PLAIN, Detail.TERSE):
        for space, size in ((room, usual), (tall, small)):
            under = space._replace(top=space.top + size)
            if needed <= _name_width(r, space.top + size / 2 + 0.5) and (
                layout := fitting.whole(canvas, say, under, detail)
            ):
                return _Face(layout, space.top, size)
    # In a hive its effect may take the heading's place, unless that holds part of the effect.
    bare = room._replace(top=-r * 0.86 + 0.5) if built and not isinstance(piece, Carving) else room
    for saying, space in itertools.product((say, say_less), (room, tall, bare)):
        if (most := fitting.best(canvas, saying, space)).detail:
            break
    return _Face(most, space.top if space in (room, tall) else None)


def _heading(canvas: Canvas, art: Art, piece: Tile, face: _Face, at: Vector2, r: int) -> None:
    """Its kind, and the VP that it is worth whatever happens."""
    if face.top is None:
        return
    top = _window_span(canvas, r, True)[0]
    foot, height = at + (0, top - (top + 0.5 - face.top) * 0.4), top + r
    worth = piece.goal.plus * bool(piece.goal.per) if isinstance(piece, Carving) else piece.vp
    size, star = height * 0.76, max(height * 1.1, canvas.smallest_text * 1.5)
    art.icon(canvas, piece.kind, foot - (height * 0.47 * bool(worth), size * 0.54), size)
    if worth:
        at = foot + (height * 0.38 + star * 0.1 * (worth > 9), -star * 0.47)
        art.icon(canvas, "vp", at, star * (1.3 if worth > 9 else 1))
        style = theme.STRONG.sized(max(canvas.smallest_text, round(star * 0.5)))
        canvas.text(str(worth), at + (0, star * 0.04), style, "centre")


def farm_spots(number: int, at: Point, radius: float) -> list[tuple[Vector2, float]]:
    """The middle and the size of each storage spot of a built farm."""
    size = min(radius * min(0.52, 1.5 / max(1, number)), max(16, radius * 0.45))
    foot = radius * (0.52 if number < 3 else 0.38) + size / 2
    if number >= 3:  # A long row lies higher, and must leave room for the income.
        size = min(size, max(16, radius * 0.37))
    left = Vector2(at) + (-(number - 1) * size / 2, foot - size / 2)
    return [(left + (index * size, 0), size) for index in range(number)]


@cached_drawing
def storage_spot(canvas: Canvas, art: Art, kinds: Kinds, at: Point, size: float) -> None:
    """An empty one in a hive. It is in shadow, so as not to pass for a resource."""
    marks.spot(canvas, art, kinds, at, size, shaded=True)
