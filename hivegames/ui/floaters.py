"""Points that rise from where they were earned, and fade."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from hivegames.ui import theme
from hivegames.ui.canvas import Canvas, around
from hivegames.ui.motion import ease_out

_LIFE, _RISE = 1500, 46
_LOOK = theme.Look("#FFE27A", "#F7B52C", 99, border="#FFF6E0", border_width=2, shadow=4)


@dataclass
class _Floater:
    words: str
    at: Callable[[], Vector2]  # The board may move while it rises.
    began: float | None = None


class Floaters:
    def __init__(self) -> None:
        self._rising: list[_Floater] = []

    def add(self, words: str, at: Callable[[], Vector2]) -> None:
        self._rising.append(_Floater(words, at))

    def draw(self, canvas: Canvas) -> None:
        style, motion = theme.HEADING.sized(22), canvas.motion
        for floater in list(self._rising):
            if floater.began is None:
                floater.began = motion.now
            done = motion.progress(floater.began, _LIFE, fade=True)
            if done == 1:
                self._rising.remove(floater)
                continue
            at = floater.at() - (0, _RISE * (1 if motion.reduced else ease_out(done)))
            alpha = min(1, done * 8, (1 - done) * 4)
            rect = around(at, canvas.width_of(floater.words, style) + 26, 36).clamp(canvas.rect)
            canvas.panel(rect, _LOOK, alpha)
            canvas.hide_text(rect)
            canvas.text(floater.words, rect.center, style, "centre", alpha=alpha)
