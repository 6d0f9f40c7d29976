"""Tiles, joints and the stack in words."""

from hivegames.core.text.words import count, listed
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.scoring import Gain

SINGLE_MATCH = (
    "Two tiles touch here with no tile beside their joint. A finished comb may have only one."
)
STACK = (
    "You draw from it after each tile that you place. If none of yours fits, drop one here to "
    "swap it for the top tile."
)


def wild_symbols(components: Components) -> list[str]:
    return [name for name, symbol in components.symbols.items() if symbol.wild]


def wild_rule(components: Components) -> str:
    """Blank if no symbol is wild."""
    wild = wild_symbols(components)
    if len(wild) > 1:
        return f"The {listed(wild)} match any symbol."
    return f"The {wild[0]} matches any symbol." if wild else ""


def scoring_rule(components: Components) -> str:
    match, core = components.points.match, components.points.core
    return f"Each joint scores {match}. A tile with six round it is a Core: +{core}."


def about_tile(components: Components, tile: int, turn: int) -> str:
    edges = components.edges(tile, turn)
    wild = sorted({name for name in edges if components.symbols[name].wild})
    symbols = f"Clockwise from the right: {', '.join(edges)}."
    return " ".join([symbols, *(f"The {name} matches anything." for name in wild)])


def about_gain(gain: Gain) -> str:
    joints = count(len(gain.joints), "matching joint")
    made = f"{joints} and {count(len(gain.cores), 'Core')}" if gain.cores else joints
    return f"{made}, but too many Single Matches" if gain.surplus else made
