"""Apiary, for the judge. A position is valued after the action, before the market refills."""

import random
from typing import Any

from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Network, Outlook
from hivegames.games.apiary import INFO
from hivegames.games.apiary.bots import features
from hivegames.games.apiary.bots.evaluate import turns_to_come
from hivegames.games.apiary.bots.features import Describer
from hivegames.games.apiary.bots.turn_plans import Planner, Skill
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View

_QUICK, _THOROUGH = Skill(16, 0), Skill(40, 0)
_IN_A_TRIAL = Skill(16, 0.01, shallow=True)
_CANDIDATES, _NEAR = 6, 5.0  # At most so many are tried, of those within so many VP of the best.
_JUDGED = (tasks.Draft, tasks.Buy, tasks.Explore, tasks.KeepCard, tasks.Hibernate, tasks.Bumped)


class ApiaryForecaster(Forecaster[Components, State, Move, View]):
    name, guesses, trials, turns, win = INFO.name, features.GUESSES, 72, 4, 0

    def __init__(self, game: Any, network: Network | None = None) -> None:
        super().__init__(game, network)
        self._describe = Describer(self.components).describe

    def ends_turn(self, state: State) -> bool:
        agenda = state.board.agenda
        return not agenda or (isinstance(agenda[0], tasks.Turn) and agenda[0].acted)

    def features(self, state: State) -> list[list[int]]:
        return [self._describe(state, seat) for seat in range(len(state.board.players))]

    def candidates(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        planner = self._planner(state, _THOROUGH, rng)
        if not isinstance(state.board.agenda[0], _JUDGED):
            move = planner.best(state)
            if not isinstance(move, moves.Place | moves.Retrieve):
                return [(move,)]
        ranked = planner.ranked(state)[:_CANDIDATES]
        return [(move,) for value, move in ranked if value > ranked[0][0] - _NEAR]

    def ranked(self, state: State, rng: random.Random) -> list[tuple[float, Move]]:
        """By the network alone, and without seed cards."""
        return self._planner(state, _THOROUGH, rng).ranked(state)

    def quick_plan(self, state: State, rng: random.Random, noise: float = 0) -> list[Move]:
        return [self._planner(state, _QUICK._replace(noise=noise), rng).best(state)]

    def trial_plan(self, state: State, rng: random.Random) -> list[Move]:
        """By set prices, which are far quicker."""
        return [Planner(self.components, state, _IN_A_TRIAL, rng).best(state)]

    def trials_for(self, view: View) -> int:
        return self.trials if isinstance(view.board.agenda[0], tasks.Turn) else self.trials // 3

    def outlook(self, state: State, seat: int, rng: random.Random) -> Outlook:
        """The mean over its turns: a later one is better informed, but has more luck in it."""
        ends = [*self.played_on(state, rng)]
        valued = ends[-1:] if ends[-1].board.ending else ends
        margins, chances = zip(*(self.value(one, seat) for one in valued), strict=True)
        return Outlook(sum(margins) / len(valued), sum(chances) / len(valued))

    def _points(self, state: State, seat: int, last_turn: bool) -> float:
        if not last_turn:
            return self.network.points(self.network.weigh(self._describe(state, seat)))
        board, components = state.board, self.components
        player, track = board.players[seat], components.numbers.favor
        favor = min(player.favor + sum(storage.usual_overflow(components, player)), len(track) - 1)
        return scoring.total(components, board, seat) + track[favor] - track[player.favor]

    def _planner(self, state: State, skill: Skill, rng: random.Random) -> Planner:
        board, seat = state.board, state.board.agenda[0].seat
        rivals = [other for other in range(len(board.players)) if other != seat]
        last_turn = not turns_to_come(board, seat)  # Then its score can simply be counted.

        def lead(after: State) -> float:
            theirs = sum([self._points(after, rival, False) for rival in rivals]) / len(rivals)
            return self._points(after, seat, last_turn) - theirs

        drafted = all(player.faction and player.mat for player in state.board.players)
        return Planner(self.components, state, skill, rng, value=lead if drafted else None)
