"""A game's components: the built-in ones, or a pack's."""

import contextlib
import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hivegames.core.game import CannotDeal
from hivegames.core.match import Match
from hivegames.core.parts import Flaw, choose_from
from hivegames.core.setup import Setup
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import folders
from hivegames.storage.packs.sprite_files import SpriteChecker, find_sprite, is_own, sprites_named
from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.storage.yaml.outline import TOP, Node, folded, shortened
from hivegames.storage.yaml.reading import Reader

PACK_VERSION = 1
COMPONENTS_FILE = "components.yaml"
# Notepad adds .txt unless it is told not to.
FILE_NAMES = (COMPONENTS_FILE, "components.yml", "components.yaml.txt", "components.yml.txt")


@dataclass(frozen=True)
class Pack:
    spec: AnyRulesSpec
    folder: Path
    components: Any

    def deal(self, setup: Setup, seed: int | None = None) -> Match:
        """Sets up a match. Raises FileProblem if these components cannot be dealt that way."""
        if seed is None:
            seed = fresh_seed()
        elif type(seed) is not int:
            raise ValueError(f"seed must be a whole number, or None, not {seed!r}")
        game = self.spec.rules(self.components, setup)
        try:
            return Match(game, setup.players, game.start(seed))
        except CannotDeal as flaw:
            raise self.problem([flaw]) from None

    def sprite(self, name: str) -> Path:
        """The picture of this name in the pack's folder, or else among the built-in sprites."""
        try:
            return find_sprite(self.folder, name)[1]
        except Flaw as flaw:
            raise self.problem([flaw]) from None

    def own_sprites(self) -> dict[str, Path]:
        """The pictures that the components name and that are not built in."""
        names = dict.fromkeys(name for name, _ in sprites_named(self.components))
        return {name: path for name in names if is_own(path := self.sprite(name))}

    def problem(self, flaws: Sequence[Flaw]) -> PackProblem:
        """Flaws that came to light after reading, placed in the file if that is still there."""
        path, top = self.folder / COMPONENTS_FILE, Node("keys", 0)
        with contextlib.suppress(FileProblem):
            path = components_file(self.folder)
            top = _outline(path)
        return PackProblem(path, [Fault(*top.place(f.path), f.what, f.remedy) for f in flaws])


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def load_pack(spec: AnyRulesSpec, folder: str | os.PathLike[str] | None = None) -> Pack:
    """Takes a pack's folder or its components file. Raises FileProblem."""
    return _built_in(spec) if folder is None else _read(spec, pack_folder(Path(folder)))


def pack_folder(path: Path) -> Path:
    """People point at the file as readily as at its folder."""
    return path.parent if path.name.lower() in FILE_NAMES and os.path.isfile(path) else path  # noqa: PTH113


def is_gone(folder: Path) -> bool:
    """It was removed or renamed, as against being there with faults."""
    try:
        return not any(entry.name.lower() in FILE_NAMES for entry in folder.iterdir())
    except (OSError, ValueError) as error:
        return not isinstance(error, PermissionError)


def components_file(folder: Path) -> Path:
    """Raises FileProblem."""
    path = folder
    try:
        found = sorted(entry for entry in folder.iterdir() if entry.name.lower() in FILE_NAMES)
        if not found:
            what, remedy = f"has no {COMPONENTS_FILE}", "Make a pack with `hivegames new-pack`"
        elif len(found) > 1:
            what, remedy = f"has both {found[0].name} and {found[1].name}", "Keep only one"
        elif (path := found[0]).is_symlink() or not path.is_file():
            what, remedy = "is a link, or no ordinary file", "Put the file itself in the folder"
        else:
            return path
    except (FileNotFoundError, NotADirectoryError, ValueError):
        what, remedy = "is not a folder", f"Name the folder that holds a {COMPONENTS_FILE}"
    except OSError as error:
        what, remedy = f"cannot be read ({error.strerror})", "See that you may open it"
    raise PackProblem(path, [Fault(0, "", what, remedy)])


def game_of(folder: Path, games: Sequence[str]) -> str:
    """Which of these games a pack is for. Raises FileProblem."""
    path = components_file(folder)
    return _take_header(path, _outline(path), games)


def _outline(path: Path) -> Node:
    from hivegames.storage.yaml.parsing import read_outline  # The title starts sooner without YAML.

    return read_outline(path)


@functools.cache
def _built_in(spec: AnyRulesSpec) -> Pack:
    return _read(spec, folders.DATA / spec.name)


def _read(spec: AnyRulesSpec, folder: Path) -> Pack:
    path = components_file(folder)
    top = _outline(path)
    _take_header(path, top, [spec.name])
    check_sprite = SpriteChecker(folder)
    reader = Reader(check_sprite)
    components = reader.read(top, spec.components_type)
    if reader.faults:
        raise PackProblem(path, reader.faults)
    for name, place in sprites_named(components):  # A default may name a file of the pack's too.
        try:
            check_sprite(name)
        except Flaw as flaw:
            raise PackProblem(path, [Fault(*top.place(place), flaw.what, flaw.remedy)]) from None
    return Pack(spec, folder, components)


def _take_header(path: Path, top: Node, games: Sequence[str]) -> str:
    """Checks `version` and `game`, and takes them out of the outline. Returns the game."""
    pairs = top.pairs if top.kind == "keys" else []
    header: dict[str, Node] = {}
    faults, top.items = [], []
    for key, value in pairs:
        if (name := folded(key.text)) not in ("version", "game"):
            top.items += (key, value)
        elif header.setdefault(name, value) is not value:
            faults.append(Fault(key.line, name, f"{name!r} is given twice", "Remove one of them"))
    if len(header) < 2:
        example = games[0] if len(games) == 1 else "NAME"
        remedy = f"The file must have `version: {PACK_VERSION}` and `game: {example}`"
        missing = "game" if "version" in header else "version"
        raise PackProblem(path, [Fault(top.line, TOP, f"the key `{missing}` is missing", remedy)])
    version, game = (shortened(folded(header[name].text)) for name in ("version", "game"))
    if version not in (f"{PACK_VERSION}", f"{PACK_VERSION}.0"):
        what = (
            f"this has format version {version or 'blank'}, but this program reads {PACK_VERSION}"
        )
        remedy = f"Update Hive Games, or write `version: {PACK_VERSION}`"
        faults.append(Fault(header["version"].line, "version", what, remedy))
    if game not in games:
        what, remedy = f"there is no game {game!r}", choose_from(game, games)
        if len(games) == 1:
            what = f"this holds components for {game or 'no game'}, not for {games[0]}"
            remedy = f"Use it with its own game, or write `game: {games[0]}`"
        faults.append(Fault(header["game"].line, "game", what, remedy))
    if faults:
        raise PackProblem(path, faults)
    return game
