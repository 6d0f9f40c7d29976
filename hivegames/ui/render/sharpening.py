"""Makes a whole window's art ahead of its frame: at the start, and for a new size."""

import math
import threading
import time
from collections.abc import Callable, Iterator

from hivegames.ui.render.art import Art, Makers, OutOfTime

_SMALL = 1_100_000  # Pixels. Up to this, the art is made quickly enough as it is drawn.
_FIRST_TRY = 0.025  # Seconds.


def make_on_two_cores(art: Art, rehearse: Callable[[Art], None]) -> None:
    with art.hurried(math.inf, wanted := Makers()):
        rehearse(art)
    wanted = dict(reversed(wanted.items()))  # So that the backdrop, which is slowest, goes first.
    helper = threading.Thread(target=art.make_all, args=(wanted,))
    helper.start()
    art.make_all(wanted)
    helper.join()


class Sharpening:
    """A little at a time, while stretched frames are shown."""

    def __init__(self, size: tuple[int, int], rehearse: Callable[[Art], None]) -> None:
        """`rehearse` draws a frame at that size, which is never shown."""
        self.art, self._rehearse = Art(), rehearse
        self.art.reset(size)
        self._wanted = Makers()
        self._thread = threading.Thread(target=self.art.make_all, args=(self._wanted,))
        self._steps = self._prepare() if size[0] * size[1] > _SMALL else iter(())

    def go_on(self) -> bool:
        """Call it once a frame. True when the art is ready."""
        return next(self._steps, True)

    def stop(self) -> None:
        """It waits for the one picture that is being made."""
        self._wanted.clear()
        if self._thread.is_alive():
            self._thread.join()

    def _prepare(self) -> Iterator[bool]:
        """Most is made in the thread. Words, and what is painted from other art, are made here."""
        yield from self._draw_in_parts(self._wanted)
        self._thread.start()
        while self._thread.is_alive():
            yield False
        yield from self._draw_in_parts(None)

    def _draw_in_parts(self, wanted: Makers | None) -> Iterator[bool]:
        """What a try has worked out is kept, so the next gets further."""
        patience, done = _FIRST_TRY, False
        while not done:
            try:
                with self.art.hurried(time.monotonic() + patience, wanted):
                    self._rehearse(self.art)
                done = True
            except OutOfTime:
                patience *= 1.1
            yield False
