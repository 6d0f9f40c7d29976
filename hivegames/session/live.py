"""A real game in progress, with the people and bots who are playing it, and its autosave."""

import copy
import dataclasses
import os
from abc import ABC, abstractmethod

from msgspec.structs import replace

from hivegames.bots.bot import Bot
from hivegames.bots.worker import PATIENCE, BotJob, PendingResult, Worker
from hivegames.core.match import Match
from hivegames.session.base import Session
from hivegames.session.seats import seat_everyone
from hivegames.session.secrets import seats_of_people
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import HandOver, PlayMetadata, Record
from hivegames.storage.settings import HUMAN, TEAM, Choices

PRACTICE = "a practice game, and a win in it will not count"
SEALED = "This save’s earlier moves no longer replay, so there is no stepping back through them."


class LiveSession(Session, ABC):
    can_stop = True

    def __init__(self, record: Record, worker: Worker, autosaver: Autosaver) -> None:
        assert record.metadata.choices is not None, "the seats are settled before a game opens"
        super().__init__(
            record.pack, record.metadata.choices, record.match, seats_of_people(record)
        )
        self.practice = record.metadata.practice
        self.secrets.phones_used = record.metadata.phones
        self.hand_overs = record.metadata.hand_overs
        self.hints_taken.update(dict(enumerate(record.metadata.hints)))
        self.name = record.metadata.name
        self.autosaver = autosaver
        autosaver.keep_pictures(record.pack.pictures)
        unnamed = not record.metadata.game_id and record.match.result is None
        self.opened = record.with_metadata(game_id=_id_for(record)) if unnamed else record
        self._worker = worker

    def choices_now(self) -> Choices:
        choices = copy.deepcopy(self.choices)
        if any(c.kind != seat.kind for c, seat in zip(choices.seats, self.seats, strict=True)):
            at_first = seat_everyone(self.choices.seats)
            for choice, seat, was in zip(choices.seats, self.seats, at_first, strict=True):
                # A bot's name goes with its level, and "You" is no name once there is company.
                renamed = choice.kind != seat.kind and not (choice.is_person or seat.is_person)
                choice.kind = seat.kind
                if not (seat.is_you or was.is_you or renamed):
                    choice.name = choice.name or seat.name
        return choices

    def record(self) -> Record:
        """The game as it stands, safe from whatever happens next."""
        metadata = replace(
            self.opened.metadata,
            choices=self.choices_now(),
            practice=self.practice,
            name=self.name,
            phones=self.secrets.phones_used,
            people_seats=tuple(sorted(self.secrets.people_seats)),
            hand_overs=self.hand_overs,
            hints=tuple(self.hints_taken[seat] for seat in range(len(self.seats))),
        )
        match, metadata = self._as_it_stands(metadata)
        return dataclasses.replace(self.opened, match=match.copy(), metadata=metadata)

    @property
    def worth_keeping(self) -> bool:
        """A game in which nothing has happened yet gets no place in the list."""
        match, metadata = self._as_it_stands(self.opened.metadata)
        raced = metadata.heat and metadata.heat.now and any(metadata.heat.logs.values())
        return bool(match.steps or self.autosaver.in_use or raced)

    def keep(self) -> None:
        if self.match.result and self.match.result.is_decided:
            self._give_back_unplayed_seats()
        if self.worth_keeping:
            self.autosaver.keep(self.record())

    def rename(self, name: str) -> None:
        self.name = name
        self.autosaver.keep(self.record())

    def rename_seat(self, seat: int, name: str) -> None:
        self.choices.seats[seat].name = name
        self.seats[:] = seat_everyone(self.choices_now().seats)
        self.changed = True
        self.keep()

    def save_now(self) -> str | None:
        """Waits until the file holds the game as it stands. Returns why it does not."""
        self.autosaver.wait()
        if self.autosaver.trouble or self._has_unsaved_time:  # The disk may have room again.
            self.keep()
            self.autosaver.wait()
        return self.autosaver.trouble

    @property
    def _has_unsaved_time(self) -> bool:
        return False

    @abstractmethod
    def _as_it_stands(self, metadata: PlayMetadata) -> tuple[Match, PlayMetadata]: ...

    @abstractmethod
    def why_not_undo(self, seat: int) -> str | None: ...

    @abstractmethod
    def why_not_redo(self, seat: int) -> str | None: ...

    def undo_warning(self, seat: int) -> str | None:
        """What Undo would take back that makes the game a practice game, if anything."""
        return None

    @abstractmethod
    def undo(self, seat: int) -> None: ...

    @abstractmethod
    def redo(self, seat: int) -> None: ...

    def hand_over_warning(self, seat: int, kind: str) -> str | None:
        """Why handing this seat over would make the game a practice game."""
        who = self.seats[seat]
        if self.practice or who.is_person or kind == who.kind:
            return None
        if kind == HUMAN and (warning := self._takeover_warning(seat)):
            return warning
        is_rival = self.people and seat not in self.secrets.people_seats
        if not (is_rival and any(step.seat == seat for step in self.shown.steps)):
            return None
        return (
            f"{who.name} has played {'as a bot' if kind == HUMAN else 'at another level'} so far."
        )

    @abstractmethod
    def _takeover_warning(self, seat: int) -> str | None: ...

    def hand_over(self, seat: int, kind: str) -> None:
        """Gives a seat to a person or to a bot."""
        self.practice |= self.hand_over_warning(seat, kind) is not None
        was_person = self.seats[seat].is_person
        self._change_seat(seat, kind)
        self.secrets.people_seats.update(self.people)
        self.secrets.peeking, self.changed = None, True
        self._handed_over(seat, was_person)
        self.keep()

    def _change_seat(self, seat: int, kind: str) -> None:
        """A hand-over that is replaced before it has had any effect is no part of the game."""
        unused = self._unused_hand_over(seat)
        was = unused.was if unused else self.seats[seat].kind
        new = [HandOver(len(self.shown.steps), seat, was, kind)] * (kind != was)
        self.hand_overs = (*(one for one in self.hand_overs if one is not unused), *new)
        self.seats[seat].kind = kind
        self.seats[:] = seat_everyone(self.choices_now().seats)

    def _unused_hand_over(self, seat: int) -> HandOver | None:
        last = next((one for one in reversed(self.hand_overs) if one.seat == seat), None)
        return last if last and not self._has_moved_since(last) else None

    def _has_moved_since(self, hand_over: HandOver) -> bool:
        steps = (self.match if self.match.result else self.shown).steps
        return any(step.seat == hand_over.seat for step in steps[hand_over.after_moves :])

    def _give_back_unplayed_seats(self) -> None:
        """Or a rival could spoil a person's win, by handing their seat to a bot at the last."""
        for seat in range(len(self.seats)):
            unused = self._unused_hand_over(seat)
            if unused and unused.was in (HUMAN, TEAM):
                self._change_seat(seat, unused.was)

    @abstractmethod
    def _handed_over(self, seat: int, was_person: bool) -> None: ...

    def _ask(
        self, match: Match, seat: int, race_from: int | None = None, spent: float = 0
    ) -> PendingResult:
        """`spent` is how many seconds the bot has thought already in this turn."""
        pack = self.pack
        bot = Bot(pack.spec, pack.components, self.seats[seat].kind, self.choices.slow_bots)
        seed = f"{self.opened.seed}/{len(match.steps)}/{seat}"
        view = match.seat_view(seat).view
        seconds = max(0, PATIENCE - spent)
        return self._worker.ask(BotJob(bot, match.game, seat, view, seed, race_from, seconds))


def _id_for(record: Record) -> str:
    """Copies of a save that has no id agree on one, unless its deal may have been played before."""
    metadata = record.metadata
    repeats = metadata.practice or metadata.known_deal or metadata.coached
    return os.urandom(8).hex() if repeats else f"{record.pack.spec.name}/{record.seed}"
