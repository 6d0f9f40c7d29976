"""`hivegames new-pack` and `hivegames check`. Each returns what to print, or raises FileProblem."""

import argparse
import contextlib
import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from hivegames import catalogue
from hivegames.bots.pack_trial import setups
from hivegames.core.text.words import count
from hivegames.storage import folders
from hivegames.storage.packs.finding import find_pack, pack_folder
from hivegames.storage.packs.new_pack import write_pack
from hivegames.storage.packs.pack import Pack, game_of
from hivegames.storage.problem import FileProblem
from hivegames.teaching.lessons import lesson_files, load_lesson
from hivegames.teaching.pictured import picture
from hivegames.teaching.puzzles.puzzle import check_puzzle, load_puzzles, puzzle_file
from hivegames.teaching.rulebook import load_rulebook
from hivegames.teaching.run import scripted_starts
from hivegames.teaching.tips import load_tips


def new_pack(call: argparse.Namespace) -> str:
    path = write_pack(call.spec, call.folder)
    folder = f'"{call.folder}"' if os.name == "nt" else shlex.quote(str(call.folder))
    return (
        f"Wrote {path}. Edit it, and then:\n"
        f"  hivegames check {folder}\n"
        f"  hivegames play {call.spec.name} --pack {folder}"
    )


def check(folder: Path | None) -> str:
    from hivegames.scenes.setup.checking import checked_pack, warnings

    if folder is None:
        packs = (checked_pack(catalogue.spec(g), folders.DATA / g) for g in catalogue.GAMES)
        return "\n".join(map(_check_teaching, packs))
    folder = pack_folder(folder)
    pack = checked_pack(catalogue.spec(game_of(folder, catalogue.GAMES)), folder)
    for warning in warnings(pack):
        print(f"{find_pack(folder).path}: warning: {warning}", file=sys.stderr)
    return (
        f"{folder}: no faults. It is a pack for {pack.spec.title}, with "
        f"{count(len(pack.pictures), 'picture')} of its own. "
        f"All {len(setups(pack))} setups can be dealt, and the trial games ended."
    )


def _check_teaching(pack: Pack) -> str:
    teacher, lessons = catalogue.teacher(pack.spec.name), lesson_files(pack.spec.name)
    for path in lessons:
        with _blaming(path):
            scripted_starts(load_lesson(path, pack, teacher), pack, teacher)
    with _blaming(pack.folder / "rulebook.yaml"):
        pages = load_rulebook(pack, teacher).pages
        figures = [picture(figure, pack, teacher) for page in pages for figure in page.figures]
    with _blaming(pack.folder / "tips.yaml"):
        tips = load_tips(pack, teacher)
    puzzles = load_puzzles(pack.spec.name) if teacher.puzzles else ()
    for puzzle in puzzles:
        with _blaming(puzzle_file(pack.spec.name), f"the puzzle {puzzle.name}: "):
            check_puzzle(puzzle, pack, teacher)
    return (
        f"{pack.spec.name}: no faults in the components, {count(len(lessons), 'lesson')}, "
        f"{count(len(figures), 'figure')}, {count(len(tips), 'tip')} and "
        f"{count(len(puzzles), 'puzzle')}."
    )


@contextlib.contextmanager
def _blaming(path: Path, part: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as error:
        raise FileProblem(path, f"{part}{error}") from None
