"""Whether a run of moves was a mistake, by what its player could know."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import Estimate, Judge
from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.match import Match
from hivegames.core.seat_view import SeatView
from hivegames.teaching.review.commentary import AnyCommentary, Cells
from hivegames.teaching.review.turns import Run

Plan = tuple[Any, ...]
_SCREENING = 0.5  # Of an expert's trials.
_BATCH, _MOST_WORLDS = 6, 24  # Six worlds go once through the faces of a die.
_MUCH_CHANCE = 0.1  # Of winning.
SURE = 2  # Standard errors.


class Verdict(NamedTuple):
    why: str
    better: Plan = ()  # Empty unless it was a mistake.
    loss: float = 0  # In points. It may be above 0 for a run that was about as good as any.
    gain: float = 0  # As the game's commentary counts it.
    mentions: Cells = {}
    chance: float = 0  # Of winning, that a mistake gave away.
    slight: bool = False  # It was a mistake by that chance alone, and not by its points.


class _Loss(NamedTuple):
    points: Estimate = Estimate(0, 0)
    chance: float = 0
    costly: bool = False  # It surely gave much of the chance away, by both opinions.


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

    @classmethod
    def of(
        cls, run: Run, match: Match, forecaster: type[AnyForecaster], commentary: AnyCommentary
    ) -> "VerdictJob":
        view, made = match.game.view(match.steps[run.start].before, run.seat), run.moves(match)
        return cls(forecaster, commentary, match.game, run.seat, view, (*made,), seed=2 * run.start)

    def answer(self) -> list[Verdict]:
        forecaster, view, seat = self.forecaster(self.game), self.view, self.seat
        played = forecaster.to_judge(self.made)
        better = self.against or self._best(forecaster, played)
        seat_view = SeatView.made_up(self.game, view, seat, stream(self.seed, "words"))
        # On fresh worlds: in those that picked it, the best plan was likely the luckiest too.
        judge = Judge(forecaster, view, seat, self.seed + 1)
        loss, chance, costly = (
            _Loss() if better == played else _loss(forecaster, judge, played, better)
        )
        large = _is_large(forecaster, loss)
        if better and (large or costly):
            asked, mentions = (seat_view, played, better), self.commentary.mentions
            why, cells = self.commentary.compare(*asked), mentions(*asked) if mentions else {}
            return [Verdict(why, better, loss.mean, 0, cells, chance, not large)]
        gain, words = self.commentary.praise(seat_view, played)
        return [Verdict(words, (), max(0, loss.mean), gain)]

    def _best(self, forecaster: AnyForecaster, played: Plan) -> Plan:
        judge = Judge(forecaster, self.view, self.seat, self.seed)
        rng = stream(self.seed, "alternatives")
        plans = forecaster.alternatives(forecaster.made_up(self.view, rng, 0), rng)
        others = map(forecaster.to_judge, plans)
        return judge.best([*dict.fromkeys((played, *others))], _SCREENING)


def _is_large(forecaster: AnyForecaster, loss: Estimate) -> bool:
    return loss.mean > max(forecaster.slack, SURE * loss.error)


def _loss(
    forecaster: AnyForecaster, judge: Judge[Any, Any, Any, Any], played: Plan, better: Plan
) -> _Loss:
    """It stops once the answer is plain. Points given up for a likelier win are no loss."""
    for worlds, (ours, theirs) in enumerate(judge.judging([played, better], _MOST_WORLDS), 1):
        if worlds % _BATCH:
            continue
        loss = ours.behind(theirs)
        plain = worlds > _BATCH and loss.mean > 3 * SURE * loss.error
        if plain or loss.mean + loss.error < forecaster.slack:
            break
    if (chance := theirs.chance.mean - ours.chance.mean) < -0.01:
        return _Loss()
    costly = chance >= _MUCH_CHANCE and loss.mean > SURE * loss.error
    large = _is_large(forecaster, loss)
    if not (large or costly):
        return _Loss(loss, chance)
    # The network is surest of itself where it is most wrong, and set prices err in other ways.
    second = judge.at_set_prices(better, _BATCH) - judge.at_set_prices(played, _BATCH)
    if large:
        trust = forecaster.trust
        loss = Estimate(trust * loss.mean + (1 - trust) * max(0, second), trust * loss.error)
    return _Loss(loss, chance, costly and second > 0)
