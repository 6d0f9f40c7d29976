"""A game's components: the built-in ones, or a pack's."""

import contextlib
import functools
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import UnsetType

from hivegames.core.game import CannotDeal
from hivegames.core.match import Match
from hivegames.core.parts import Flaw, Illustrated, choose_from
from hivegames.core.setup import Setup
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import folders
from hivegames.storage.packs import scratch
from hivegames.storage.packs.finding import COMPONENTS_FILE, find_pack, pack_folder
from hivegames.storage.packs.sprite_files import STAND_IN, SpriteReader, built_in, sprites_named
from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.storage.yaml.outline import TOP, Node, folded, shortened
from hivegames.storage.yaml.reading import Reader

PACK_VERSION = 1


@dataclass(frozen=True)
class Pack:
    """It has its pictures in hand, so it is safe from whatever happens to its folder."""

    spec: AnyRulesSpec
    folder: Path  # Or its zip.
    components: Any
    pictures: Mapping[str, bytes] = field(default_factory=dict, hash=False)  # Its own, by name.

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
        """Its own picture, or else ours. One that cannot be had is no reason to lose a game."""
        with contextlib.suppress(OSError):
            if name in self.pictures:
                return scratch.file_of(self.pictures[name], Path(name).suffix.lower())
        return folders.SPRITES / (name if name in built_in() else STAND_IN)

    def picture_of(self, part: Illustrated | UnsetType) -> Path | None:
        return self.sprite(part.sprite) if part and part.sprite else None

    def problem(self, flaws: Sequence[Flaw]) -> PackProblem:
        """Flaws that came to light after reading, placed in the file if that is still there."""
        path, top = self.folder / COMPONENTS_FILE, Node("keys", 0)
        with contextlib.suppress(FileProblem):
            found = find_pack(self.folder)
            path, top = found.path, found.outline()
        return PackProblem(path, [Fault(*top.place(f.path), f.what, f.remedy) for f in flaws])


class FaultyPack(PackProblem):
    """Its `draft` has stand-ins for the faulty parts. It can be shown, but not played."""

    draft: Pack | None = None


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def load_pack(spec: AnyRulesSpec, folder: str | os.PathLike[str] | None = None) -> Pack:
    """Takes a pack's folder, its zip or its components file. Raises FileProblem."""
    if folder is None:
        return _built_in(spec)
    return _read(spec, pack_folder(Path(folder)), _built_in(spec).components)


def game_of(folder: Path, games: Sequence[str]) -> str:
    """Which of these games a pack is for. Raises FileProblem."""
    found = find_pack(folder)
    return _take_header(found.path, found.outline(), games)


@functools.cache
def _built_in(spec: AnyRulesSpec) -> Pack:
    return _read(spec, folders.DATA / spec.name, None)


def _read(spec: AnyRulesSpec, folder: Path, stand_ins: Any) -> Pack:
    found = find_pack(folder)
    top = found.outline()
    _take_header(found.path, top, [spec.name])
    sprites = SpriteReader(found.files)
    reader = Reader(sprites.read)
    components = reader.read(top, spec.components_type, stand_ins)
    for name, place in sprites_named(components) if not reader.faults else ():
        try:
            sprites.read(name)  # A default may name a file of the pack's too.
        except Flaw as flaw:
            reader.faults.append(Fault(*top.place(place), flaw.what, flaw.remedy))
    pack = Pack(spec, folder, components, sprites.own)
    if reader.faults:
        problem = FaultyPack(found.path, reader.faults)
        problem.draft = pack if components else None
        raise problem
    return pack


def _take_header(path: Path, top: Node, games: Sequence[str]) -> str:
    """Checks `version` and `game`, and takes them out of the outline. Returns the game."""
    pairs = top.pairs if top.kind == "keys" else []
    header: dict[str, Node] = {}
    faults, top.items = [], []
    for key, value in pairs:
        if (name := folded(key.text)) not in ("version", "game"):
            top.items += (key, value)
        elif value.slip:
            raise PackProblem(path, [Fault(key.line, name, *value.slip)])
        elif header.setdefault(name, value) is not value:
            faults.append(Fault(key.line, name, f"{name!r} is given twice", "Remove one of them"))
    if len(header) < 2:
        if slips := [Fault(v.line, key.text, *v.slip) for key, v in pairs if v.slip]:
            raise PackProblem(path, slips)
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
