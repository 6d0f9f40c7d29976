"""The replay viewer: a game's own table, with a track to move along."""

import functools
from collections.abc import Callable, Collection, Sequence

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.editor.opening import open_editor
from hivegames.scenes.log.panel import EARLIER
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.session.live import SEALED
from hivegames.session.prompts import Prompt
from hivegames.session.replay import ReplaySession
from hivegames.storage.saves.record import Record
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_TRACK = 170
_CAPTION = 95  # Letters that fit the top bar, beside a name.
_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE)
_AT_START = Prompt(None, "A replay.", Sentence("Step by move or turn, play, or {drag} the track."))


class ReplayScene(TableScene):
    session: ReplaySession
    by_enter, at_table = (), False
    own_keys: Collection[int] = _KEYS
    first_focus: Sequence[str] = ("next",)

    def __init__(self, app: App, record: Record, play_on: Callable[[Record], None]) -> None:
        super().__init__(app, ReplaySession(record, catalogue.spec(record.pack.spec.name).teller))
        self._record, self._play_on = record, play_on
        if record.match.sealed and not record.metadata.practice:
            app.notify(SEALED, self)

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)

    def show_turn(self, turn: range) -> None:
        """By the places of its moves."""
        self.session.go_to(turn.start)
        self._go_to(turn.stop, shown=True)

    def drawn(self) -> None:
        """The focus is for the bar and the log, and nothing on the table draws it."""
        self.own_keys = (*_KEYS, *self.log_panel.own_keys)
        self.first_focus = (EARLIER, "next") if self.log_panel.browsing else ("next",)

    def context(self) -> Context:
        return Context(self)  # No press here makes a move.

    def key(self, event: Event) -> None:
        session = self.session
        places = {
            pygame.K_LEFT: session.moves - 1,
            pygame.K_RIGHT: session.moves + 1,
            pygame.K_HOME: session.first,
            pygame.K_END: session.last,
        }
        if self.log_panel.key(event.key):
            return
        if event.key in places:
            self._go_to(places[event.key])
        elif event.key in (pygame.K_UP, pygame.K_DOWN):
            self._step_turn(1 if event.key == pygame.K_DOWN else -1)
        elif event.key == pygame.K_SPACE:
            self._play_or_pause()
        else:
            super().key(event)

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        self.table.draw(canvas)
        at_start = "This is as far back as it goes." if session.moves == session.first else None
        at_end = "That was the last move." if session.moves == session.last else None
        back, on = (functools.partial(self._go_to, session.moves + way) for way in (-1, 1))
        icon = "pause" if session.playing else "play"
        earlier, later = (functools.partial(self._step_turn, way) for way in (-1, 1))
        turn = "One of this racer’s moves" if session.racing else "A turn"
        buttons = (
            BarButton("rewind", "", earlier, Tip(f"{turn} back", "Up arrow"), at_start),
            BarButton("previous", "", back, Tip("A move back", "Left arrow"), at_start),
            BarButton(icon, "", self._play_or_pause, Tip(icon.title(), "Space")),
            BarButton("next", "", on, Tip("A move on", "Right arrow"), at_end),
            BarButton("forward", "", later, Tip(f"{turn} on", "Down arrow"), at_end),
            BarButton("eye", "Seat", session.follow_next_seat, Tip("Watch from the next seat")),
            self.log_button,
            BarButton(
                "flag",
                "From here",
                self._ask_to_play_on,
                Tip("From here", "Play on as a practice game, or set up a position."),
                session.why_not_branch(),
            ),
            BarButton("cross", "", self.close, Tip("Close the replay", "Esc")),
        )
        subtitle = f"Move {session.moves} of {session.last}"
        turns, latest = self.log.turns, self._latest_turn()
        title = session.pack.spec.title
        prompt = _AT_START if latest is None else self.log.in_words(turns[latest], _CAPTION)
        gap = draw_bar(canvas, title, subtitle, prompt, session.seats, None, buttons, _TRACK)
        self._draw_track(canvas, gap)
        self.table.draw_above(canvas)
        self.draw_log(canvas, latest or 0)

    def _draw_track(self, canvas: Canvas, rect: FRect) -> None:
        session = self.session
        span = session.last - session.first
        canvas.panel(rect, theme.COUNTER)

        def scrub(share: float) -> None:
            if (moves := session.first + round(share * span)) != session.moves:
                self._go_to(moves)

        share = (session.moves - session.first) / span if span else 1
        step = max(0.05, 1 / max(1, span))
        elements.slider(canvas, "track", rect.inflate(-6, 0), share, scrub, self.app.redraw, step)

    def _latest_turn(self) -> int | None:
        """The place in the log of the turn that the latest move was part of."""
        turns, last = self.log.turns, self.session.moves - 1
        return next((n for n in reversed(range(len(turns))) if turns[n].steps[-1] == last), None)

    def _step_turn(self, way: int) -> None:
        self._go_to(self.session.turn_beside(way), shown=True)

    def _go_to(self, moves: int, shown: bool = False) -> None:
        self.log_panel.close()
        self.session.playing = False
        self.session.go_to(moves, shown)
        self.let_time_pass(0)

    def _play_or_pause(self) -> None:
        session = self.session
        if session.moves == session.last:
            self._go_to(session.first)
        session.playing = not session.playing and session.moves < session.last

    def _ask_to_play_on(self) -> None:
        self.session.playing = False
        detail = "It becomes a new practice game, and the saved one stays as it is."
        if not self.session.finished:
            detail += " Since that one is not over, whatever is hidden will be dealt anew."
        editable = catalogue.table(self._record.pack.spec.name).editor is not None
        no, instead = ("Set up a position", self._edit) if editable else ("Cancel", None)
        question = "Play on from here?"
        self.app.push(
            Question(self.app, question, detail, "Play on", self._branch, no, False, instead)
        )

    def _branch(self) -> None:
        self._play_on(self.session.branch())

    def _edit(self) -> None:
        open_editor(self.app, self._record, self.session.moves, self._play_on)
