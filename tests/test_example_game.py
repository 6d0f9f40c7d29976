"""A game is added by its folders and one name: Nim is added so, to a copy of the project.

`python -m tests.test_example_game FOLDER` makes that copy, to play or to work in.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hivegames import catalogue
from tests.quick import soak_only

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "tests" / "example_game"
GUIDE = ROOT / "docs" / "adding-a-game.md"
_PARTS = ("hivegames", "data", "sprites", "tests", "build_scripts", "docs")
# Nim's own tests, and shared ones that it joins by being in the catalogue.
_TESTS = (
    "tests/games/nim/test_table.py",
    "tests/conformance/",
    "tests/test_catalogue.py",
    "tests/test_layout.py",
    "tests/bots/test_search.py",
    "tests/cli/test_packs.py",
    "tests/devices/test_games.py",
    "tests/teaching/test_teachers.py",
    "tests/teaching/test_lessons.py",
    "tests/teaching/test_rulebook.py",
)
# These ask for a whole course, or for a rulebook of full size.
_TOO_SMALL_FOR = (
    "ends_with_a_challenge",
    "has_one_page_with_a_picture",
    "is_taught_in_a_lesson",
    "bear_out_every_picture",
)


def copy_with_nim(folder):
    for part in _PARTS:
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns(EXAMPLE.name))
    for file in ("main.py", "pyproject.toml"):
        shutil.copy(ROOT / file, folder)
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    listing = folder / "hivegames" / "catalogue.py"
    text = re.sub(r"(?m)^(GAMES = \(.*)\)$", r'\1, "nim")', listing.read_text("utf-8"))
    listing.write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs Python in the copy, and returns what it printed."""
    copy = copy_with_nim(tmp_path_factory.mktemp("project"))

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=copy, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


def test_the_program_itself_does_not_hold_it():
    assert "nim" not in catalogue.GAMES
    assert not [*ROOT.glob("hivegames/games/nim"), *ROOT.glob("*/nim")]


def test_it_passes_its_own_tests_and_the_shared_ones(run):
    chosen = " and not ".join(["nim", *_TOO_SMALL_FOR])
    report = run("-X", "utf8", "-m", "pytest", "-q", "-rfEp", "-k", chosen, *_TESTS)
    assert [tests for tests in _TESTS if f"PASSED {tests}" not in report] == []


def test_the_commands_know_it(run):
    call = "simulate nim --seats hard,random --games 10 --seed 1"
    assert "nim (standard), seed 1: 10 games" in run("-m", "hivegames", *call.split())


@soak_only
def test_its_types_and_its_imports_pass_the_lint(run):
    run("-m", "mypy", "hivegames/games/nim")
    run("-c", "from importlinter.cli import lint_imports_command as lint; lint()")


def test_the_guide_quotes_its_files_as_they_are():
    guide = GUIDE.read_text("utf-8")
    quotes = re.findall(r"\]\(([^)]+)\):\n\n```(?:py|yaml)\n(.*?)```", guide, re.DOTALL)
    assert len(quotes) == len(re.findall(r"```(?:py|yaml)\n", guide)) > 0
    for file, quote in quotes:
        assert quote in (GUIDE.parent / file).read_text("utf-8"), file


if __name__ == "__main__":
    copy_with_nim(Path(sys.argv[1]))
