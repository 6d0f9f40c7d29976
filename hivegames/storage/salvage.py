"""Reads JSON that a person has edited, so that a bad value costs nothing but itself."""

import contextlib
from typing import Any, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Struct, structs

from hivegames.storage.yaml.outline import item_of, key_of

# What stands in for a bad value that has no default, by the name of its key.
StandIns = dict[str, Any]


def salvage(plain: Any, kind: Any, before: Any, stand_ins: StandIns) -> tuple[Any, list[str]]:
    """Plain data that fits `kind`, and the places of the values that did not.

    Each of those is as it was `before`, or else has its default or its stand-in, or is left out.
    """
    bad: list[str] = []

    def mend(value: Any, kind: Any, before: Any, place: str) -> Any:
        with contextlib.suppress(msgspec.ValidationError):
            msgspec.convert(value, kind)
            return value
        origin, inner = get_origin(kind) or kind, get_args(kind)
        if origin is list and isinstance(value, list):
            lined_up = before if isinstance(before, list) and len(before) == len(value) else []
            items = (
                mend(item, inner[0], _part(lined_up, index), item_of(place, index))
                for index, item in enumerate(value)
            )
            return [item for item in items if item is not NODEFAULT]
        if origin is dict and isinstance(value, dict):
            kinds, spare = dict.fromkeys(value, inner[1]), {}
        elif isinstance(origin, type) and issubclass(origin, Struct) and isinstance(value, dict):
            fields = structs.fields(origin)
            kinds = {one.name: one.type for one in fields if one.required or one.name in value}
            spare = {one.name: stand_ins[one.name] for one in fields if one.required}
        else:
            bad.append(place)
            return before
        parts = {
            key: mend(value.get(key), wanted, _part(before, key), key_of(place, key))
            for key, wanted in kinds.items()
        }
        return spare | {key: part for key, part in parts.items() if part is not NODEFAULT}

    return mend(plain, kind, before, ""), bad


def _part(whole: Any, key: int | str) -> Any:
    try:
        return whole[key]
    except (LookupError, TypeError):
        return NODEFAULT
