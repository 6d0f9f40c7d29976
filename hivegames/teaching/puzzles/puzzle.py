"""A game's puzzles, as read from data/<game>/puzzles.yaml."""

import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from hivegames.core.match import Match
from hivegames.core.positions import LEARNER
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.positions import TableSetup, read_move
from hivegames.teaching.puzzles.proof import Turn, prove
from hivegames.teaching.teacher import AnyTeacher

Level = Literal["easy", "medium", "hard"]


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # Progress is kept by it.
    level: Level
    goal: int
    table: TableSetup
    solution: tuple[str, ...]  # One of them, for the ghost hand to show.


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    puzzles: tuple[Puzzle, ...]


def puzzle_file(game: str) -> Path:
    return folders.DATA / game / "puzzles.yaml"


def load_puzzles(game: str) -> tuple[Puzzle, ...]:
    return convert(puzzle_file(game), read_yaml(puzzle_file(game)), _File).puzzles


def of_the_day(puzzles: int, day: datetime.date) -> int:
    """Its place in the list. Each comes round once before any does again."""
    # A prime stride, so that easy days and hard ones are mixed.
    return day.toordinal() * 7919 % puzzles


def turn_of(match: Match, teacher: AnyTeacher) -> Turn:
    assert teacher.puzzles is not None
    return Turn(teacher.puzzles, match.game, match.state)


def check_puzzle(puzzle: Puzzle, pack: Pack, teacher: AnyTeacher) -> None:
    """Raises ValueError."""
    match = puzzle.table.match(pack, teacher)
    turn = turn_of(match, teacher)
    if LEARNER not in match.to_move or turn.is_over(match.state):
        raise ValueError("it is not the first seat’s turn")
    solutions = [line.moves for line in prove(turn, puzzle.goal).solutions]
    if tuple(read_move(match, text) for text in puzzle.solution) not in solutions:
        raise ValueError("its `solution` is not one of those that were found")
