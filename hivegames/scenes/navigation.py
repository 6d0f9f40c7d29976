"""The ways on from the title. Each imports its scenes when it is used, for a quicker start."""

from pathlib import Path

from hivegames import catalogue
from hivegames.scenes.app import App
from hivegames.storage.packs.pack import Pack


def setup(app: App, game: str) -> None:
    from hivegames.scenes.setup.scene import open_setup

    open_setup(app, catalogue.spec(game))


def position(app: App, game: str) -> None:
    from hivegames.scenes.setup.scene import open_setup

    if catalogue.table(game).editor is None:
        app.notify("This game has no way to set up a position.")
    else:
        open_setup(app, catalogue.spec(game), to_edit=True)


def puzzles(app: App, game: str) -> None:
    from hivegames.scenes.learn.puzzles import PuzzlesScene

    if catalogue.teacher(game).puzzles is None:
        app.notify("This game has no puzzles.")
    else:
        app.push(PuzzlesScene(app, catalogue.spec(game)))


def lessons(app: App, game: str) -> None:
    from hivegames.scenes.learn.scene import LearnScene

    app.push(LearnScene(app, catalogue.spec(game)))


def saved_game(app: App, path: Path) -> None:
    from hivegames.scenes.saved.opening import open_game

    open_game(app, path)


def saved_games(app: App) -> None:
    from hivegames.scenes.saved.scene import GamesScene

    app.push(GamesScene(app))


def packs(app: App, game: str | None = None) -> None:
    from hivegames.scenes.packs.scene import ShelfScene

    app.push(ShelfScene(app, game))


def gallery(app: App, pack: Pack) -> None:
    from hivegames.scenes.gallery.scene import GalleryScene

    app.push(GalleryScene(app, f"The components of {pack.spec.title}", pack))


def out_of_a_game(app: App) -> None:
    """To the title, unless the game was begun from a gallery, to try a component."""
    from hivegames.scenes.gallery.scene import GalleryScene

    galleries = [n for n, scene in enumerate(app.scenes[:-1]) if isinstance(scene, GalleryScene)]
    app.remove(app.scenes[min(galleries, default=0) + 1])


def printing(app: App, pack: Pack) -> None:
    from hivegames.scenes.printing.dialog import ask_where

    ask_where(app, pack)


def players(app: App) -> None:
    from hivegames.scenes.players.scene import PlayersScene

    app.push(PlayersScene(app))


def settings(app: App) -> None:
    from hivegames.scenes.dialogs.settings import SettingsScene

    app.push(SettingsScene(app))


def controls(app: App) -> None:
    from hivegames.scenes.dialogs.controls import ControlsScene

    if not isinstance(app.scenes[-1], ControlsScene):
        app.push(ControlsScene(app))


def about(app: App) -> None:
    from hivegames.scenes.dialogs.about import AboutScene

    app.push(AboutScene(app))
