"""Every icon, and the one thing that it means. The faces and the key are both made from this."""

from typing import NamedTuple

from hivegames.games.apiary.rules.schema.goods import BASICS, RESOURCES, Kinds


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
        "market-tile": Meaning("tile", "Any tile but a carving"),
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
        "more": Meaning("", "More, told in its explanation"),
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


def of_word(word: str) -> str:
    return _LIKE.get(word, word)


def of_kinds(kinds: Kinds) -> list[str]:
    """One icon for a whole group of resources, or else one for each."""
    whole = {BASICS: "basic", RESOURCES[3:]: "valuable", RESOURCES: "any"}.get(kinds)
    return [whole] if whole else [*kinds]
