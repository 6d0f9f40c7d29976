"""Gets frames onto the window: it keeps their art, remakes it for a new size, and fades."""

import contextlib
import functools
from collections.abc import Callable, Iterator

from pygame import Surface

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import Controls
from hivegames.ui.render import fonts, memory, theme
from hivegames.ui.render.art import Art
from hivegames.ui.render.motion import Motion, ease_out
from hivegames.ui.render.sharpening import Sharpening, make_on_two_cores
from hivegames.ui.render.window import Window


class Renderer:
    def __init__(
        self, window: Window, motion: Motion, controls: Controls, draw: Callable[[Canvas], None]
    ) -> None:
        """`draw` is for finding out what art a frame needs."""
        self._window, self._motion, self._controls, self._draw = window, motion, controls, draw
        self._art = Art()
        self._art.reset(window.surface.size)
        self._painter = window.painter_for(window.surface)
        self.canvas = Canvas(self._painter, self._art, motion, controls)  # The last frame's.
        self.stale = True
        self._has_art = False
        self._sharpening: Sharpening | None = None
        self._untidy = False  # The old size's art has just been let go.
        self._fading: tuple[Surface, float] | None = None

    def fade(self) -> None:
        if self._motion.now and not self._window.blurry:
            self._fading = (self._window.surface.copy(), self._motion.now)

    def repaint(self) -> None:
        """The window's surface may have lost the last frame."""
        self._painter, self.stale = self._window.painter_for(self._window.surface), True

    def follow_window(self) -> None:
        self._notice_resize()
        if self._untidy and not self.stale:
            self._untidy = False
            memory.trim()
        if not self._window.has_settled(self._motion.now):
            return
        if self._sharpening is None:
            fonts.forget()
            sheet = self.canvas.blank(self._window.surface.size)
            self._sharpening = Sharpening(sheet.size, functools.partial(self._rehearse, sheet))
        elif self._sharpening.go_on():
            self._art, self._sharpening, self._untidy = self._sharpening.art, None, True
            self._window.sharpen()
            self.repaint()

    @contextlib.contextmanager
    def frame(self) -> Iterator[Canvas]:
        self._notice_resize()  # Full screen may have come or gone since the loop last looked.
        if not self._has_art:
            self._has_art = True
            make_on_two_cores(self._art, functools.partial(self._rehearse, self.canvas.blank()))
        self.stale = False
        self._motion.begin_frame()
        if any(grip.dragged for grip in self._controls.hands.grips.values()):
            self._motion.steady()  # Or every target would be repainted in each frame of the drag.
        self._art.begin_frame()
        if (surface := self._window.begin_frame()) is not self._painter.surface:
            self._painter = self._window.painter_for(surface)
        self.canvas.retire()
        self.canvas = canvas = Canvas(self._painter, self._art, self._motion, self._controls)
        yield canvas
        if self._fading:
            last, began = self._fading
            done = ease_out(self._motion.progress(began, theme.FADE, fade=True))
            canvas.blit(last, canvas.rect.center, 1 - done)
            self._fading = self._fading if done < 1 else None
        self._window.show(canvas.painted(), self._painter.take_changes())

    def stop_sharpening(self) -> None:
        if self._sharpening:
            self._sharpening.stop()
            self._sharpening = None

    def _notice_resize(self) -> None:
        if self._window.notice_resize(self._motion.now):
            self._controls.let_go()
            self.stop_sharpening()
            self._fading = None
            self.repaint()

    def _rehearse(self, sheet: Surface, art: Art) -> None:
        canvas = Canvas(self._window.painter_for(sheet), art, self._motion, self._controls)
        try:
            self._draw(canvas)
        finally:
            canvas.retire()
