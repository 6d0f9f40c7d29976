"""Whether a run of moves was a mistake, by what its player could know."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import AnyJudge, Estimate, Judge, Judgement
from hivegames.bots.network import Outlook
from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.match import Match
from hivegames.core.seat_view import SeatView
from hivegames.teaching.review.commentary import AnyCommentary, Comparison, PassedUp, Praise
from hivegames.teaching.review.turns import Run

Plan = tuple[Any, ...]
_SCREENING = 0.5  # Of an expert's trials.
_BATCH, _LEAST_WORLDS = 6, 12  # Six worlds go once through the faces of a die.
_MOST_PLAYED_OUT, _PLAIN = 24, 1.2  # Worlds, and standard errors.
_HOPELESS, _MUCH_CHANCE, _AS_GOOD_AS_WON = 0.01, 0.1, 0.95  # Of winning.
SLIP = 0.5  # Of the slack: the least loss that is told, if the set prices do not dispute it.
UNTOLD = 2  # Of the slack: the most that is not told, if there is no reason to give.
SURE = 2  # Standard errors.


class Verdict(NamedTuple):
    why: Comparison  # Or praise.
    prospect: float  # The chance of winning that the best plan had.
    better: Plan = ()  # Empty unless it was a mistake.
    loss: float = 0  # In points. It may be above 0 for a run that was about as good as any.
    gain: float = 0  # As the game's commentary counts it.
    chance: float = 0  # Of winning, that a mistake gave away.
    odds: str = ""  # Of a blow, after a run that was no mistake.
    passed_up: PassedUp | None = None  # Neither it nor a better plan takes those points.
    against: Comparison | None = None  # With the plan that it was to be held against.


@dataclass(frozen=True)
class VerdictJob:
    """It holds a view, so what was rolled or drawn later cannot count for or against a player."""

    forecaster: type[AnyForecaster]
    commentary: AnyCommentary
    game: AnyGame
    seat: int
    view: Any
    made: Plan
    against: Plan = ()  # The plan to hold it against. Without one, the best is sought.
    seed: int = 0
    hurried: bool = False  # Somebody is waiting to play on, so nothing is played out.

    @classmethod
    def of(
        cls, run: Run, match: Match, forecaster: type[AnyForecaster], commentary: AnyCommentary
    ) -> "VerdictJob":
        view, made = match.game.view(match.steps[run.start].before, run.seat), run.moves(match)
        return cls(forecaster, commentary, match.game, run.seat, view, (*made,), seed=2 * run.start)

    def answer(self) -> list[Verdict]:
        forecaster, view, seat = self.forecaster(self.game), self.view, self.seat
        played = forecaster.to_judge(self.made)
        seat_view = SeatView.made_up(self.game, view, seat, stream(self.seed, "words"))
        praise = functools.partial(self.commentary.praise, seat_view)
        better = self.against or self._best(forecaster, played, praise)
        # On fresh worlds: in those that picked it, the best plan was likely the luckiest too.
        judge = Judge(forecaster, view, seat, self.seed + 1)
        ours, theirs = _side_by_side(forecaster, judge, played, better)
        (lost, is_mistake), prospect = _loss(forecaster, judge, ours, theirs), theirs.chance.mean
        compare = functools.partial(self.commentary.compare, seat_view, played, better)
        against = compare() if self.against and played != better else None
        if better and is_mistake:
            why = against or compare()
            # A slip for which there is no reason to give would only puzzle.
            worth_telling = why.lesson or lost.margin > UNTOLD * forecaster.slack
            sure = self.hurried or not 0 < ours.behind(theirs).mean < forecaster.doubted
            if (worth_telling or self.against) and (sure or _lasts(judge, played, better)):
                verdict = Verdict(why, prospect, better, lost.margin, chance=lost.chance)
                by_both = praise(better).passed_up and praise(played).passed_up
                return [verdict._replace(passed_up=by_both, against=against)]
        gain, deed, lesson, odds, passed_up = praise(played)
        said, prospect = Comparison(f"You {deed}.", lesson), max(prospect, ours.chance.mean)
        return [Verdict(said, prospect, (), lost.margin, gain, 0, odds, passed_up, against)]

    def _best(
        self, forecaster: AnyForecaster, played: Plan, praise: Callable[[Plan], Praise]
    ) -> Plan:
        """Points now are easier to learn from, so a plan that waits must be clearly better."""
        judge = Judge(forecaster, self.view, self.seat, self.seed)
        rng = stream(self.seed, "alternatives")
        plans = forecaster.alternatives(forecaster.made_up(self.view, rng, 0), rng)
        plans = [*dict.fromkeys((played, *map(forecaster.to_judge, plans)))]
        best = judge.best(plans, _SCREENING)
        if best == played or not praise(best).passed_up:
            return best
        if not (richest := [plan for plan in plans if not praise(plan).passed_up]):
            return best
        worlds = max(_LEAST_WORLDS, forecaster.most_worlds // 2)
        plain, waiting = judge.judge([judge.best(richest, _SCREENING), best], worlds)
        behind, error = plain.behind(waiting)
        return best if behind > max(SLIP * forecaster.slack, error) else plain.plan


def _side_by_side(
    forecaster: AnyForecaster, judge: AnyJudge, played: Plan, better: Plan
) -> tuple[Judgement[Any], Judgement[Any]]:
    """It stops once the answer is plain."""
    plans = [*dict.fromkeys((played, better))]
    for worlds, judged in enumerate(judge.judging(plans, forecaster.most_worlds), 1):
        if worlds >= _LEAST_WORLDS and not worlds % _BATCH:
            loss, error = judged[0].behind(judged[-1])
            if loss > 3 * SURE * error or loss + error < SLIP * forecaster.slack:
                break
    return judged[0], judged[-1]


def _lasts(judge: AnyJudge, played: Plan, better: Plan) -> bool:
    """Whether the better plan is still ahead at the game's end. It stops once that is plain."""
    gains = list[float]()
    for world in range(_MOST_PLAYED_OUT):
        gains.append(judge.played_out(better, world) - judge.played_out(played, world))
        gain, error = Estimate.of(gains)
        if len(gains) >= _LEAST_WORLDS and abs(gain) > _PLAIN * error:
            break
    return gain > 0


def _loss(
    forecaster: AnyForecaster, judge: AnyJudge, ours: Judgement[Any], theirs: Judgement[Any]
) -> tuple[Outlook, bool]:
    """And whether it is a mistake. Points that are given up for a likelier win are no loss."""
    (first, error), chance = ours.behind(theirs), theirs.chance.mean - ours.chance.mean
    if ours.chance.mean < _HOPELESS and chance >= _MUCH_CHANCE and forecaster.win:
        # To give the game away is a mistake, however respectable the score.
        return Outlook(max(first, forecaster.win * chance), chance), True
    if chance < -0.01 or first <= 0:
        return Outlook(0, 0), False
    # The network is surest of itself where it is most wrong, and set prices err in other ways.
    second = judge.at_set_prices(theirs.plan, _BATCH) - judge.at_set_prices(ours.plan, _BATCH)
    loss = forecaster.trust * first + (1 - forecaster.trust) * max(0, second)
    agreed = min(first, loss)
    small = agreed > SLIP * forecaster.slack and ours.chance.mean < _AS_GOOD_AS_WON
    slip = second >= 0 and (small or chance >= _MUCH_CHANCE)
    large = agreed > forecaster.slack and (second >= 0 or not forecaster.needs_both)
    is_mistake = first > SURE * error and (slip or large)
    return Outlook(loss, max(0, chance) * agreed / first), is_mistake
