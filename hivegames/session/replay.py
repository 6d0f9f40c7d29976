"""A game being watched again. Nothing here can change it."""

import copy
import dataclasses
from collections.abc import Callable
from typing import Any

from hivegames.core.chance import stream
from hivegames.session.base import Session
from hivegames.session.log.log import Log, TellerKind
from hivegames.session.secrets import seats_of_people
from hivegames.storage.packs.pack import fresh_seed
from hivegames.storage.saves.record import PlayMetadata, Record

_BETWEEN_MOVES = 900  # Milliseconds, at normal speed.


class ReplaySession(Session):
    def __init__(self, record: Record, teller: TellerKind) -> None:
        self._record, self.whole = record, record.match
        self.finished = self.whole.result is not None
        choices = copy.deepcopy(record.metadata.choices)
        assert choices is not None
        choices.open_hands |= self.finished
        super().__init__(record.pack, choices, self.whole, seats_of_people(record))
        self.secrets.phones_used = record.metadata.phones
        self.hand_overs = record.metadata.hand_overs
        self.first, self.last = self.whole.sealed, len(self.whole.steps)
        self.playing = False
        self.racing = record.is_race
        self._waited = 0.0
        self._chosen: int | None = None  # The seat that the watcher has asked to follow.
        self._whole_log = Log(self, teller, self.whole)
        self.go_to(self.first)

    def go_to(self, moves: int, shown: bool = False) -> None:
        """The moves on the way are `shown` if it is asked for, or if there is just one."""
        moves = max(self.first, min(self.last, moves))
        before, round_, viewer = len(self.match.steps), self.match.round, self.viewer
        self.match = self.whole.rewound(moves)
        self.moves, self._waited, self.changed = moves, 0, True
        self.playing &= moves < self.last
        self.viewer = self._seat_to_follow()
        if self.viewer != viewer or (self.racing and self.match.round != round_):
            self.fresh_tables += 1
        elif shown or moves == before + 1:
            self._report(self.match.steps[before:])

    def turn_beside(self, way: int) -> int:
        """The moves to the end of the next turn, or the one before.

        A race has no turns, so there it goes by the moves of the seat that is being watched.
        """
        if self.racing:
            ends = [n for n, step in enumerate(self.whole.steps, 1) if step.seat == self.viewer]
        else:
            ends = [turn.steps[-1] + 1 for turn in self._whole_log.turns]
        if way > 0:
            return min((end for end in ends if end > self.moves), default=self.last)
        return max((end for end in ends if end < self.moves), default=self.first)

    def follow_next_seat(self) -> None:
        self._chosen = (self.viewer + 1) % len(self.seats)
        self.go_to(self.moves)

    def _seat_to_follow(self) -> int:
        return self.own_seat if self._chosen is None else self._chosen

    def covers(self, seat: int) -> bool:
        """Until a game is over, it shows only what the one person in it has seen already."""
        if not self.racing:
            return super().covers(seat)
        # The round under way could be studied off the clock.
        return not self.finished and self.match.round == self.whole.round

    def why_not_now(self, seat: int) -> str:
        return "This is a replay: press From here, to play on as a new game."

    def _advance(self, elapsed: float, slowness: float) -> None:
        self._waited += elapsed / slowness
        if self.playing and self._waited >= _BETWEEN_MOVES:
            self.go_to(self.moves + 1)

    def why_not_branch(self) -> str | None:
        if self.match.result:
            return "The game is over here: step back first."
        if self.racing and self.covers(self.viewer):
            return "This round is still being raced: finish it first."
        return None

    def go_back_to(self, fits: Callable[[Any], bool]) -> None:
        """To the latest position so far whose state fits, if there is one."""
        earlier = (self.whole.rewound(moves) for moves in range(self.moves, self.first - 1, -1))
        if match := next((one for one in earlier if not one.result and fits(one.state)), None):
            self.go_to(len(match.steps))

    def branch(self) -> Record:
        """A practice game from here. An unfinished game's secrets are dealt anew for it."""
        match, saved, seed = self.match.copy(), self._record.metadata.choices, self._record.seed
        if not self.finished:
            seed = fresh_seed()
            # A sample keeps one seat's secrets, so with several people it takes two to keep none.
            sole = self.secrets.sole_person
            for seat in range(match.players)[:2] if sole is None else [sole]:
                match.state = match.game.sample(match.seat_view(seat).view, stream(seed, seat))
            match.sealed = len(match.steps)
        by_people = tuple(n for n in self._record.metadata.by_people if n < self.moves)
        people = tuple(sorted(self.secrets.people_seats))
        metadata = PlayMetadata(
            copy.deepcopy(saved), True, by_people=by_people, people_seats=people
        )
        return dataclasses.replace(self._record, seed=seed, match=match, metadata=metadata)
