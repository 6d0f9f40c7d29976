"""The review of one game of turns. It hands out jobs, and fills in as their answers come."""

import functools
import itertools
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import Estimate
from hivegames.bots.network import Outlook
from hivegames.bots.worker import Job
from hivegames.core.chance import stream
from hivegames.core.hexes import Cell
from hivegames.core.match import Match
from hivegames.core.seat_view import SeatView
from hivegames.teaching.review.commentary import AnyCommentary, Praise
from hivegames.teaching.review.fortunes import NO_LUCK, GraphJob, Luck, LuckJob, added_up
from hivegames.teaching.review.turns import Run, runs_of, state_after, turns_of
from hivegames.teaching.review.verdicts import Verdict, VerdictJob

MOST_TURNING_POINTS = 3
_DECISIVE = 0.3  # Of the chance of winning: a fall that deserves a card, however few the points.
OVER = 0.03  # A chance of winning, or of losing, at which a game is as good as over.


class Task(NamedTuple):
    job: Job
    take: Callable[[list[Any]], None]  # Its answer.


class Moment(NamedTuple):
    run: Run
    verdict: Verdict


class Milestone(NamedTuple):
    turn: int  # Its place in `turns`.
    seat: int
    label: str


class Review:
    def __init__(
        self,
        match: Match,
        forecaster: type[AnyForecaster],
        commentary: AnyCommentary,
        seats: Collection[int],
        left_out: Collection[int],
    ) -> None:
        """The turns of these `seats` are judged, but for the places `left_out` of the history."""
        self.match, self.seats, self.left_out = match, seats, left_out
        self.forecaster, self.commentary = forecaster(match.game), commentary
        self.turns = turns_of(match, self.forecaster)
        self.guesses: list[list[Outlook]] = []  # By seat: at the start, and after each turn.
        self.moments: list[Moment] = []
        self.luck: dict[int, Outlook] = {}  # By the place in the history of a roll or a draw.
        self._all_luck: dict[int, Estimate] = {}  # With what is too small to mark.
        self.solved: set[Run] = set()  # By trying again.
        last = state_after(match, len(match.steps))
        cut_short = match.stopped and not self.forecaster.begins_turn(last)
        whole = self.turns[:-1] if cut_short else self.turns
        self.runs = [
            run
            for turn in whole
            for run in runs_of(match, turn, self.forecaster)
            if run.seat in seats and not any(at in left_out for at in range(run.start, run.end))
        ]
        self.chance_moves = [*self._chance_moves()]
        self.has_chance = bool(self.chance_moves)
        self._deeds = functools.cache(self._deeds_in)
        self._done = 0

    @property
    def size(self) -> int:
        """In tasks."""
        return 1 + len(self.runs) + len(self.chance_moves)

    @property
    def progress(self) -> float:
        return self._done / self.size

    @property
    def is_judged(self) -> bool:
        return len(self.moments) == len(self.runs)

    def graph_task(self) -> Task:
        """The rest are put in order by its answer."""
        states = [*map(self._to_value, self.turns)]
        match = self.match
        job = GraphJob(type(self.forecaster), match.game, match.players, states)
        return Task(job, self._take_graph)

    def tasks(self) -> Iterator[Task]:
        """The turns in which the network's guess falls furthest come first."""
        game, steps, kind = self.match.game, self.match.steps, type(self.forecaster)
        for run in sorted(self.runs, key=self._rise):
            yield Task(self.job_for(run), functools.partial(self._take_verdict, run))
        for place in self.chance_moves:
            seat, move, after = steps[place].seat, steps[place].move, place + 1
            views = (game.view(state_after(self.match, moves), seat) for moves in (place, after))
            job = LuckJob(kind, game, seat, next(views), move, next(views))
            yield Task(job, functools.partial(self._take_luck, place))

    def job_for(self, run: Run) -> VerdictJob:
        return VerdictJob.of(run, self.match, type(self.forecaster), self.commentary)

    def mistakes(self, seat: int) -> list[Moment]:
        """The worst of each turn that has one, the largest loss first."""
        own = [one for one in self.moments if one.run.seat == seat and one.verdict.better]
        worst: dict[int, Moment] = {}
        for one in sorted(own, key=lambda one: (-one.verdict.loss, one.run)):
            worst.setdefault(one.run.turn, one)
        return [*worst.values()]

    def turning_points(self, seat: int) -> list[Moment]:
        """The largest loss, the steepest falls and the next largest, but no two on one topic.

        A large loss while the game was still open goes before any once it was as good as over.
        A new lesson goes before one that has been given, and one with nothing to teach is left
        out, unless it is the largest.
        """
        mistakes, chosen, told = self.mistakes(seat), list[Moment](), set[str]()
        teaching = [one for one in mistakes if one.verdict.why.lesson]
        falls = sorted(teaching, key=lambda one: -one.verdict.chance)
        steepest = [one for one in falls if one is falls[0] or one.verdict.chance >= _DECISIVE]
        large = (one for one in teaching if one.verdict.loss > self.forecaster.slack)
        in_time = (one for one in large if OVER < one.verdict.prospect < 1 - OVER)
        others = [*in_time, *teaching]
        for group, new_lesson in (
            ([*mistakes[:1], *steepest], False),
            (others, True),
            (others, False),
        ):
            for one in group:
                why = one.verdict.why
                about = {why.words, why.topic} - {""}
                if told.isdisjoint(about) and not (new_lesson and why.lesson in told):
                    chosen.append(one)
                    told |= {*about, why.lesson}
        return sorted(chosen[:MOST_TURNING_POINTS], key=mistakes.index)

    def moments_in(self, number: int) -> list[Moment]:
        """Of the turn at this place in `turns`, in order."""
        start = self.turns[number].start
        return sorted(one for one in self.moments if one.run.turn == start)

    def mistake_in(self, number: int) -> Moment | None:
        start, mistakes = self.turns[number].start, self.mistakes(self.mover_of(number))
        return next((one for one in mistakes if one.run.turn == start), None)

    def deed_in(self, number: int) -> str:
        """What this turn did, to follow the name of its owner."""
        told = self._deeds(number)
        gains = [one.deed for one in told if one.gain > 0]
        return "; then ".join(gains or [one.deed for one in told[:1]]) or "had no choice to make"

    def gained_in(self, number: int) -> bool:
        """A point's worth or more."""
        return sum(max(0, one.gain) for one in self._deeds(number)) >= 1

    def _deeds_in(self, number: int) -> list[Praise]:
        match, told = self.match, list[Praise]()
        for run in runs_of(match, self.turns[number], self.forecaster):
            view = match.game.view(match.steps[run.start].before, run.seat)
            seat_view = SeatView.made_up(match.game, view, run.seat, stream(run.start, "words"))
            told.append(
                self.commentary.praise(seat_view, self.forecaster.to_judge(run.moves(match)))
            )
        return told

    def _setback_in(self, number: int, seat: int) -> str | None:
        events = [event for place in self.turns[number] for event in self.match.steps[place].events]
        setback = self.commentary.setback
        return setback and setback(events, seat)

    def setback_after(self, run: Run) -> str | None:
        """A sentence, if there was one before the seat's next turn."""
        deeds = (self._setback_in(number, run.seat) for number in self._replies_to(run))
        deed = next(filter(None, deeds), None)
        return deed and f"After your turn, a rival {deed}."

    def places_of_setbacks_after(self, run: Run) -> set[Cell | str]:
        """Empty in a game where such moves mark no place."""
        steps = (self.match.steps[at] for n in self._replies_to(run) for at in self.turns[n])
        setback = self.commentary.setback
        blows = (step for step in steps if setback and setback(step.events, run.seat))
        return {place for step in blows for place in self.commentary.labels(step.move)}

    def _replies_to(self, run: Run) -> Iterator[int]:
        later = range(self.number_of(run) + 1, len(self.turns))
        return itertools.takewhile(lambda number: self.mover_of(number) != run.seat, later)

    def best_turn(self, seat: int) -> Moment | None:
        """Of those with no mistake, the one that gained most, if any gained.

        Points that it passed up count against it, and it counts half if it was punished at once.
        One that may have been a mistake is the last choice. Of equals, it is the earliest.
        """
        own = [one for one in self.moments if one.run.seat == seat]
        marred = {one.run.turn for one in own if one.verdict.better}
        sound = (one for one in own if one.run.turn not in marred and one.verdict.gain > 0)

        def merit(one: Moment) -> tuple[bool, float, int]:
            run, verdict = one
            most = verdict.passed_up.points if verdict.passed_up else 0
            worth = verdict.gain - max(0, most - verdict.gain) - verdict.loss
            worth -= bool(self.setback_after(run)) * verdict.gain / 2
            return verdict.loss <= self.forecaster.slack, worth, -run.start

        return max(sound, key=merit, default=None)

    def praise_for(self, moment: Moment) -> str:
        """Of its whole turn, which it may be only a part of."""
        number = self.number_of(moment.run)
        is_part = self.moments_in(number)[1:]
        return f"You {self.deed_in(number)}." if is_part else moment.verdict.why.words

    def luck_of(self, seat: int) -> float:
        steps = self.match.steps
        return added_up(
            [one for at, one in sorted(self._all_luck.items()) if steps[at].seat == seat]
        )

    def luck_in(self, number: int) -> Outlook:
        """Its owner's. A turn may have several draws, and is lucky or unlucky as a whole.

        A roll that left the game there to be won was not bad, nor one that left no hope good.
        """
        steps, mover = self.match.steps, self.mover_of(number)
        own = (self.luck.get(at, NO_LUCK) for at in self.turns[number] if steps[at].seat == mover)
        luck = Outlook(*map(sum, zip(*own, strict=True)))
        for run, verdict in self.moments_in(number) if luck.margin else ():
            left = verdict.prospect if luck.margin > 0 else 1 - verdict.prospect
            if run.start > run.turn and left < OVER:
                return NO_LUCK
        return luck

    @functools.cached_property
    def milestones(self) -> list[Milestone]:
        steps, components = self.match.steps, self.match.game.components
        found = (
            Milestone(number, self.mover_of(number), label)
            for number, turn in enumerate(self.turns)
            for place in turn
            for event in steps[place].events
            if (label := self.commentary.milestone(components, event))
        )
        return [*dict.fromkeys(found)]

    def number_of(self, run: Run) -> int:
        """Its turn's place in `turns`."""
        return [turn.start for turn in self.turns].index(run.turn)

    def mover_of(self, number: int) -> int:
        return self.match.steps[self.turns[number].start].seat

    def round_of(self, place: int) -> int:
        """At this place in the history. It is 0 while the seats are setting up."""
        state = self.match.steps[place].before
        return self.match.game.round(state) * self.forecaster.is_under_way(state)

    def better_moves(self, moment: Moment) -> list[Any]:
        return self.moves_of(moment.run, moment.verdict.better)

    def moves_of(self, run: Run, plan: Sequence[Any]) -> list[Any]:
        """From the start of the run, with a rival's where one would have had a choice to make."""
        state = self.match.steps[run.start].before
        made, states = zip(*self.forecaster.following(state, plan), strict=True)
        return [*made, *self.forecaster.closing_moves(states[-1])]

    def whole_turn(self, moment: Moment, moves: Sequence[Any]) -> list[Any]:
        """These moves from the start of its run, and the coach's own for the rest of that turn."""
        match, forecaster = self.match.rewound(moment.run.start), self.forecaster
        rng = stream(moment.run.start, "rest of turn")
        while moves:
            for move in moves:
                match.play(match.to_move[0], move)
            if match.result or forecaster.begins_turn(state := match.state):
                break
            moves = forecaster.closing_moves(state) or forecaster.quick_plan(state, rng)
        return [step.move for step in match.steps[moment.run.start :]]

    def _chance_moves(self) -> Iterator[int]:
        """By their places in the history."""
        steps = self.match.steps
        for place in itertools.chain(*self.turns):
            step = steps[place]
            # One that refills a market is nobody's luck in particular.
            own = step.seat in self.seats and self.forecaster.to_judge([step.move])
            playing = self.forecaster.is_under_way(step.before) and place + 1 < len(steps)
            if step.reveals and own and playing and place not in self.left_out:
                yield place

    def _to_value(self, turn: range) -> Any:
        """The last position of a turn that the network can value."""
        forecaster = self.forecaster
        if turn is self.turns[-1] and not self.match.stopped:
            return self.match.state
        states = (state_after(self.match, place + 1) for place in reversed(turn))
        fit = (one for one in states if forecaster.is_under_way(one) and forecaster.ends_turn(one))
        return next(fit, None)

    def _rise(self, run: Run) -> float:
        number = self.number_of(run)
        before, after = (self.guesses[at][run.seat].margin for at in (number, number + 1))
        return after - before

    def _take_graph(self, answer: list[list[Outlook]]) -> None:
        self.guesses = answer
        self._done += 1

    def _take_verdict(self, run: Run, answer: list[Verdict]) -> None:
        self.moments.append(Moment(run, answer[0]))
        self._done += 1

    def _take_luck(self, place: int, answer: list[Luck]) -> None:
        self.luck[place], self._all_luck[place] = answer[0]
        self._done += 1
