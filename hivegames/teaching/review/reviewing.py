"""Works through a review on processes of its own, so that no game's bot waits behind it."""

import os
from collections.abc import Callable, Iterator

from hivegames.bots.worker import PendingResult, Worker
from hivegames.teaching.review.review import Review, Task

_MOST_WORKERS = 4


class Reviewing:
    def __init__(self, review: Review, new_worker: Callable[[], Worker] = Worker) -> None:
        self.review = review
        self._workers = [new_worker() for _ in range(min(_MOST_WORKERS, os.cpu_count() or 1))]
        self._busy: dict[Worker, tuple[Task, PendingResult]] = {}
        self._tasks: Iterator[Task] | None = None
        for worker in self._workers:
            worker.warm_up()
        self._give(self._workers[0], review.graph_task())

    def give_way(self) -> None:
        """To a window, whose frames would otherwise wait for a core."""
        for worker in self._workers:
            worker.give_way()

    def poll(self) -> bool:
        """True if the review has grown."""
        grown = False
        for worker, (task, pending) in list(self._busy.items()):
            worker.poll()
            if pending.answer is not None:
                task.take(pending.answer)
                del self._busy[worker]
                self._tasks, grown = self._tasks or self.review.tasks(), True
        for worker in self._workers if self._tasks else ():
            if worker in self._busy:
                continue
            if task_due := next(self._tasks or iter(()), None):
                self._give(worker, task_due)
            else:
                worker.close()
        return grown

    def close(self) -> None:
        self._busy.clear()
        self._tasks = None
        for worker in self._workers:
            worker.close()

    def _give(self, worker: Worker, task: Task) -> None:
        self._busy[worker] = (task, worker.ask(task.job))
        worker.poll()
