"""Marks a game as being played, so that two copies of the program never write one file."""

import contextlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class SaveLock:
    """The system lets go of it when the program ends, however it ends."""

    def __init__(self, save: Path) -> None:
        self._path = save.with_suffix(".lock")
        self._lock: BaseFileLock | None = None
        self._file: os.stat_result | None = None

    @property
    def held(self) -> bool:
        """A lock on a file that has since been deleted keeps nobody out."""
        with contextlib.suppress(OSError):
            return self._file is not None and os.path.samestat(self._file, self._path.stat())
        return False

    def take(self) -> bool:
        """False only if someone else has it. Where locks cannot be had, nobody is kept out."""
        from filelock import FileLock, Timeout  # The title starts sooner without it.

        self.close()
        # The autosave's thread may take it, and the main thread lets go.
        self._lock = FileLock(self._path, blocking=False, thread_local=False)
        try:
            self._lock.acquire()
            self._file = self._path.stat()
        except Timeout:
            return False
        except OSError:
            pass
        return True

    def close(self) -> None:
        with contextlib.suppress(OSError):
            if self.held:
                self._path.unlink()  # Windows refuses, and there the library does it.
        with contextlib.suppress(OSError):
            if self._lock:
                self._lock.release()
        self._lock = self._file = None
