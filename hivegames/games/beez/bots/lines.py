"""A beam search along one bee's next turns, by the network's value, given the rivals' lines."""

import functools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hivegames.bots.network import Network, Standing
from hivegames.games.beez.bots import features
from hivegames.games.beez.bots.features import BEE_AT, TIME_AT, Cards, Comb, Time
from hivegames.games.beez.bots.routes import BITS, PILES, Routes, routes_on
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.state import Board

_SLOTS = 4  # The best places that are tried for each token.
_ALIKE = 3
PACE = 1.2  # The tokens that a rival usually stores in a turn.
_TURN = 3.5  # The points that it gains in a turn beyond the end of its line.


class Stage(NamedTuple):
    """A seat after some of its turns."""

    bee: Bee
    comb: Comb
    took: int = 0  # All the tokens that it has taken on the way.
    before: "Stage | None" = None
    opening: int = 0  # Which of the first stages it comes from.

    def line(self) -> list["Stage"]:
        return [*(self.before.line() if self.before else ()), self]


class Meadow:
    """What every search of one decision shares."""

    def __init__(self, network: Network, components: Components, board: Board) -> None:
        self.network, self.components = network, components
        self.nectar = frozenset(board.nectar)
        self.routes: Routes = routes_on(components.flights, board.tiles)
        self.colours = {name: number for number, name in enumerate(components.colours)}
        self.tokens = [0] * len(self.colours)  # By colour.
        for token in board.nectar:
            self.tokens[self.colours[token.colour]] |= BITS[token.cell]
        self.large = sum(BITS[token.cell] for token in board.nectar if token.large)
        self.slots = functools.cache(self._slots)
        self.best_slots = functools.cache(self._best_slots)
        self.of_time = functools.cache(functools.partial(network.weigh, first=TIME_AT))
        self._of_bee = functools.cache(functools.partial(network.weigh, first=BEE_AT))

    def weigh(self, stage: Stage, nectar: int, time: Time) -> int:
        reach, liked = self.routes.reach(stage.bee), self.tokens[stage.comb.commonest]
        near = features.of_bee(reach, nectar, liked)
        return stage.comb.weighed + self._of_bee(near) + self.of_time(time)

    def points(self, stage: Stage, nectar: int, time: Time) -> float:
        return (
            stage.comb.points if time.over else self.network.points(self.weigh(stage, nectar, time))
        )

    def _slots(self, distance: int) -> list[int]:
        return [slot for row in self.components.rows_for(distance) for slot in combs.ROWS[row]]

    def _best_slots(
        self,
        cards: Cards,
        masks: tuple[int, ...],
        large: int,
        colour: int,
        is_large: bool,
        distance: int,
    ) -> list[tuple[int, Comb]]:
        taken, before, after = sum(masks), masks[:colour], masks[colour + 1 :]
        grown = [
            (
                slot,
                cards.comb((*before, masks[colour] | 1 << slot, *after), large | is_large << slot),
            )
            for slot in self.slots(distance)
            if not taken >> slot & 1
        ]
        to_come = self.components.goal - taken.bit_count() - 1
        time = self.of_time(Time(max(1, to_come), 0, 0, False, False, False, 1, 2))
        if len(grown) <= _SLOTS:
            return grown
        # Slots that the cards cannot tell apart are one option.
        worths = {self.network.points(one[1].weighed + time): one for one in grown}
        best = [worths[worth] for worth in sorted(worths, reverse=True)[:_SLOTS]]
        if to_come < 3:  # It may be the last that there is time for.
            best.append(max(reversed(grown), key=lambda one: one[1].points))
            return (
                best if best[-1][1].points > max(one[1].points for one in best[:-1]) else best[:-1]
            )
        return best


class Search:
    """Seats go by their places in the round. The seat at `mover` has just played."""

    def __init__(
        self,
        meadow: Meadow,
        board: Board,
        mover: int,
        place: int,
        cards: Cards,
        lines: Mapping[int, Sequence[Stage]],
        pace: float = PACE,
    ) -> None:
        """`lines` has every other seat's stages. One with only its present stage is guessed at."""
        self._meadow, self._mover, self._place, self._cards = meadow, mover, place, cards
        self._lines, self._seats, self._closing = lines, len(board.bees), bool(board.closing)
        self._pace = pace
        self._nectar = sum([BITS[token.cell] for token in board.nectar])
        self._rivals = functools.cache(self._rivals_after)
        self._times = functools.cache(self._times_after)

    def run(
        self, stages: Sequence[Stage], width: int, turns: int
    ) -> list[tuple[float, int, Stage]]:
        """Every stage that was the last of its line, with its worth and its number of turns."""
        last, turn = [], 0
        ranked = self._ranked(stages, 0)
        while ranked:
            last += [one for one in ranked if self._time(turn, one[2]).over]
            going = [one for one in ranked if not self._time(turn, one[2]).over]
            if turn < turns and self._is_over_before(turn + 1):
                rival = max(s.comb.points for s in self._rivals(turn + 1)[0].values())
                return last + [(s.comb.points - rival, -turn, s) for _, _, s in going]
            if turn == turns:
                return last + going
            turn += 1
            nectar, onward = self._rivals(turn)[2], dict[object, Stage]()
            for stage in _varied(going, width):
                for after in self._turns(stage, nectar & ~stage.took):
                    onward.setdefault((after.bee, after.comb.masks, after.comb.large), after)
            ranked = self._ranked([*onward.values()], turn)
            last += going[:1] * (not ranked)
        return last

    def standings(self, turn: int, stage: Stage) -> dict[int, Standing]:
        """By place, at the end of a line that `run` gave with this number of turns."""
        network, early = self._meadow.network, turn < 0
        turn = abs(turn)
        rivals, _, nectar = self._rivals(turn + early)
        times, found = self._times(turn, stage.comb.taken.bit_count())[0], {}
        for place, one in {**rivals, self._place: stage}.items():
            standing = network.standing(self._meadow.weigh(one, nectar & ~stage.took, times[place]))
            over = early or times[place].over
            found[place] = standing._replace(points=one.comb.points) if over else standing
        return found

    def _ranked(self, stages: Sequence[Stage], turn: int) -> list[tuple[float, int, Stage]]:
        points, nectar, ranked = self._meadow.points, self._rivals(turn)[2], []
        for stage in stages:
            times, rival = self._times(turn, stage.comb.taken.bit_count())
            own = points(stage, nectar & ~stage.took, times[self._place])
            ranked.append((own - rival, turn, stage))
        return sorted(ranked, key=lambda one: -one[0])

    def _turns(self, stage: Stage, nectar: int) -> Iterator[Stage]:
        meadow, cards, opening = self._meadow, self._cards, stage.opening
        for _, bee, distance in meadow.routes.of(stage.bee):
            filled = [(stage.comb, stage.took)]
            for pile in PILES[bee.cell]:
                if pile := pile & nectar:
                    token = pile & -pile
                    colour = next(n for n, tokens in enumerate(meadow.tokens) if tokens & token)
                    is_large = cards.by_size and bool(token & meadow.large)
                    filled = [
                        (after, took | token)
                        for comb, took in filled
                        for _, after in meadow.best_slots(
                            cards, comb.masks, comb.large, colour, is_large, distance
                        )
                    ] or filled
            for comb, took in filled:
                yield Stage(bee, comb, took, stage, opening)

    def _time(self, turn: int, stage: Stage) -> Time:
        return self._times(turn, stage.comb.taken.bit_count())[0][self._place]

    def _is_over_before(self, turn: int) -> bool:
        """A seat that is later in the round has brought on the end, since this one's last turn."""
        if turn == 1 and self._mover < self._place:
            return False
        later = self._rivals(turn)[1][self._place + 1 :]
        return max(later, default=0) >= self._meadow.components.goal

    def _rivals_after(self, turn: int) -> tuple[dict[int, Stage], list[int], int]:
        """Their stages, everyone's tokens and the nectar left, as this seat has that many turns."""
        stages, tokens, nectar = {}, [0] * self._seats, self._nectar
        wait = (self._place - self._mover - 1) % self._seats
        for place, line in self._lines.items():
            played = turn and turn - ((place - self._mover - 1) % self._seats > wait)
            stage = line[min(played, len(line) - 1)]
            if (beyond := played + 1 - len(line)) > 0:
                points = stage.comb.points + round(_TURN * beyond)
                stage = stage._replace(comb=stage.comb._replace(points=points))
            # A line is planned for points alone, so it may dawdle where a real rival would not.
            at_pace = line[0].comb.taken.bit_count() + round(self._pace * played)
            stages[place], tokens[place] = stage, max(stage.comb.taken.bit_count(), at_pace)
            nectar &= ~stage.took
        return stages, tokens, nectar

    def _times_after(self, turn: int, own: int) -> tuple[list[Time], float]:
        """Each seat's, and the points of the best rival whose line is known."""
        stages, tokens, nectar = self._rivals(turn)
        tokens = [own if place == self._place else held for place, held in enumerate(tokens)]
        goal, mover = self._meadow.components.goal, self._place if turn else self._mover
        times = [
            features.time_of(goal, tokens, n, mover, self._closing) for n in range(self._seats)
        ]
        known = (place for place, line in self._lines.items() if line[1:] or not turn)
        rivals = (self._meadow.points(stages[place], nectar, times[place]) for place in known)
        return times, max(rivals, default=0)


def _varied(ranked: Sequence[tuple[float, int, Stage]], width: int) -> Iterator[Stage]:
    """The best, but only a few that differ in nothing but where their tokens were stored."""
    seen = Counter[tuple[Bee, int]]()
    for _, _, stage in ranked:
        seen[stage.bee, stage.took] += 1
        if seen[stage.bee, stage.took] <= _ALIKE:
            yield stage
            if not (width := width - 1):
                return
