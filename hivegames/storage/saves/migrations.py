"""Brings a save of an earlier format up to date, before anything is made of it.

To change a name or a shape that saves hold, raise `layout.SAVE_VERSION` and add a step here,
or for one game's own states and events, to the `migrations` of its spec.
"""

from typing import Any

from hivegames.core.spec import Migrations
from hivegames.storage.saves import layout
from hivegames.storage.settings_migrations import help_each_seat


def _keep_the_help(plain: dict[str, Any]) -> None:
    company = plain.get("company")
    if isinstance(company, dict) and isinstance(choices := company.get("choices"), dict):
        help_each_seat(choices)


STEPS: Migrations = {1: _keep_the_help}


def migrate(plain: dict[str, Any], of_its_game: Migrations) -> None:
    for version in range(plain["version"], layout.SAVE_VERSION):
        for steps in (STEPS, of_its_game):
            if version in steps:
                steps[version](plain)
        plain["version"] = version + 1
