"""Drawings that depend on their arguments alone are described once, and then repeated."""

import functools
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas

P = ParamSpec("P")
Drawing = Callable[Concatenate[Canvas, P], None]


def cached_drawing(draw: Drawing[P]) -> Drawing[P]:
    """For a drawing that offers no hotspot, hides no text and never moves by itself."""

    @functools.wraps(draw)
    def repeated(canvas: Canvas, /, *args: P.args, **more: P.kwargs) -> None:
        key = [tuple(arg) if type(arg) in (Vector2, FRect) else arg for arg in args]  # type: ignore[arg-type]
        canvas.repeat((draw, *key, *more.items()), lambda: draw(canvas, *args, **more))

    return repeated
