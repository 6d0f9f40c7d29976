"""Which games the suite plays: every variant and player count, and every choice of each option."""

import importlib
import importlib.util
from dataclasses import dataclass, field
from typing import Any

from hivegames import catalogue
from hivegames.bots.bot import RANDOM
from hivegames.core.chance import stream
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack, load_pack

VARIANTS = [(name, v.name) for name in catalogue.GAMES for v in catalogue.spec(name).variants]


@dataclass(frozen=True, eq=False)
class Case:
    """One game to play. A seat is a kind of bot, or a function (seat_view, rng) -> moves."""

    spec: AnyRulesSpec
    components: Any
    variant: str
    seats: tuple
    seed: int
    options: dict = field(default_factory=dict)

    @property
    def pack(self):
        return Pack(self.spec, folders.DATA / self.spec.name, self.components)

    def __str__(self):
        seats = ",".join(getattr(seat, "__name__", seat) for seat in self.seats)
        return f"{self.spec.name}-{self.variant}-{seats}-seed{self.seed}"


def cases_of(name):
    spec = catalogue.spec(name)
    components = load_pack(spec).components
    found = [
        case
        for variant in spec.variants
        for players in variant.players
        for case in _ordinary(spec, components, variant.name, players)
    ]
    return found + rare_cases_of(name)


def rare_cases_of(name):
    rare = f"tests.games.{name}.rare"
    return importlib.import_module(rare).CASES if importlib.util.find_spec(rare) else []


def secrets_of(name):
    return importlib.import_module(f"tests.games.{name}.secrets")


def _ordinary(spec, components, variant, players):
    rng = stream(spec.name, variant, players)
    options = spec.options(components, variant, players)
    # Each option runs through its choices in an order of its own, which varies the pairings.
    orders = [rng.sample([c.value for c in o.choices], len(o.choices)) for o in options]
    # With four games, the two at random take both sides of every two-way option.
    for number in range(max([4, *map(len, orders)])):
        chosen = {}
        for option, order in zip(options, orders, strict=True):
            values = [order[(number + seat) % len(order)] for seat in range(players)]
            chosen[option.name] = values if option.per_seat else values[0]
        # A searching bot takes a second a turn, so tests/bots tries those on single positions.
        searching = ("expert",) if spec.racing else ("hard", "expert")
        levels = [level for level in spec.levels if level not in searching]
        seats = _seats(levels, players, number)
        yield Case(spec, components, variant, seats, 100 * players + number, chosen)


def _seats(levels, players, number):
    """In rotation: all at random, all bots, and a bot among random players."""
    bots = [levels[(number + players + seat) % len(levels)] for seat in range(players)]
    return ((RANDOM,) * players, tuple(bots), (*[RANDOM] * (players - 1), bots[0]))[number % 3]
