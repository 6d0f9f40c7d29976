"""The title knows a game by its `GameInfo` alone."""

import subprocess
import sys
from pathlib import Path

import pytest

from hivegames import catalogue

_TITLE = """
import sys
from hivegames.scenes.launch import open_title
open_title().frame(0)
print(*(name for name in sys.modules if name == "yaml" or name.startswith("hivegames.games.")))
"""


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_the_info_gives_the_numbers_of_players_that_the_variants_take(game):
    taken = {players for variant in catalogue.spec(game).variants for players in variant.players}
    assert set(catalogue.info(game).players) == taken


def test_the_title_imports_no_rules():
    root = Path(__file__).resolve().parent.parent
    done = subprocess.run([sys.executable, "-c", _TITLE], cwd=root, capture_output=True, text=True)
    assert set(done.stdout.split()) == {
        f"hivegames.games.{name}" for name in ("spec", *catalogue.GAMES)
    }
