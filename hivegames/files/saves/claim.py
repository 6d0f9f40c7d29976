"""Marks a game as being played, so that two copies of the program never write one file."""

import contextlib
import sys
from pathlib import Path
from typing import BinaryIO


class Claim:
    """The system lets go of it when the program ends, however it ends."""

    def __init__(self, save: Path) -> None:
        self._path = save.with_suffix(".lock")
        self._file: BinaryIO | None = None

    def take(self) -> bool:
        """False only if someone else has it. Where locks cannot be had, nobody is kept out."""
        try:
            file = self._file = self._path.open("ab")
        except OSError:
            return True
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):
            file.close()
            self._file = None
        except OSError:
            pass
        return self._file is not None

    def let_go(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
            with contextlib.suppress(OSError):
                self._path.unlink()


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
