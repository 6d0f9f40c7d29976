"""A tablet's or a laptop's page in a game: the whole table, from its own seat."""

from collections.abc import Sequence

from hivegames import catalogue
from hivegames.core.game import Event
from hivegames.scenes.log.panel import LogPanel
from hivegames.scenes.phones.seat_page import SeatPage
from hivegames.scenes.play.bar import draw_bar, log_button
from hivegames.session.log.log import Log
from hivegames.session.prompts import Prompt
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.guide import Guide
from hivegames.ui.input.hotspots import Hotspot


class TablePage(SeatPage):
    def lay(self) -> None:
        name = self.port.pack.spec.name
        self.table = catalogue.table(name).lay_table(self.port, self.host)
        self._log = LogPanel(Log(self.session, catalogue.spec(name).teller), self.port)
        self._guide = Guide()

    def update(self, elapsed: float, news: Sequence[Event]) -> None:
        settings = self.app.settings
        self.screen.motion.set_pace(settings.speed, settings.reduced_motion)
        super().update(elapsed, news)
        self.table.update()

    def show(self, event: Event) -> None:
        self.table.show(event)

    def own_prompt(self, canvas: Canvas) -> Prompt:
        return self.table.prompt(canvas)

    def pressed(self, spot: Hotspot | None) -> None:
        if not (spot and spot.click):
            self.screen.motion.skip()

    def draw(self, canvas: Canvas) -> None:
        port, race = self.port, self.race
        self.table.draw(canvas)
        buttons = [log_button(self._log.browsing, self._log.toggle)]
        if race:
            buttons.insert(0, self.undo_button())
        if self.offers_hints:
            buttons.append(self.hints.button(self.hints.ask))
        mover = port.seats[self.seat] if self.to_move and not race else None
        title, subtitle = port.pack.spec.title, self.table.subtitle()
        prompt, clock = self.prompt(canvas), race.clock if race else None
        draw_bar(canvas, title, subtitle, prompt, port.seats, clock, buttons, mover=mover)
        self.table.draw_above(canvas)
        if saying := self.saying:
            advice = self.hints.advice
            gesture = advice and self.table.gesture(advice.move, canvas.places)
            self._guide.draw(canvas, saying, gesture=gesture)
        self._log.draw(canvas, None)
        self.draw_start(canvas)
