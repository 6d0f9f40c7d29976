"""One round of a race, run as heats and merged by time into the match.

Each seat's round is a timed log. In a heat the racers write theirs from the round's start, while
the other logs play back beside them. Racers cannot affect each other except by ending the round,
so the merge gives what racing side by side would have given.
"""

from collections.abc import Iterable, Mapping, Sequence

from hivegames.core.match import Match, Played, Step


def timeline(logs: Iterable[Sequence[Played]]) -> list[Played]:
    """All the moves by time, ties by seat. The sort is stable, so a seat keeps its own order."""
    return sorted((move for log in logs for move in log), key=lambda move: (move.at, move.seat))


def merge(match: Match, logs: Mapping[int, Sequence[Played]], until: int | None = None) -> None:
    """Plays the logs into the match, up to the move that ends the round."""
    round_ = match.round
    for move in timeline(logs.values()):
        if _is_over(match, round_) or (until is not None and move.at > until):
            return
        match.play(*move)


def _is_over(match: Match, round_: int) -> bool:
    return match.result is not None or match.round != round_


class Heats:
    def __init__(self, match: Match) -> None:
        self.start = match.clock
        self.logs: dict[int, list[Played]] = {}
        # The race as it is seen in this heat. It stops short of the move that ends the round,
        # since scores and the next hands must wait until everyone has raced.
        self.live = match.copy()
        self.ended_by: Played | None = None
        self._match = match
        self._due: list[Played] = []

    @classmethod
    def taken_up(
        cls, match: Match, logs: Mapping[int, Sequence[Played]], now: int
    ) -> "Heats | None":
        """A round that was put aside at `now`. None if those logs cannot all be played."""
        heats = cls(match)
        heats.logs = {seat: list(log) for seat, log in logs.items()}
        try:
            for seat in logs:
                heats.after(seat)
            heats.begin([])
            heats.advance(now + 1)
        except ValueError:
            return None
        own = all(move.seat == seat for seat, log in logs.items() for move in log)
        return heats if own and heats.start <= now < 2**53 else None

    def begin(self, racers: Iterable[int]) -> None:
        """Turns the clock back to the round's start for these seats."""
        for seat in racers:
            self.logs[seat] = []
        self.live = self._match.copy()
        self.ended_by = None
        self._due = timeline(self.logs.values())

    @property
    def played_out(self) -> bool:
        return self.ended_by is not None or not self._due

    @property
    def next_due(self) -> int | None:
        return self._due[0].at if self._due else None

    def schedule(self, seat: int, moves: Sequence[Played]) -> None:
        """Adds moves that a bot is going to make."""
        self.logs.setdefault(seat, []).extend(moves)
        self._due = timeline([self._due, moves])

    def withdraw(self, seat: int) -> None:
        """Forgets the moves that this seat has not yet been seen to make."""
        kept = [move for move in self._due if move.seat != seat]
        log = self.logs.get(seat, [])
        del log[len(log) - (len(self._due) - len(kept)) :]
        self._due = kept

    def after(self, seat: int) -> Match:
        """The match with this seat's log played, and no other."""
        alone = self._match.copy()
        merge(alone, {seat: self.logs.get(seat, [])})
        return alone

    def advance(self, now: int, seat: int = 0) -> list[Step]:
        """Plays back what comes before a move by `seat` at `now`."""
        steps = []
        while not self.played_out and (self._due[0].at, self._due[0].seat) < (now, seat):
            steps += self._show(self._due.pop(0))
        return steps

    def play(self, seat: int, move: object, now: int) -> list[Step]:
        """Makes a racer's move, unless the round has ended by then. Raises IllegalMove."""
        steps = self.advance(now, seat)
        if self.ended_by is None:
            played = Played(seat, str(move), now)
            steps += self._show(played)
            self.logs[seat].append(played)
        return steps

    def finish(self, until: int | None = None) -> None:
        merge(self._match, self.logs, until)

    def _show(self, move: Played) -> list[Step]:
        # A bot that joins late may have moves that are already past.
        step = self.live.play(move.seat, move.text, max(move.at, self.live.clock))
        if not _is_over(self.live, self._match.round):
            return [step]
        self.live.undo()
        self.ended_by = move
        return []
