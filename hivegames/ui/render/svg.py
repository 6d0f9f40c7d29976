"""Small helpers for the shapes that are drawn from SVG made on the spot.

pygame's SVG reader ignores filters, clips, masks, patterns, `use` and text without a word.
"""

import functools
import io
import math

import pygame

Point = tuple[float, float]


def rasterise(body: str, box: tuple[float, float, float, float], scale: float) -> pygame.Surface:
    """Draws the part of `body` within `box` (x, y, width, height) at `scale` pixels a unit."""
    x, y, width, height = box
    w, h = max(1, round(width * scale)), max(1, round(height * scale))
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">'
        f'<g transform="scale({scale:.5f}) translate({-x:.3f} {-y:.3f})">{body}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (w, h)).convert_alpha()


def fade(name: str, top: str, bottom: str, opacity: tuple[float, float] = (1, 1)) -> str:
    """A gradient from top to bottom, for use as `url(#name)`."""
    return (
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{top}" stop-opacity="{opacity[0]}"/>'
        f'<stop offset="1" stop-color="{bottom}" stop-opacity="{opacity[1]}"/>'
        "</linearGradient></defs>"
    )


def rect(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    radius = max(0, min(radius, width / 2, height / 2))
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
        f'rx="{radius:.2f}" {paint}/>'
    )


def circle(radius: float, paint: str, y: float = 0) -> str:
    return f'<circle cx="0" cy="{y:.2f}" r="{radius:.2f}" {paint}/>'


def path(outline: str, paint: str) -> str:
    return f'<path d="{outline}" {paint}/>'


def fill(colour: str, opacity: float = 1) -> str:
    return f'fill="{colour}" fill-opacity="{opacity}"'


def stroke(colour: str, width: float, dash: float = 0, opacity: float = 1) -> str:
    dashes = f' stroke-dasharray="{dash:.2f} {dash:.2f}"' if dash else ""
    return (
        f'fill="none" stroke="{colour}" stroke-width="{width:.2f}" stroke-opacity="{opacity}" '
        f'stroke-linecap="round" stroke-linejoin="round"{dashes}'
    )


@functools.lru_cache(maxsize=512)
def hexagon(radius: float, paint: str) -> str:
    """A hex on its point, round the origin, with its corners rounded off."""
    corners = [
        pygame.Vector2(math.cos(angle), math.sin(angle)) * radius
        for angle in (math.radians(60 * n + 30) for n in range(6))
    ]
    outline = ""
    for n, corner in enumerate(corners):
        before, after = corner.lerp(corners[n - 1], 0.13), corner.lerp(corners[(n + 1) % 6], 0.13)
        outline += f"{'L' if n else 'M'}{before.x:.2f} {before.y:.2f}"
        outline += f"Q{corner.x:.2f} {corner.y:.2f} {after.x:.2f} {after.y:.2f}"
    return path(outline + "Z", paint)
