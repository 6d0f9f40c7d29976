"""Starting a process for the bots would be a fifth of a table test's time. The soak starts it."""

import pickle

from hivegames.bots.worker import Worker


class InlineWorker(Worker):
    """It answers in this process at the next poll, from a pickled copy as the real one does."""

    def poll(self):
        while self._waiting:
            pending = self._waiting.popleft()
            pending.answer = pickle.loads(pickle.dumps(pending.job)).answer()

    def warm_up(self):
        pass
