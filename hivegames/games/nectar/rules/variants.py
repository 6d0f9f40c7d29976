"""The four ways to play Nectar, and their options."""

from hivegames.core.setup import AT_RANDOM, STANDARD, Choice, Option, Variant, who_starts
from hivegames.games.nectar.rules.components import Components

VARIANTS = (
    Variant(STANDARD, "Standard", "For two or three, with three bees each.", range(2, 4)),
    Variant(
        "fast", "Fast", "For three. Start by the gold fields; the first win ends it.", range(3, 4)
    ),
    Variant("resources", "Resources", "The nectar can run out before anyone wins.", range(2, 4)),
    Variant("multiplayer", "Multiplayer", "For four to six, with two bees each.", range(4, 7)),
)
TOKENS = range(6, 1000)


def usual_variant(players: int, people: int) -> str:
    return STANDARD if players < 4 else "multiplayer"


def options(components: Components, variant: str, players: int) -> tuple[Option, ...]:
    first = who_starts(players, AT_RANDOM)
    if variant != "resources":
        return (first,)
    full = max(TOKENS[0], sum(kind.count for kind in components.tokens.values()))
    choices = tuple(
        Choice(total, str(total), f"They are worth {sum(components.supply(total))} points in all.")
        for total in sorted({6, 12, 20, 48, full})
    )
    return (Option("tokens", "Tokens", choices, full, span=TOKENS), first)
