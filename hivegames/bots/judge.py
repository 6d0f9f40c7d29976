"""Says how good each of a seat's candidate turns is, by trying all in the same made-up worlds."""

import functools
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from hivegames.bots import search
from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Outlook
from hivegames.core.chance import stream
from hivegames.core.game import C, M, S, V


class Estimate(NamedTuple):
    mean: float
    error: float  # The standard error of that mean, over the worlds.

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        worlds, mean = len(values), sum(values) / len(values)
        squares = sum((value - mean) ** 2 for value in values)
        return cls(mean, math.sqrt(squares / worlds / (worlds - 1)) if worlds > 1 else math.inf)


class Judgement(NamedTuple, Generic[M]):
    plan: tuple[M, ...]
    outlooks: tuple[Outlook, ...]  # By world.

    @property
    def margin(self) -> Estimate:
        return Estimate.of([one.margin for one in self.outlooks])

    @property
    def chance(self) -> Estimate:
        return Estimate.of([one.chance for one in self.outlooks])

    def behind(self, other: "Judgement[M]") -> Estimate:
        """In points. The two met the same worlds, so much of their luck cancels out."""
        pairs = zip(self.outlooks, other.outlooks, strict=True)
        return Estimate.of([theirs.margin - ours.margin for ours, theirs in pairs])


class Judge(Generic[C, S, M, V]):
    """It is given a view, so it has no secret and no chance to come to see."""

    def __init__(self, forecaster: Forecaster[C, S, M, V], view: V, seat: int, seed: int) -> None:
        self._forecaster, self._view, self._seat, self._seed = forecaster, view, seat, seed
        self._world = functools.cache(self._make_up)

    def candidates(self) -> list[tuple[M, ...]]:
        rng = stream(self._seed, "candidates")
        return self._forecaster.candidates(self._forecaster.made_up(self._view, rng, 0), rng)

    def judging(self, plans: Sequence[Sequence[M]], worlds: int) -> Iterator[list[Judgement[M]]]:
        """The judgements so far, after each world. To cancel it, ask for no more."""
        judged = [Judgement(tuple(plan), ()) for plan in plans]
        calibrated = self._forecaster.calibrated
        for world in range(worlds):
            judged = [
                Judgement(plan, (*outlooks, calibrated(self._trial(plan, world), self._view)))
                for plan, outlooks in judged
            ]
            yield judged

    def judge(self, plans: Sequence[Sequence[M]], worlds: int) -> list[Judgement[M]]:
        *_, judged = self.judging(plans, worlds)
        return judged

    def at_best(self, plan: Sequence[M], worlds: int) -> Judgement[M]:
        """If the seat then makes the most of what chance has brought."""
        forecaster, outlooks = self._forecaster, list[Outlook]()
        for world in range(worlds):
            rng = stream(self._seed, world, "trial")
            state = forecaster.making_the_most(self._after(plan, world), rng)
            outlook = forecaster.outlook(state, self._seat, rng)
            outlooks.append(forecaster.calibrated(outlook, self._view))
        return Judgement(tuple(plan), (*outlooks,))

    def best(self, plans: Sequence[tuple[M, ...]] = (), effort: float = 1) -> tuple[M, ...]:
        """Of these, or else of its own. Its trials go to those that are still in the running."""
        forecaster = self._forecaster

        def trial(plan: tuple[M, ...], world: int) -> float:
            return forecaster.worth(self._trial(plan, world))

        trials = round(effort * forecaster.trials_for(self._view))
        return search.best(plans or self.candidates(), trial, trials)

    def at_set_prices(self, plan: Sequence[M], worlds: int) -> float:
        """The mean of the second opinions in so many worlds."""
        forecaster, total = self._forecaster, 0.0
        for world in range(worlds):
            rng = stream(self._seed, world, "trial")
            end = next(forecaster.played_on(self._after(plan, world), rng))
            total += forecaster.at_set_prices(self._world(world), end, self._seat)
        return total / worlds

    def played_out(self, plan: Sequence[M], world: int) -> float:
        """The final margin, if every seat plays on as in a trial."""
        forecaster, rng = self._forecaster, stream(self._seed, world, "trial")
        state = self._after(plan, world)
        while forecaster.game.to_move(state):
            state = forecaster.after_turn(state, rng)
        return forecaster.value(state, self._seat).margin

    def _make_up(self, world: int) -> S:
        return self._forecaster.made_up(self._view, stream(self._seed, world), world)

    def _after(self, plan: Sequence[M], world: int) -> S:
        state = self._world(world)
        for _, after in self._forecaster.following(state, plan):
            state = after
        return self._forecaster.settled(state)

    def _trial(self, plan: Sequence[M], world: int) -> Outlook:
        rng = stream(self._seed, world, "trial")
        return self._forecaster.outlook(self._after(plan, world), self._seat, rng)


AnyJudge = Judge[Any, Any, Any, Any]


def expert_plan(
    forecaster: Forecaster[C, S, M, V], view: V, seat: int, rng: random.Random
) -> list[M]:
    return [*Judge(forecaster, view, seat, rng.getrandbits(48)).best()]
