"""The log of an error that nobody expected."""

import os
import platform
import tempfile
import time
import traceback
from pathlib import Path

from hivegames.storage import folders


def log_error(error: BaseException) -> Path | None:
    """Where it was written, or None if no folder would take it."""
    name = f"error-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.log"
    text = f"Python {platform.python_version()} on {platform.system()} {platform.release()}\n"
    text += "".join(traceback.format_exception(error))
    for spare in (False, True):
        try:
            folder = Path(tempfile.gettempdir()) if spare else folders.home() / "logs"
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
        except OSError:
            continue
        return folder / name
    return None
