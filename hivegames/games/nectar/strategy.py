"""The bots. Both plan a whole turn by a beam search; easy knows only the step."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.side import AnySide
from hivegames.games.nectar import flying, legality, turns
from hivegames.games.nectar.judging import Judge
from hivegames.games.nectar.layout import Layout
from hivegames.games.nectar.moves import Chain, End, Fly, Move, Put, Send
from hivegames.games.nectar.rules import layout_of
from hivegames.games.nectar.state import Board


class Skill(NamedTuple):
    beam: int
    tactics: bool  # Boosts, chains, and an eye on the rivals.
    whim: float
    thrift: float = 0  # What a move must gain to be worth making.


SKILLS = {"easy": Skill(1, False, 0.25), "normal": Skill(4, True, 0.02)}
LEVELS = tuple(SKILLS)
_MOST_STEPS = 8


class Line(NamedTuple):
    worth: float
    board: Board
    moves: tuple[Move, ...]


def plan(side: AnySide, level: str, rng: random.Random) -> list[Move]:
    layout, board = layout_of(side.game), side.view.board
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
    """Unless it `may_pass`, the plan opens with no pass but one that banks."""
    judge, seat = Judge(layout, board, skill.tactics), board.turn
    beam = [Line(judge.worth(board), board, ())]
    best = beam[0] if board.moved else None
    seen = set()
    for _ in range(_MOST_STEPS):
        lines = []
        for line in beam:
            for after, moves in _options(layout, line.board, skill):
                if not (may_pass or line.moves) and _only_passes(board, after, moves):
                    continue
                if (key := (after.bees, after.banks, after.nectar)) not in seen:
                    seen.add(key)
                    worth = judge.worth(after) + rng.random() * skill.whim
                    worth -= skill.thrift * len(line.moves + moves)
                    lines.append(Line(worth, after, line.moves + moves))
        lines.sort(key=lambda line: -line.worth)
        for line in lines:
            over = line.board.ending or seat in line.board.finished
            if (over or line.board.moved) and (best is None or line.worth > best.worth):
                best = line
        beam = [n for n in lines if not n.board.ending and seat not in n.board.finished][
            : skill.beam
        ]
        if best and (not beam or seat in best.board.finished):
            break
    if best is None:
        return [End()]
    return (
        [*best.moves] if best.board.ending or seat in best.board.finished else [*best.moves, End()]
    )


def _only_passes(before: Board, after: Board, moves: tuple[Move, ...]) -> bool:
    return isinstance(moves[0], Chain) and after.banks == before.banks


def _options(
    layout: Layout, board: Board, skill: Skill
) -> Iterator[tuple[Board, tuple[Move, ...]]]:
    terrain, swarm = layout.terrain, board.swarm(board.turn)
    aims = {*(cell for cell, _ in board.nectar), *(bee.cell for bee in board.bees)}
    aims.update(terrain.home(board, board.turn))
    for bee in swarm:
        assert bee.cell is not None
        reach = flying.reach_of(bee) if skill.tactics else int(not bee.stepped)
        beside = {
            c
            for other in swarm
            if other is not bee and other.cell
            for c in terrain.near[other.cell]
        }
        for cell, path in terrain.paths(board, bee, reach).items():
            step, boosts = flying.fuels(not bee.stepped, bee.load, len(path) - 1)[0]
            # A boost costs points, so it is tried only where it might pay.
            if not boosts or cell in aims or (cell in beside and sum(boosts) * 2 < sum(bee.load)):
                fly = Fly(bee.cell, cell, step, boosts)
                after, _ = turns.fly(layout, board, fly, path)
                if after.phase == "send":
                    send = legality.legal_moves(layout, after)[0]
                    assert isinstance(send, Send)
                    yield turns.send(layout, after, send.cell)[0], (fly, send)
                else:
                    yield after, (fly,)
        for other in flying.linked(swarm, bee) if skill.tactics and bee.load else ():
            assert other.cell is not None
            after, passes = board, list[Chain]()
            for value in reversed(bee.load):
                if after.turn == board.turn and not after.ending:
                    passes.append(Chain(value, bee.cell, other.cell))
                    after, _ = turns.chain(layout, after, passes[-1])
            yield after, tuple(passes)
