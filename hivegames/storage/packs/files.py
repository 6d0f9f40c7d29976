"""The files of a pack, in a folder or in a zip. Nothing outside it can be reached from here."""

import contextlib
import errno
import io
import os
import stat
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hivegames.storage.problem import PackProblem
from hivegames.storage.yaml.outline import shortened

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

PACK_SUFFIX = ".hivepack"
ZIP_SUFFIXES = (PACK_SUFFIX, ".zip")
MOST_ZIP_BYTES, MOST_ENTRIES, MOST_STEPS = 100_000_000, 5000, 20
_ZIP_MARK, _ENTRY_MARK = b"PK\x03\x04", b"PK\x01\x02"
_LOCKED, _NAMED_IN_UTF_8 = 0x1, 0x800  # Flags of a zip's entry.
_ZIP_AGAIN = "Zip the pack again, or ask for a new copy"

Kind = Literal["file", "folder", "outside"]  # The last is also for pipes and the like.


class Files(ABC):
    path: Path  # For messages. In a zip it goes on past the zip's own name.

    @abstractmethod
    def listing(self, steps: Sequence[str] = ()) -> dict[str, Kind]:
        """What is in the folder that these steps lead to. Raises OSError."""

    @abstractmethod
    def read(self, steps: Sequence[str], most: int) -> bytes:
        """It stops one byte past `most`. Raises OSError."""

    @abstractmethod
    def inside(self, name: str) -> "Files": ...

    def walk(self, steps: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
        """Every file that a person would see. Raises OSError."""
        for name, kind in sorted(self.listing(steps).items()):
            if kind == "file" and is_seen(name):
                yield (*steps, name)
            elif kind == "folder" and is_seen(name) and len(steps) < MOST_STEPS:
                yield from self.walk((*steps, name))


def is_seen(name: str) -> bool:
    """False for what a system leaves beside a person's own files."""
    return not name.startswith(".") and name != "__MACOSX"


class Folder(Files):
    def __init__(self, path: Path) -> None:
        self.path = path

    def listing(self, steps: Sequence[str] = ()) -> dict[str, Kind]:
        with os.scandir(self.path.joinpath(*steps)) as entries:
            return {entry.name: self._kind_of(entry) for entry in entries}

    def _kind_of(self, entry: os.DirEntry[str]) -> Kind:
        with contextlib.suppress(OSError):
            # A junction on Windows is a link that calls itself a folder.
            if entry.is_symlink() or entry.is_dir():
                root, here = (Path(os.path.realpath(one)) for one in (self.path, entry))
                if not here.is_relative_to(root):
                    return "outside"
            return "folder" if entry.is_dir() else "file" if entry.is_file() else "outside"
        return "outside"

    def read(self, steps: Sequence[str], most: int) -> bytes:
        with self.path.joinpath(*steps).open("rb") as file:
            return file.read(most + 1)

    def inside(self, name: str) -> "Folder":
        return Folder(self.path / name)


_Tree = dict[str, "_Tree | ZipInfo"]


class Zip(Files):
    """It is read in memory, and no name in it is ever given to the disk."""

    def __init__(self, path: Path, archive: "ZipFile", tree: _Tree) -> None:
        self.path, self._archive, self._tree = path, archive, tree

    def listing(self, steps: Sequence[str] = ()) -> dict[str, Kind]:
        return {name: _kind_in_zip(entry) for name, entry in self._folder(steps).items()}

    def read(self, steps: Sequence[str], most: int) -> bytes:
        entry = self._folder(steps[:-1])[steps[-1]]
        assert not isinstance(entry, dict)
        try:
            with self._archive.open(entry) as file:
                return file.read(most + 1)
        except Exception:  # zipfile has an error of another kind for each way to be damaged.
            raise OSError(errno.EIO, "the zip is damaged") from None

    def inside(self, name: str) -> "Zip":
        return Zip(self.path / name, self._archive, self._folder([name]))

    def _folder(self, steps: Sequence[str]) -> _Tree:
        tree = self._tree
        for step in steps:
            inner = tree[step]
            assert isinstance(inner, dict)
            tree = inner
        return tree


def _kind_in_zip(entry: "_Tree | ZipInfo") -> Kind:
    if isinstance(entry, dict):
        return "folder"
    return "outside" if stat.S_ISLNK(entry.external_attr >> 16) else "file"


def is_zip(path: Path) -> bool:
    """By its name, or else by how it begins."""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return path.suffix.lower() in ZIP_SUFFIXES or file.read(4) == _ZIP_MARK
    return False


def open_zip(path: Path) -> Zip:
    """Raises PackProblem or OSError."""
    import zipfile  # Late, for a quicker start.

    if path.stat().st_size > MOST_ZIP_BYTES:
        what = f"is larger than the limit of {MOST_ZIP_BYTES:,} bytes"
        raise PackProblem.whole(path, what, "Leave out what the pack does not use")
    data = path.read_bytes()
    if data.count(_ENTRY_MARK) > MOST_ENTRIES:  # Before zipfile makes an object for each.
        what = f"holds more than the limit of {MOST_ENTRIES:,} files"
        raise PackProblem.whole(path, what, "Leave out what the pack does not use")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # As in `Zip.read`.
        raise PackProblem.whole(path, "is damaged, cut short or no zip", _ZIP_AGAIN) from None
    tree: _Tree = {}
    for entry in archive.infolist():
        if entry.flag_bits & _LOCKED:
            raise PackProblem.whole(path, "is locked with a password", "Zip it again with none")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            what = "is packed in an unusual way"
            raise PackProblem.whole(path, what, "Unpack it, and use the folder")
        if fault := _plant(tree, name := _name_of(entry), entry):
            raise PackProblem.whole(path, f"holds {shortened(name)!r}, {fault}", _ZIP_AGAIN)
    return Zip(path, archive, tree)


def _name_of(entry: "ZipInfo") -> str:
    """macOS writes UTF-8 without saying so, and PowerShell writes backslashes."""
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF_8:
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _plant(tree: _Tree, name: str, entry: "ZipInfo") -> str | None:
    """Returns what is wrong with the name, if anything is."""
    steps = [step for step in name.split("/") if step not in ("", ".")]
    if not steps or name.endswith("/"):
        return None
    if name.startswith("/") or ".." in steps or steps[0][1:2] == ":":
        return "which would lie outside it"
    if len(steps) > MOST_STEPS:
        return f"which is more than {MOST_STEPS} folders deep"
    for step in steps[:-1]:
        inner = tree.setdefault(step, {})
        if not isinstance(inner, dict):
            return "which lies inside a file"
        tree = inner
    return None if tree.setdefault(steps[-1], entry) is entry else "which is there twice"
