"""Finds and reads the pictures that a pack names."""

import contextlib
import difflib
import functools
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from hivegames.core.parts import Flaw
from hivegames.storage import folders
from hivegames.storage.packs import sprite_checks
from hivegames.storage.packs.files import Files, Folder, Kind
from hivegames.storage.yaml.outline import shortened

STAND_IN = "title/badge.svg"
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


@functools.cache
def built_in() -> frozenset[str]:
    root = folders.SPRITES
    return frozenset(path.relative_to(root).as_posix() for path in root.glob("*/*"))


class SpriteReader:
    """Reads each of a pack's own pictures once, and holds all of them together to the limits."""

    def __init__(self, files: Files) -> None:
        self._files, self._ours = files, Folder(folders.SPRITES)
        self._listing = functools.cache(_listing)
        self._checked: dict[str, str | None] = {}  # The fault of each.
        self._bytes = 0
        self.own: dict[str, bytes] = {}

    def read(self, name: str) -> str:
        """The picture's name as it is spelt in the pack, or else among ours. Raises Flaw."""
        said = f"the sprite {shortened(name)!r}"
        steps = [step for step in name.replace("\\", "/").split("/") if step != "."]
        if not name.lower().endswith(sprite_checks.SUFFIXES) or not name.isprintable():
            raise Flaw(f"{said} is not an SVG, PNG or JPEG file", "Save it as one of those")
        spelt, kind = self._follow(self._files, steps)
        leaves = not steps[0] or ".." in steps or ":" in name or len(name) > _LONGEST_NAME
        if leaves or kind == "outside":
            remedy = "Copy the picture into the pack, and give its path from there"
            raise Flaw(f"{said} does not lie inside this folder", remedy)
        if kind == "file":
            if (own := "/".join(spelt)) not in self._checked:
                self._checked[own] = self._take(own)
            if fault := self._checked[own]:
                raise Flaw(*f"{said} {fault}".rsplit(". ", 1))
            return own
        if name in built_in():  # The usual case, and far quicker.
            return name
        spelt, kind = self._follow(self._ours, steps)
        if kind == "file":
            return "/".join(spelt)
        raise Flaw(f"{said} is not in this folder, nor a built-in one", self._remedy(steps))

    def _follow(self, files: Files, steps: Sequence[str]) -> tuple[tuple[str, ...], Kind | None]:
        """These steps in the letter case that they really have, and what is there."""
        found: tuple[str, ...] = ()
        kind: Kind = "folder"
        for step in steps:
            if kind != "folder":
                return found, kind if kind == "outside" else None
            entries = self._listing(files, found)
            alike = [step] if step in entries else [e for e in entries if _plain(e) == _plain(step)]
            if not alike:
                return found, None
            found, kind = (*found, min(alike)), entries[min(alike)]
        return found, kind

    def _remedy(self, steps: Sequence[str]) -> str:
        beside = [
            "/".join((*within, entry))
            for files in (self._files, self._ours)
            for within, kind in [self._follow(files, steps[:-1])]
            if kind == "folder"
            for entry in self._listing(files, within)
        ]
        nearest = difflib.get_close_matches("/".join(steps), beside[:1000], 1, 0.8)
        return f"Did you mean {nearest[0]!r}?" if nearest else "Put the file in the pack's folder"

    def _take(self, name: str) -> str | None:
        """Returns its fault, if it has one."""
        if len(self._checked) >= sprite_checks.MOST_SPRITES:
            return f"is past the limit of {sprite_checks.MOST_SPRITES} pictures. Use fewer"
        room, most = sprite_checks.MOST_TOTAL_BYTES - self._bytes, sprite_checks.most_bytes(name)
        try:
            data = self._files.read(name.split("/"), max(0, min(room, most)))
        except OSError as error:
            return f"cannot be read ({error.strerror}). See that you may open it"
        self._bytes += len(data)
        if len(data) > room:
            total = sprite_checks.MOST_TOTAL_BYTES
            return f"takes the pictures past {total:,} bytes. Make them smaller"
        if not (fault := sprite_checks.fault_in(name, data)):
            self.own[name] = data
        return fault


def _listing(files: Files, steps: tuple[str, ...]) -> dict[str, Kind]:
    with contextlib.suppress(OSError):
        return files.listing(steps)
    return {}


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
