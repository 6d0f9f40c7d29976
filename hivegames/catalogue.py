"""The games that the program holds. Each is imported only when it is asked for."""

import importlib
from typing import TYPE_CHECKING, Any

from hivegames.core.info import GameInfo
from hivegames.core.text.words import listed
from hivegames.games.spec import AnyGameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import AnyTeacher
    from hivegames.ui.table import TableSpec

GAMES = ("honeycombs", "beez", "nectar", "apiary")


def info(name: str) -> GameInfo:
    found: GameInfo = importlib.import_module(f"hivegames.games.{name}").INFO
    return found


def spec(name: object) -> AnyGameSpec:
    if name not in GAMES:
        raise ValueError(f"there is no game {name!r}: choose {listed(GAMES, 'or')}")
    found: AnyGameSpec = importlib.import_module(f"hivegames.games.{name}.spec").SPEC
    return found


def teacher(name: str) -> "AnyTeacher":
    return spec(name).load_teacher()


def table(name: str) -> "TableSpec[Any, Any, Any, Any]":
    return spec(name).load_table()
