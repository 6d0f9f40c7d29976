"""What happens after an error that nobody expected."""

import contextlib
import functools

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.storage.error_log import log_error
from hivegames.storage.problem import FileProblem

_MOST_IN_A_ROW = 3


def run_carefully(app: App) -> None:
    """Runs the program. It raises only if not even the title can be shown."""
    in_a_row = 0
    while app.running:
        frames = app.frames
        try:
            app.run()
        except Exception as error:
            in_a_row = in_a_row + 1 if app.frames == frames else 1
            if in_a_row == _MOST_IN_A_ROW:
                raise
            recover(app, error)


def recover(app: App, error: Exception) -> None:
    """Leaves every scene, which saves any game, and says what happened over the title."""
    from hivegames.scenes.dialogs.file_browser import SaveDialog
    from hivegames.scenes.play.scene import GameScene  # Late, for a quicker start.

    log = log_error(error)
    app.worker.close()
    unsaved = None
    while len(app.scenes) > 1:
        scene = app.scenes[-1]
        with contextlib.suppress(Exception):  # The autosave of its last move is there regardless.
            if isinstance(scene, GameScene) and scene.session.save_now():
                unsaved = SaveDialog(app, scene.session.record())
        with contextlib.suppress(Exception):
            app.discard(scene)
    title = "Sorry, something went wrong"
    cause = str(error) if isinstance(error, FileProblem) else "That was a fault in Hive Games."
    where = f"The details are in {log}" if log else f"No log could be written: {error!r}"
    if unsaved:
        detail = f"{cause} The game could not be saved, so it will be lost without a copy. {where}"
        save = functools.partial(app.push, unsaved)
        app.push(Question(app, title, detail, "Save a copy", save, "Let it go", harmless=True))
    else:
        kept = "If a game was under way, it is kept: press Resume to go on with it."
        app.push(Question(app, title, f"{cause} {kept} {where}"))
