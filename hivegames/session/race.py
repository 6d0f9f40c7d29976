"""A race: it owns the clock, and runs a heat for each person, or one for all side by side."""

import math
from enum import Enum, auto
from typing import Any

from msgspec.structs import replace

from hivegames.bots.worker import PendingResult, Worker
from hivegames.core.match import Match
from hivegames.core.race.heats import Heats
from hivegames.core.text.sentence import Sentence
from hivegames.session.live import LiveSession
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import HandOver, Heat, PlayMetadata, Record

HAS_RACED = "Has raced"
COUNT_FROM = 3
_BEAT, _BEAT_AFTER_PAUSE = 800, 500
_SAVE_EVERY = 5000  # Milliseconds of the clock, besides every move.
_LAST_WORD = 2200  # Milliseconds for which the end of a heat stays on screen.


class Phase(Enum):
    PASSING = auto()  # Waiting until the next person is ready.
    JOINING = auto()  # Side by side, waiting until every person has a device.
    PAUSED = auto()  # A saved race waits until its racer is ready.
    COUNTDOWN = auto()
    RACING = auto()
    STOPPED = auto()


class RaceSession(LiveSession):
    def __init__(self, record: Record, worker: Worker, autosaver: Autosaver) -> None:
        super().__init__(record, worker, autosaver)
        assert record.pack.spec.racing is not None
        self._racing, self.words = record.pack.spec.racing, record.pack.spec.racing.words
        self.together = self.choices.side_by_side
        self.racers: list[int] = []  # The people who are racing in this heat.
        self.phase = Phase.COUNTDOWN
        self.in_phase = 0.0
        self._now = 0.0
        self._undone: dict[int, list[Any]] = {}  # By seat.
        self._guessers: dict[int, float] = {}  # Wrong since their last move, and when they go on.
        self._pending: dict[int, PendingResult] = {}
        self._raced: set[int] = set()  # The people whose heat in this round is over.
        self._deferred: list[HandOver] = []  # Those that take effect only in the next round.
        self._furthest = 0  # The latest time that an earlier heat reached.
        heat = record.metadata.heat
        if not (heat and self._take_up(heat)):
            self.begin_round()
        if self.together and self.people:
            self._enter(Phase.JOINING)
        elif (heat or record.match.steps) and self.phase is Phase.COUNTDOWN:
            fresh = self._in_turn and self.racers and self.clock <= 1
            self._enter(Phase.PASSING if fresh else Phase.PAUSED)
        self.to_score = self.match.result is not None

    def _take_up(self, heat: Heat) -> bool:
        """False if the heat does not fit the match; then the round goes on from the present."""
        if (resumed := heat.taken_up(self.match)) is None:
            return False
        begun, heats = resumed
        self.match, self.heats, self._now = begun, heats, heat.now + 1
        self.racers, self._waiting = [] if heat.racer is None else [heat.racer], list(heat.waiting)
        to_race = (*self.racers, *self._waiting, *heat.planning)
        done = [seat for seat in self.people if seat not in to_race and not self.together]
        self._raced = set(done if heat.raced is None else heat.raced)
        last_moves = (move.at for seat in self._raced for move in heats.logs.get(seat, [])[-1:])
        self._furthest = max([heat.furthest, *last_moves])
        if self.together:
            self.racers, self._waiting = [s for s in self.people if s not in heat.planning], []
        for seat in self.racers:
            heats.logs.setdefault(seat, [])
        self.viewer = next(iter(self.racers), self.own_seat)
        self._pending = {seat: self._ask_to_go_on(seat) for seat in heat.planning}
        return True

    def _ask_to_go_on(self, seat: int) -> PendingResult:
        """It may have raced a little already, as a person or as another bot."""
        log = self.heats.logs.get(seat)
        return self._ask(self.heats.after(seat), seat, log[-1].at if log else self.heats.start)

    def _as_it_stands(self, metadata: PlayMetadata) -> tuple[Match, PlayMetadata]:
        if self.to_score:
            return self.match, replace(metadata, heat=None)
        logs = {seat: list(log) for seat, log in self.heats.logs.items()}
        waiting, planning = list(self._waiting), list(self._pending)
        first = next(iter(self.racers), None)  # Side by side, every person is racing.
        now, raced = int(self._now), sorted(self._raced)
        heat = Heat(
            len(self.match.steps), logs, first, waiting, planning, now, raced, self._furthest
        )
        return self.shown, replace(metadata, heat=heat)

    @property
    def _has_unsaved_time(self) -> bool:
        return not self.to_score

    def begin_round(self) -> None:
        self.heats, self._deferred = Heats(self.match), []
        self.to_score, self._raced, self._furthest = False, set(), 0
        first = self.choices.races_first
        people = (seat for seat in self.people if seat in self.match.to_move)
        self._waiting = sorted(people, key=lambda seat: (seat < first, seat))
        bots = [seat for seat in self.match.to_move if seat not in self.people]
        self._pending = {seat: self._ask(self.match, seat, self.heats.start) for seat in bots}
        self._begin_heat()

    def _begin_heat(self) -> None:
        at_once = len(self._waiting) if self.together else 1
        self.racers, self._waiting = self._waiting[:at_once], self._waiting[at_once:]
        self.viewer = next(iter(self.racers), self.own_seat)
        self.heats.begin(self.racers)
        self._now = self.heats.start
        self._undone.clear()
        self._guessers.clear()
        self.fresh_tables += 1
        self._enter(Phase.PASSING if self._in_turn else Phase.COUNTDOWN)

    @property
    def _in_turn(self) -> bool:
        return len(self.people) > 1 and not self.together

    def ready(self) -> None:
        self._enter(Phase.COUNTDOWN)

    def pause(self) -> None:
        """The pieces turn down, or they could be studied off the clock."""
        if self.phase in (Phase.COUNTDOWN, Phase.RACING) and self.secrets.people_seats:
            self.held = 0
            self._enter(Phase.COUNTDOWN)

    def hold(self, milliseconds: float) -> None:
        """Only a learner's clock stands while the pieces lie face up."""
        if self.opened.metadata.coached:
            super().hold(milliseconds)

    def gather(self) -> None:
        """The clock stops until everyone has a device again."""
        if self.phase in (Phase.COUNTDOWN, Phase.RACING):
            self._enter(Phase.JOINING)

    @property
    def shown(self) -> Match:
        return self.heats.live

    @property
    def clock(self) -> float:
        """Milliseconds since the pieces turned up."""
        return self._now - self.heats.start

    @property
    def count(self) -> int:
        """The number that the countdown is on."""
        return max(1, COUNT_FROM - int(self.in_phase // self._beat))

    @property
    def _beat(self) -> int:
        return _BEAT_AFTER_PAUSE if self.clock > 1 else _BEAT

    @property
    def covered(self) -> bool:
        """Every seat's pieces, at once."""
        return self.phase not in (Phase.RACING, Phase.STOPPED)

    @property
    def under_way(self) -> bool:
        return self.phase is Phase.RACING

    def covers(self, seat: int) -> bool:
        return self.covered

    def covers_in_private(self, seat: int) -> bool:
        return self.covered or seat not in self.racers

    def why_not_at_computer(self, seat: int) -> str | None:
        racer = self.seats[seat]
        return f"{racer.does('race')} on a phone." if seat in self.secrets.on_phones else None

    @property
    def awaited(self) -> list[int]:
        """The racers whose phones are out of reach, while the clock would be running."""
        running = self.phase in (Phase.COUNTDOWN, Phase.RACING)
        return [seat for seat in self.still_racing if running and seat in self.away]

    def races_later(self, seat: int) -> bool:
        return seat in self._waiting

    def status(self, seat: int) -> str | None:
        if seat not in self._waiting:
            return HAS_RACED if seat in self._raced and self.covered else None
        up_next = seat == self._waiting[0] and self.phase is not Phase.PASSING
        return "Races next" if up_next else "Races later"

    def why_not_now(self, seat: int) -> str | None:
        if seat not in self.racers and self.seats[seat].is_person:
            return "Not now: you race in turn, and somebody else is racing."
        if seat not in self.racers:
            return Sentence(
                "The bot {name} has this seat: take it in the Menu.", name=self.seats[seat].name
            )
        if self.phase is Phase.PAUSED:
            return "Not yet: press Resume."
        if self.covered:
            return "Not yet: wait for the countdown."
        if self.phase is Phase.STOPPED:
            return "Too late: play has stopped."
        return None if seat in self.still_racing else self.words.gave_up

    @property
    def still_racing(self) -> list[int]:
        """The racers who have not given up, or none once the round has been ended."""
        if self.heats.ended_by:
            return []
        return [seat for seat in self.racers if seat in self.shown.to_move]

    def play(self, seat: int, *moves: Any) -> None:
        self._undone.pop(seat, None)
        self._guessers.pop(seat, None)
        self._make(seat, *moves)

    def _make(self, seat: int, *moves: Any) -> None:
        self.autosaver.ready(wait=True)
        self.held = 0
        for move in moves:
            self._report(self.heats.play(seat, move, int(self._now)))
        self._stop_if_over()
        self.keep()

    def skip(self) -> None:
        super().skip()
        if self.phase is Phase.STOPPED and self.in_phase > _LAST_WORD / 4:
            self.in_phase = _LAST_WORD
        elif self.phase is Phase.RACING and not self.racers and not self._pending:
            self._now = max(self._now, self.heats.next_due or 0)

    def _advance(self, elapsed: float, slowness: float) -> None:
        for seat, pending in list(self._pending.items()):
            if pending.answer is not None:
                self.heats.schedule(seat, self._pending.pop(seat).answer or [])
        seen = (self.count, self.clock // 1000)
        self.in_phase += elapsed
        if self.awaited:
            self.changed |= self.phase is Phase.RACING
            self.phase, self.in_phase = Phase.COUNTDOWN, 0
        elif self._pending:
            pass  # The clock waits for a bot's plan, so that a slow computer costs it nothing.
        elif self.phase is Phase.JOINING and not self.still_racing:
            self._enter(Phase.COUNTDOWN)  # Nobody is left to press Start.
        elif self.phase is Phase.COUNTDOWN and self.in_phase >= COUNT_FROM * self._beat:
            self._enter(Phase.RACING)
        elif self.phase is Phase.RACING:
            self._run_clock(elapsed)
        elif self.phase is Phase.STOPPED and self.in_phase >= _LAST_WORD:
            if self._waiting:
                self._raced.update(self.racers)
                self._furthest = max(self._furthest, int(self._now))
                self._begin_heat()
            else:
                self.heats.finish()
                self.to_score = True
            self.keep()
        self.changed |= seen != (self.count, self.clock // 1000)

    def _run_clock(self, elapsed: float) -> None:
        due = self._now // _SAVE_EVERY != (self._now + elapsed) // _SAVE_EVERY
        self._now += elapsed
        self._report(steps := self.heats.advance(math.floor(self._now)))
        self._stop_if_over()
        if steps or due:
            self.keep()

    @property
    def _in_earnest(self) -> bool:
        return len(self.seats) > 1 and not self.opened.metadata.coached

    @property
    def hint_cost(self) -> int:
        return self._racing.hint_cost if self._in_earnest else 0

    def take_hint(self, seat: int) -> None:
        """The clock jumps, and the rivals make the moves that fall in that time."""
        super().take_hint(seat)
        if self.hint_cost and self.phase is Phase.RACING:
            self._run_clock(self.hint_cost * 1000)
            self.changed = True

    @property
    def guess_cost(self) -> int:
        return self._racing.guess_cost if self._in_earnest else 0

    def pay_for_guess(self, seat: int) -> None:
        """The first may be a slip. The clock cannot jump, since other lanes share it."""
        self._guessers[seat] = self._now + 1000 * self.guess_cost * (seat in self._guessers)

    def wait_left(self, seat: int) -> float:
        return max(0, self._guessers.get(seat, 0) - self._now) if self.under_way else 0

    def _stop_if_over(self) -> None:
        heats = self.heats
        if heats.ended_by:
            self._now = heats.ended_by.at
        racing = self.still_racing if self.racers else not heats.played_out
        if heats.ended_by or not racing:
            self._enter(Phase.STOPPED)

    def why_not_undo(self, seat: int) -> str | None:
        if reason := self.why_not_now(seat):
            return reason
        return None if self._racing.take_back(self.seat_view(seat)) else self.words.nothing_to_undo

    def why_not_redo(self, seat: int) -> str | None:
        nothing = "Nothing to redo: no move has been taken back."
        return self.why_not_now(seat) or (None if self._undone.get(seat) else nothing)

    def undo(self, seat: int) -> None:
        seat_view = self.seat_view(seat)
        if moves := self._racing.take_back(seat_view):
            # A later move may have left nowhere for this one to be made again.
            after = seat_view.supposing(moves[0])
            can_return = after is not None and after.refusal(moves[1]) is None
            earlier = self._undone.get(seat, [])
            self._undone[seat] = [*earlier, moves[1]] if can_return else []
            self._make(seat, moves[0])

    def redo(self, seat: int) -> None:
        self._make(seat, self._undone[seat].pop())

    def _takeover_warning(self, seat: int) -> str | None:
        name = self.seats[seat].name
        if seat not in self.secrets.people_seats:
            return self.words.takeover.format(name=name)
        starts_again = self.racers and not (self.together or self._is_decided(seat))
        if starts_again and self.heats.logs.get(seat):
            return self.words.second_go.format(name=name)
        return None

    def _change_seat(self, seat: int, kind: str) -> None:
        before = self.hand_overs
        super()._change_seat(seat, kind)
        if self._is_decided(seat):
            self._deferred += [one for one in self.hand_overs if one not in before]

    def _has_moved_since(self, hand_over: HandOver) -> bool:
        """A go that is over may still be playing back."""
        return hand_over not in self._deferred and super()._has_moved_since(hand_over)

    def _handed_over(self, seat: int, was_person: bool) -> None:
        heats, to_person = self.heats, self.seats[seat].is_person
        if (was_person and to_person) or self._is_decided(seat):
            return  # It takes effect in the next round.
        self._pending.pop(seat, None)
        heats.withdraw(seat)
        if to_person and (self.together or not self.racers):
            self.racers.append(seat)
            heats.logs.setdefault(seat, [])
            self.viewer = self.racers[0]
            self._undone.pop(seat, None)
            self.fresh_tables += 1
        elif to_person:
            self._waiting.append(seat)  # Someone is racing, so they get a heat of their own.
        elif seat in self._waiting:
            self._waiting.remove(seat)
            self._pending[seat] = self._ask_to_go_on(seat)
        else:
            self.racers = [racer for racer in self.racers if racer != seat]
            self._pending[seat] = self._ask(heats.live, seat, int(self._now))
            if not self.racers and self.phase is Phase.PASSING:
                self._enter(Phase.COUNTDOWN)

    def _is_decided(self, seat: int) -> bool:
        stopped = self.phase is Phase.STOPPED or seat not in self.heats.live.to_move
        return seat in self._raced or (stopped and seat not in self._waiting)

    def stop(self) -> None:
        """Every heat that was raced counts, however far behind it the clock now is."""
        now, round_ = max(int(self._now), self._furthest), self.match.round
        cut_short = bool(self._waiting or self.still_racing)
        self.heats.finish(until=now)
        if cut_short and self.match.result:
            self.match.undo()  # A call decides nothing, while somebody might yet have beaten it.
        if self.match.result is None:
            # If that very instant ended the round, the next has not begun and is not scored.
            if self.match.round != round_:
                self.match.undo()
            self.match.stop(now)
        self.to_score = True
        self.keep()

    def _enter(self, phase: Phase) -> None:
        self.phase, self.in_phase, self.changed = phase, 0, True
