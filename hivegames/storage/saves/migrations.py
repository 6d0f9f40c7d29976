"""Brings a save of an earlier format up to date, before anything is made of it.

To change a name or a shape that saves hold, raise `layout.SAVE_VERSION` and add a step here.
"""

from collections.abc import Callable
from typing import Any

from hivegames.storage.saves import layout
from hivegames.storage.settings_migrations import help_each_seat


def _from_version_1(plain: dict[str, Any]) -> None:
    _keep_the_help(plain)


def _keep_the_help(plain: dict[str, Any]) -> None:
    company = plain.get("company")
    if isinstance(company, dict) and isinstance(choices := company.get("choices"), dict):
        help_each_seat(choices)


# By the version that it starts from. Each changes a save's plain JSON into the next version's.
STEPS: dict[int, Callable[[dict[str, Any]], None]] = {1: _from_version_1}


def migrate(plain: dict[str, Any]) -> None:
    for version in range(plain["version"], layout.SAVE_VERSION):
        STEPS[version](plain)
        plain["version"] = version + 1
