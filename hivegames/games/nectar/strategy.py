"""The bots. All plan a whole turn; easy knows only the step."""

import random

from hivegames.core import hexes
from hivegames.core.side import AnySide
from hivegames.games.nectar import foresight
from hivegames.games.nectar.layout import Layout
from hivegames.games.nectar.lines import Skill, lines_of_turn
from hivegames.games.nectar.moves import End, Move, Put
from hivegames.games.nectar.rules import layout_of
from hivegames.games.nectar.state import Board

SKILLS = {"easy": Skill(1, False, 0.25, haste=1), "normal": Skill(4, True, 0.02)}
LEVELS = (*SKILLS, "hard")


def plan(side: AnySide, level: str, rng: random.Random) -> list[Move]:
    layout, board = layout_of(side.game), side.view.board
    if board.phase == "act" and level == "hard":
        return foresight.plan_turn(layout, board, rng)
    if board.phase == "act":
        return plan_turn(layout, board, SKILLS[level], rng)
    if board.phase == "put":
        own = [bee.cell for bee in board.swarm(side.seat)]
        puts: list[Put] = side.legal_moves
        return [min(puts, key=lambda put: min(hexes.distance(put.cell, cell) for cell in own))]
    return [rng.choice(side.legal_moves)]


def plan_turn(
    layout: Layout, board: Board, skill: Skill, rng: random.Random, may_pass: bool = True
) -> list[Move]:
    lines = lines_of_turn(layout, board, skill, rng, may_pass)
    return lines[0].whole(board.turn) if lines else [End()]
