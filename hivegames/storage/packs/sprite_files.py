"""Finds the pictures that a pack names, without ever leaving its folder."""

import contextlib
import difflib
import functools
import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from hivegames.core.parts import Flaw
from hivegames.storage import folders
from hivegames.storage.packs import sprite_checks
from hivegames.storage.yaml.outline import shortened

_LONGEST_NAME = 200


def sprites_named(part: Any, *path: object) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Each with the path to it. Every game names its pictures in fields called `sprite`."""
    if isinstance(part, Struct):
        part = structs.asdict(part)
        if isinstance(part.get("sprite"), str):
            yield part["sprite"], (*path, "sprite")
    if isinstance(part, dict | tuple):
        for step, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from sprites_named(inner, *path, step)


def find_sprite(folder: Path, name: str) -> tuple[str, Path]:
    """Its name as it is spelt on disk, and its file: the pack's, or else ours. Raises Flaw."""
    said = f"the sprite {shortened(name)!r}"
    steps = [step for step in name.replace("\\", "/").split("/") if step != "."]
    if not name.lower().endswith((".svg", ".png")) or not name.isprintable():
        raise Flaw(f"{said} is not an SVG or PNG file", "Name one that ends in .svg or .png")
    outside = Flaw(
        f"{said} does not lie inside this folder",
        "Copy the picture into the pack, and give its path from there",
    )
    if not steps[0] or ".." in steps or ":" in name or len(name) > _LONGEST_NAME:
        raise outside
    roots = (Path(os.path.realpath(folder)), folders.SPRITES)
    if name in _built_in() and not _spelt(roots[0], steps[:1]):  # The usual case, and far quicker.
        return name, folders.SPRITES / name
    for root in roots:
        if spelt := _spelt(root, steps):
            path = Path(os.path.realpath(root / spelt))
            if not path.is_relative_to(root):
                raise outside
            if os.path.isfile(path):  # noqa: PTH113 (never raises)
                return spelt, path
    beside = [
        f"{within}/{entry}".lstrip("/")
        for root in roots
        if (within := _spelt(root, steps[:-1])) is not None
        for entry in _entries(root, root / within)
    ]
    nearest = difflib.get_close_matches("/".join(steps), beside, 1, 0.8)
    remedy = f"Did you mean {nearest[0]!r}?" if nearest else "Put the file in the pack's folder"
    raise Flaw(f"{said} is not in this folder, nor a built-in one", remedy)


@functools.cache
def _built_in() -> frozenset[str]:
    root = folders.SPRITES
    return frozenset(path.relative_to(root).as_posix() for path in root.glob("*/*"))


def is_own(path: Path) -> bool:
    return not path.is_relative_to(folders.SPRITES)


class SpriteChecker:
    """Checks each of a pack's own pictures once, and all of them together against the limits."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sound: dict[str, str] = {}
        self._files: dict[Path, int] = {}

    def __call__(self, name: str) -> str:
        """The picture's proper name. Raises Flaw."""
        if name not in self._sound:
            spelt, path = find_sprite(self._folder, name)
            if is_own(path) and (fault := self._fault_in(spelt, path)):
                what, remedy = fault.split(". ", 1)
                raise Flaw(f"the sprite {shortened(name)!r} {what}", remedy)
            self._sound[name] = spelt
        return self._sound[name]

    def _fault_in(self, name: str, path: Path) -> str | None:
        try:
            with path.open("rb") as file:
                data = file.read(sprite_checks.MOST_PNG_BYTES + 1)
        except OSError as error:
            return f"cannot be read ({error.strerror}). See that you may open it"
        self._files[path] = len(data)
        if len(self._files) > sprite_checks.MOST_SPRITES:
            return f"is past the limit of {sprite_checks.MOST_SPRITES} pictures. Use fewer"
        if sum(self._files.values()) > sprite_checks.MOST_TOTAL_BYTES:
            most = sprite_checks.MOST_TOTAL_BYTES
            return f"takes the pictures past {most:,} bytes. Make them smaller"
        return sprite_checks.fault_in(name, data)


def _spelt(root: Path, steps: list[str]) -> str | None:
    """These steps from the root, in the letter case that they have on disk."""
    found: list[str] = []
    for step in steps:
        here = root.joinpath(*found)
        if os.path.islink(here) and not _entries(root, here):  # noqa: PTH114 (never raises)
            return "/".join([*found, *steps[len(found) :]])  # The caller refuses it.
        entries = _entries(root, here)
        alike = [step] if step in entries else [e for e in entries if _plain(e) == _plain(step)]
        if not alike:
            return None
        found.append(min(alike))
    return "/".join(found)


def _entries(root: Path, folder: Path) -> list[str]:
    with contextlib.suppress(OSError):
        if folder == root or Path(os.path.realpath(folder)).is_relative_to(root):
            return os.listdir(folder)  # noqa: PTH208 (names alone are much quicker)
    return []


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
