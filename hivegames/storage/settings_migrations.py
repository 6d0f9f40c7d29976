"""Brings settings of an earlier format up to date, and the setup that a save holds.

The JSON has not been checked yet, so whatever is out of shape is left for the reader to name.
"""

from typing import Any

from hivegames.core.setup import Help

# By the two switches of version 1: `glow` and `auto_turn`.
_HELP: dict[tuple[bool, bool], Help] = {
    (False, False): "none",
    (False, True): "fit",
    (True, False): "glow",
    (True, True): "full",
}


def from_version_1(plain: dict[str, Any]) -> None:
    """Races and puzzles start again from no help. Only a shared board keeps what was chosen."""
    setups = plain.get("setups")
    for choices in setups.values() if isinstance(setups, dict) else ():
        if isinstance(choices, dict) and choices.get("variant") == "shared":
            help_each_seat(choices)
    plain["version"] = 2


def help_each_seat(choices: dict[str, Any]) -> None:
    """Gives every seat the help that the two switches gave to all."""
    level = _HELP[choices.get("glow") is not False, choices.pop("auto_turn", True) is not False]
    variant, seats = choices.get("variant"), choices.get("seats")
    for seat in seats if isinstance(seats, list) and isinstance(variant, str) else ():
        if isinstance(seat, dict):
            seat["help"] = {variant: level}
