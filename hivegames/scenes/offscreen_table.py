"""The real table, drawn out of sight with nobody at it, to be cut up for a picture."""

from hivegames import catalogue
from hivegames.session.base import AnyPort
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.controls import Controls
from hivegames.ui.render.motion import Motion


class OffscreenTable:
    def __init__(self, port: AnyPort) -> None:
        self._motion = Motion()
        self._motion.reduced = True
        self._controls = Controls(self._motion, play_sound=lambda name: None)
        host = Host(self._controls, self._motion)
        self.table = catalogue.table(port.pack.spec.name).lay_table(port, host)

    def draw(self, like: Canvas) -> Canvas:
        """At the size of this canvas, so that the art which it has made will serve."""
        canvas = Canvas(like.blank_painter(), like.art, self._motion, self._controls)
        self.table.draw(canvas)
        self.table.draw_above(canvas)
        return canvas
