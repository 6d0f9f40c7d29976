"""What flies over the table for a moment: points that rise, and tokens that change hands."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.motion import Cue, ease_out

Where = Callable[[], Vector2]  # A board may move meanwhile.

_LIFE, _RISE = 1500, 46
_FLIGHT, _APART = 350, 60
_LOOK = theme.Look("#FFE27A", "#F7B52C", 99, border="#FFF6E0", border_width=2, shadow=4)


@dataclass
class _Floater:
    words: str
    at: Where
    cue: Cue


@dataclass
class _Flier:
    draw: Callable[[Canvas, Vector2], None]
    start: Where
    end: Where
    cue: Cue


class Floaters:
    def __init__(self) -> None:
        self._rising: list[_Floater] = []
        self._flying: list[_Flier] = []

    def add(self, words: str, at: Where, delay: float = 0) -> None:
        self._rising.append(_Floater(words, at, Cue(_LIFE, delay)))

    def send(
        self, draw: Callable[[Canvas, Vector2], None], start: Where, end: Where, delay: float = 0
    ) -> None:
        """A token flies from one place to another, a little after any that are still flying."""
        self._flying.append(
            _Flier(draw, start, end, Cue(_FLIGHT, delay + _APART * len(self._flying)))
        )

    def draw(self, canvas: Canvas) -> None:
        style, motion = theme.HEADING.sized(22), canvas.motion
        for flier in list(self._flying):
            done = flier.cue.progress(motion)
            if done == 1:
                self._flying.remove(flier)
            elif done:
                flier.draw(canvas, flier.start().lerp(flier.end(), ease_out(done)))
        shown: list[FRect] = []
        for floater in list(self._rising):
            done = floater.cue.progress(motion, fade=True)
            if done == 1:
                self._rising.remove(floater)
                continue
            at = floater.at() - (0, _RISE * (1 if motion.reduced else ease_out(done)))
            alpha = min(1, done * 8, (1 - done) * 4)
            rect = around(at, canvas.width_of(floater.words, style) + 26, 36).clamp(canvas.rect)
            rect.top = max(rect.top, theme.BAR_HEIGHT)
            while (under := rect.collidelist(shown)) >= 0:
                rect.top = shown[under].bottom + 1
            shown += [rect] * bool(alpha)
            canvas.panel(rect, _LOOK, alpha)
            canvas.hide_text(rect)
            canvas.text(floater.words, rect.center, style, "centre", alpha=alpha)
