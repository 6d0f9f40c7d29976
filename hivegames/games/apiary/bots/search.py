"""The hard bot. It plays each of its best turns on for a few more, in made-up positions."""

import random

from hivegames.bots import search
from hivegames.core.chance import stream
from hivegames.core.seat_view import AnySeatView
from hivegames.games.apiary.bots.evaluate import SHREWD, Judge
from hivegames.games.apiary.bots.turn_plans import Skill, Trier
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, State

TRIALS = 72  # For a turn's action. A choice within an action gets a third as many.
_OPTIONS, _NEAR = 6, 6.0  # At most so many are tried, of those within so many VP of the best.
_WEIGHTY = (tasks.Buy, tasks.Explore, tasks.KeepCard, tasks.Hibernate, tasks.Bumped)
_OWN = Skill(40, 0.01)
_HASTY = Skill(16, 0.01, hasty=True)
_IN_HAND = 0.4  # The weight of what a move gains at once, since the turns after it are guesses.
_TURNS = 4  # That are played on, whoever's they are.


def plan(seat_view: AnySeatView, rng: random.Random) -> list[Move]:
    components: Components = seat_view.game.components
    state = seat_view.game.sample(seat_view.view, rng)
    trier, task = Trier(components, state, _OWN, rng), state.board.agenda[0]
    share = 3 if isinstance(task, _WEIGHTY) else 1
    if share == 1 and not isinstance(move := trier.best(state), moves.Place | moves.Retrieve):
        return [move]
    ranked = trier.ranked(state)
    options = [move for worth, move in ranked if worth > ranked[0][0] - _NEAR / share**0.5]
    seed = rng.getrandbits(48)

    def trial(option: Move, world: int) -> float:
        chance = stream(seed, world)
        return _played_on(
            components,
            seat_view.game.sample(seat_view.view, chance),
            option,
            seat_view.seat,
            chance,
        )

    return [search.best(options[: _OPTIONS - share + 1], trial, TRIALS // share)]


def _played_on(
    components: Components, state: State, move: Move, seat: int, rng: random.Random
) -> float:
    board = state.board
    seats = range(len(board.players))
    judges = [Judge(components, board, one, SHREWD) for one in seats]
    triers = [Trier(components, state, _HASTY, rng, one) for one in seats]
    state = triers[seat].after(state, move)
    begun, at_once = _turns(board), None
    while not state.board.ending and _turns(state.board) <= begun + max(_TURNS, len(seats)):
        if at_once is None and _turns(state.board) > begun:
            at_once = judges[seat].worth(state)
        trier = triers[state.board.agenda[0].seat]
        state = trier.after(state, trier.best(state))
    worths = [judges[one].worth(state) for one in seats]
    own = worths.pop(seat)
    return own - sum(worths) / len(worths) + _IN_HAND * (own if at_once is None else at_once)


def _turns(board: Board) -> int:
    return sum(player.turns for player in board.players)
