"""A match with the seats round it, and the ports through which each viewer sees and plays it."""

import operator
from collections import Counter
from collections.abc import Iterable
from typing import Any, Generic, cast

from hivegames.core.chance import stream
from hivegames.core.game import C, Event, M, S, V
from hivegames.core.match import Match, Step
from hivegames.core.seat_view import AnySeatView, SeatView
from hivegames.core.setup import Help
from hivegames.session.seats import Seat, seat_everyone
from hivegames.session.secrets import Secrets
from hivegames.storage.packs.pack import Pack
from hivegames.storage.saves.record import HandOver
from hivegames.storage.settings import Choices


class Session:
    """By itself it is a position to look at. Its subclasses add time, bots and saving."""

    can_stop = False  # A lesson or a replay cannot be ended and scored.
    tells_gains = True  # Before a move is aimed. In a puzzle, that would be the answer.
    keeps_layout = False  # Where turns are compared, a board is not rearranged as it grows.
    shows_trails = True  # Of the last turn. They would be taken for a review's arrows.

    def __init__(
        self, pack: Pack, choices: Choices, match: Match, people_seats: Iterable[int] = ()
    ) -> None:
        """`people_seats` is the seats that people have sat in before now."""
        self.pack = pack
        self.match = match
        self.seat(choices)
        self.secrets = Secrets({*people_seats, *self.people}, choices.open_hands)
        self.viewer = self.own_seat  # The seat that a single screen is laid for.
        self.next_up: int | None = None  # The person that it is about to turn to.
        self.practice = False  # Someone has seen what they should not have, and played on.
        self.hand_overs: tuple[HandOver, ...] = ()
        self.hints_taken = Counter[int]()  # By seat.
        self.to_score = False  # A round or the game is over, and the results are due.
        self.changed = False  # The picture is out of date.
        self.fresh_tables = 0  # Counts the times that the table has been cleared.
        self.held = 0.0  # Milliseconds for which the clock and the bots stand still.
        self.away: set[int] = set()
        self._news: list[Event] = []
        self._seat_views: dict[int, tuple[Any, AnySeatView]] = {}

    def port(self, seat: int | None = None) -> "AnyPort":
        """For one seat, or else for a single screen, which turns to whoever is to play."""
        return SeatPort(self, seat)

    def onlooker(self) -> "AnyPort":
        return Onlooker(self)

    def private_port(self, seat: int) -> "AnyPort":
        return PrivatePort(self, seat)

    def put_on_phones(self, seats: set[int], away: set[int]) -> None:
        """Those that are `away` have a phone that is out of reach."""
        if (seats, away) != (self.secrets.on_phones, self.away):
            self.secrets.on_phones, self.away = seats, away
            self.secrets.phones_used |= bool(seats)
            self.secrets.peeking, self.changed = None, True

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
    def under_way(self) -> bool:
        """False while the table waits for a race to start, or for the score."""
        return self.match.result is None

    def seat_view(self, seat: int) -> AnySeatView:
        """The same one while the position lasts: it keeps the moves that every frame asks for."""
        state, kept = self.shown.state, self._seat_views.get(seat)
        if kept is None or kept[0] is not state:
            kept = self._seat_views[seat] = (state, self.shown.seat_view(seat))
        return kept[1]

    def covers(self, seat: int) -> bool:
        return not self.secrets.are_shown(seat)

    def covers_in_private(self, seat: int) -> bool:
        """Whether not even their owner may see them."""
        return False

    def why_not_at_computer(self, seat: int) -> str | None:
        """Public moves are made there, whether or not the seat has a phone."""
        return None

    def changes_hands(self, seat: int) -> bool:
        """Whether somebody else had the screen last."""
        return False

    def status(self, seat: int) -> str | None:
        return None

    @property
    def hint_cost(self) -> int:
        """In seconds."""
        return 0

    def take_hint(self, seat: int) -> None:
        self.hints_taken[seat] += 1

    @property
    def guess_cost(self) -> int:
        """In seconds."""
        return 0

    def pay_for_guess(self, seat: int) -> None:
        """Only a race charges for one."""

    def wait_left(self, seat: int) -> float:
        return 0

    def why_not_now(self, seat: int) -> str | None:
        return None if seat in self.shown.to_move else "It is another player’s turn."

    def play(self, seat: int, *moves: Any) -> None:
        self._report([self.match.play(seat, move) for move in moves])

    def stop(self) -> None:
        """Ends a real game, and scores it as it stands."""

    def take_news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def tellable(self, steps: Iterable[Step]) -> list[Event]:
        return [event for step in steps for event in step.events if self.secrets.may_tell(event)]

    def update(self, elapsed: float, slowness: float) -> None:
        if self.held > 0:
            self.held -= elapsed
        elif not self.to_score:
            self._advance(elapsed, slowness)

    def pause(self) -> None:
        """Time has stopped, for as long as `update` is not called."""

    def hold(self, milliseconds: float) -> None:
        self.held = milliseconds

    def skip(self) -> None:
        """A click goes on from whatever is being waited for."""
        self.held = 0

    def _advance(self, elapsed: float, slowness: float) -> None:
        """Time passes."""

    def _report(self, steps: list[Step]) -> None:
        self._news += self.tellable(steps)
        self.changed |= bool(steps)


class SeatPort(Generic[C, S, M, V]):
    """All that one viewer may see of a session and do in it. It never gives out the state."""

    def __init__(self, session: Session, seat: int | None = None) -> None:
        self._session, self._seat = session, seat
        self.pack = session.pack
        self.components: C = session.pack.components

    @property
    def seat(self) -> int:
        return self._session.viewer if self._seat is None else self._seat

    @property
    def seats(self) -> list[Seat]:
        return self._session.seats

    @property
    def choices(self) -> Choices:
        return self._session.choices

    @property
    def tells_gains(self) -> bool:
        return self._session.tells_gains

    @property
    def keeps_layout(self) -> bool:
        return self._session.keeps_layout

    @property
    def shows_trails(self) -> bool:
        return self._session.shows_trails

    @property
    def changes_hands(self) -> bool:
        return self._session.changes_hands(self.seat)

    def help(self, seat: int) -> Help:
        """What the table does for a seat, in a variant where each has its own help."""
        variant = self.pack.spec.variant(self.choices.variant)
        assert variant.help is not None
        return self.choices.seats[seat].help.get(variant.name, cast(Help, variant.help.default))

    @property
    def seat_view(self) -> SeatView[C, S, M, V]:
        return self._session.seat_view(self._session.viewer if self._seat is None else self._seat)

    @property
    def view(self) -> V:
        return self.seat_view.view

    @property
    def decision(self) -> object:
        """It changes when this seat has moved or gone back, but not when a rival moves."""
        own = operator.countOf(
            map(operator.attrgetter("seat"), self._session.shown.steps), self.seat
        )
        return (self.seat, own, self._session.fresh_tables)

    @property
    def covered(self) -> bool:
        """True while this seat's secrets must lie face down."""
        return self._session.covers(self.seat)

    @property
    def peeking(self) -> bool:
        """True while they lie face up only because their owner has asked to look."""
        return self._session.secrets.peeking == self.seat

    @property
    def on_phone(self) -> bool:
        """True if they lie face down here because their owner has them on a phone."""
        secrets = self._session.secrets
        return self.seat in secrets.on_phones and not secrets.are_shown(self.seat)

    def peek(self) -> bool:
        """Turns the secrets face up, if their owner may look now."""
        if self.covered and not self.on_phone and self.why_not_now() is None:
            self._session.secrets.peeking = self.seat
        return not self.covered

    def stop_peeking(self) -> None:
        self._session.secrets.peeking = None

    def open_view(self, seat: int) -> V | None:
        """Another seat's view, if the players chose open hands."""
        return self._session.seat_view(seat).view if self._session.secrets.open_hands else None

    def story(self) -> list[Event]:
        """Everything so far that this viewer may know."""
        return self._session.tellable(self._session.shown.steps)

    def status(self, seat: int) -> str | None:
        """A word or two on what a seat is waiting for, if the rules do not know it."""
        return self._session.status(seat)

    def why_not_now(self) -> str | None:
        """Why this viewer cannot move, apart from the rules."""
        session = self._session
        return session.why_not_at_computer(self.seat) or session.why_not_now(self.seat)

    def play(self, *moves: M) -> None:
        """Makes legal moves, as one gesture."""
        self._session.play(self.seat, *moves)

    @property
    def guess_cost(self) -> int:
        """The seconds that a seat waits after each wrong guess in a row but the first."""
        return self._session.guess_cost

    def pay_for_guess(self) -> None:
        self._session.pay_for_guess(self.seat)

    @property
    def wait_left(self) -> float:
        """Milliseconds of the clock for which this seat is still paying for a guess."""
        return self._session.wait_left(self.seat)

    def hold(self, milliseconds: float) -> None:
        """Stops the bots while something is shown. A click goes on."""
        self._session.hold(milliseconds)

    @property
    def can_stop(self) -> bool:
        return self._session.can_stop

    def stop(self) -> None:
        self._session.stop()


AnyPort = SeatPort[Any, Any, Any, Any]


class PrivatePort(AnyPort):
    """For a screen that is one seat's alone. It has no say over the game as a whole."""

    @property
    def covered(self) -> bool:
        return self._session.covers_in_private(self.seat)

    @property
    def on_phone(self) -> bool:
        return False

    def stop_peeking(self) -> None:
        """Any peek is somebody else's."""

    def why_not_now(self) -> str | None:
        """It need not wait for the computer's table to turn to it."""
        session = self._session
        return None if session.next_up == self.seat else session.why_not_now(self.seat)

    def play(self, *moves: Any) -> None:
        if self._session.next_up is not None:
            self._session.skip()
        super().play(*moves)

    def hold(self, milliseconds: float) -> None:
        """The computer sets the pace."""

    @property
    def can_stop(self) -> bool:
        return False

    def stop(self) -> None:
        raise ValueError("only the computer can end the game")


class Onlooker(AnyPort):
    """A viewer with no seat. Whatever is secret in its view is a stand-in, so nothing can leak."""

    _made: tuple[AnySeatView, AnySeatView] | None = None

    @property
    def seat_view(self) -> AnySeatView:
        real = super().seat_view
        if self._made is None or self._made[0] is not real:
            state = real.game.sample(real.game.masked(real.view), stream("onlooker"))
            self._made = (real, SeatView(real.game, state, real.seat))
        return self._made[1]

    @property
    def covered(self) -> bool:
        return True

    def open_view(self, seat: int) -> None:
        return None

    def story(self) -> list[Event]:
        return [event for event in super().story() if event.seen_by(None)]

    def why_not_now(self) -> str:
        return "You are watching: this game is played from another seat."

    def play(self, *moves: Any) -> None:
        raise ValueError("an onlooker has no seat to move for")

    def stop(self) -> None:
        raise ValueError("an onlooker cannot end the game")
