"""The hard bot. It plays each of its best turns on for a few more, in made-up positions."""

import random

from hivegames.bots import search
from hivegames.core.chance import stream
from hivegames.games.apiary.bots.evaluate import FITTED, Evaluator
from hivegames.games.apiary.bots.turn_plans import Planner, Skill
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, State

TRIALS = 72  # For a turn's action. A choice within an action gets a third as many.
_OPTIONS, _NEAR = 6, 6.0  # At most so many are tried, of those within so many VP of the best.
_SEARCHED = (tasks.Buy, tasks.Explore, tasks.KeepCard, tasks.Hibernate, tasks.Bumped)
_OWN = Skill(40, 0.01)
_SHALLOW = Skill(16, 0.01, shallow=True)
_AT_ONCE = 0.4  # The weight of what a move gains at once, since the turns after it are guesses.
_TURNS = 4  # That are played on, whoever's they are.


def plan(seat_view: ApiarySeatView, rng: random.Random) -> list[Move]:
    components = seat_view.components
    state = seat_view.game.sample(seat_view.view, rng)
    planner, task = Planner(components, state, _OWN, rng), state.board.agenda[0]
    share = 3 if isinstance(task, _SEARCHED) else 1
    if share == 1 and not isinstance(move := planner.best(state), moves.Place | moves.Retrieve):
        return [move]
    ranked = planner.ranked(state)
    options = [move for value, move in ranked if value > ranked[0][0] - _NEAR / share**0.5]
    seed = rng.getrandbits(48)

    def trial(option: Move, world: int) -> float:
        chance = stream(seed, world)
        made_up = seat_view.game.sample(seat_view.view, chance)
        return _rollout(components, made_up, option, seat_view.seat, chance)

    return [search.best(options[: _OPTIONS - share + 1], trial, TRIALS // share)]


def _rollout(
    components: Components, state: State, move: Move, seat: int, rng: random.Random
) -> float:
    board = state.board
    seats = range(len(board.players))
    evaluators = [Evaluator(components, board, one, FITTED) for one in seats]
    planners = [Planner(components, state, _SHALLOW, rng, one) for one in seats]
    state = planners[seat].after(state, move)
    begun, at_once = _turns(board), None
    while not state.board.ending and _turns(state.board) <= begun + max(_TURNS, len(seats)):
        if at_once is None and _turns(state.board) > begun:
            at_once = evaluators[seat].value(state)
        planner = planners[state.board.agenda[0].seat]
        state = planner.after(state, planner.best(state))
    values = [evaluators[one].value(state) for one in seats]
    own = values.pop(seat)
    return own - sum(values) / len(values) + _AT_ONCE * (own if at_once is None else at_once)


def _turns(board: Board) -> int:
    return sum(player.turns for player in board.players)
