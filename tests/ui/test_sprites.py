"""pygame's SVG reader drops what it does not know without a word, so only what works is let in."""

import re
from xml.etree import ElementTree

import pygame
import pytest

from hivegames.storage import folders

ELEMENTS = {"svg", "g", "defs", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
ELEMENTS |= {"linearGradient", "radialGradient", "stop"}
IGNORED = {"filter", "clip-path", "mask", "fx", "fy", "style", "class", "href"}
PAINT = re.compile(r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|url\(#[\w-]+\)")


def faults(text):
    for element in ElementTree.fromstring(text).iter():
        name, given = element.tag.rpartition("}")[2], element.attrib
        if name not in ELEMENTS:
            yield name
        yield from IGNORED & {key.rpartition("}")[2] for key in given}
        paints = (given[key] for key in ("fill", "stroke", "stop-color") if key in given)
        yield from (paint for paint in paints if not PAINT.fullmatch(paint))
        if name in ("rect", "circle", "ellipse") and "stroke-dasharray" in given:
            yield "dashes that end on a curve, which are drawn from uninitialised memory"
        in_user_space = given.get("gradientUnits") == "userSpaceOnUse"
        if name == "radialGradient" and not in_user_space:
            yield "a radial gradient in its object's units"
        if name == "linearGradient" and not in_user_space:
            ends = (given.get(key, "0") for key in ("x1", "y1", "x2", "y2"))
            yield from (end for end in ends if end != "0" and not end.endswith("%"))


def test_every_sprite_uses_only_what_pygame_draws_and_draws_something():
    sprites = sorted(folders.SPRITES.rglob("*.svg"))
    assert sprites
    for path in sprites:
        assert not list(faults(path.read_text(encoding="utf-8"))), path
        assert pygame.image.load_sized_svg(path, (32, 32)).get_bounding_rect().width, path


@pytest.mark.parametrize(
    "body",
    [
        "<text>bee</text>",
        '<path filter="url(#blur)"/>',
        '<path fill="#11223344"/>',
        '<linearGradient x2="1"/>',
        "<radialGradient/>",
        '<rect stroke-dasharray="1 1"/>',
    ],
)
def test_the_check_catches_what_would_be_dropped(body):
    assert list(faults(f"<svg>{body}</svg>"))
