"""What is drawn on a board to guide a hand: glows, outlines, ticks, crosses and rings."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from hivegames.core.hexes import ROOT3
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import art, svg, theme
from hivegames.ui.render.drawing import around

_BADGES = {"tick": theme.GOOD, "cross": theme.BAD, "warn": theme.WARNING, "star": "#D98A00"}
_POINTS = theme.Look(theme.GOOD, theme.GOOD, 99, border="#FFFFFF", border_width=1.6)
_LOSS = theme.Look(theme.BAD, theme.BAD, 99, border="#FFFFFF", border_width=1.6)
_UNIT = 50  # Hex marks are drawn for this radius, and scaled.


def hex_rect(centre: Point, radius: float) -> FRect:
    return around(centre, ROOT3 * radius, 2 * radius)


def is_hex(rect: FRect) -> bool:
    """By its proportions, since a landmark has no shape."""
    return abs(rect.width - rect.height * ROOT3 / 2) < 0.005 * rect.height


def _hex_mark(
    canvas: Canvas,
    key: object,
    make: Callable[[float], Surface],
    centre: Point,
    radius: float,
    alpha: float,
) -> None:
    canvas.blit(canvas.sized(key, radius, lambda pixels: make(pixels / _UNIT)), centre, alpha)


def _drawn(body: str, scale: float) -> Surface:
    return svg.rasterise(body, (-_UNIT - 6, -_UNIT - 6, 2 * _UNIT + 12, 2 * _UNIT + 12), scale)


@cached_drawing
def outline(
    canvas: Canvas,
    centre: Point,
    radius: float,
    colour: str,
    width: float = 1.5,
    alpha: float = 1,
    dashed: bool = False,
    wash: float = 0,
) -> None:
    """A cell's rim. `width` is for a radius of 50; `wash` tints the inside."""
    body = svg.hexagon(_UNIT * 0.95, svg.fill(colour, wash)) if wash else ""
    body += svg.hexagon(_UNIT * 0.95, svg.stroke(colour, width, 5 if dashed else 0))
    _hex_mark(canvas, body, lambda scale: _drawn(body, scale), centre, radius, alpha)


def glow(
    canvas: Canvas,
    centre: Point,
    radius: float,
    strength: int = 2,
    printed: bool = False,
    scores: bool = False,
) -> None:
    """A legal target, at a strength of 1 to 4. The rim thickens too, for the colour-blind.

    A plus marks its middle, unless something is `printed` there. A focus goes to the strongest
    glow, but not where that is the one that `scores` most: then one key could play the game.
    """
    strength = max(1, min(4, strength))

    def make(scale: float) -> Surface:
        rim = svg.hexagon(_UNIT * 0.93, svg.stroke(theme.LEGAL, (1.3, 2.6, 3.8, 6)[strength - 1]))
        wash = svg.hexagon(
            _UNIT * 0.93, svg.fill(theme.HALO, (0.07, 0.18, 0.34, 0.62)[strength - 1])
        )
        arm = (6, 8, 10, 14)[strength - 1]
        plus = svg.path(
            f"M-{arm} 0H{arm}M0-{arm}V{arm}", svg.stroke(theme.LEGAL, 1.4 + strength * 0.8)
        )
        halo = svg.hexagon(_UNIT * 0.93, svg.stroke(theme.HALO, (1.5, 6, 10, 14)[strength - 1]))
        picture = art.blurred(_drawn(halo, scale), 11 * scale, theme.HALO)
        face = _drawn(wash + rim + ("" if printed else plus), scale)
        picture.blit(face, face.get_rect(center=picture.get_rect().center))
        return picture

    alpha = (0.8 if strength == 1 else 1) * (0.8 + 0.2 * canvas.motion.breath())
    _hex_mark(canvas, ("glow", strength, printed), make, centre, radius, alpha)
    canvas.light(around(centre, radius * 1.5), 2 if scores else strength)


def badge(canvas: Canvas, kind: str, centre: Point, size: float, tone: str | None = None) -> None:
    """An icon on a disc. A tick, a cross, a warning and a star have tones of their own."""
    size = round(size)
    body = svg.circle(size / 2, svg.fill("#FFFFFF")) + svg.circle(
        size * 0.43, svg.fill(tone or _BADGES[kind])
    )
    canvas.shape(body, centre, (size + 2, size + 2))
    canvas.icon(kind, centre, size * 0.66, "#FFFFFF")


def ring(canvas: Canvas, a: Point, b: Point, radius: float, kind: str = "cross") -> None:
    """A ring round two things that are at fault together, with a badge between them."""
    way, middle = Vector2(b) - a, Vector2(a).lerp(b, 0.5)
    length, radius = round(way.length()), round(radius)
    angle = round(math.degrees(math.atan2(way.y, way.x)))
    box = (-length / 2 - radius, -radius, length + 2 * radius, 2 * radius, radius)
    body = (
        f'<g transform="rotate({angle})">'
        + svg.rect(*box, svg.stroke("#FFFFFF", radius * 0.32))
        + svg.rect(*box, svg.stroke(_BADGES[kind], radius * 0.17))
        + "</g>"
    )
    span = length + 2.6 * radius
    canvas.shape(body, middle, (span, span))
    badge(canvas, kind, middle, max(9, radius * 1.1))
    canvas.keep_clear.append(around(middle, span * 0.8))


def route(
    canvas: Canvas,
    stops: Sequence[Point],
    colour: str,
    width: float = 3,
    dashed: bool = False,
    alpha: float = 1,
    sparing: bool = False,
) -> None:
    """A line through points, edged in dark so that it shows on any board, or `sparing` words."""
    xs, ys = [stop[0] for stop in stops], [stop[1] for stop in stops]
    middle = Vector2(max(xs) + min(xs), max(ys) + min(ys)) / 2
    line = "M" + "L".join(
        f"{x - middle.x:.0f} {y - middle.y:.0f}" for x, y in zip(xs, ys, strict=True)
    )
    dashes = f' stroke-dasharray="0.5 {width * 2.4:.1f}"' if dashed else ""
    body = svg.path(line, svg.stroke(theme.SHADOW, width + 2.4, opacity=0.6) + dashes)
    body += svg.path(line, svg.stroke(colour, width) + dashes)
    size = (round(max(xs) - min(xs) + width + 8), round(max(ys) - min(ys) + width + 8))
    (canvas.line_art if sparing else canvas.shape)(body, middle, size, alpha)


def arrow_head(canvas: Canvas, tail: Vector2, tip: Vector2, colour: str) -> None:
    back = (tail - tip).normalize() * 14
    route(canvas, [tip + back.rotate(35), tip, tip + back.rotate(-35)], colour, 4.5)


def halo(canvas: Canvas, centre: Point, radius: float, colour: str = theme.HALO) -> None:
    """A round glow behind a token that can be taken, or that scores."""

    def make(scale: float) -> Surface:
        picture = art.blurred(
            _drawn(svg.circle(_UNIT, svg.fill(colour)), scale), 14 * scale, colour
        )
        rim = _drawn(svg.circle(_UNIT, svg.stroke(theme.lighter(colour, 0.7), 7)), scale)
        picture.blit(rim, rim.get_rect(center=picture.get_rect().center))
        return picture

    _hex_mark(canvas, ("halo", colour), make, centre, radius, 0.75 + 0.25 * canvas.motion.breath())


def wrong_cell(canvas: Canvas, centre: Point, radius: float, alpha: float = 1) -> None:
    outline(canvas, centre, radius, theme.BAD_ON_FELT, 2.4, alpha, dashed=True, wash=0.16)


def refused_cell(canvas: Canvas, centre: Vector2, radius: float) -> None:
    """One that the callout on show is about. It shakes as that opens."""
    if callout := canvas.controls.callout:
        centre = centre + (canvas.motion.shake(callout.began), 0)
        outline(canvas, centre, radius, theme.BAD, 6, wash=0.3)
        badge(canvas, "cross", centre, 26)


def points(canvas: Canvas, words: str, centre: Point, good: bool = True) -> None:
    """What a drop would earn."""
    style = theme.HEADING.sized(16).inked("#FFFFFF")
    canvas.panel(around(centre, canvas.width_of(words, style) + 14, 24), _POINTS if good else _LOSS)
    canvas.text(words, centre, style, "centre")
