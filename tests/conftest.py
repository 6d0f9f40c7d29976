"""Tests need no screen or speaker, and never touch the user's own folder."""

import itertools
import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["HIVEGAMES_PHONES"] = "127.0.0.1"
pytest.register_assert_rewrite("tests.player", "tests.teaching.learner")
collect_ignore = ["example_game"]  # Its tests run in a copy of the project: test_example_game.py.


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HIVEGAMES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def hasty_judge(monkeypatch):
    """Every hint asks it. The search is the same but shorter, and benchmarks try it in full."""
    from hivegames import catalogue

    for game in catalogue.GAMES:
        if forecaster := catalogue.spec(game).forecaster:
            monkeypatch.setattr(forecaster, "trials", 2)
    monkeypatch.setattr("hivegames.games.beez.bots.forecaster._THOROUGH", (4, 3))
    monkeypatch.setattr("hivegames.games.beez.bots.forecaster._TRIAL", (2, 2))
    monkeypatch.setattr("hivegames.games.nectar.bots.forecaster._CANDIDATES", 2)


@pytest.fixture
def launch(monkeypatch):
    """Opens the program and returns a Player. Opening it again closes the last window."""
    from tests.player import Player

    deals = itertools.count(5)
    for module in ("scenes.play.scene", "session.replay"):
        monkeypatch.setattr(f"hivegames.{module}.fresh_seed", lambda: next(deals))
    opened = []

    def open_program(*call, **more):
        while opened:
            opened.pop().app.close()
        opened.append(Player.open(*call, **more))
        return opened[-1]

    yield open_program
    while opened:
        opened.pop().app.close()


@pytest.fixture
def seated(launch):
    """Opens a table at a position that was set up by hand."""

    def at(game, match, seats="human,easy"):
        player = launch(game, match.game.setup.variant, seats)
        player.session.match = match
        player.session.hand_over(0, "human")  # Turns the table to the new position.
        player.wait(1000)
        player.wait(1000)
        return player

    return at
