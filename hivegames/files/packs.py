"""A game's components: the built-in ones, or a pack's."""

import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hivegames.core.box import Box
from hivegames.core.game import CannotDeal
from hivegames.core.match import Match
from hivegames.core.setup import Setup
from hivegames.files import folders
from hivegames.files.problem import FileProblem
from hivegames.files.yaml_file import convert, read_yaml

PACK_VERSION = 1
COMPONENTS_FILE = "components.yaml"


@dataclass(frozen=True)
class Pack:
    box: Box
    folder: Path
    components: Any

    def deal(self, setup: Setup, seed: int | None = None) -> Match:
        """Sets up a match. Raises FileProblem if these components cannot be dealt that way."""
        if seed is None:
            seed = fresh_seed()
        elif type(seed) is not int:
            raise ValueError(f"seed must be a whole number, or None, not {seed!r}")
        game = self.box.rules(self.components, setup)
        try:
            return Match(game, setup.players, game.start(seed))
        except CannotDeal as error:
            raise FileProblem(self.folder / COMPONENTS_FILE, str(error)) from None

    def sprite(self, name: str) -> Path:
        """The picture of this name in the pack's folder, or else among the built-in sprites."""
        return _find_sprite(self.folder, name)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def load_pack(box: Box, folder: str | os.PathLike[str] | None = None) -> Pack:
    """Raises FileProblem."""
    if folder is None:
        return _built_in(box)
    if not Path(folder).is_dir():
        raise FileProblem(Path(folder), f"is not a folder; a pack is one with a {COMPONENTS_FILE}")
    return _read(box, Path(folder))


@functools.cache
def _built_in(box: Box) -> Pack:
    return _read(box, folders.DATA / box.name)


def _read(box: Box, folder: Path) -> Pack:
    path = folder / COMPONENTS_FILE
    data = read_yaml(path)
    if not isinstance(data, dict) or "version" not in data or "game" not in data:
        raise FileProblem(path, f"must have `version: {PACK_VERSION}` and `game: {box.name}`")
    version, game = data.pop("version"), data.pop("game")
    if str(version).strip() != str(PACK_VERSION):
        raise FileProblem(
            path, f"has format version {version}, but this program reads version {PACK_VERSION}"
        )
    if game != box.name:
        raise FileProblem(path, f"holds components for {game}, not for {box.name}")
    pack = Pack(box, folder, convert(path, data, box.components_type))
    for name in _sprite_names(data):
        pack.sprite(name)
    return pack


def _sprite_names(data: Any) -> Iterator[str]:
    """Every game names its pictures under the key `sprite`."""
    if isinstance(data, dict):
        if isinstance(data.get("sprite"), str):
            yield data["sprite"]
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _sprite_names(item)


def _find_sprite(folder: Path, name: str) -> Path:
    if name.lower().endswith((".svg", ".png")) and name.isprintable():
        for root in (folder.resolve(), folders.SPRITES):
            path = Path(os.path.realpath(root / name))
            if path.is_relative_to(root) and os.path.isfile(path):  # noqa: PTH113 (never raises)
                return path
    raise FileProblem(
        folder / COMPONENTS_FILE,
        f"the sprite {name!r} is not an SVG or PNG file inside this folder, nor a built-in one",
    )
