"""Every game has the same shape, and only the catalogue knows which games there are."""

import re
from collections import Counter
from pathlib import Path

import pytest

import hivegames
from hivegames import catalogue
from hivegames.core.text.words import spelt

PACKAGE = Path(hivegames.__file__).parent
GAMES = PACKAGE / "games"
SHARED = [
    path
    for path in PACKAGE.rglob("*.py")
    if GAMES not in path.parent.parents and path != PACKAGE / "catalogue.py"
]
_NUMBER = "|".join([r"[3-9]", *map(spelt, range(3, 10))])
# As in "four games", "all 4 board games" and "the fifth game".
_COUNT = re.compile(rf"\b({_NUMBER}|fourth|fifth)[ -](\w+ )?games?\b", re.IGNORECASE)
every_game = pytest.mark.parametrize("game", catalogue.GAMES)


def found_in_shared_code(pattern):
    assert GAMES / "spec.py" in SHARED
    return [
        f"{path.relative_to(PACKAGE)}:{number}: {line.strip()}"
        for path in SHARED
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if pattern.search(line)
    ]


def as_a_word(name):
    """It finds `beez_table` and `BeezTable` too, but not the "nim" in "animal"."""
    lower, title, upper = name.lower(), name.title(), name.upper()
    return re.compile(rf"(?<![A-Za-z]){lower}(?![a-z])|{title}(?![a-z])|(?<![A-Z]){upper}(?![A-Z])")


@every_game
def test_no_shared_module_names_the_game(game):
    assert found_in_shared_code(as_a_word(game)) == []


def test_no_shared_module_counts_the_games():
    assert found_in_shared_code(_COUNT) == []


def test_the_scans_find_what_they_are_for():
    for line in ('game == "nim"', "# As in Nim.", "NimTable()", "lay_nim_table", "NIM_HEAPS"):
        assert as_a_word("nim").search(line), line
    for line in ("Four board games", "all 4 games", "a fifth game"):
        assert _COUNT.search(line), line


@every_game
def test_a_game_has_the_same_parts_as_every_other(game):
    modules = [path.relative_to(GAMES / game) for path in (GAMES / game).rglob("*.py")]
    parts = {"__init__.py", "spec.py", "rules", "text", "bots", "teaching", "table"}
    assert {module.parts[0] for module in modules} == parts


def test_every_folder_of_games_is_in_the_catalogue():
    assert {path.parent.name for path in GAMES.glob("*/__init__.py")} == set(catalogue.GAMES)


def test_no_folder_has_more_than_15_modules():
    folders = Counter(path.parent for path in PACKAGE.rglob("*.py") if path.stem != "__init__")
    assert [folder for folder, modules in folders.items() if modules > 15] == []
