"""The checksums of a save. They cover what replaying the moves cannot vouch for."""

import zlib
from typing import Any

import msgspec

_COVERED = ("game", "setup", "components", "sprites", "start", "state")
# Some tools write 7.0 as 7.
_WHOLE_NUMBERS = msgspec.json.Decoder(
    float_hook=lambda text: int(number) if (number := float(text)).is_integer() else number
)


def signed(plain: dict[str, Any]) -> dict[str, Any]:
    return plain | {"checksum": as_written(plain), "sorted_checksum": _in_any_order(plain)}


def agree(plain: dict[str, Any]) -> bool:
    try:
        if plain.get("sorted_checksum") is None:
            return bool(plain["checksum"] == as_written(plain))
        return bool(plain["sorted_checksum"] == _in_any_order(plain))
    except (LookupError, TypeError):
        return False


def as_written(plain: dict[str, Any]) -> int:
    """All that the first release writes or reads. It depends on the order of the keys."""
    return zlib.crc32(msgspec.json.encode(_covered(plain)))


def _in_any_order(plain: dict[str, Any]) -> int:
    covered = _WHOLE_NUMBERS.decode(msgspec.json.encode([*_covered(plain), plain.get("order")]))
    return zlib.crc32(msgspec.json.encode(covered, order="sorted"))


def _covered(plain: dict[str, Any]) -> list[Any]:
    return [[plain[key] for key in _COVERED], [move["events"] for move in plain["moves"]]]
