"""A review's large pictures, made on another core. Plain colour stands in until each is ready."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import FRect, Surface

from hivegames.scenes import scenery
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import art, theme
from hivegames.ui.render.painter import Painter


class LateArt:
    def __init__(self) -> None:
        self._maker = ThreadPoolExecutor(1)
        self._making: dict[Hashable, Future[Surface] | None] = {}

    def sheet(self, canvas: Canvas, title: str) -> FRect:
        """As `scenery.sheet`."""

        def make() -> Surface:
            own = art.Art()
            own.reset(canvas.size)
            spare = Canvas(Painter(Surface(canvas.size)), own, canvas.motion, canvas.controls)
            scenery.blank_sheet(spare)
            return spare.painted()

        if self._picture(canvas, scenery.SHEET, make):
            return scenery.sheet(canvas, title)
        canvas.bar(canvas.rect, theme.SHEET.top)
        return scenery.sheet_heading(canvas, title)

    def panel(self, canvas: Canvas, rect: FRect, look: theme.Look) -> None:
        key = (look, round(rect.width), round(rect.height))
        if picture := self._picture(canvas, key, lambda: art.panel(*key, canvas.scale)):
            canvas.blit(picture, rect.center)
        else:
            canvas.bar(rect, look.top)

    def close(self) -> None:
        self._maker.shutdown(cancel_futures=True)

    def _picture(
        self, canvas: Canvas, key: Hashable, make: Callable[[], Surface]
    ) -> Surface | None:
        if not canvas.art.has(key):
            # It is begun a frame late, since the first has much else to make.
            making = self._making.get(job := (key, canvas.size))
            if not (making and making.done()):
                due = job in self._making
                self._making[job] = making or (self._maker.submit(make) if due else None)
                canvas.motion.wake_in(0)
                return None
            del self._making[job]
            make = making.result
        return canvas.art.get(key, make)
