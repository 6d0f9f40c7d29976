"""The bots. All plan a whole turn; easy knows only the step."""

import random

from hivegames.bots.judge import expert_plan
from hivegames.core import hexes
from hivegames.games.nectar.bots import search
from hivegames.games.nectar.bots.forecaster import NectarForecaster
from hivegames.games.nectar.bots.turn_plans import Skill, lines_of_turn
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import End, Move, Put
from hivegames.games.nectar.rules.state import Board

SKILLS = {"easy": Skill(1, False, 0.25, haste=1), "normal": Skill(4, True, 0.02)}
LEVELS = (*SKILLS, "hard", "expert")


def plan(seat_view: NectarSeatView, level: str, rng: random.Random) -> list[Move]:
    if level == "expert":
        return expert_plan(NectarForecaster(seat_view.game), seat_view.view, seat_view.seat, rng)
    layout, board = layout_of(seat_view.game), seat_view.view.board
    if board.phase == "act" and level == "hard":
        return search.plan_turn(layout, board, rng)
    if board.phase == "act":
        return plan_turn(layout, board, SKILLS[level], rng)
    if board.phase == "put":
        own = [bee.cell for bee in board.swarm(seat_view.seat) if bee.cell]
        puts = map(Put, layout.free_fields(board))
        return [min(puts, key=lambda put: min(hexes.distance(put.cell, cell) for cell in own))]
    return [rng.choice(seat_view.legal_moves)]


def plan_turn(layout: Layout, board: Board, skill: Skill, rng: random.Random) -> list[Move]:
    lines = lines_of_turn(layout, board, skill, rng)
    return lines[0].whole(board.turn) if lines else [End()]
