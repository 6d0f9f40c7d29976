"""The title knows a game by its `GameInfo` alone."""

import itertools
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


@pytest.mark.parametrize("count", [1, 5, 6, 11])
def test_the_title_has_room_for_any_number_of_games(launch, monkeypatch, count):
    real = [catalogue.info(game) for game in catalogue.GAMES]
    # Each takes a real game's cover, by a path of its own.
    infos = [
        info._replace(name=info.name + "/." * n)
        for n, info in zip(range(count), itertools.cycle(real))
    ]
    monkeypatch.setattr(catalogue, "GAMES", tuple(info.name for info in infos))
    monkeypatch.setattr(catalogue, "info", {info.name: info for info in infos}.get)
    player, offered = launch(), []
    assert player.has("more") == (count > 5)
    while len(offered) < count:
        player.check_text()
        offered += player.spots("play:")
        player.click(*player.spots("more"))
    assert offered == [f"play:{game}" for game in catalogue.GAMES]
