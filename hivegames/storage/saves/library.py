"""The folder of autosaved games: listing them, opening them, and falling back on a good copy."""

import contextlib
import os
import re
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hivegames.storage import atomic, folders
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import pictures
from hivegames.storage.saves.layout import SUFFIX, Damaged, Header
from hivegames.storage.saves.lock import SaveLock
from hivegames.storage.saves.reading import SpecLookup, read_header, read_save
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import write_save

_TIME_IN_NAME = "%Y-%m-%d-%H%M%S"
_NO_PICTURES = (
    "Some of this game’s own pictures are not on this computer, so others stand in. "
    "A copy that is made with Save as holds them all."
)


class Entry(NamedTuple):
    path: Path
    saved: float  # In seconds since 1970, or 0 if there is no telling.
    header: Header | None  # None if it cannot be read.

    @property
    def finished(self) -> bool:
        return self.header is not None and self.header.summary.scores is not None


class Opened(NamedTuple):
    record: Record
    note: str | None  # What the players should be told about it.
    in_place: bool  # Play may go on in this very file.


folder = folders.saves


def new_path(game: str) -> Path:
    return folder() / f"{game}-{time.strftime(_TIME_IN_NAME)}-{os.urandom(4).hex()}{SUFFIX}"


def holds(path: Path) -> bool:
    """A link in the folder is not one of its files: what it leads to belongs elsewhere."""
    inside = os.path.realpath(path.parent) == os.path.realpath(folder())
    return inside and path.suffix == SUFFIX and not os.path.islink(path)  # noqa: PTH114 (never raises)


def previous(path: Path) -> Path:
    """The last good copy."""
    return path.with_suffix(".previous")


def thumbnail(path: Path) -> Path:
    return path.with_suffix(".jpg")


def entry(path: Path) -> Entry:
    header = _header(path)
    return Entry(
        path, header.saved_at / 1000 if header and header.saved_at else _begun(path), header
    )


def _begun(path: Path) -> float:
    """The time in an autosave's name, for a save that holds none."""
    with contextlib.suppress(ValueError, OverflowError):
        if found := re.search(r"2\d{3}-\d\d-\d\d-\d{6}", path.stem):
            return time.mktime(time.strptime(found[0], _TIME_IN_NAME))
    return 0


def _header(path: Path) -> Header | None:
    with contextlib.suppress(FileProblem):
        try:
            return read_header(path)
        except Damaged:
            return read_header(previous(path))
    return None


def open_save(path: Path, spec_of: SpecLookup) -> Opened:
    """Nothing is written to or beside a file from elsewhere. Raises FileProblem."""
    try:
        record = read_save(path, spec_of)
        return Opened(record, _NO_PICTURES if record.lacks_pictures else None, holds(path))
    except Damaged as damage:
        try:
            record = read_save(previous(path), spec_of)
        except FileProblem:
            raise damage from None
    kept, mended = path, False
    with contextlib.suppress(OSError):
        if holds(path):
            kept = atomic.back_up(path.read_bytes(), lambda n: path.with_suffix(f".damaged-{n}"))
            atomic.write(path, previous(path).read_bytes())
            mended = True
    note = (
        "This game’s file was damaged, so the last good copy has been opened. It may be a move "
        f"behind. The damaged file is kept as {kept}"
    )
    return Opened(record, note, mended)


def add(record: Record) -> Path:
    """Raises FileProblem."""
    with contextlib.suppress(OSError):  # Then the writing fails, and says why.
        folder().mkdir(parents=True, exist_ok=True)
    write_save(path := new_path(record.pack.spec.name), record, whole=False)
    return path


def rename(path: Path, name: str, spec_of: SpecLookup) -> None:
    """Raises FileProblem."""
    record = open_save(path, spec_of).record.with_metadata(name=name)
    write_save(path, record, previous(path), whole=False)


def played_further(record: Record, others: Iterable[Path], spec_of: SpecLookup) -> bool:
    """Whether one of these saves with the same seed has shown more of this very deal."""
    for path in others:
        with contextlib.suppress(FileProblem):
            other = read_save(path, spec_of)
            same = (other.pack.spec, other.setup) == (record.pack.spec, record.setup)
            dealt_anew = other.match.sealed > record.match.sealed
            ahead = other.match.result or len(other.match.steps) > len(record.match.steps)
            if same and not dealt_anew and (ahead or other.metadata.practice):
                return True
    return False


def delete(paths: Iterable[Path]) -> list[Path]:
    """Returns those that are open in another window, which are kept. Raises OSError."""
    kept, left_over = [], [*folder().glob("*.new")]
    for path in paths:
        with contextlib.closing(SaveLock(path)) as lock:
            if not lock.take():
                kept.append(path)
                continue
            drafts = (draft for draft in left_over if _is_draft_of(path, draft))
            for file in (path, previous(path), thumbnail(path), *drafts):
                file.unlink(missing_ok=True)
    pictures.sweep(folder())
    return kept


def drafts(path: Path) -> list[Path]:
    """What a writer that was killed may have left."""
    return [draft for draft in path.parent.glob("*.new") if _is_draft_of(path, draft)]


def _is_draft_of(path: Path, draft: Path) -> bool:
    return draft.name.startswith(f"{path.stem}.")
