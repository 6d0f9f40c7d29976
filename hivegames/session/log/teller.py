"""The contract of a game's `text/log.py`, which turns its events into turns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from hivegames.core.game import C, Event, V
from hivegames.core.hexes import Cell
from hivegames.session.log.turn import SETTING_UP, Deed, Gain, Good, Place, Turn, Weight
from hivegames.session.seats import Seat
from hivegames.storage.packs.pack import Pack


@dataclass(frozen=True)
class Facts(Generic[V]):
    """What a teller knows besides the events. A secret in a view is a stand-in, unless `known`."""

    pack: Pack
    seats: Sequence[Seat]
    known: Collection[int]  # The seats whose secrets may be told.
    view: Callable[[int], V]  # A seat's, of the latest position, which may be later than an event.
    # Before the first move. None for a save that was opened from its state, which began at a deal.
    opening: V | None
    first_round: int
    variant: str


class Slot(NamedTuple):
    """Moves with the same slot are told as one turn."""

    round: int
    seat: int | None
    number: int = 0


class Teller(ABC, Generic[C, V]):
    """It hears every event once, in order, and so may keep count of what the events leave out."""

    setting_up: ClassVar[tuple[type[Event], ...]] = ()  # The events of the turns before play.

    def __init__(self, facts: Facts[V]) -> None:
        self.facts, self.seats = facts, facts.seats
        self.components: C = facts.pack.components
        self.goods: dict[str, Good] = {}  # In the order that they are listed.
        self.turn = Turn(SETTING_UP, None)  # The one being told.
        self._slot = Slot(SETTING_UP, None)
        self._have_played: set[int] = set()  # In this round.

    @abstractmethod
    def tell(self, event: Event) -> None:
        """Adds an event to the turn, with `say`, `gain` and `mark`."""

    def hear_move(self, seat: int, move: str, happened: Sequence[Event]) -> None:
        """Before its events are told. Its text may name a secret, which must not be repeated."""

    def begins_turn(self, happened: Sequence[Event]) -> bool:
        """Whether a move with these events begins a turn, if the last turn was another seat's."""
        return True

    def slot_of(self, mover: int, happened: Sequence[Event]) -> Slot:
        """A round ends when a seat that has played in it is to play again."""
        last = self._slot
        if any(isinstance(event, self.setting_up) for event in happened):
            round_ = SETTING_UP
        elif last.round == SETTING_UP:
            round_, self._have_played = self.facts.first_round, {mover}
        elif mover == last.seat or not self.begins_turn(happened):
            return last
        elif mover in self._have_played:
            round_, self._have_played = last.round + 1, {mover}
        else:
            round_ = last.round
            self._have_played.add(mover)
        if (round_, mover) != (last.round, last.seat):
            self._slot = Slot(round_, mover, last.number + 1)
        return self._slot

    def sum_up(self, turn: Turn) -> list[Deed]:
        return [line for line in turn.lines if isinstance(line, Deed) and line.weight]

    def say(self, seat: int | None, words: str, weight: Weight = Weight.SUMMARY) -> None:
        self.turn.lines.append(Deed(seat, words, weight))

    def say_over(self, why: str) -> None:
        self.say(None, f"The game is over. {why}", Weight.GIST)

    def gain(self, seat: int, good: str, amount: int, source: str, piece: str = "") -> None:
        if amount:
            self.turn.lines.append(Gain(seat, good, amount, source, piece))

    def mark(self, *names: str | Cell, laid_for: int | None = None) -> None:
        places = dict.fromkeys(Place(name, laid_for) for name in names)
        self.turn.places += [place for place in places if place not in self.turn.places]


AnyTeller = Teller[Any, Any]
