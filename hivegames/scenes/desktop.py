"""Hands a folder or a page to the desktop, which opens it in another program."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question

_FAILS_WITHIN = 0.5  # Seconds.


def show(app: App, path: Path) -> None:
    try:
        launch(path.absolute())
    except OSError:
        app.push(Question(app, "Open it yourself", f"No program here would open {path}"))


def launch(path: Path) -> None:
    """The other program must not load the executable's libraries. Raises OSError."""
    frozen = getattr(sys, "frozen", False)
    if sys.platform == "win32":
        import ctypes

        search_first = ctypes.windll.kernel32.SetDllDirectoryW
        search_first(None)
        try:
            os.startfile(path)
        finally:
            search_first(sys._MEIPASS if frozen else None)
        return
    environment = dict(os.environ)
    if frozen:
        environment.pop("LD_LIBRARY_PATH", None)
        if users_own := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = users_own
    opener, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
    process = subprocess.Popen(
        [opener, path], env=environment, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
    # An opener that finds no program ends at once. One that does may stay for as long as it.
    with contextlib.suppress(subprocess.TimeoutExpired):
        if process.wait(_FAILS_WITHIN):
            raise OSError(f"{opener} failed")
