"""Nectar, for the judge. Its worlds go through the faces of the die in turn."""

import functools
import random
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Network, Outlook, outlook_of
from hivegames.core.chance import Chance
from hivegames.games.nectar import INFO
from hivegames.games.nectar.bots import features
from hivegames.games.nectar.bots.evaluate import Evaluator
from hivegames.games.nectar.bots.features import SEAT_AT, Describer
from hivegames.games.nectar.bots.finishing import finishing_turn
from hivegames.games.nectar.bots.turn_plans import Line, Skill, lines_of_turn, varied
from hivegames.games.nectar.rules import turns
from hivegames.games.nectar.rules.components import FACES, Components
from hivegames.games.nectar.rules.game import layout_of
from hivegames.games.nectar.rules.moves import End, Move
from hivegames.games.nectar.rules.state import Board, State, View

_QUICK, _THOROUGH, _WIDE = (
    Skill(beam, True, 0, thrift=0.001, raids=beam // 2) for beam in (6, 30, 150)
)
_CANDIDATES, _NEAR = 10, 5.0  # At most so many are tried, of those within so many points.
_FINISH = 100  # No hope of a larger margin is worth putting off the finish.
_describer = functools.lru_cache(maxsize=2)(Describer)


class NectarForecaster(Forecaster[Components, State, Move, View]):
    name, guesses, trials, turns, win = INFO.name, features.GUESSES, 120, 1, 12
    slack = 1.2

    def __init__(self, game: Any, network: Network | None = None) -> None:
        super().__init__(game, network)
        self._layout = layout_of(game)
        self._describe = _describer(self._layout).describe
        self._of_swarm = functools.cache(self.network.weigh)
        self._replies: dict[Board, Board] = {}
        self._at_best: dict[Board, Board] = {}

    def ends_turn(self, state: State) -> bool:
        return state.board.phase == "roll"

    def begins_turn(self, state: State) -> bool:
        return state.board.phase in ("comb", "roll")

    def is_under_way(self, state: State) -> bool:
        return state.board.phase != "comb"

    def at_set_prices(self, start: State, end: State, seat: int) -> float:
        """A win counts for no more than a margin could."""
        worth, most = Evaluator(self._layout, start.board, True, seat).worth(end.board), self.win
        return max(-most, min(most + 2, worth))

    def features(self, state: State) -> list[list[int]]:
        return [[*swarm, *rest] for swarm, rest in self._describe(state.board, state.board.turn)]

    def candidates(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        return self._plans(state, _THOROUGH, rng)

    def alternatives(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        """An expert's search may drop a raid that begins with quiet moves. A review has time."""
        return self._plans(state, _WIDE, rng)

    def _plans(self, state: State, skill: Skill, rng: random.Random) -> list[tuple[Move, ...]]:
        board = state.board
        if board.phase != "act":
            return [(move,) for move in self.game.legal_moves(state, board.turn)]
        lines = varied(self._lines(board, skill, rng), board.turn)[:_CANDIDATES]
        finishes = lines and board.turn in lines[0].board.finished
        if not finishes and (finish := finishing_turn(self._layout, board)):
            return [finish]
        near = [line for line in lines if line.worth > lines[0].worth - _NEAR]
        return [tuple(line.whole(board.turn)) for line in near] or [(End(),)]

    def quick_plan(self, state: State, rng: random.Random, noise: float = 0) -> Sequence[Move]:
        board = state.board
        if board.phase != "act":
            return [rng.choice(self.game.legal_moves(state, board.turn))]
        lines = self._lines(board, _QUICK._replace(noise=noise), rng)
        return lines[0].whole(board.turn) if lines else [End()]

    def making_the_most(self, state: State, rng: random.Random) -> State:
        """The one long raid that a roll pays for is beyond the quick search."""
        while state.board.phase == "put":
            state = self.after(state, self.quick_plan(state, rng))
        if state.board.phase != "act" or state.board.ending:
            return state
        if (rolled := replace(state.board, die=None)) not in self._at_best:
            self._at_best[rolled] = self.after(state, self.alternatives(state, rng)[0]).board
        return State(self._at_best[rolled], state.chance)

    def made_up(self, view: View, rng: random.Random, world: int) -> State:
        wanted = self._face(world)
        while True:
            state = self.game.sample(view, rng)
            if state.chance.draw()[0].choice(FACES) == wanted:
                return state

    def after_turn(self, state: State, rng: random.Random) -> State:
        """Faces that bring nothing lead to the same board, which is played only once."""
        if state.board.ending or not self.ends_turn(state):
            return super().after_turn(state, rng)
        state = self.after(state, self.quick_plan(state, rng))
        if (rolled := replace(state.board, die=None)) not in self._replies:
            self._replies[rolled] = super().after_turn(state, rng).board
        return State(self._replies[rolled], state.chance)

    def value(self, state: State, seat: int) -> Outlook:
        return self._value(state.board, seat, state.board.turn)

    def _value(self, board: Board, seat: int, following: int) -> Outlook:
        network = self.network
        if board.ending:
            return super().value(State(board, Chance(0)), seat)
        standings = [
            network.standing(self._of_swarm(swarm) + network.weigh(rest, SEAT_AT))
            for swarm, rest in self._describe(board, following)
        ]
        outlook = outlook_of(standings, seat)
        if board.finished:  # The rest are playing for places.
            return Outlook(outlook.margin, float(seat == board.finished[0]))
        return outlook

    def _lines(self, board: Board, skill: Skill, rng: random.Random) -> list[Line]:
        following = turns.end_turn(self._layout, board, [])[0].turn

        short = self._layout.short(board, board.turn)
        hopeless = board.supply is not None and board.loose < short  # Then nobody else should win.

        def worth(after: Board) -> float:
            finish = _FINISH * (board.turn in after.finished or (hopeless and bool(after.ending)))
            return finish + self.worth(self._value(after, board.turn, following))

        return lines_of_turn(self._layout, board, skill, rng, worth=worth)

    def _face(self, world: int) -> int:
        """A blank and a bloom take turns, so that any few worlds are a fair sample."""
        blanks, blooms = self._layout.blanks, sorted(self._layout.die, reverse=True)
        order = sorted(FACES, key=lambda face: (blanks if face in blanks else blooms).index(face))
        return order[world % len(FACES)]
