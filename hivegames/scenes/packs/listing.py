"""The packs that the window knows of: those on the shelf, and those that were dropped on it."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hivegames import catalogue
from hivegames.storage.packs import shelf
from hivegames.storage.packs.finding import NoPack
from hivegames.storage.packs.pack import game_of
from hivegames.storage.problem import FileProblem
from hivegames.storage.settings import Settings


class Listed(NamedTuple):
    path: Path | None  # None for a game's built-in components.
    game: str | None  # None if it is too faulty to say.


def known_packs(settings: Settings, also: Iterable[str] = ()) -> list[Listed]:
    paths = {os.path.realpath(path): path for path in shelf.on_shelf()}
    for other in (one for one in (*also, *settings.packs) if one and "\0" not in one):
        paths.setdefault(os.path.realpath(other), Path(other))
    found = []
    for path in paths.values():
        try:
            found.append(Listed(path, game_of(path, catalogue.GAMES)))
        except FileProblem as problem:
            found += [Listed(path, None)] * (not isinstance(problem, NoPack))
    return found


def follow_move(settings: Settings, old: Path, new: Path | None) -> None:
    """So that no setup goes looking for a pack that was renamed or removed here."""
    settings.packs = [one for one in settings.packs if one != str(old)]
    for choices in (one for one in settings.setups.values() if one.pack == str(old)):
        choices.pack = str(new or "")
