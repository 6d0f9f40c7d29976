"""What a seat's faction and recruits do for it."""

import functools
from typing import NamedTuple

from hivegames.core.hexes import Cell
from hivegames.games.apiary.components import Components
from hivegames.games.apiary.language import Modifier, Trigger
from hivegames.games.apiary.pieces import Recruit, Side
from hivegames.games.apiary.state import Player


class Abilities(NamedTuple):
    """The faction's first, and then each recruit's in the order built."""

    modifiers: tuple[Modifier, ...]
    triggers: tuple[tuple[str, Trigger], ...]  # Each with the id of its source.


def abilities_of(box: Components, player: Player) -> Abilities:
    return _abilities(box, player.faction, player.upgraded, player.tiles)


@functools.lru_cache(maxsize=512)
def _abilities(
    box: Components, faction: str | None, upgraded: bool, tiles: tuple[tuple[Cell, str], ...]
) -> Abilities:
    held: list[tuple[str, Recruit | Side]] = []
    if faction:
        sides = box.factions[faction]
        held.append((faction, sides.upgraded if upgraded else sides.plain))
    held += [(tile, box.recruits[tile]) for _, tile in tiles if tile in box.recruits]
    return Abilities(
        tuple(one.modifier for _, one in held if one.modifier),
        tuple((source, one.trigger) for source, one in held if one.trigger),
    )
