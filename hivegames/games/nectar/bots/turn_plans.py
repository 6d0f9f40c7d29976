"""The ways to play one turn, found by a beam search."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hivegames.games.nectar.bots.evaluate import Evaluator
from hivegames.games.nectar.rules import flying, legality, turns
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Send
from hivegames.games.nectar.rules.state import Board


class Skill(NamedTuple):
    beam: int
    tactics: bool  # Boosts, chains, and an eye on the rivals.
    noise: float  # Random points added to each line.
    thrift: float = 0  # What a move must gain to be worth making.
    haste: float = 0  # What it adds for each point that is banked at once.
    raids: int = 0  # Lines kept beyond the beam, of moves that all take or pass nectar.


_MOST_STEPS = 8


class Line(NamedTuple):
    worth: float
    board: Board
    moves: tuple[Move, ...]
    raiding: bool = True  # Such a line may lose points on its way to a sting.

    def is_last(self, seat: int) -> bool:
        """Whether the game ends with it, for this seat at least."""
        return bool(self.board.ending) or seat in self.board.finished

    def whole(self, seat: int) -> list[Move]:
        return [*self.moves] if self.is_last(seat) else [*self.moves, End()]


def lines_of_turn(
    layout: Layout,
    board: Board,
    skill: Skill,
    rng: random.Random,
    worth: Callable[[Board], float] | None = None,
) -> list[Line]:
    """The best first. Without a `worth`, it goes by set prices."""
    worth_of, seat = worth or Evaluator(layout, board, skill.tactics).worth, board.turn
    beam = [Line(worth_of(board) + skill.haste * sum(board.banks[seat]), board, ())]
    found = beam[:] if board.moved else []
    seen = set()
    for _ in range(_MOST_STEPS):
        lines = []
        for line in beam:
            for after, moves in options(layout, line.board, skill):
                if (key := (after.bees, after.banks, after.nectar)) not in seen:
                    seen.add(key)
                    points = worth_of(after) + rng.random() * skill.noise
                    points += skill.haste * sum(after.banks[seat])
                    points -= skill.thrift * len(line.moves + moves)
                    raiding = line.raiding and (
                        after.nectar != line.board.nectar or not isinstance(moves[-1], Fly)
                    )
                    lines.append(Line(points, after, line.moves + moves, raiding))
        lines.sort(key=lambda line: -line.worth)
        found += [line for line in lines if line.board.moved or line.is_last(seat)]
        going = [line for line in lines if not line.is_last(seat)]
        raids = [line for line in going[skill.beam :] if line.raiding]
        beam = going[: skill.beam] + raids[: skill.raids]
        if not beam or seat in lines[0].board.finished:
            break
    return sorted(found, key=lambda line: -line.worth)


def varied(lines: list[Line], seat: int) -> list[Line]:
    """Turns that differ only in which bee is where are one option."""
    found: dict[object, Line] = {}
    for line in lines:
        swarm = frozenset((bee.cell, bee.load) for bee in line.board.swarm(seat))
        found.setdefault((swarm, line.board.banks), line)
    return list(found.values())


def options(layout: Layout, board: Board, skill: Skill) -> Iterator[tuple[Board, tuple[Move, ...]]]:
    """The flights and passes that are worth trying, each with the board after it."""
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
            fuel = flying.fuels(not bee.stepped, bee.load, len(path) - 1)[0]
            # A boost costs points, so it is tried only where it might pay.
            cost = sum(fuel.boosts)
            if not cost or cell in aims or (cell in beside and cost * 2 < sum(bee.load)):
                fly = Fly(bee.cell, cell, fuel)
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
