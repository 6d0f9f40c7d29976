"""The contract between a game's rules and everything that runs them."""

import random
from collections.abc import Sequence
from types import ModuleType
from typing import Any, ClassVar, Protocol, TypeVar

from msgspec import Struct

from hivegames.core.parts import Flaw
from hivegames.core.refusal import Refusal, Spot

C = TypeVar("C")  # components
C_co = TypeVar("C_co", covariant=True)
S = TypeVar("S")  # state
M = TypeVar("M")  # move
V = TypeVar("V")  # one seat's view


class CannotDeal(Flaw):
    """The components are too few, or too awkward, for this setup."""


class Event(Struct, frozen=True, kw_only=True, tag_field="type", gc=False):
    """Something that happened. Animations and the log are told from events alone.

    Each kind gives its own `tag`, by which saves and lessons know it whatever its class is called.
    """

    # True if it shows what was hidden (a roll, a draw), so that going back would be peeking.
    reveals: ClassVar[bool] = False
    # True if it shows the others something that the mover held in secret.
    from_hand: ClassVar[bool] = False
    # A secret goes in an event of its own, for its owner only.
    only_for: int | None = None

    def seen_by(self, seat: int | None) -> bool:
        return self.only_for is None or self.only_for == seat


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    return tuple(
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
    )


class ScoreLine(Struct, frozen=True):
    """One line of a seat's score, with the pieces that earned it."""

    rule: str
    label: str
    points: int
    spots: tuple[Spot, ...] = ()


# The ending of a game that the players chose to score as it stood.
STOPPED = "stopped"
STOPPED_IN_WORDS = "The game was ended early, and is scored as it stood."


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str
    reached_goal: bool = False  # The winner had won already, while the others played for places.
    given_up: bool = False  # By everyone, before anyone had finished.

    @property
    def is_decided(self) -> bool:
        """False if the winners were only ahead: anyone could stop a game at such a moment."""
        return not self.given_up and (self.ending != STOPPED or self.reached_goal)


def highest(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the top score."""
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def from_first(first: int, players: int) -> list[int]:
    """All the seats in turn order, starting with this one."""
    return [(first + later) % players for later in range(players)]


class Game(Protocol[C_co, S, M, V]):
    """The rules of one variant, bound to its components and its setup.

    Every method is pure: no clock, file or global random source. States, moves and views are
    msgspec structs that never change, and `str(move)` is a move's text.
    """

    @property
    def components(self) -> C_co: ...

    @property
    def state_type(self) -> type[S]: ...

    @property
    def move_kinds(self) -> tuple[type[M], ...]:
        """Every kind of move that this variant can list."""

    @property
    def endings(self) -> tuple[str, ...]:
        """Every `Result.ending` that play can reach."""

    def start(self, seed: int) -> S:
        """The opening state. Raises CannotDeal."""

    def to_move(self, state: S) -> tuple[int, ...]:
        """The seats with a decision to make: several in a race, none once it is over."""

    def round(self, state: S) -> int:
        """The round under way, from 1."""

    def legal_moves(self, state: S, seat: int) -> list[M]:
        """Exactly the moves that `check` accepts, for a seat that is to move."""

    def read_move(self, text: str) -> M | Refusal: ...

    def check(self, state: S, seat: int, move: M) -> Refusal | None:
        """Why any seat may not make this move in a game that is still going."""

    def apply(self, state: S, seat: int, move: M, at: int) -> tuple[S, list[Event]]:
        """Makes a move that `check` has accepted, `at` milliseconds into the match."""

    def stop(self, state: S, at: int) -> tuple[S, list[Event]]:
        """Ends the game and scores it as it stands."""

    def result(self, state: S) -> Result | None: ...

    def view(self, state: S, seat: int) -> V:
        """All that this seat may know."""

    def preview(self, state: S, seat: int, move: M) -> Any:
        """What a legal move would do, stopping short of chance and secrets."""

    def masked(self, view: V) -> V:
        """The view with its own secrets swapped for stand-ins, which depend on nothing hidden."""

    def sample(self, view: V, rng: random.Random) -> S:
        """A state that agrees with the view, with whatever it hides made up."""


AnyGame = Game[Any, Any, Any, Any]


def usual_move(game: Game[C, S, M, V], state: S, seat: int) -> M:
    """What a rival is taken to choose in the middle of a turn that is only being tried."""
    return game.legal_moves(state, seat)[0]
