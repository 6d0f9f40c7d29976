"""An index of the folder of saves, so that listing a few costs the same however many there are.

The files are the truth. It is checked against them a slice at a time, and can be deleted.
"""

import contextlib
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from hivegames.storage import folders
from hivegames.storage.database import Database
from hivegames.storage.saves import library
from hivegames.storage.saves.layout import SUFFIX, Header
from hivegames.storage.saves.library import Entry

INDEX_VERSION = 1
_SCHEMA = """
CREATE TABLE saves (
    name BLOB PRIMARY KEY, stamp TEXT, saved REAL, finished INTEGER, game TEXT, seed TEXT,
    players TEXT, header BLOB
);
CREATE INDEX listed ON saves (finished, saved, name, game, players);
CREATE INDEX by_seed ON saves (seed)
"""
# For one frame: so many files are looked at, or so many bytes of changed ones are read.
_FILES, _BYTES = 100, 600_000
_CHOSEN = (
    "finished = ?1 AND ?2 IN ('', game) AND (?3 = '' OR instr(players, ?3) OR instr(players, ?4))"
)
_Stamp = tuple[int, int]  # A file's size, and when it was last changed.


class Filter(NamedTuple):
    finished: bool
    game: str = ""
    person: str = ""  # An id, or blank for a guest.
    name: str = ""  # Blank for anyone. A guest with a person's name is taken to be them.

    @property
    def values(self) -> tuple[object, ...]:
        name = f"\n{self.name.casefold()}\n" if self.name else ""
        return self.finished, self.game, name, f"\n\t{self.person}\n"


class SaveIndex:
    def __init__(self, take_finished: Callable[[Entry], bool]) -> None:
        """It calls `take_finished` with each finished game that is new to it, until that agrees."""
        self._database = Database(folders.home() / "saves-index.sqlite", _SCHEMA, INDEX_VERSION)
        self._take_finished = take_finished
        self._checking: Iterator[bool] = iter(())
        self.is_checked = True

    def count(self, chosen: Filter) -> int:
        return int(self._rows(f"SELECT count(*) FROM saves WHERE {_CHOSEN}", *chosen.values)[0][0])

    def page(self, chosen: Filter, first: int, most: int) -> list[Entry]:
        """The latest first. A file's own times are no guide: copying and syncing change them."""
        order = "ORDER BY saved DESC, name DESC LIMIT ?5 OFFSET ?6"
        return self._entries(f"{_CHOSEN} {order}", *chosen.values, most, first)

    def latest_unfinished(self, games: Sequence[str]) -> Entry | None:
        where = f"finished = 0 AND game IN ({', '.join('?' * len(games))})"
        found = self._entries(f"{where} ORDER BY saved DESC, name DESC LIMIT 1", *games)
        return found[0] if found else None

    def paths(self, chosen: Filter) -> list[Path]:
        rows = self._rows(f"SELECT name FROM saves WHERE {_CHOSEN}", *chosen.values)
        return [library.folder() / os.fsdecode(name) for (name,) in rows]

    def guests(self) -> list[str]:
        """The names, without their case, of those who played with no entry."""
        rows = self._rows("SELECT DISTINCT players FROM saves")
        return sorted(
            {who for (players,) in rows for who in players.split("\n") if who[:1].strip()}
        )

    def of_deal(self, seed: int) -> list[Entry]:
        self.check_all()
        return self._entries("seed = ?", str(seed))

    def check_all(self) -> None:
        """However long that takes."""
        self.check_again()
        while not self.is_checked:
            self.go_on_checking()

    def check_again(self) -> None:
        """It begins at once, which is all that a small folder needs."""
        self._checking, self.is_checked = self._check(), False
        self.go_on_checking()

    def go_on_checking(self) -> bool:
        """True if anything has changed."""
        return next(self._checking, False)

    def note(self, *paths: Path) -> None:
        """These have just been written or deleted."""
        self._update({path.name: _stamp(path) for path in paths})

    def _check(self) -> Iterator[bool]:
        seen, batch, changed = set[bytes](), list[str](), False
        with contextlib.suppress(OSError), os.scandir(library.folder()) as files:
            for number, file in enumerate(files, 1):
                if file.name.endswith(SUFFIX):
                    batch.append(file.name)
                    seen.add(os.fsencode(file.name))
                if number % _FILES == 0:
                    changed = yield from self._check_some(batch)
                    batch = []
                    yield changed
        changed = yield from self._check_some(batch)
        listed = self._rows("SELECT name FROM saves")
        gone = [library.folder() / os.fsdecode(name) for (name,) in listed if name not in seen]
        self.note(*gone)
        self.is_checked = True
        yield changed or bool(gone)

    def _check_some(self, names: Sequence[str]) -> Generator[bool, None, bool]:
        query = f"SELECT name, stamp FROM saves WHERE name IN ({', '.join('?' * len(names))})"
        known = dict(self._rows(query, *map(os.fsencode, names))) if names else {}
        folder, stale, size = library.folder(), dict[str, _Stamp | None](), 0
        for name in names:
            stamp = _stamp(folder / name)
            if str(stamp) != known.get(os.fsencode(name)):
                if size > _BYTES:
                    self._update(stale)
                    stale, size = {}, 0
                    yield True
                stale[name], size = stamp, size + (stamp[0] if stamp else 0)
        self._update(stale)
        return bool(stale)

    def _update(self, stamps: dict[str, _Stamp | None]) -> None:
        folder = library.folder()
        entries = {name: library.entry(folder / name) for name, stamp in stamps.items() if stamp}
        rows = [
            _row(entry, stamps[name] if not entry.finished or self._take_finished(entry) else None)
            for name, entry in entries.items()
        ]
        gone = [(os.fsencode(name),) for name in stamps.keys() - entries.keys()]

        def work(connection: Connection) -> None:
            connection.executemany("DELETE FROM saves WHERE name = ?", gone)
            connection.executemany("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

        if rows or (gone and self._rows("SELECT 1 FROM saves LIMIT 1")):
            self._database.write(work)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        rows = self._rows(f"SELECT name, saved, header FROM saves WHERE {where}", *values)
        return [_entry(library.folder() / os.fsdecode(name), *rest) for name, *rest in rows]

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda connection: connection.execute(query, values).fetchall())


def _stamp(path: Path) -> _Stamp | None:
    """Of a link that leads nowhere, its own, so that it is listed and can be deleted."""
    for look in (path.stat, path.lstat):
        with contextlib.suppress(OSError):
            status = look()
            return status.st_size, status.st_mtime_ns
    return None


def _row(entry: Entry, stamp: _Stamp | None) -> tuple[object, ...]:
    """With no stamp, it will be read again."""
    header = entry.header
    choices = header and header.metadata.choices
    seats = [seat for seat in choices.seats if seat.is_person or seat.person] if choices else []
    # A tab marks an id, and a line break parts them. Neither can be typed in a name.
    players = "".join(
        f"\t{s.person}\n" if s.person else f"{s.name.strip().casefold()}\n" for s in seats
    )
    game, seed = (header.game, str(header.seed)) if header else ("", "")
    name, kept = os.fsencode(entry.path.name), msgspec.json.encode(header)
    return name, str(stamp), entry.saved, entry.finished, game, seed, f"\n{players}", kept


def _entry(path: Path, saved: float, header: bytes) -> Entry:
    try:
        return Entry(path, saved, msgspec.json.decode(header, type=Header | None))
    except msgspec.DecodeError:
        return library.entry(path)
