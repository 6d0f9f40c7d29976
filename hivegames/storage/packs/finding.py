"""Finds a pack's components file, from whatever a person points at."""

import contextlib
import difflib
import os
from pathlib import Path
from typing import NamedTuple

from hivegames.core.text.words import listed
from hivegames.storage.packs.files import ZIP_SUFFIXES, Files, Folder, is_seen, is_zip, open_zip
from hivegames.storage.packs.photos import looks_like_a_picture
from hivegames.storage.problem import PackProblem
from hivegames.storage.yaml.outline import RICH_TEXT, Node, shortened

COMPONENTS_FILE = "components.yaml"
# Notepad adds .txt unless it is told not to.
FILE_NAMES = (COMPONENTS_FILE, "components.yml", "components.yaml.txt", "components.yml.txt")
_DOCUMENTS = (".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages")
_MOST_WRAPPERS, _MOST_SEARCHED = 3, 50  # Folders round a pack, and folders beside it.


class Found(NamedTuple):
    files: Files  # From the folder that holds the components file.
    name: str  # Of that file.

    @property
    def path(self) -> Path:
        return self.files.path / self.name

    def read(self) -> bytes:
        """Raises PackProblem."""
        from hivegames.storage.yaml.parsing import MOST_BYTES  # The title needs no YAML.

        try:
            return self.files.read([self.name], MOST_BYTES)
        except OSError as error:
            raise PackProblem.unreadable(self.path, error) from None

    def outline(self) -> Node:
        """Raises PackProblem."""
        from hivegames.storage.yaml.parsing import outline_of

        return outline_of(self.path, self.read())


class NoPack(PackProblem):
    """There is nothing like a pack there, as against one with faults."""


def looks_like_a_pack(path: Path) -> bool:
    """As against a saved game."""
    named = path.suffix.lower() in ZIP_SUFFIXES or _is_near_miss(path.name)
    return os.path.isdir(path) or is_zip(path) or (named and path.suffix != ".hivesave")  # noqa: PTH112


def pack_folder(path: Path) -> Path:
    """People point at the file as readily as at its folder."""
    return path.parent if path.name.lower() in FILE_NAMES and os.path.isfile(path) else path  # noqa: PTH113


def is_gone(folder: Path) -> bool:
    """It was removed or renamed, as against being there with faults."""
    try:
        find_pack(folder)
    except PackProblem as problem:
        return isinstance(problem, NoPack)
    return False


def find_pack(path: Path) -> Found:
    """In a folder or a zip, or in the one folder inside that holds a pack. Raises PackProblem."""
    try:
        return _search(open_zip(path) if is_zip(path) else Folder(path))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        if os.path.isfile(path) and _is_near_miss(path.name):  # noqa: PTH113
            raise _misnamed(path) from None
        remedy = f"Name the folder or the zip that holds a {COMPONENTS_FILE}"
        raise NoPack.whole(path, "is not a folder or a zip", remedy) from None
    except OSError as error:
        raise PackProblem.unreadable(path, error) from None


def _search(top: Files) -> Found:
    files = top
    for _ in range(_MOST_WRAPPERS + 1):
        listing = files.listing()
        names = sorted(name for name in listing if name.lower() in FILE_NAMES)
        if names[1:]:
            what = f"has both {names[0]} and {names[1]}"
            raise PackProblem.whole(files.path, what, "Keep only one")
        if names and listing[names[0]] != "file":
            what, remedy = "is a link, or no ordinary file", "Put the file itself in the folder"
            raise PackProblem.whole(files.path / names[0], what, remedy)
        if names:
            return Found(files, names[0])
        seen = sorted(filter(is_seen, listing))
        inner = [name for name in seen if listing[name] == "folder"][:_MOST_SEARCHED]
        packs = [name for name in inner if _holds_a_pack(files, name)]
        if packs[1:]:
            what = f"holds several packs, such as {listed(map(shortened, packs[:3]))}"
            raise PackProblem.whole(files.path, what, "Use one of them at a time")
        near = [name for name in seen if name not in inner and _is_near_miss(name)]
        if near and not packs:
            raise _misnamed(files.path / max(near, key=_likeness))
        if len(packs or inner) != 1:
            break
        files = files.inside((packs or inner)[0])
    raise NoPack.whole(top.path, f"has no {COMPONENTS_FILE}", "A pack needs one. Start a new pack")


def _holds_a_pack(files: Files, folder: str) -> bool:
    with contextlib.suppress(OSError):
        return any(name.lower() in FILE_NAMES for name in files.listing([folder]))
    return False


def _likeness(name: str) -> float:
    return difflib.SequenceMatcher(None, name.lower().partition(".")[0][:40], "components").ratio()


def _is_near_miss(name: str) -> bool:
    name = name.lower()
    alike = "component" in name or _likeness(name) >= 0.8
    not_text = name.endswith(ZIP_SUFFIXES) or looks_like_a_picture(Path(name))
    return name.endswith((".yaml", ".yml")) or (alike and not not_text)


def _misnamed(path: Path) -> PackProblem:
    if path.suffix.lower() in _DOCUMENTS:
        return PackProblem.whole(path, RICH_TEXT[0], f"{RICH_TEXT[1]}, named {COMPONENTS_FILE}")
    return PackProblem.whole(
        path, "is not named as a pack’s file must be", f"Rename it {COMPONENTS_FILE}"
    )
