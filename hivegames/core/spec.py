"""All that is needed to play a game with no screen. `games/spec.py` adds its table and teacher."""

import functools
import operator
import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from hivegames.core.game import C, Event, Game, M, S, V
from hivegames.core.info import GameInfo
from hivegames.core.match import Match
from hivegames.core.race.racing import Racing
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Option, Setup, Variant, settle_options
from hivegames.core.tally import Tally
from hivegames.core.text.words import listed

# By the version that it starts from. Each changes a save's plain JSON into the next version's.
Migrations = Mapping[int, Callable[[dict[str, Any]], None]]
Routine = Literal["end", "roll"]  # A move that the table can make for a person who has no other.


@dataclass(frozen=True, kw_only=True)
class RulesSpec(Generic[C, S, M, V]):
    info: GameInfo
    variants: tuple[Variant, ...]
    components_type: type[C]  # The struct that this game's components.yaml is read into.
    # (players, how many of them are people) -> the variant that they most likely want.
    usual_variant: Callable[[int, int], str]
    options: Callable[[C, str, int], tuple[Option, ...]]  # Of a variant, for so many players.
    rules: Callable[[C, Setup], Game[C, S, M, V]]
    events: tuple[type[Event], ...]  # Saves hold these, by their tags.
    levels: tuple[str, ...]
    # At a level, one or more moves to make in a row.
    plan: Callable[[SeatView[C, S, M, V], str, random.Random], list[M]]
    tally: Callable[[Match], Tally]
    racing: Racing[C, S, M, V] | None = None  # For a game with a racing variant.
    starter: Callable[[V], int] | None = None  # The seat that started, in a variant of turns.
    routines: Mapping[Routine, M] = field(default_factory=dict, hash=False)
    # What `check` says of components that can be played, but that a player could spoil.
    warnings: Callable[[C], Iterable[str]] | None = None
    migrations: Migrations = field(default_factory=dict, hash=False)  # Of its states and events.

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def title(self) -> str:
        return self.info.title

    @property
    def players(self) -> range:
        return self.info.players

    @property
    def event_type(self) -> Any:
        """The union of its events."""
        return functools.reduce(operator.or_, self.events)

    def variant(self, name: object) -> Variant:
        for variant in self.variants:
            if variant.name == name:
                return variant
        names = listed((variant.name for variant in self.variants), "or")
        raise ValueError(f"{self.title} has no variant {name!r}: choose {names}")

    def setup(
        self,
        components: C,
        players: int,
        variant: str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Setup:
        """Checks these choices and fills in the defaults. Raises ValueError."""
        if type(players) is not int or players not in self.players:
            raise ValueError(f"{self.title} takes {_span(self.players)}, not {players!r}")
        chosen = self.variant(self.usual_variant(players, 0) if variant is None else variant)
        if players not in chosen.players:
            raise ValueError(
                f"the {chosen.name} variant takes {_span(chosen.players)}, not {players}"
            )
        if not isinstance(options, Mapping | None):
            raise ValueError(f"options must be a dict of names and values, not {options!r}")
        offered = self.options(components, chosen.name, players)
        return Setup(chosen.name, players, settle_options(offered, options or {}, players))


AnyRulesSpec = RulesSpec[Any, Any, Any, Any]


def _span(players: range) -> str:
    if len(players) > 1:
        return f"{players[0]} to {players[-1]} players"
    return "1 player" if players[0] == 1 else f"{players[0]} players"
