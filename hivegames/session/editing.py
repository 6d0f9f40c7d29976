"""A position that is being set up. It never holds a secret of a game that is still going."""

import copy
import dataclasses
from collections.abc import Callable
from typing import Any

from hivegames.bots.bot import Bot
from hivegames.core.chance import stream
from hivegames.core.match import Match
from hivegames.session.base import Session
from hivegames.storage.packs.pack import fresh_seed
from hivegames.storage.saves.record import PlayMetadata, Record


def turn_start(record: Record, can_edit: Callable[[Any], bool]) -> Any:
    """If it is in mid-turn or still being set up, bots play on to the start of the next turn."""
    match, rng = record.match.copy(), stream(record.seed, "setting up")
    bot = Bot(record.pack.spec, record.pack.components, "normal")
    while match.result is None and not can_edit(match.state):
        seat = match.to_move[0]
        for move in bot.plan(match.seat_view(seat), rng):
            match.play(seat, move)
    if match.result:
        dealt = record.pack.deal(record.setup, record.seed)
        return turn_start(dataclasses.replace(record, match=dealt), can_edit)
    return match.state


class EditSession(Session):
    def __init__(self, record: Record, state: Any) -> None:
        self._record, choices = record, copy.deepcopy(record.metadata.choices)
        assert choices is not None
        choices.open_hands = True
        super().__init__(
            record.pack, choices, Match(record.match.game, record.match.players, state)
        )
        mover = self.match.to_move[0]
        self.viewer = mover if self.seats[mover].is_person and not record.is_race else self.own_seat
        self._earlier: list[Any] = []

    @property
    def has_changed(self) -> bool:
        return bool(self._earlier)

    def change(self, state: Any) -> None:
        if state != self.match.state:
            self._earlier.append(self.match.state)
            self.match.state, self.changed = state, True

    def undo(self) -> None:
        self.match.state, self.changed = self._earlier.pop(), True

    def turn_to(self, seat: int) -> None:
        self.fresh_tables += seat != self.viewer
        self.viewer, self.changed = seat, True

    def why_not_now(self, seat: int) -> str:
        return "This position is being set up: press Play, to go on from it."

    def record(self, name: str = "") -> Record:
        """A practice game, since its players have seen every card."""
        choices, match = copy.deepcopy(self._record.metadata.choices), self.match.copy()
        hints = tuple(self.hints_taken[seat] for seat in range(match.players))
        metadata = PlayMetadata(choices, practice=True, name=name, hints=hints)
        return dataclasses.replace(self._record, seed=fresh_seed(), match=match, metadata=metadata)
