"""The hard bot. It plays each of its best turns on for a few more, with made-up rolls."""

import random

from hivegames.bots import search
from hivegames.core.chance import stream
from hivegames.games.nectar.bots.evaluate import Evaluator
from hivegames.games.nectar.bots.turn_plans import Line, Skill, lines_of_turn, varied
from hivegames.games.nectar.rules import turns
from hivegames.games.nectar.rules.components import FACES
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import End, Move
from hivegames.games.nectar.rules.state import Board

TRIALS = 130
_OPTIONS = 12
_OWN = Skill(12, True, 0.02)
_HASTY = Skill(1, True, 0)
_TURNS = 3  # That are played on, whoever's they are.
_WIN = 6.0  # In points, beyond the bank that wins.


def plan_turn(layout: Layout, board: Board, rng: random.Random) -> list[Move]:
    lines = lines_of_turn(layout, board, _OWN, rng)
    if not lines or lines[0].is_last(board.turn):
        return lines[0].whole(board.turn) if lines else [End()]
    seed, seat = rng.getrandbits(48), board.turn

    def trial(line: Line, world: int) -> float:
        return _played_on(layout, line.board, seat, stream(seed, world))

    return search.best(varied(lines, seat)[:_OPTIONS], trial, TRIALS).whole(seat)


def _played_on(layout: Layout, board: Board, seat: int, rng: random.Random) -> float:
    for face in [rng.choice(FACES) for _ in range(max(_TURNS, len(board.playing) - 1))]:
        board = _passed_on(layout, board)
        if board.ending or seat in board.finished:
            break
        board, _ = turns.roll(layout, board, face)
        while board.phase == "put":
            board, _ = turns.put(layout, board, layout.free_fields(board)[:1])
        if lines := lines_of_turn(layout, board, _HASTY, rng):
            board = lines[0].board
    rivals = [_standing(layout, board, other) for other in range(len(board.banks)) if other != seat]
    return _standing(layout, board, seat) - sum(rivals) / len(rivals)


def _passed_on(layout: Layout, board: Board) -> Board:
    over = board.ending or board.phase == "roll"
    return board if over else turns.end_turn(layout, board, [])[0]


def _standing(layout: Layout, board: Board, seat: int) -> float:
    if seat in board.finished:
        return layout.components.target + _WIN / board.place(seat)
    if board.ending:
        return sum(board.banks[seat])
    return Evaluator(layout, board, True, seat).worth(board)
