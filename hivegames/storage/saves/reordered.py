"""Checks a save from the first release whose keys a tool has reordered.

Its only checksum depends on their order, so they are put back as that release wrote them.
"""

from typing import Any

import msgspec

from hivegames.storage.packs.pack import load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.storage.saves import checksums
from hivegames.storage.saves.key_order import laid_out_like, order_of
from hivegames.storage.saves.record import Record


def was_reordered(plain: dict[str, Any]) -> bool:
    as_written = all(
        [key for key in found if key in keys] == keys
        for found, keys in (
            (plain, ["format", "version", "game", "setup", "summary", "company"]),
            (plain["setup"], ["variant", "players", "options"]),
        )
    )
    return plain.get("sorted_checksum") is None and not as_written


def checksum_agrees(plain: dict[str, Any], record: Record) -> bool | None:
    """Of the save before any migration. None if only a pack knew the order of its ids."""
    game, components, spec = record.match.game, record.pack.components, record.pack.spec
    model = {
        "setup": record.setup,
        "components": components,
        "sprites": {name: None for name, _ in sprites_named(components)},
        **{key: msgspec.convert(plain[key], game.state_type) for key in ("start", "state")},
        "moves": [
            {"events": [msgspec.convert(event, spec.event_type) for event in move["events"]]}
            for move in plain["moves"]
        ],
    }
    restored = laid_out_like(plain, msgspec.to_builtins(model, str_keys=True))
    if checksums.as_written(restored) == plain["checksum"]:
        return True
    built_in = load_pack(spec).components
    known, choices = order_of(built_in), record.metadata.choices
    own_ids = any({*ids} - {*known.get(path, ())} for path, ids in order_of(components).items())
    if not own_ids and not (choices and choices.pack):
        return False
    # If it was made with the built-in components, then its own copy of them has been changed.
    restored["components"] = msgspec.to_builtins(built_in, str_keys=True)
    return False if checksums.as_written(restored) == plain["checksum"] else None
