"""The pictures of autosaves. Each is kept once, under its hash, until no save names it."""

import contextlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from hivegames.storage import atomic, folders
from hivegames.storage.packs import sprite_checks
from hivegames.storage.packs.scratch import digest
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.layout import Kept

_FOLDER = "pictures"  # Inside that of the saves, so that a copy of that folder is whole.
_NAMED = re.compile(rb'"hash"\s*:\s*"(\w+)"')
_PATIENCE = 10  # Seconds, for another window to finish with them.


@contextlib.contextmanager
def kept_for(save: Path, pictures: Mapping[str, bytes]) -> Iterator[None]:
    """Write the save meanwhile, so that no other window takes them for unused. Raises OSError."""
    folder = save.parent / _FOLDER
    with _locked(folder) if pictures else contextlib.nullcontext():
        for data in pictures.values():
            path = folder / digest(data)
            if not path.is_file() or path.stat().st_size != len(data):
                atomic.write(path, data)
        yield


def gather(save: Path, sprites: Mapping[str, bytes | Kept]) -> dict[str, bytes]:
    """Those that the save holds, and those that it names and can be found. Raises FileProblem."""
    if len(sprites) > sprite_checks.MOST_SPRITES:
        raise FileProblem(save, f"has more pictures than the limit of {sprite_checks.MOST_SPRITES}")
    found, size = {}, 0
    for name, held in sprites.items():
        if (data := held if isinstance(held, bytes) else _read(save, name, held)) is None:
            continue
        found[name], size = data, size + len(data) * isinstance(held, Kept)
        if fault := sprite_checks.fault_in(name, data):
            raise FileProblem(save, f"its picture {name!r} cannot be used: {fault}")
        if size > (most := sprite_checks.MOST_TOTAL_BYTES):
            raise FileProblem(save, f"has pictures past the limit of {most:,} bytes")
    return found


def sweep(saves: Path) -> None:
    """Deletes those that no file among the saves names, not even a damaged one or an old copy."""
    folder = saves / _FOLDER
    if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        return
    with contextlib.suppress(OSError), _locked(folder):
        unused = {path.name: path for path in folder.iterdir() if path.suffix != ".lock"}
        for save in saves.iterdir():
            if unused and save.suffix not in (".jpg", ".lock") and save.is_file():
                # Not as JSON, which a damaged one is not. The zeros are those of UTF-16.
                for name in _NAMED.findall(save.read_bytes().replace(b"\0", b"")):
                    unused.pop(name.decode(), None)
        for path in unused.values():
            path.unlink()


def _read(save: Path, name: str, kept: Kept) -> bytes | None:
    for saves in (save.parent, folders.saves()):
        path = saves / _FOLDER / kept.hash
        with contextlib.suppress(OSError):
            if os.path.isfile(path) and path.stat().st_size <= sprite_checks.most_bytes(name):  # noqa: PTH113
                data = path.read_bytes()
                if digest(data) == kept.hash:
                    return data
    return None


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock  # The title starts sooner without it.

    folder.mkdir(exist_ok=True)
    with FileLock(folder / "all.lock", timeout=_PATIENCE):
        yield
