"""The ways on from the title. Each imports its scenes when it is used, for a quicker start."""

from pathlib import Path

from hivegames.core.box import Box
from hivegames.scenes.app import App


def setup(app: App, box: Box) -> None:
    from hivegames.scenes.setup.scene import open_setup

    open_setup(app, box)


def lessons(app: App, box: Box) -> None:
    from hivegames.scenes.learn.scene import LearnScene

    app.push(LearnScene(app, box))


def saved_game(app: App, path: Path) -> None:
    from hivegames.scenes.saved.opening import open_game

    open_game(app, path)


def saved_games(app: App) -> None:
    from hivegames.scenes.saved.scene import GamesScene

    app.push(GamesScene(app))


def settings(app: App) -> None:
    from hivegames.scenes.settings import SettingsScene

    app.push(SettingsScene(app))
