"""Mines puzzles from bots' games, proves each, and writes them to data/GAME/puzzles.yaml."""

import argparse
import itertools
import math
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

import msgspec
import yaml
from msgspec.structs import replace
from tqdm import tqdm

from build_scripts.arguments import add_jobs, add_names
from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.chance import stream
from hivegames.core.hexes import ORIGIN, cell_text
from hivegames.core.match import Match, Step
from hivegames.core.positions import LEARNER
from hivegames.games.nectar.rules.moves import Fly
from hivegames.games.nectar.rules.state import Bee
from hivegames.storage import atomic
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.puzzles.proof import Turn, prove
from hivegames.teaching.puzzles.puzzle import Level, Puzzle, puzzle_file, turn_of

_LEVELS: tuple[Level, ...] = get_args(Level)
_EACH = 8  # Puzzles of a level.
_GAMES = 10_000  # The most that are looked through for them.
_HEADER = "# Made by `run.py puzzles`, and proved by `hivegames check`. See docs/coach.md.\n"


def _by_moves(table: TableSetup, earlier: Sequence[Step], played: Sequence[Step]) -> TableSetup:
    return replace(table, moves=tuple(str(step.move) for step in earlier))


def _cleared(table: TableSetup, earlier: Sequence[Step], played: Sequence[Step]) -> TableSetup:
    """Without the nectar that the turn left alone, which would give too many lines to try."""
    board = played[0].before.board
    visited = {step.move.end for step in played if isinstance(step.move, Fly)}

    def written(bee: Bee) -> str:
        load = "+".join(map(str, bee.load)) * (bee.seat == LEARNER or bee.cell in visited)
        return cell_text(bee.cell or ORIGIN) + f" with {load}" * bool(load)

    position = {
        "mine": [*map(written, board.swarm(LEARNER))],
        "rivals": [[*map(written, board.swarm(1))]],
        "nectar": {cell_text(cell): value for cell, value in board.nectar if cell in visited},
    }
    return TableSetup(position=position)


class Source(NamedTuple):
    """Where the puzzles of one level are found."""

    least: int  # The smallest goal that is worth asking for.
    moves: range  # In the shortest solution.
    table: TableSetup = TableSetup()
    bots: str = "normal"
    trays: tuple[int, ...] = ()  # In a race, the numbers of tiles that may be left.
    set_out: Callable[[TableSetup, Sequence[Step], Sequence[Step]], TableSetup] = _by_moves


def _comb(tiles: int, cores: int, *trays: int) -> Source:
    return Source(cores, range(2, 9), TableSetup("puzzle", options={"tiles": tiles}), "hard", trays)


def _meadow(least: int, moves: range) -> Source:
    return Source(least, moves, TableSetup(position={"round": 1}), set_out=_cleared)


SOURCES = {
    "honeycombs": (_comb(7, 1, 2, 3), _comb(13, 2, 3), _comb(19, 3, 4)),
    "beez": (Source(6, range(2, 3)), Source(11, range(2, 4)), Source(12, range(3, 9))),
    "nectar": (_meadow(2, range(2, 4)), _meadow(4, range(3, 5)), _meadow(5, range(4, 12))),
    "apiary": (Source(6, range(2, 4)), Source(8, range(3, 6)), Source(10, range(5, 12))),
}


class Find(NamedTuple):
    hardness: float
    puzzle: Puzzle


def mine(game: str, level: Level, seed: int) -> Find | None:
    """A puzzle from one game, if it has any."""
    pack, teacher = load_pack(catalogue.spec(game)), catalogue.teacher(game)
    source = SOURCES[game][_LEVELS.index(level)]
    dealt = replace(source.table, seed=seed)
    match, bot = dealt.match(pack, teacher), Bot(pack.spec, pack.components, source.bots)
    play_out(match, [bot] * match.players, bool(source.trays), seed)
    starts = [*_starts(game, source, match)]
    stream("puzzles", seed).shuffle(starts)
    for moves in starts:
        turn = turn_of(match.rewound(moves), teacher)
        played = [*itertools.takewhile(partial(_within, turn), match.steps[moves:])]
        try:
            if (goal := _goal(turn, played)) < source.least:
                continue
            table = source.set_out(dealt, match.steps[:moves], played)
            solutions, positions = prove(turn_of(table.match(pack, teacher), teacher), goal)
        except ValueError:
            continue
        shortest = tuple(map(str, solutions[0].moves))
        hardness = len(shortest) + math.log(positions / len(solutions))
        if len(shortest) in source.moves:
            return Find(hardness, Puzzle(f"{seed}-{moves}", level, goal, table, shortest))
    return None


def _within(turn: Turn, step: Step) -> bool:
    return not turn.is_over(step.before)


def _starts(name: str, source: Source, match: Match) -> Iterator[int]:
    """The numbers of moves after which the first seat has its first real choice of a turn."""
    game, kind, began = match.game, catalogue.spec(name).forecaster, False
    assert kind is not None
    forecaster = None if source.trays else kind(game)
    for moves, step in enumerate(match.steps):
        if forecaster is None:
            yield from [moves] * (len(game.view(step.before, LEARNER).tray) in source.trays)
            continue
        began |= forecaster.begins_turn(step.before) and step.seat == LEARNER
        if began and game.legal_moves(step.before, step.seat)[1:]:
            began = False
            yield from [moves] * forecaster.is_under_way(step.before)


def _goal(turn: Turn, played: Sequence[Step]) -> int:
    """The most that can be had, or where that is too hard to find, what the bot made of it."""
    if turn.kind.ceiling(turn.game, turn.start.state) == math.inf:
        return max(turn.added(line.state) for line in turn.lines(math.inf))
    last = played[-1]
    return turn.added(turn.game.apply(last.before, last.seat, last.move, 0)[0])


def write(game: str, jobs: int | None) -> None:
    puzzles = []
    for number, level in enumerate(_LEVELS):
        seeds = range(number * _GAMES, (number + 1) * _GAMES)
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            found = itertools.islice(
                filter(None, pool.imap(partial(mine, game, level), seeds)), _EACH
            )
            finds = [*tqdm(found, f"{game}, {level}", _EACH, disable=None, leave=False)]
        for _, puzzle in sorted(finds, key=lambda find: find.hardness):
            plain = msgspec.json.decode(msgspec.json.encode(puzzle))
            puzzles.append(plain | {"table": {k: v for k, v in plain["table"].items() if v}})
    text = yaml.safe_dump({"puzzles": puzzles}, sort_keys=False, default_flow_style=None, width=96)
    atomic.write(puzzle_file(game), (_HEADER + text).encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py puzzles", description=__doc__)
    add_names(parser, tuple(SOURCES), "GAME")
    add_jobs(parser)
    call = parser.parse_args()
    for game in call.names:
        write(game, call.jobs)


if __name__ == "__main__":
    main()
