"""A game with all that lies round it: what a save holds, as the program uses it."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hivegames.core.match import Match, Played
from hivegames.core.race.heats import Heats
from hivegames.core.setup import Setup
from hivegames.storage.packs.pack import Pack
from hivegames.storage.packs.sprite_files import built_in, sprites_named
from hivegames.storage.settings import HUMAN, TEAM, Choices


class Heat(Struct, frozen=True):
    """A round of a race that is under way. The match holds it as the racer sees it."""

    after_moves: int  # The round began after this many of the match's moves.
    logs: dict[int, list[Played]]
    racer: int | None
    waiting: list[int]  # People who have yet to race.
    planning: list[int]  # Bots that have yet to write their logs.
    now: int
    raced: list[int] | None = None  # People whose heat is over. None in the oldest saves.
    furthest: int = 0  # The latest time that any earlier heat reached.

    def taken_up(self, live: Match) -> tuple[Match, Heats] | None:
        """The match as the round began, and the round. None if this does not fit that match."""
        named = {*self.logs, *self.planning, *self.waiting, self.racer or 0}
        if named - set(range(live.players)) or not live.sealed <= self.after_moves <= len(
            live.steps
        ):
            return None
        begun = live.rewound(self.after_moves)
        heats = Heats.taken_up(begun, self.logs, self.now)
        return None if heats is None else (begun, heats)


class HandOver(Struct, frozen=True):
    after_moves: int
    seat: int
    was: str
    kind: str  # Who has the seat from then on.


def shared_with_a_bot(hand_overs: Iterable[HandOver]) -> set[int]:
    """The seats that both a person and a bot have had."""
    return {one.seat for one in hand_overs if len({one.was, one.kind} - {HUMAN, TEAM}) == 1}


def stand_in_moves(hand_overs: Sequence[HandOver], match: Match) -> set[int]:
    """The places in the history at which a bot moved for a seat that a person has had too."""
    found: set[int] = set()
    for seat in shared_with_a_bot(hand_overs):
        own = [one for one in hand_overs if one.seat == seat]
        for place, step in enumerate(match.steps):
            kinds = [own[0].was, *(one.kind for one in own if one.after_moves <= place)]
            if step.seat == seat and kinds[-1] not in (HUMAN, TEAM):
                found.add(place)
    return found


class PlayMetadata(Struct, frozen=True):
    """Who is playing, and how. A match that was saved from Python has none of this."""

    choices: Choices | None = None
    practice: bool = False
    coached: bool = False
    by_people: tuple[int, ...] = ()  # The moves that Undo goes back to, by their places.
    heat: Heat | None = None
    people_seats: tuple[int, ...] = ()  # Every seat that a person has sat in.
    hand_overs: tuple[HandOver, ...] = ()
    hints: tuple[int, ...] = ()  # How many each seat has asked for.
    name: str = ""  # That its players have given it.
    known_deal: bool = False  # Its number was typed in, so somebody may have seen it before.
    game_id: str = ""  # Copies of a game share it, so that the records count it once.
    phones: bool = False  # A seat has been on a phone.


@dataclass(frozen=True)
class Record:
    pack: Pack
    setup: Setup
    seed: int
    match: Match
    metadata: PlayMetadata

    @property
    def lacks_pictures(self) -> bool:
        named = {name for name, _ in sprites_named(self.pack.components)}
        return bool(named - built_in() - self.pack.pictures.keys())

    @property
    def is_race(self) -> bool:
        return self.pack.spec.variant(self.setup.variant).racing

    def with_metadata(self, **changes: Any) -> "Record":
        return dataclasses.replace(self, metadata=replace(self.metadata, **changes))

    @classmethod
    def deal(cls, pack: Pack, setup: Setup, seed: int, choices: Choices | None = None) -> "Record":
        """Raises FileProblem."""
        return cls(pack, setup, seed, pack.deal(setup, seed), PlayMetadata(choices))
