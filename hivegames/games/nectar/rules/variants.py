"""The four ways to play Nectar, and their options."""

import functools

from hivegames.core.setup import (
    AT_RANDOM,
    HEAD_START,
    STANDARD,
    Choice,
    Option,
    Variant,
    who_starts,
)
from hivegames.games.nectar.rules.components import Components

_variant = functools.partial(Variant, order="clockwise, by comb")
VARIANTS = (
    _variant(STANDARD, "Standard", "Three bees each.", range(2, 4), "Suits a first game"),
    _variant(
        "fast",
        "Fast",
        "Start by the gold fields; the first win ends it.",
        range(3, 4),
        "Suits three in a hurry",
    ),
    _variant(
        "resources",
        "Resources",
        "The nectar can run out before anyone wins.",
        range(2, 4),
        "Suits old hands",
    ),
    _variant(
        "multiplayer",
        "4 to 6 players",
        "Two bees each, on a crowded meadow.",
        range(4, 7),
        "Suits a party",
    ),
)
TOKENS = range(6, 1000)


def usual_variant(players: int, people: int) -> str:
    return STANDARD if players < 4 else "multiplayer"


def options(components: Components, variant: str, players: int) -> tuple[Option, ...]:
    first = who_starts(players, AT_RANDOM)
    if variant != "resources":
        return first, _lower_target(components.target)
    full = max(TOKENS[0], sum(kind.count for kind in components.tokens.values()))
    choices = tuple(
        Choice(total, str(total), f"They are worth {sum(components.supply(total))} points in all.")
        for total in sorted({6, 12, 20, 48, full})
    )
    tokens = Option("tokens", "Tokens", choices, full, span=TOKENS)
    return tokens, first, _lower_target(components.target)


def _lower_target(target: int) -> Option:
    choices = (
        Choice(0, "No head start", f"This seat must bank {target}."),
        *(
            Choice(less, f"Needs only {target - less}", f"This seat must bank {less} fewer.")
            for less in range(1, min(5, target))
        ),
    )
    return Option(HEAD_START, "Head start", choices, 0, per_seat=True, span=range(target))
