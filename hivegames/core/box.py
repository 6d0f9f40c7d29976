"""A game as it stands on the shelf: its lid, its variants, and how to get at its rules."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from hivegames.core.game import AnyGame, Event
from hivegames.core.lid import Lid
from hivegames.core.match import Match
from hivegames.core.setup import Option, Setup, Variant, settle_options
from hivegames.core.side import AnySide
from hivegames.core.tally import Tally
from hivegames.core.words import listed


@dataclass(frozen=True)
class Box:
    lid: Lid
    variants: tuple[Variant, ...]
    # The struct that this game's components.yaml is read into.
    components_type: type[Any]
    # (players, how many of them are people) -> the variant that they most likely want.
    usual_variant: Callable[[int, int], str]
    # (components, variant, players) -> that variant's options.
    options: Callable[[Any, str, int], tuple[Option, ...]]
    rules: Callable[[Any, Setup], AnyGame]
    events: tuple[type[Event], ...]  # Saves hold these, by their tags.
    levels: tuple[str, ...]
    # (side, level, rng) -> one or more moves to make in a row.
    plan: Callable[[AnySide, str, random.Random], list[Any]]
    tally: Callable[[Match], Tally]
    # (components, move, level, slowed) -> seconds that a racing bot takes over that move.
    pace: Callable[[Any, Any, str, bool], float] | None = None
    # In a race, Undo is a move. side -> that move and the one that would redo it, if any.
    take_back: Callable[[AnySide], tuple[Any, Any] | None] | None = None

    @property
    def name(self) -> str:
        return self.lid.name

    @property
    def title(self) -> str:
        return self.lid.title

    @property
    def players(self) -> range:
        return self.lid.players

    def variant(self, name: object) -> Variant:
        for variant in self.variants:
            if variant.name == name:
                return variant
        names = listed((variant.name for variant in self.variants), "or")
        raise ValueError(f"{self.title} has no variant {name!r}: choose {names}")

    def setup(
        self,
        components: Any,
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


def _span(players: range) -> str:
    if len(players) > 1:
        return f"{players[0]} to {players[-1]} players"
    return "1 player" if players[0] == 1 else f"{players[0]} players"
