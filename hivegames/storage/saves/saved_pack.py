"""Components with their pictures in hand, so that they need nothing from a pack's folder."""

import functools
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hivegames.core.parts import Flaw
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import folders
from hivegames.storage.packs import sprite_checks
from hivegames.storage.packs.pack import Pack
from hivegames.storage.packs.sprite_files import find_sprite
from hivegames.storage.problem import FileProblem

_STAND_IN = folders.SPRITES / "title/badge.svg"


@dataclass(frozen=True)
class SavedPack(Pack):
    carried: dict[str, bytes] = field(default_factory=dict)

    def sprite(self, name: str) -> Path:
        """A picture that cannot be had is no reason to lose the game."""
        try:
            if name in self.carried:
                return _unpacked(self.carried[name], Path(name).suffix.lower())
            return find_sprite(folders.DATA / self.spec.name, name)[1]
        except (OSError, Flaw):
            return _STAND_IN


def self_contained(pack: Pack) -> Pack:
    """The same pack, safe from whatever happens to its folder. Raises FileProblem."""
    if isinstance(pack, SavedPack) or pack.folder == folders.DATA / pack.spec.name:
        return pack
    try:
        carried = {name: path.read_bytes() for name, path in pack.own_sprites().items()}
    except OSError as error:
        raise FileProblem(Path(error.filename), f"cannot be read ({error.strerror})") from None
    return SavedPack(pack.spec, pack.folder, pack.components, carried)


def saved_pack(
    path: Path, spec: AnyRulesSpec, components: Any, carried: dict[str, bytes]
) -> SavedPack:
    """Raises FileProblem."""
    if len(carried) > sprite_checks.MOST_SPRITES:
        raise FileProblem(path, f"has more pictures than the limit of {sprite_checks.MOST_SPRITES}")
    for name, data in carried.items():
        if fault := sprite_checks.fault_in(name, data):
            raise FileProblem(path, f"its picture {name!r} cannot be used: {fault}")
    return SavedPack(spec, folders.DATA / spec.name, components, carried=carried)


@functools.cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="hivegames-", ignore_cleanup_errors=True)


@functools.lru_cache(maxsize=1024)
def _unpacked(data: bytes, suffix: str) -> Path:
    """The name comes from the content, so that a save cannot choose where anything is written."""
    path = Path(_scratch().name) / f"{zlib.crc32(data):08x}-{len(data)}{suffix}"
    path.write_bytes(data)
    return path
