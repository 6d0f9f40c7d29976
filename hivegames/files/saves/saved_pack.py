"""The components that came out of a save, with the pictures that it carried."""

import functools
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hivegames.core.box import Box
from hivegames.files import folders, sprites
from hivegames.files.packs import Pack
from hivegames.files.problem import FileProblem

_STAND_IN = folders.SPRITES / "title/badge.svg"


@dataclass(frozen=True)
class SavedPack(Pack):
    carried: dict[str, bytes] = field(default_factory=dict)

    def sprite(self, name: str) -> Path:
        """A picture that cannot be had is no reason to lose the game."""
        try:
            if name in self.carried:
                return _unpacked(self.carried[name], Path(name).suffix.lower())
            return super().sprite(name)
        except (OSError, FileProblem):
            return _STAND_IN


def pictures_of(pack: Pack) -> dict[str, bytes]:
    """Those that are not built in, which a save has to carry. Raises FileProblem."""
    if isinstance(pack, SavedPack):
        return pack.carried
    if pack.folder.parent == folders.DATA:  # Looking would take as long as dozens of moves.
        return {}
    try:
        return {name: path.read_bytes() for name, path in pack.own_sprites().items()}
    except OSError as error:
        raise FileProblem(Path(error.filename), f"cannot be read ({error.strerror})") from None


def saved_pack(path: Path, box: Box, components: Any, carried: dict[str, bytes]) -> SavedPack:
    """Raises FileProblem."""
    if len(carried) > sprites.MOST_SPRITES:
        raise FileProblem(path, f"has more pictures than the limit of {sprites.MOST_SPRITES}")
    for name, data in carried.items():
        if fault := sprites.fault_in(name, data):
            raise FileProblem(path, f"its picture {name!r} cannot be used: {fault}")
    return SavedPack(box, folders.DATA / box.name, components, carried=carried)


@functools.cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="hivegames-", ignore_cleanup_errors=True)


@functools.lru_cache(maxsize=1024)
def _unpacked(data: bytes, suffix: str) -> Path:
    """The name comes from the content, so that a save cannot choose where anything is written."""
    path = Path(_scratch().name) / f"{zlib.crc32(data):08x}-{len(data)}{suffix}"
    path.write_bytes(data)
    return path
