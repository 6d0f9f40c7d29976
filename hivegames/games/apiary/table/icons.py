"""Every icon, and the one thing that it means. The faces and the key are both made from this."""

from typing import NamedTuple

from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import BASICS, RESOURCES, Kinds
from hivegames.games.apiary.rules.schema.language import Effect, Goal
from hivegames.games.apiary.rules.schema.pieces import Carving, Development, Farm, Recruit, Tile


class Meaning(NamedTuple):
    label: str  # Beside the icon, on a face that has room for words.
    key: str  # In the rulebook's key.


# Each is the name of a sprite in `sprites/apiary/`, under its heading in the key.
SECTIONS = {
    "Goods": {
        "fiber": Meaning("fiber", "Fiber"),
        "pollen": Meaning("pollen", "Pollen"),
        "water": Meaning("water", "Water"),
        "wax": Meaning("wax", "Wax"),
        "honey": Meaning("honey", "Honey"),
        "basic": Meaning("basic", "Basic: fiber, pollen or water"),
        "valuable": Meaning("valuable", "Valuable: wax or honey"),
        "any": Meaning("resource", "Any resource"),
        "vp": Meaning("VP", "Victory points (VP)"),
        "favor": Meaning("favor", "Favor"),
        "seed": Meaning("card", "A seed card, in hand"),
    },
    "Actions and moments": {
        "explore": Meaning("Explore", "Explore"),
        "advance": Meaning("Advance", "Advance"),
        "grow": Meaning("Grow", "Grow"),
        "research": Meaning("Research", "Research"),
        "convert": Meaning("Convert", "Convert"),
        "carve": Meaning("Carve", "Carve"),
        "retrieve": Meaning("retrieve", "You retrieve your workers"),
        "bump": Meaning("you bump", "You bump a worker"),
        "bumped": Meaning("bumped", "Your worker is bumped"),
        "hibernate": Meaning("hibernation", "Hibernate; your comb token"),
        "rival": Meaning("rival", "A rival does it"),
    },
    "Things": {
        "farm": Meaning("farm", "A farm"),
        "recruit": Meaning("recruit", "A recruit"),
        "development": Meaning("development", "A development"),
        "carving": Meaning("carving", "A carving"),
        "tile": Meaning("tile", "Any tile"),
        "worker": Meaning("worker", "A worker"),
        "frame": Meaning("frame", "A frame; alone, add one"),
        "full-frame": Meaning("full frame", "A frame full of tiles"),
        "explore-token": Meaning("token", "An explore token"),
        "sector": Meaning("sector", "A comb sector you are in"),
        "spot": Meaning("spot", "A storage spot"),
    },
    "Other signs": {
        "income": Meaning("income", "The income of one farm"),
        "build": Meaning("build", "Build a tile, at its price"),
        "up": Meaning("", "Strengthen it, or upgrade it"),
        "faction": Meaning("faction", "Your faction"),
        "planted": Meaning("planted", "Plant a card; a planted card"),
        "redeal": Meaning("redeal", "Redeal a market row"),
        "repeat": Meaning("repeat", "Repeat a benefit of yours"),
        "end": Meaning("", "Scored at the end"),
        "ship": Meaning("", "The ship"),
        "blank": Meaning("", "A dance’s blank to fill"),
        "more": Meaning("", "More: point at it to read"),
    },
}
MEANINGS = {name: meaning for icons in SECTIONS.values() for name, meaning in icons.items()}

# The words of the language that have no icon of their own name.
_LIKE = {
    "plant": "planted",
    "card": "seed",
    "hibernation": "hibernate",
    "resource": "any",
}
_STEPS = {
    language.Plant: "grow",
    language.Worker: "recruit",
    language.Strengthen: "recruit",
    language.Income: "farm",
    language.Frame: "frame",
    language.Upgrade: "faction",
    language.Redeal: "convert",
    language.Repeat: "advance",
}


def of_word(word: str) -> str:
    return _LIKE.get(word, word)


def of_kinds(kinds: Kinds) -> list[str]:
    """One icon, or two that are drawn as halves."""
    whole = {BASICS: "basic", RESOURCES[3:]: "valuable"}.get(kinds)
    return [whole] if whole else [*kinds] if len(kinds) < 3 else ["any"]


def of_effect(effect: Effect) -> list[str]:
    match effect:
        case str():
            return of_kinds(goods.lots(effect)[0].kinds)
        case tuple():
            return of_effect(effect[0]) if effect else ["mat"]
        case language.Gain(gained):
            return of_effect(gained)
        case language.Trade(_, get):
            return of_effect(get)
        case language.Choose(options):
            return of_effect(options[0])
        case language.Build(kinds):
            return [of_word(kinds[0]) if len(kinds) == 1 else "mat"]
    return [_STEPS[type(effect)]]


def of_goal(goal: Goal) -> list[str]:
    return [of_word(goal.per.things[0])] if goal.per else ["vp"]


def of_tile(tile: Tile) -> list[str]:
    match tile:
        case Farm():
            return of_effect(tile.income)
        case Development():
            return of_effect(tile.benefit)
        case Carving():
            return of_goal(tile.goal)
        case Recruit(trigger=trigger) if trigger:
            return [of_word(trigger.when)]
    match tile.modifier:
        case language.Cost(word) | language.Might(word) | language.StandIn(word):
            return [of_word(word)]
        case language.Conversions():
            return ["convert"]
        case None:
            return ["recruit"]
    return ["research"]
