"""Saves one game after every move, in a thread, so that no frame waits for the disk."""

import contextlib
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from hivegames.storage.saves import library, pictures
from hivegames.storage.saves.lock import SaveLock
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import reason, write

_PATIENCE = 1.0  # Seconds for which a move waits for the one before it to be written.
_LAST_WAIT = 10.0


class Autosaver:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None  # Why the last write failed.
        self.in_use = False  # There is a file, or one has been asked for.
        self._lock = SaveLock(path)
        self._guard = threading.Lock()
        self._waiting: Record | None = None
        self._idle = threading.Event()
        self._idle.set()
        self._busy_since = 0.0
        self._ahead: threading.Thread | None = None

    @classmethod
    def fresh(cls, game: str) -> "Autosaver":
        return cls(library.new_path(game))

    def claim(self) -> bool:
        """For a game that is being continued. False if another window has it."""
        if taken := self._lock.take():
            self.in_use = True
            with contextlib.suppress(OSError):
                for draft in library.drafts(self.path):
                    draft.unlink()
        return taken

    def keep_pictures(self, own: Mapping[str, bytes]) -> None:
        """Ahead of the first move, so that no move has to write them."""

        def work() -> None:
            with contextlib.suppress(OSError):  # The first save will meet it again, and tell.
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with pictures.kept_for(self.path, own):
                    pass

        if own:
            self._ahead = threading.Thread(target=work, daemon=True)
            self._ahead.start()

    def keep(self, record: Record) -> None:
        """The record must not be changed afterwards."""
        with self._guard:
            self._waiting, self.in_use = record, True
            if self._idle.is_set():
                self._idle.clear()
                self._busy_since = time.monotonic()
                threading.Thread(target=self._write_all, daemon=True).start()

    def ready(self, wait: bool = False) -> bool:
        """Whether another move may be made, and leave the file at most one behind."""
        left = self._busy_since + _PATIENCE - time.monotonic()
        return left <= 0 or self._idle.wait(left if wait else 0)

    def wait(self) -> None:
        """Until all that was to be kept has been written, or has failed."""
        if not self._idle.wait(_LAST_WAIT):
            self.trouble = f"{self.path.parent} does not answer"

    def close(self) -> None:
        self.wait()
        self._lock.close()
        if self._ahead and not self.in_use:  # No move was made, so no save names them.
            self._ahead.join(_LAST_WAIT)
            pictures.sweep(self.path.parent)

    def _write_all(self) -> None:
        while True:
            with self._guard:
                record, self._waiting = self._waiting, None
                if record is None:
                    self._idle.set()
                    return
            try:
                self._write(record)
                self.trouble = None
            except Exception as error:  # Play goes on, whatever it is, under a warning.
                self.trouble = f"{self.path.parent} cannot be written ({reason(error)})"

    def _write(self, record: Record) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The lock goes with its folder, if that is deleted. Another window may have it by now.
        if not (self._lock.held or self.claim()):
            self.path = library.new_path(record.pack.spec.name)
            self._lock = SaveLock(self.path)
            self.claim()
        write(self.path, record, library.previous(self.path), whole=False)
