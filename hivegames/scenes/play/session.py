"""A match on the table, with the seats round it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from hivegames.core.game import Event
from hivegames.core.match import Match, Step
from hivegames.core.side import AnySide
from hivegames.files.packs import Pack
from hivegames.files.settings import Choices
from hivegames.scenes.play.secrets import Secrets
from hivegames.ui.seats import seat_everyone


class Session(ABC):
    """Implements `Sitting` for the table, and gives its scene the rest."""

    def __init__(
        self, pack: Pack, choices: Choices, match: Match, people_seats: Iterable[int] = ()
    ) -> None:
        """`people_seats` is the seats that people have sat in before now."""
        self.pack = pack
        self.match = match
        self.seat(choices)
        self.secrets = Secrets({*people_seats, *self.people}, choices.open_hands)
        self.viewer = self.own_seat
        self.next_up: int | None = None  # The person that the table is about to turn to.
        self.practice = False  # Someone has seen what they should not have, and played on.
        self.to_score = False  # A round or the game is over, and the results are due.
        self.changed = False  # The picture is out of date.
        self.fresh_tables = 0  # Counts the times that the table has been cleared.
        self.held = 0.0  # Milliseconds for which the clock and the bots stand still.
        self._news: list[Event] = []
        self._sides: dict[int, tuple[Any, AnySide]] = {}

    def seat(self, choices: Choices) -> None:
        self.choices = choices
        self.seats = seat_everyone(choices.seats)

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def own_seat(self) -> int:
        """The seat to lay the table for, when no person is to move."""
        return min(self.people or self.secrets.people_seats, default=0)

    @property
    def shown(self) -> Match:
        """The match as it is seen on the table."""
        return self.match

    @property
    def side(self) -> AnySide:
        return self.side_of(self.viewer)

    def side_of(self, seat: int) -> AnySide:
        state, kept = self.shown.state, self._sides.get(seat)
        # A side remembers its view and its moves, which every frame asks for.
        if kept is None or kept[0] is not state:
            kept = self._sides[seat] = (state, self.shown.side(seat))
        return kept[1]

    @property
    def decision(self) -> object:
        """It changes when the viewer has moved or gone back, but not when a rival moves."""
        own = sum(step.seat == self.viewer for step in self.shown.steps)
        return (self.viewer, own, self.fresh_tables)

    @property
    def under_way(self) -> bool:
        """False while the table waits for a race to start, or for the score."""
        return self.match.result is None

    @property
    def covered(self) -> bool:
        return not self.secrets.are_shown(self.viewer)

    @property
    def peeking(self) -> bool:
        return self.secrets.peeking is not None

    def open_side(self, seat: int) -> AnySide | None:
        return self.shown.side(seat) if self.secrets.open_hands else None

    def status(self, seat: int) -> str | None:
        return None

    def peek(self) -> bool:
        return False

    def stop_peeking(self) -> None:
        self.secrets.peeking = None

    def take_news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def story(self) -> list[Event]:
        """Everything so far that whoever is at the screen may know."""
        return self._seen(self.shown.steps)

    def update(self, elapsed: float, slowness: float) -> None:
        if self.held > 0:
            self.held -= elapsed
        elif not self.to_score:
            self._advance(elapsed, slowness)

    def pause(self) -> None:  # noqa: B027 (optional)
        """Time has stopped, for as long as `update` is not called."""

    def hold(self, milliseconds: float) -> None:
        self.held = milliseconds

    def skip(self) -> None:
        """A click goes on from whatever is being waited for."""
        self.held = 0

    @abstractmethod
    def _advance(self, elapsed: float, slowness: float) -> None: ...

    @abstractmethod
    def why_not_now(self) -> str | None: ...

    @abstractmethod
    def play(self, *moves: Any) -> None: ...

    @abstractmethod
    def stop(self) -> None:
        """Ends the game and scores it as it stands."""

    def _report(self, steps: list[Step]) -> None:
        self._news += self._seen(steps)
        self.changed |= bool(steps)

    def _seen(self, steps: Iterable[Step]) -> list[Event]:
        return [event for step in steps for event in step.events if self.secrets.may_tell(event)]
