"""The games that the program holds. Each is imported only when it is asked for."""

import importlib
from typing import Any, cast

from hivegames.core.box import Box
from hivegames.core.lid import Lid
from hivegames.core.words import listed
from hivegames.teaching.teacher import Teacher

GAMES = ("honeycombs", "beez", "nectar", "apiary")


def lid(name: str) -> Lid:
    found: Lid = importlib.import_module(f"hivegames.games.{name}").LID
    return found


def box(name: object) -> Box:
    if name not in GAMES:
        raise ValueError(f"there is no game {name!r}: choose {listed(GAMES, 'or')}")
    found: Box = importlib.import_module(f"hivegames.games.{name}.box").BOX
    return found


def teacher(name: str) -> Teacher:
    return cast(Teacher, importlib.import_module(f"hivegames.games.{name}.teaching"))


def table(name: str) -> Any:
    """The `TableModule` that draws and handles this game. Importing it imports pygame."""
    return importlib.import_module(f"hivegames.games.{name}.table")
