"""What a seat's page does in a game, whether it shows a hand or the whole table."""

import functools
from abc import abstractmethod
from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.phones.screen import Page, Screen
from hivegames.scenes.app import App
from hivegames.scenes.phones import parts
from hivegames.scenes.play import announcer, take_backs
from hivegames.scenes.play.bar import BarButton
from hivegames.scenes.play.hints import Hints
from hivegames.scenes.play.lanes_table import LanesTable
from hivegames.session.live import LiveSession
from hivegames.session.prompts import Prompt
from hivegames.session.race import Phase, RaceSession
from hivegames.session.turns import TurnSession
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Saying
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements


class SeatPage(Page):
    def __init__(
        self, app: App, session: LiveSession, lanes: LanesTable | None, screen: Screen, seat: int
    ) -> None:
        self.app, self.session, self.screen, self.seat = app, session, screen, seat
        self.port, self.host = session.private_port(seat), Host(screen.controls, screen.motion)
        self.race = session if isinstance(session, RaceSession) else None
        self._turns = session if isinstance(session, TurnSession) else None
        self._lanes = lanes
        self.hints = Hints(session, self.port, self.host, app.worker, self._redraw)
        self._to_move, self._decision = False, self.port.decision
        self._laid = session.fresh_tables
        self.lay()

    @abstractmethod
    def lay(self) -> None:
        """Afresh, as for a new round."""

    @abstractmethod
    def show(self, event: Event) -> None: ...

    @abstractmethod
    def own_prompt(self, canvas: Canvas) -> Prompt:
        """While this seat is to move."""

    @property
    def to_move(self) -> bool:
        return self.port.why_not_now() is None

    def update(self, elapsed: float, news: Sequence[Event]) -> None:
        if self._laid != self.session.fresh_tables:
            self._laid = self.session.fresh_tables
            self.lay()
        for event in news:
            self.show(event)
        self.hints.update(elapsed)
        if self.to_move != self._to_move:
            self._to_move, self.screen.controls.callout = self.to_move, None
            self.screen.buzz = self._to_move
            self.screen.let_go()
        elif self.port.decision != self._decision and not self.race:
            self.screen.controls.let_go()  # The computer may have moved what was in hand.
        self._decision = self.port.decision
        game = self.session.pack.spec.title
        self.title = f"Your turn: {game}" if self._to_move and not self.race else game

    def state(self) -> object:
        race, port = self.race, self.port
        clock = race and (race.phase, race.count, race.clock // 1000, race.awaited)
        joined = self._lanes and self._lanes.joining.missing
        names = [(seat.name, seat.kind) for seat in port.seats]
        return port.seat_view, port.why_not_now(), clock, joined, names, self.title

    def context(self) -> Context:
        return Context(self, self.seat, self.port.decision)

    def prompt(self, canvas: Canvas) -> Prompt:
        shown, race = self.session.shown, self.race
        if self._turns and (held := self._turns.held_turn):
            own = held.run.seat == self.seat
            return take_backs.prompt(held) if own else self._waiting_for(held.run.seat)
        if self.to_move:
            return self.own_prompt(canvas)
        if race and race.phase is Phase.STOPPED:
            return Prompt(None, *announcer.last_word(race))
        if race and self.seat not in race.racers:
            now = (f"It is {race.seats[racer].whose} go." for racer in race.racers)
            return Prompt(None, "You race in turn.", next(now, ""))
        if race and race.under_way:
            return Prompt(None, "", self.port.why_not_now() or "")
        if race and race.awaited:
            return Prompt(None, "The clock has stopped.")
        if race:
            return Prompt(None, "Get ready.", race.words.countdown)
        if not shown.to_move:
            return Prompt(None, "The game is over.")
        return self._waiting_for(shown.to_move[0])

    def _waiting_for(self, seat: int) -> Prompt:
        if seat == self.seat:
            return Prompt(seat, "You are next.")
        return Prompt(seat, f"{self.port.seats[seat].possessive} turn.")

    @property
    def saying(self) -> Saying | None:
        """The coach's offer of a turn back, or a hint."""
        held = self._turns and self._turns.held_turn
        if self._turns and held and held.run.seat == self.seat:
            return take_backs.offer(self._turns)
        return self.hints.saying

    @property
    def offers_hints(self) -> bool:
        """Not side by side, where its price would fall on everyone's clock."""
        return self._lanes is None

    def undo_button(self) -> BarButton:
        """In a race. Taking a turn back may concern everyone, so that is left to the computer."""
        race = self.race
        assert race is not None
        undo, tip = functools.partial(race.undo, self.seat), Tip("Undo", race.words.undo)
        return BarButton("undo", "Undo", undo, tip, race.why_not_undo(self.seat))

    def draw_start(self, canvas: Canvas) -> None:
        """What lies over the covered pieces, until this seat is racing."""
        race, who = self.race, self.port.seats[self.seat]
        if race is None or not self.port.covered:
            return
        canvas.offer(Hotspot("cover", canvas.rect))
        missing = self._lanes.joining.missing if self._lanes else []
        if self.seat not in race.racers:
            go = "Your go is still to come" if race.races_later(self.seat) else "Your go is over"
            parts.card(canvas, who, go, "Watch the race on the computer’s screen.")
        elif race.awaited:
            parts.card(canvas, who, "The race waits", announcer.awaited(race))
        elif race.phase is Phase.COUNTDOWN:
            announcer.draw_count(canvas, canvas.rect.center, race)
        elif race.phase is Phase.JOINING and self.seat not in missing:
            parts.card(canvas, who, "You are ready", "The race starts when the others are too.")
        else:
            button = parts.card(canvas, who, who.name, race.words.countdown, button=True)
            ready = functools.partial(self._ready, race)
            elements.button(canvas, "ready", button, "Ready", ready, theme.MAIN, "play", 22)

    def _ready(self, race: RaceSession) -> None:
        if self._lanes:
            self._lanes.joining.join_by_phone(self.seat)
        elif race.phase in (Phase.PASSING, Phase.PAUSED) and self.seat in race.racers:
            race.ready()

    def _redraw(self) -> None:
        self.screen.stale = True
