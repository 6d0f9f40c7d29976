"""The hard bot. It plays each of its best turns on for a few more, in made-up positions."""

import random

from hivegames.bots import search
from hivegames.core.chance import stream
from hivegames.core.side import AnySide
from hivegames.games.apiary import moves, tasks
from hivegames.games.apiary.components import Components
from hivegames.games.apiary.judging import Judge
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.state import State
from hivegames.games.apiary.trying import Skill, Trier

TRIALS = 60
_OPTIONS = 6
_OWN = Skill(40, 0.01)
_HASTY = Skill(16, 0.01, hasty=True)
_IN_HAND = 0.4  # The weight of what a move gains at once, since the turns after it are guesses.
_TURNS = 4  # That are played on, whoever's they are.


def plan(side: AnySide, rng: random.Random) -> list[Move]:
    box: Components = side.game.components
    state = side.game.sample(side.view, rng)
    trier, task = Trier(box, state, _OWN, rng), state.board.agenda[0]
    move = trier.best(state)
    if not isinstance(task, tasks.Turn) or not isinstance(move, moves.Place | moves.Retrieve):
        return [move]
    seed = rng.getrandbits(48)

    def trial(option: tuple[float, Move], world: int) -> float:
        chance = stream(seed, world)
        later = _played_on(box, side.game.sample(side.view, chance), option[1], side.seat, chance)
        return later + _IN_HAND * option[0]

    return [search.best(trier.actions(state)[:_OPTIONS], trial, TRIALS)[1]]


def _played_on(box: Components, state: State, move: Move, seat: int, rng: random.Random) -> float:
    board = state.board
    seats = range(len(board.players))
    judges = [Judge(box, board, one) for one in seats]
    triers = [Trier(box, state, _HASTY, rng, one) for one in seats]
    state = triers[seat].after(state, move)
    last = sum(player.turns for player in board.players) + max(_TURNS, len(seats))
    while not state.board.ending and sum(p.turns for p in state.board.players) <= last:
        trier = triers[state.board.agenda[0].seat]
        state = trier.after(state, trier.best(state))
    worths = [judges[one].worth(state) for one in seats]
    return worths.pop(seat) - sum(worths) / len(worths)
