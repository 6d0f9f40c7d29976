"""Hands a folder or a page to the desktop, which opens it in another program."""

import os
import subprocess
import sys
from pathlib import Path

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question


def show(app: App, path: Path) -> None:
    try:
        launch(path.absolute())
    except OSError:
        app.push(Question(app, "Open it yourself", f"No program here would open {path}"))


def launch(path: Path) -> None:
    """Raises OSError."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The other program must not load the executable's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    opener, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
    subprocess.Popen(
        [opener, path], env=environment, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
