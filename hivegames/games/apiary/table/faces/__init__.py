"""The face of every component, drawn in one grammar of icons, and its explanation.

A face fits itself to the room that it is given. Short of room it shortens its linking words, then
drops its name, and at last ends in the icon for more. A tile that is too small shows only its kind.
"""

from hivegames.games.apiary.table.faces.cards import CARD, card, card_back, short_card
from hivegames.games.apiary.table.faces.factions import faction, faction_spots
from hivegames.games.apiary.table.faces.portraits import portrait
from hivegames.games.apiary.table.faces.small import (
    comb_spot,
    effect,
    explore_token,
    goal,
    mat_benefit,
    planet,
    price,
    recipe,
    strength_used,
)
from hivegames.games.apiary.table.faces.tiles import (
    TONES,
    farm_spots,
    heading_again,
    storage_spot,
    tile,
)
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
    "heading_again",
    "mat_benefit",
    "planet",
    "planet_tip",
    "portrait",
    "price",
    "recipe",
    "short_card",
    "storage_spot",
    "strength_used",
    "tile",
    "tile_tip",
]
