"""Bots think in a process of their own: a busy thread would make the table stutter."""

import os
import signal
import sys
from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from hivegames.bots import search
from hivegames.bots.bot import Bot
from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.seat_view import SeatView

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

# Seconds of search in a turn, which leaves the rest of it time to fit within three.
PATIENCE = 2.2
_NICENESS = 5  # With more, any other busy program would all but stop it.


class Job(Protocol):
    def answer(self) -> list[Any]: ...


@dataclass(frozen=True)
class BotJob:
    """All that a bot is handed. It holds a view, so a bot has no secrets to see."""

    bot: Bot
    game: AnyGame
    seat: int
    view: Any
    seed: str
    race_from: int | None = None
    seconds: float = PATIENCE

    def answer(self) -> list[Any]:
        rng = stream(self.seed)
        seat_view = SeatView.made_up(self.game, self.view, self.seat, rng)
        if self.race_from is None:
            with search.within(self.seconds):
                return self.bot.plan(seat_view, rng)
        return self.bot.race(seat_view, rng, self.race_from)


@dataclass
class PendingResult:
    """Where an answer arrives. To discard a bot's move, drop this."""

    job: Job
    answer: list[Any] | None = None
    retried: bool = False


class Worker:
    """Does jobs in order, one at a time. Call `poll` every frame."""

    def __init__(self) -> None:
        self._waiting: deque[PendingResult] = deque()
        self._asked = False
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def ask(self, job: Job) -> PendingResult:
        self._waiting.append(PendingResult(job))
        return self._waiting[-1]

    def warm_up(self) -> None:
        """Starts the process ahead of its first job."""
        self._start()

    def give_way(self) -> None:
        """Lets the window go first on a core that they share. Windows does that unasked."""
        if self._process and self._process.pid and sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + _NICENESS)

    def cancel(self, pending: PendingResult) -> None:
        """So that nothing waits behind it. One that is under way is stopped with its process."""
        if self._waiting and pending is self._waiting[0] and self._asked:
            self._stop()
        self._waiting = deque(one for one in self._waiting if one is not pending)

    def poll(self) -> None:
        while self._waiting:
            pending = self._waiting[0]
            try:
                if not self._asked:
                    self._start().send(pending.job)
                    self._asked = True
                if not self._pipe.poll():
                    return
                pending.answer = self._pipe.recv()
            except (EOFError, OSError):
                self._stop()
                if not pending.retried:
                    pending.retried = True
                    continue
                # Two workers have died of it. Better one slow frame than waiting for ever.
                pending.answer = pending.job.answer()
            self._asked = False
            self._waiting.popleft()

    def close(self) -> None:
        self._waiting.clear()
        self._stop()

    def _start(self) -> Any:
        if self._process is None:
            import multiprocessing  # Late, for a quicker start.

            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end,), daemon=True)
            process.start()
            far_end.close()
            self._process = process
        return self._pipe

    def _stop(self) -> None:
        if self._process is not None:
            self._process.terminate()
            self._process.join()
            self._pipe.close()
        self._process, self._asked = None, False


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle.
    try:
        while True:
            pipe.send(pipe.recv().answer())
    except Exception:
        # The program has gone, or a bot has failed: then the program meets that error for itself.
        return
