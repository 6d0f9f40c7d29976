"""The folder of autosaved games: listing them, opening them, and falling back on a good copy."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hivegames.files import atomic, folders
from hivegames.files.problem import FileProblem
from hivegames.files.saves.layout import SUFFIX, Damaged, Header
from hivegames.files.saves.reading import Shelf, read_header, read_save
from hivegames.files.saves.record import Record


class Entry(NamedTuple):
    path: Path
    modified: float
    header: Header | None  # None if it cannot be read.

    @property
    def finished(self) -> bool:
        return self.header is not None and self.header.summary.scores is not None


def folder() -> Path:
    return folders.home() / "saves"


def new_path(game: str) -> Path:
    return folder() / f"{game}-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"


def holds(path: Path) -> bool:
    return path.suffix == SUFFIX and os.path.realpath(path.parent) == os.path.realpath(folder())


def previous(path: Path) -> Path:
    """The last good copy."""
    return path.with_suffix(".previous")


def thumbnail(path: Path) -> Path:
    return path.with_suffix(".jpg")


def entries() -> Iterator[Entry]:
    """The newest first. Each is read only when it is reached."""
    dated = []
    with contextlib.suppress(OSError):
        for path in folder().glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):  # Another copy of the program may be deleting it.
                dated.append((path.stat().st_mtime, path))
    for modified, path in sorted(dated, reverse=True):
        yield Entry(path, modified, _header(path))


def _header(path: Path) -> Header | None:
    with contextlib.suppress(FileProblem):
        try:
            return read_header(path)
        except Damaged:
            return read_header(previous(path))
    return None


def open_save(path: Path, shelf: Shelf) -> tuple[Record, str | None]:
    """The game, and what the players should be told about it. Raises FileProblem."""
    try:
        return read_save(path, shelf), None
    except Damaged as damage:
        try:
            record = read_save(previous(path), shelf)
        except FileProblem:
            raise damage from None
    kept = path.with_suffix(f".damaged-{os.urandom(2).hex()}")
    try:
        atomic.copy(path, kept)
        atomic.copy(previous(path), path)
    except OSError:
        kept = path
    return record, (
        "This game’s file was damaged, so the last good copy has been opened. It may be a move "
        f"behind. The damaged file is kept as {kept}"
    )


def delete(path: Path) -> None:
    """Raises OSError."""
    for file in (path, previous(path), thumbnail(path), *drafts(path)):
        file.unlink(missing_ok=True)


def drafts(path: Path) -> list[Path]:
    """What a writer that was killed may have left."""
    return [p for p in path.parent.glob("*.new") if p.name.startswith(f"{path.stem}.")]
