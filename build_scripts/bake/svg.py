"""Writes SVG, using only the features that pygame's loader draws."""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame

from .paths import SPRITES, output

Point = tuple[float, float]
# A colour, spaced evenly among its neighbours, or (offset, colour, opacity).
Stop = str | tuple[float, str, float]
Value = str | float


def number(value: Value) -> str:
    return value if isinstance(value, str) else f"{round(value, 2) + 0.0:g}"


def mix(first: str, second: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, min(max(share, 0), 1))
    return f"#{red:02X}{green:02X}{blue:02X}"


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def hexagon(x: float, y: float, radius: float, rounding: float = 0.13) -> str:
    """Path data for a hexagon standing on a point, with rounded corners."""
    corners = [pygame.Vector2(0, -radius).rotate(60 * i) + pygame.Vector2(x, y) for i in range(6)]
    data = ""
    for i, corner in enumerate(corners):
        before = corner.lerp(corners[i - 1], rounding)
        after = corner.lerp(corners[(i + 1) % 6], rounding)
        start, bend, end = (f"{number(p.x)} {number(p.y)}" for p in (before, corner, after))
        data += f"{'L' if i else 'M'}{start}Q{bend} {end}"
    return data + "Z"


def cell(column: float, row: float, radius: float) -> Point:
    """The middle of a cell in a comb whose odd rows are shifted right."""
    return (column + row % 2 / 2) * radius * math.sqrt(3), row * radius * 1.5


class Drawing:
    """An SVG document. Keyword arguments become attributes, with `_` written as `-`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._gradients: dict[tuple[str, str, str], str] = {}
        self._lines: list[str] = []

    def linear(self, *stops: Stop, x: int = 0, y: int = 100) -> str:
        """A paint that runs from a shape's top left to (x, y), in percent of its box."""
        return self._gradient("linearGradient", f'x1="0%" y1="0%" x2="{x}%" y2="{y}%"', stops)

    def radial(self, x: float, y: float, radius: float, *stops: Stop) -> str:
        where = _attributes({"gradientUnits": "userSpaceOnUse", "cx": x, "cy": y, "r": radius})
        return self._gradient("radialGradient", where, stops)

    def _gradient(self, tag: str, where: str, stops: tuple[Stop, ...]) -> str:
        body = ""
        for i, stop in enumerate(stops):
            at, colour, opacity = (i / (len(stops) - 1), stop, 1) if isinstance(stop, str) else stop
            style = _attributes({"offset": at, "stop_color": colour, "stop_opacity": opacity})
            body += f"<stop {style}/>\n"
        name = self._gradients.setdefault((tag, where, body), f"g{len(self._gradients)}")
        return f"url(#{name})"

    def add(self, tag: str, **attributes: Value) -> None:
        self._lines.append(f"<{tag} {_attributes(attributes)}/>")

    def path(self, data: str, fill: str, **style: Value) -> None:
        self.add("path", d=data, fill=fill, **style)

    def line(self, data: str, colour: str, width: float, **style: Value) -> None:
        self.path(data, "none", stroke=colour, stroke_width=width, **style)

    def circle(self, x: float, y: float, radius: float, fill: str, **style: Value) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, **style)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, **style: Value) -> None:
        self.add("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **style)

    def box(self, x: float, y: float, w: float, h: float, fill: str, **style: Value) -> None:
        self.add("rect", x=x, y=y, width=w, height=h, fill=fill, **style)

    def glow(self, x: float, y: float, rx: float, ry: float, colour: str, opacity: float) -> None:
        """A soft patch of light or shade, since the loader has no blur."""
        stops = (0, colour, opacity), (0.5, colour, opacity * 0.6), (1, colour, 0)
        with self.at(x, y, rx / 100, tall=ry / rx):
            self.circle(0, 0, 100, self.radial(0, 0, 100, *stops))

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, tall: float = 1
    ) -> Iterator[None]:
        steps = [f"translate({number(x)} {number(y)})"] if x or y else []
        if turn:
            steps.append(f"rotate({number(turn)})")
        if scale != 1 or tall != 1:
            steps.append(f"scale({scale:.4g} {scale * tall:.4g})")
        self._lines.append(f'<g transform="{" ".join(steps)}">' if steps else "<g>")
        yield
        self._lines.append("</g>")

    def text(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        view = f'viewBox="0 0 {self.width} {self.height}"'
        gradients = [
            f'<{tag} id="{name}" {where}>\n{body}</{tag}>'
            for (tag, where, body), name in self._gradients.items()
        ]
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>',
            *(["<defs>", *gradients, "</defs>"] if gradients else []),
            '<g stroke-linecap="round" stroke-linejoin="round">',
            *self._lines,
            "</g>",
            "</svg>",
        ]
        return "\n".join(lines) + "\n"

    def render(self, scale: float) -> pygame.Surface:
        size = round(self.width * scale), round(self.height * scale)
        return pygame.image.load_sized_svg(io.BytesIO(self.text().encode()), size)

    def save(self, name: str) -> None:
        output(SPRITES / name).write_text(self.text(), encoding="utf-8", newline="\n")


def _attributes(values: dict[str, Value]) -> str:
    return " ".join(f'{key.replace("_", "-")}="{number(value)}"' for key, value in values.items())
