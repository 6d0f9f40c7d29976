"""The ways into the program."""

from collections.abc import Sequence

from hivegames.core.box import Box
from hivegames.files.packs import Pack
from hivegames.scenes.app import App
from hivegames.scenes.learn.scene import LearnScene
from hivegames.scenes.play.scene import GameScene
from hivegames.scenes.setup.form import Form
from hivegames.scenes.setup.scene import SetupScene
from hivegames.scenes.title import TitleScene


def open_title(size: tuple[int, int] | None = None) -> App:
    """Raises NoDisplay."""
    app = App(size)
    app.push(TitleScene(app))
    return app


def go_to_table(app: App, pack: Pack, variant: str, kinds: Sequence[str], seed: int | None) -> None:
    """The setup goes on the stack too, so that the results can lead back to it."""
    form = Form.with_seats(pack, variant, kinds)
    app.push(SetupScene(app, form))
    app.push(GameScene(app, pack, form.snapshot(), form.setup(), seed))


def go_to_lessons(app: App, box: Box) -> None:
    app.push(LearnScene(app, box))
