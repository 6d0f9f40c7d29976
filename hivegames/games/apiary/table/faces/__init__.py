"""The face of every component, drawn in one grammar of icons, and its explanation.

A face fits itself to the room that it is given. These sizes show all of any built-in component:

| Call | Least size |
|---|---|
| `tile` | A radius of 42 for sale, and of 30 built |
| `faction`, with `faction_spots`, `farm_spots` and `storage_spot` | A radius of 30 |
| `comb_spot`, `mat_benefit` | A radius of 22 |
| `explore_token`, `planet` | 52 across |
| `card` | `CARD`, or 84 by 100 without its sentence |
| `effect`, `goal`, `recipe` | A row 16 high |
"""

from hivegames.games.apiary.table.faces.cards import CARD, card, card_back
from hivegames.games.apiary.table.faces.factions import faction, faction_spots
from hivegames.games.apiary.table.faces.portraits import portrait
from hivegames.games.apiary.table.faces.small import (
    comb_spot,
    effect,
    explore_token,
    goal,
    mat_benefit,
    planet,
    recipe,
)
from hivegames.games.apiary.table.faces.tiles import TONES, farm_spots, storage_spot, tile
from hivegames.games.apiary.table.faces.tips import card_tip, faction_tip, planet_tip, tile_tip

__all__ = [
    "CARD",
    "TONES",
    "card",
    "card_back",
    "card_tip",
    "comb_spot",
    "effect",
    "explore_token",
    "faction",
    "faction_spots",
    "faction_tip",
    "farm_spots",
    "goal",
    "mat_benefit",
    "planet",
    "planet_tip",
    "portrait",
    "recipe",
    "storage_spot",
    "tile",
    "tile_tip",
]

NAMED_FROM = 32  # The smallest radius with room for a name.
