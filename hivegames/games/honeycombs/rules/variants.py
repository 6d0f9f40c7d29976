"""The three ways to play Honeycombs, and their options."""

from dataclasses import replace

from hivegames.core.setup import (
    AT_RANDOM,
    HEAD_START,
    Choice,
    Option,
    Variant,
    starting_points,
    who_starts,
)
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules.components import Components

_HELPS = (
    Choice("none", "No help", "You find the cell, and turn the tile yourself."),
    Choice("fit", "Turn to fit", "You find the cell. A dropped tile turns itself, if it can fit."),
    Choice("full", "Full guidance", "The cells where a tile fits glow, and it turns itself."),
)
_UNHELPED = Option("help", "Help", _HELPS, "none")

VARIANTS = (
    Variant(
        "race",
        "Race",
        "Build your own comb, and be the first to call.",
        range(2, 5),
        "Suits quick eyes",
        racing=True,
        teams=True,
        help=_UNHELPED,
    ),
    Variant(
        "shared",
        "Shared comb",
        "Take turns adding to one big comb. There is no clock.",
        range(2, 5),
        "Suits mixed ages",
        secrets=True,
        help=Option("help", "Help", _HELPS, "full"),
    ),
    Variant(
        "puzzle",
        "Puzzle",
        "Alone or together, join every tile into one comb.",
        range(1, 2),
        "Suits one, or a team",
        racing=True,
        teams=True,
        help=_UNHELPED,
    ),
)

_REFEREE = Option(
    "referee",
    "Referee",
    (
        Choice("guided", "Guided", "A tile that does not match is refused, and you are told why."),
        Choice(
            "table",
            "Real table",
            "Mistakes may be placed, and you turn each tile. Nothing is marked until the call.",
            allows_help=False,
        ),
    ),
    "guided",
)


def usual_variant(players: int, people: int) -> str:
    if players == 1:
        return "puzzle"
    return "shared" if people > 1 else "race"


def options(components: Components, variant: str, players: int) -> tuple[Option, ...]:
    if variant == "shared":
        first = replace(who_starts(players, default=0), first_offer=AT_RANDOM)
        return (
            _length(components, players),
            _bonus(components, players),
            first,
            starting_points((5, 10, 20)),
        )
    whole = len(components.tiles) // players
    if variant == "puzzle":
        return (_tiles("Tiles", components.puzzle.short_hands, whole), _REFEREE)
    race = components.race
    rounds = tuple(Choice(n, count(n, "round")) for n in sorted({1, race.rounds}))
    head_starts = (
        Choice(0, "No head start", "This seat starts with an empty comb."),
        *(
            Choice(n, f"{count(n, 'tile')} ahead", f"This seat starts with {n} already built.")
            for n in sorted(set(race.head_starts))
        ),
    )
    return (
        _tiles("Tiles each", race.short_hands, whole),
        Option("rounds", "Length", rounds, race.rounds, first_offer=1),
        _REFEREE,
        Option(HEAD_START, "Head start", head_starts, 0, per_seat=True),
    )


def turns_each(components: Components, players: int, length: str) -> int:
    """On the shared comb, after its first tile. The tiles that are over stay in the box."""
    full = (len(components.tiles) - 1) // players
    return max(components.shared.hand, full // 2 if length == "short" else full)


def _length(components: Components, players: int) -> Option:
    choices = tuple(
        Choice(
            length,
            f"{length.title()}: {count(turns, 'turn')}",
            "Every seat gets the same number of turns.",
        )
        for length in ("short", "full")
        for turns in [turns_each(components, players, length)]
    )
    return Option("length", "Length", choices, "full")


def early_bonuses(components: Components, players: int) -> tuple[int, ...]:
    """By order of play. A tile scores more as the comb grows, which favours the later seats."""
    joints = (2, 1, 0, 0)[: players - 1]
    return (*(each * components.points.match for each in joints), 0)


def _bonus(components: Components, players: int) -> Option:
    first, second, *_ = early_bonuses(components, players)
    given = f"The first to move starts with {count(first, 'point')}"
    given += f", and the second with {second}." if second else "."
    choices = (
        Choice("early", "For moving early", f"The first tiles score least. {given}"),
        Choice("none", "None", "Everyone starts with no points, which favours the later seats."),
    )
    return Option("bonus", "Bonus", choices, "none", first_offer="early")


def _tiles(label: str, short_hands: tuple[int, ...], whole: int) -> Option:
    sizes = sorted({whole, *(size for size in short_hands if size < whole)})
    choices = tuple(Choice(size, str(size)) for size in sizes)
    return Option("tiles", label, choices, whole, first_offer=sizes[0])
