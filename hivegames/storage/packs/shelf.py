"""The packs in the user's folder: adding, renaming, removing and sending them."""

import contextlib
import io
import itertools
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import atomic, file_names, folders
from hivegames.storage.packs import sprite_checks
from hivegames.storage.packs.files import ZIP_SUFFIXES, is_seen
from hivegames.storage.packs.finding import COMPONENTS_FILE, Found, find_pack
from hivegames.storage.packs.new_pack import write_pack
from hivegames.storage.packs.pack import Pack
from hivegames.storage.problem import FileProblem

MOST_COPIED = 100_000_000  # Bytes, with the pictures that a pack does not use.


def folder() -> Path:
    return Path(os.path.realpath(folders.home() / "packs"))


def on_shelf() -> list[Path]:
    """Whatever is there, pack or no."""
    try:
        found = (path for path in folder().iterdir() if is_seen(path.name))
        return sorted(found, key=lambda path: path.name.casefold())
    except OSError:
        return []


def holds(path: Path) -> bool:
    return path.parent == folder()


def name_of(path: Path) -> str:
    return file_names.readable(path.name.removesuffix(_suffix(path)))


def new(spec: AnyRulesSpec) -> Path:
    """Raises FileProblem."""
    return write_pack(spec, _free(f"my-{spec.name}")).parent


def add_copy(source: Path) -> Path:
    """Of a folder or a zip, faulty or not, as a folder. Raises FileProblem, and adds nothing."""
    found, name = find_pack(source), name_of(source)[:50].strip(". ")
    target = _free("pack" if file_names.fault_in(name) else name)
    draft = target.with_name(f".{os.getpid()}.new")
    with _trouble(source, "copied"):
        try:
            for steps, data in _contents(found):
                (path := draft.joinpath(*steps)).parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    file.write(data)
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return target


def rename(path: Path, name: str) -> Path:
    """Raises ValueError, with a sentence, or FileProblem."""
    if fault := file_names.fault_in(name):
        raise ValueError(fault.replace("A file", "A pack"))
    if any(name_of(other).casefold() == name.casefold() for other in on_shelf() if other != path):
        raise ValueError(f"You have a pack called {name} already.")
    with _trouble(path, "renamed"):
        return path.rename(path.with_name(name + _suffix(path)))


def remove(path: Path) -> None:
    """Of a link, only the link goes. Raises FileProblem."""
    with _trouble(path, "removed"):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def export(pack: Pack, target: Path) -> None:
    """Its file and the pictures that it uses, and nothing else. Raises FileProblem."""
    import zipfile  # Late, for a quicker start.

    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {COMPONENTS_FILE: find_pack(pack.folder).read(), **pack.pictures}.items():
            archive.writestr(name, data)
    with _trouble(target, "written"):
        atomic.write(target, file.getvalue())


def _contents(found: Found) -> Iterator[tuple[tuple[str, ...], bytes]]:
    yield (COMPONENTS_FILE,), found.read()
    room = MOST_COPIED
    for steps in found.files.walk():
        if steps[-1].lower().endswith(sprite_checks.SUFFIXES):
            path = found.files.path.joinpath(*map(file_names.readable, steps))
            if any(map(file_names.fault_in, steps)):
                raise FileProblem(path, "has a name that some disks cannot hold. Rename it.")
            data = found.files.read(steps, room)
            if (room := room - len(data)) < 0:
                raise FileProblem(path, f"takes the pack past the limit of {MOST_COPIED:,} bytes.")
            yield steps, data


def _suffix(path: Path) -> str:
    return path.suffix if path.suffix.lower() in ZIP_SUFFIXES else ""


def _free(name: str) -> Path:
    names = (name + f"-{number}" * (number > 1) for number in itertools.count(1))
    taken = {name_of(path).casefold() for path in on_shelf()}
    return folder() / next(name for name in names if name.casefold() not in taken)


@contextlib.contextmanager
def _trouble(path: Path, done: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileProblem(path, f"cannot be {done} ({error.strerror or error}).") from None
