"""An SQLite file in the user's folder. Whatever happens to it, play goes on."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from hivegames.storage import atomic

T = TypeVar("T")
_WAIT = 3  # Seconds, for another window to finish writing.
# The file is sound, but cannot be used just now.
_UNUSABLE = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM")


class _Newer(Exception):
    pass


class Database:
    """Each piece of work is a transaction on a connection of its own, so windows can share it.

    If the file cannot be used, the work goes on in memory. `notice` then says so.
    """

    def __init__(self, path: Path, schema: str, version: int, holds: str = "") -> None:
        """`holds` names what would be lost. With none, a bad file is simply made again."""
        self.path, self._schema, self._version, self._holds = path, schema, version, holds
        self._copy = path.with_suffix(".previous")
        self._memory: Connection | None = None
        self.notice: str | None = None

    @property
    def is_kept(self) -> bool:
        return self._memory is None

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._run(work, writes=False)

    def write(self, work: Callable[[Connection], T]) -> T:
        return self._run(work, writes=True)

    def _run(self, work: Callable[[Connection], T], writes: bool) -> T:
        for last_try in (False, False, True):  # The file, its copy, and a new one.
            if self._memory:
                break
            try:
                return self._on_file(work, writes)
            except _Newer:
                self._go_on_in_memory("are from a newer version of Hive Games")
            except OSError as error:
                self._go_on_in_memory(f"cannot be kept in {self.path.parent} ({error.strerror})")
            except sqlite3.DatabaseError as error:
                name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
                if last_try or name.startswith(_UNUSABLE):
                    self._go_on_in_memory(f"cannot be kept in {self.path} ({error})")
                else:
                    self._set_aside()
        assert self._memory is not None
        with self._memory:
            return work(self._memory)

    def _on_file(self, work: Callable[[Connection], T], writes: bool) -> T:
        if writes:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        existed = self.path.exists()
        with _connected(self.path if writes or existed else ":memory:") as connection:
            connection.execute(f"PRAGMA synchronous = {'FULL' if self._holds else 'OFF'}")
            connection.execute(f"PRAGMA secure_delete = {bool(self._holds)}")
            version = _version_of(connection)
            if version > self._version:
                raise _Newer if self._holds else sqlite3.DatabaseError
            if not version and existed and self._copy.exists():
                raise sqlite3.DatabaseError  # It has been emptied.
            connection.execute("BEGIN IMMEDIATE" if writes or not version else "BEGIN")
            if not version:
                self._lay_out(connection)
            answer = work(connection)
            connection.commit()
            if writes and self._holds:
                with contextlib.suppress(OSError):
                    atomic.write(self._copy, connection.serialize(), flush=False)
            return answer

    def _lay_out(self, connection: Connection) -> None:
        if not _version_of(connection):  # Another window may have been quicker.
            for statement in self._schema.split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {self._version}")

    def _set_aside(self) -> None:
        """A damaged file gives way to its last good copy."""
        try:
            if not self._holds:
                self.path.unlink(missing_ok=True)
                return
            kept = atomic.back_up(self.path.read_bytes(), self._numbered)
            has_copy = self._copy.exists()
            self._copy.replace(self.path) if has_copy else self.path.unlink()
        except OSError as error:
            self._go_on_in_memory(f"are damaged, and cannot be mended ({error.strerror})")
            return
        now = "Its last good copy is in use" if has_copy else "A new one has been begun"
        self.notice = f"The file of {self._holds} was damaged, and is kept as {kept}. {now}."

    def _numbered(self, number: int) -> Path:
        return self.path.with_stem(f"{self.path.stem}.damaged-{number}")

    def _go_on_in_memory(self, why: str) -> None:
        self._memory = memory = sqlite3.connect(":memory:")
        with contextlib.suppress(sqlite3.Error, OSError):
            if self.path.exists():
                with _connected(self.path, 0) as file:
                    if _version_of(file) == self._version and _is_sound(file):
                        memory.deserialize(file.serialize())
        self._lay_out(memory)
        if self._holds:
            self.notice = f"The {self._holds} {why}. Changes to them last only until you quit."


@contextlib.contextmanager
def _connected(path: Path | str, wait: float = _WAIT) -> Iterator[Connection]:
    with contextlib.closing(sqlite3.connect(path, wait, isolation_level=None)) as connection:
        yield connection


def _version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _is_sound(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
