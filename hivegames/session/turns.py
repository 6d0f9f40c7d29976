"""A game that is played in turns."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from hivegames.bots.worker import PendingResult, Worker
from hivegames.core.match import Match, Step
from hivegames.core.spec import Routine
from hivegames.session.live import LiveSession
from hivegames.session.take_backs import HeldTurn, TakeBackCoach
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import PlayMetadata, Record

# Milliseconds, at normal speed, that leave time to see the last move before the next thing.
_BEFORE_BOT, _WITHIN_TURN, _BEFORE_PERSON, _BEFORE_RESULTS = 1000, 600, 750, 1600
_HELD = "Wait a moment: the coach is looking at that turn."
_OFFERED = "First answer the coach: take that turn back, or keep it."


class TurnSession(LiveSession):
    def __init__(self, record: Record, worker: Worker, autosaver: Autosaver) -> None:
        super().__init__(record, worker, autosaver)
        self._has_secrets = self.pack.spec.variant(self.choices.variant).secrets
        self._waited = 0.0
        self._pending: PendingResult | None = None
        self._thought: dict[tuple[int, int], float] = {}  # Seconds, by round and seat.
        # Places in the history; a seat may change hands.
        made = range(len(self.match.steps))
        self._by_people = {place for place in record.metadata.by_people if place in made}
        self._undone: list[list[Step]] = []
        self.automatic: set[Routine] = set()  # As the settings have it.
        self.to_score = self.match.result is not None
        self.coach: TakeBackCoach | None = None
        self.held_turn: HeldTurn | None = None
        self._settle()

    def _as_it_stands(self, metadata: PlayMetadata) -> tuple[Match, PlayMetadata]:
        return self.match, replace(metadata, by_people=tuple(sorted(self._by_people)))

    @property
    def shown(self) -> Match:
        return self.held_turn.shown if self.held_turn else self.match

    @property
    def _mover(self) -> int | None:
        return next(iter(self.match.to_move), None)

    @property
    def person_to_move(self) -> int | None:
        """Once the table has turned to them."""
        return self._mover if self._mover in self.people and self.next_up is None else None

    @property
    def routine_due(self) -> Routine | None:
        """What is about to be done for a person. Never after Undo, which it would fight."""
        if (seat := self.person_to_move) is None or self._undone or self.held_turn:
            return None
        routines = self.pack.spec.routines
        wanted = (routine for routine in self.automatic if routine in routines)
        return next((r for r in wanted if self.seat_view(seat).legal_moves == [routines[r]]), None)

    def changes_hands(self, seat: int) -> bool:
        last = self._last_decision()
        return len(self.people) > 1 and (last is None or self.match.steps[last].seat != seat)

    def why_not_now(self, seat: int) -> str | None:
        if self.held_turn:
            return _HELD if self.held_turn.loss is None else _OFFERED
        if self._mover is None:
            return "The game is over: the score is on its way."
        mover = self.seats[self._mover]
        if not mover.is_person:
            return f"Wait a moment: the bot {mover.name} is to move."
        if self.next_up is not None:
            return f"Wait a moment: the table is turning to {mover.name}."
        return super().why_not_now(seat)

    def play(self, seat: int, *moves: Any) -> None:
        if not self._hold(seat, moves):
            self._by_people.add(len(self.match.steps))
            self._make(seat, *moves)

    def _hold(self, seat: int, moves: Sequence[Any]) -> bool:
        if self.coach and (self.opened.metadata.coached or self.choices.seats[seat].coach):
            self.held_turn, self.changed = self.coach.hold(self.match, seat, moves), True
        return self.held_turn is not None

    def keep_turn(self) -> None:
        held, self.held_turn = self.held_turn, None
        assert held is not None
        self._by_people.add(len(self.match.steps))
        self._make(held.run.seat, *held.moves)

    def take_turn_back(self) -> None:
        """Nothing hidden has been shown, so the game still counts."""
        assert self.held_turn is not None
        self._undone.clear()
        self.take_hint(self.held_turn.run.seat)
        self._rewind(self.held_turn.run.start)

    def _hear_coach(self, held: HeldTurn) -> None:
        assert self.coach is not None
        if held.pending.answer is None or held.loss is not None:
            return
        if self.coach.objects(held):
            self.changed = True
        else:
            self.keep_turn()

    def _make(self, seat: int, *moves: Any) -> None:
        self.autosaver.ready(wait=True)
        self._undone.clear()
        super().play(seat, *moves)
        self.keep()
        self._settle()
        if self.viewer != seat and self._has_secrets:
            # Such a table is laid for one seat, who should first see where their piece lands.
            self.next_up, self.viewer = self.viewer, seat

    def skip(self) -> None:
        super().skip()
        if self.next_up is not None:
            self._settle()
        self._waited = max(_BEFORE_BOT, _BEFORE_RESULTS)

    def _advance(self, elapsed: float, slowness: float) -> None:
        self._waited += elapsed / slowness
        mover = self._mover
        if self.held_turn:
            self._hear_coach(self.held_turn)
        elif mover is None:
            self.to_score = self._waited >= _BEFORE_RESULTS
        elif self.next_up is not None:
            if self._waited >= _BEFORE_PERSON:
                self._settle()
        elif routine := self.routine_due:
            move = self.pack.spec.routines[routine]
            if self._waited >= _BEFORE_BOT and not self._hold(mover, [move]):
                self._make(mover, move)  # It is no decision, so Undo goes past it.
        elif not self.seats[mover].is_person:
            turn = (self.match.round, mover)
            spent = self._thought.get(turn, 0)
            pending = self._pending = self._pending or self._ask(self.match, mover, spent=spent)
            if pending.answer is None:
                self._thought[turn] = spent + elapsed / 1000
            if pending.answer and self._waited >= _BEFORE_BOT and self.autosaver.ready():
                self._report([self.match.play(mover, pending.answer.pop(0))])
                self.keep()
                self._settle()
                self._pending = pending if pending.answer else None
                if self._mover == mover:
                    self._waited = _BEFORE_BOT - _WITHIN_TURN

    def _last_decision(self) -> int | None:
        steps = self.match.steps
        return max((at for at in self._by_people if steps[at].seat in self.people), default=None)

    def why_not_undo(self, seat: int) -> str | None:
        if self.held_turn:
            return self.why_not_now(seat)
        if (place := self._last_decision()) is None:
            return "Nothing to take back: no person has moved yet."
        if place < self.match.sealed:
            return "This game was taken up from here, so earlier moves cannot be taken back."
        return None

    def why_not_redo(self, seat: int) -> str | None:
        if self.held_turn:
            return self.why_not_now(seat)
        return None if self._undone else "Nothing to redo: no move has been taken back."

    def undo_warning(self, seat: int) -> str | None:
        steps = self.match.steps[self._last_decision() :]
        if self.practice:
            return None
        if steps[0].seat != seat:
            return f"That was {self.seats[steps[0].seat].whose} move."
        # A seat is still its person's while a bot minds it.
        if others := ({step.seat for step in steps} & self.secrets.people_seats) - {seat}:
            return f"That takes back {self.seats[min(others)].whose} move too."
        if any(step.reveals for step in steps):
            return "A roll or a draw has been seen since then."
        rivals = (step for step in steps if step.seat != seat)
        if not self.secrets.open_hands and any(e.from_hand for s in rivals for e in s.events):
            return "A rival has shown what it held since then."
        return None

    def undo(self, seat: int) -> None:
        self.practice |= self.undo_warning(seat) is not None
        self._thought.clear()
        start = self._last_decision() or 0
        self._undone.append(self.match.steps[start:])
        self._rewind(start)

    def _rewind(self, start: int) -> None:
        self.take_news()  # Any that is still untold is of a position that has gone.
        while len(self.match.steps) > start:
            self._by_people.discard(len(self.match.steps) - 1)
            self.match.undo()
        # The seats stay as they are, so they have been so since here.
        self.hand_overs = tuple(
            replace(one, after_moves=min(one.after_moves, start)) for one in self.hand_overs
        )
        self.keep()
        self._settle()

    def redo(self, seat: int) -> None:
        self._by_people.add(len(self.match.steps))
        self._report([self.match.play(step.seat, step.move) for step in self._undone.pop()])
        self.keep()
        self._settle()

    def _takeover_warning(self, seat: int) -> str | None:
        if self._has_secrets and self.secrets.are_new_to_people(seat):
            return f"Whoever takes this seat sees what {self.seats[seat].name} holds in secret."
        return None

    def _handed_over(self, seat: int, was_person: bool) -> None:
        self._undone.clear()
        self._settle()

    def stop(self) -> None:
        self.held_turn = None
        if self.match.result is None:
            self.match.stop()
            self.keep()
        self.to_score = True

    def _settle(self) -> None:
        """After any change: drops the bot's move under way, and turns the table to a person."""
        self._pending, self._waited, self.changed, self.next_up = None, 0, True, None
        self.held_turn = None
        mover, people = self._mover, self.people
        if mover is not None and (mover in people or not self.secrets.people_seats):
            self.viewer = mover
        elif self.viewer not in people:
            self.viewer = self.own_seat
        if self.secrets.peeking != mover:
            self.secrets.peeking = None
