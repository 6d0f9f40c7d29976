"""What a game of turns gives the judge: its candidate turns, and how to value a position."""

import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic

from hivegames.bots.network import Network, Outlook, Standing, outlook_of, trained
from hivegames.core.game import C, Game, M, Result, S, V


class Forecaster(ABC, Generic[C, S, M, V]):
    """One is made for each decision, and may keep what it works out. Its states are made up."""

    name: ClassVar[str]  # The game's.
    # The name of each feature, in order, with a first guess at the points that it is worth.
    guesses: ClassVar[Mapping[str, float]]
    trials: ClassVar[int]  # That an expert makes for one decision.
    turns: ClassVar[int]  # That a trial plays on before it asks the network.
    win: ClassVar[float]  # What a win is worth beyond its margin, in points.
    slack: ClassVar[float]  # By how many points it may misjudge a turn, however long it tries.
    trust: ClassVar[float] = 1 / 2  # Its share in a review's loss. The set prices have the rest.
    needs_both: ClassVar[bool] = False  # If the set prices dispute a loss, it is no mistake.
    most_worlds: ClassVar[int] = 24  # In which a review compares two turns.
    doubted: ClassVar[float] = 0  # A review believes a smaller loss only once it is played out.

    def __init__(self, game: Game[C, S, M, V], network: Network | None = None) -> None:
        self.game, self.components = game, game.components
        self.network = network or trained(self.name)

    @abstractmethod
    def features(self, state: S) -> Sequence[Sequence[int]]:
        """For each seat, at a turn's end."""

    @abstractmethod
    def candidates(self, state: S, rng: random.Random) -> list[tuple[M, ...]]:
        """Plans for the seat to move, the likeliest first.

        Each is the rest of its turn, as far as the first move that shows something hidden.
        """

    @abstractmethod
    def quick_plan(self, state: S, rng: random.Random, noise: float = 0) -> Sequence[M]:
        """With little search. `noise` is the most points that chance adds to an option."""

    @abstractmethod
    def begins_turn(self, state: S) -> bool:
        """Each choice before play is a turn of its own."""

    @abstractmethod
    def at_set_prices(self, start: S, end: S, seat: int) -> float:
        """What the simpler bots would make of a turn, in points: a review's second opinion."""

    def is_under_way(self, state: S) -> bool:
        """False while the seats are still setting up."""
        return True

    def alternatives(self, state: S, rng: random.Random) -> list[tuple[M, ...]]:
        """The candidates that a review may hold up as the better turn."""
        return self.candidates(state, rng)

    def to_judge(self, made: Sequence[M]) -> tuple[M, ...]:
        """The moves that a seat has made, as a plan to set beside the candidates."""
        return tuple(made)

    def closing_moves(self, state: S) -> Sequence[M]:
        """Those that end a turn whose owner has no more to choose."""
        return ()

    def settled(self, state: S) -> S:
        """The position that a plan has led to, with whatever it left undone beyond mending."""
        return state

    def making_the_most(self, state: S, rng: random.Random) -> S:
        """Of a roll or a draw, where a trial's quick play would miss much of what it allows."""
        return state

    def trial_plan(self, state: S, rng: random.Random) -> Sequence[M]:
        """How every seat plays in a trial."""
        return self.quick_plan(state, rng)

    def trials_for(self, view: V) -> int:
        return self.trials

    def turns_from(self, state: S) -> int:
        return self.turns

    def ends_turn(self, state: S) -> bool:
        """Whether the network can value this position."""
        return True

    def made_up(self, view: V, rng: random.Random, world: int) -> S:
        return self.game.sample(view, rng)

    def outlook(self, state: S, seat: int, rng: random.Random) -> Outlook:
        """One trial of the position that a plan has led to."""
        return self.value([*self.played_on(state, rng)][-1], seat)

    def played_on(self, state: S, rng: random.Random) -> Iterator[S]:
        """The end of the turn under way, and of each turn of a trial."""
        yield (state := state if self.ends_turn(state) else self.after_turn(state, rng))
        for _ in range(self.turns_from(state)):
            yield (state := self.after_turn(state, rng))

    def after_turn(self, state: S, rng: random.Random) -> S:
        while self.game.to_move(state):
            state = self.after(state, self.trial_plan(state, rng))
            if self.ends_turn(state):
                break
        return state

    def after(self, state: S, plan: Sequence[M]) -> S:
        for move in plan:
            state, _ = self.game.apply(state, self.game.to_move(state)[0], move, 0)
        return state

    def following(self, state: S, plan: Sequence[M]) -> Iterator[tuple[M, S]]:
        """Each move of a plan with the state after it, and any that a rival makes in between."""
        for move in plan:
            yield move, (state := self.after(state, [move]))

    def value(self, state: S, seat: int) -> Outlook:
        if result := self.game.result(state):
            return outcome(result, seat)
        standings = (self.network.standing(self.network.weigh(f)) for f in self.features(state))
        return outlook_of([*itertools.starmap(self.standing_of, enumerate(standings))], seat)

    def standing_of(self, seat: int, standing: Standing) -> Standing:
        """With any points that the features leave out."""
        return standing

    def calibrated(self, outlook: Outlook, view: V) -> Outlook:
        """Less any bias that all of a seat's candidates share, which cannot change its choice."""
        return outlook

    def in_hindsight(self, state: S, seat: int) -> Outlook:
        """For a review's graph, which may know every card."""
        return self.value(state, seat)

    def worth(self, outlook: Outlook) -> float:
        """What an expert plays for."""
        return outlook.margin + self.win * outlook.chance


AnyForecaster = Forecaster[Any, Any, Any, Any]


def outcome(result: Result, seat: int) -> Outlook:
    scores = list(result.scores)
    share = 1 / len(result.winners) if seat in result.winners else 0
    return Outlook(scores.pop(seat) - max(scores), share)
