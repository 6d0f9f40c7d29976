"""What a seat's faction and recruits do for it."""

import functools
from typing import NamedTuple

from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.schema.language import Cost, Modifier, StandIn, Trigger
from hivegames.games.apiary.rules.schema.pieces import FactionSide, Recruit


class Abilities(NamedTuple):
    """The faction's first, and then each recruit's in the order built."""

    modifiers: tuple[Modifier, ...]
    on_prices: tuple[Cost | StandIn, ...]  # Those of the modifiers that change what is paid.
    triggers: tuple[tuple[str, Trigger], ...]  # Each with the id of its source.


@functools.lru_cache(maxsize=512)
def abilities_of(
    components: Components, faction: str | None, upgraded: bool, tiles: tuple[tuple[Cell, str], ...]
) -> Abilities:
    held: list[tuple[str, Recruit | FactionSide]] = []
    if faction:
        sides = components.factions[faction]
        held.append((faction, sides.upgraded if upgraded else sides.plain))
    held += [(tile, components.recruits[tile]) for _, tile in tiles if tile in components.recruits]
    modifiers = tuple(one.modifier for _, one in held if one.modifier)
    return Abilities(
        modifiers,
        tuple(one for one in modifiers if isinstance(one, Cost | StandIn)),
        tuple((source, one.trigger) for source, one in held if one.trigger),
    )


@functools.lru_cache(maxsize=1 << 14)
def ways_to_pay(
    stock: Stock, price: str, of: str, discount: int, modifiers: tuple[Cost | StandIn, ...]
) -> tuple[Stock, ...]:
    """For the resources of a price. `of` is the kind of thing that is bought."""
    units = asked = goods.units(price)
    for modifier in modifiers:
        if isinstance(modifier, StandIn):
            units = tuple(
                (*kinds, modifier.spend) if modifier.like in named else kinds
                for named, kinds in zip(asked, units, strict=True)
            )
    return goods.payments(stock, units, discount + discount_on(of, modifiers))


def discount_on(of: str, modifiers: tuple[Cost | StandIn, ...]) -> int:
    return sum(one.less for one in modifiers if isinstance(one, Cost) and one.of == of)
