"""For each game, a pack with a third of its components changed, which no training has met."""

import dataclasses
import functools
import random
from collections.abc import Callable
from typing import Any

import msgspec

from hivegames import catalogue
from hivegames.core import hexes
from hivegames.core.chance import stream
from hivegames.storage.packs.pack import Pack, load_pack

Plain = dict[str, Any]


@functools.cache
def changed_pack(game: str) -> Pack:
    pack = load_pack(catalogue.spec(game))
    plain = msgspec.json.decode(msgspec.json.encode(pack.components))
    _CHANGES[game](plain, stream("changed", game))
    components = msgspec.json.decode(msgspec.json.encode(plain), type=pack.spec.components_type)
    return dataclasses.replace(pack, components=components)


def _a_third(things: Any, rng: random.Random) -> list[Any]:
    return rng.sample(list(things), -(-len(things) // 3))


def _honeycombs(plain: Plain, rng: random.Random) -> None:
    """New faces."""
    for tile in _a_third(plain["tiles"], rng):
        tile[:] = rng.choices(list(plain["symbols"]), k=len(tile))


def _beez(plain: Plain, rng: random.Random) -> None:
    """Other points, and other colours or another size."""
    for card in _a_third(plain["cards"].values(), rng):
        each, card["points"] = card["each"], max(1, card["points"] + rng.choice((-2, -1, 2, 3)))
        if "colours" in each:
            each["colours"] = rng.choice(sorted({"same", "different", "any"} - {each["colours"]}))
        if "better" in each:
            each["better"] = None
        if "size" in each:
            each["size"] = rng.randint(2, 4)


def _nectar(plain: Plain, rng: random.Random) -> None:
    """Fields move by a cell, and one face of each die brings another token."""
    meadow = {tuple(cell) for cell in plain["meadow"]["cells"]}
    sown = [cell for field in plain["fields"].values() for cell in field["cells"]]
    for cell in _a_third(sown, rng):
        free = meadow - set(map(tuple, sown))
        cell[:] = rng.choice([near for near in hexes.neighbours(tuple(cell)) if near in free])
    for die in plain["dice"].values():
        for bloom in _a_third(die.values(), rng):
            bloom["token"] = rng.choice(
                [v for v in map(int, plain["tokens"]) if v != bloom["token"]]
            )


def _apiary(plain: Plain, rng: random.Random) -> None:
    """Each takes parts from the next of its kind, so that costs and effects are newly paired."""
    for group, parts in {
        "farms": ("cost", "spots"),
        "recruits": ("cost", "vp"),
        "developments": ("cost", "vp"),
        "carvings": ("cost",),
        "seeds": ("goal",),
        "planets": ("bonus",),
        "factions": ("upgraded", "workers"),
    }.items():
        chosen = _a_third(plain[group].values(), rng)
        given = [{part: one[part] for part in parts} for one in chosen]
        for one, taken in zip(chosen, [*given[1:], given[0]], strict=True):
            one.update(taken)
            if group == "carvings":  # Most cost the same.
                one["goal"]["vp"] += 1


_CHANGES: dict[str, Callable[[Plain, random.Random], None]] = {
    "honeycombs": _honeycombs,
    "beez": _beez,
    "nectar": _nectar,
    "apiary": _apiary,
}
