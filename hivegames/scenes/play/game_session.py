"""A real game in progress, with the people and bots who are playing it."""

from abc import abstractmethod

from hivegames.bots.thinking import Bot
from hivegames.bots.worker import Question, Ticket, Worker
from hivegames.core.match import Match
from hivegames.files.packs import Pack
from hivegames.files.settings import Choices
from hivegames.scenes.play.session import Session


class GameSession(Session):
    def __init__(
        self, pack: Pack, choices: Choices, match: Match, seed: int, worker: Worker
    ) -> None:
        super().__init__(pack, choices, match)
        self._seed = seed
        self._worker = worker

    @abstractmethod
    def why_not_undo(self) -> str | None: ...

    @abstractmethod
    def why_not_redo(self) -> str | None: ...

    def undo_warning(self) -> str | None:
        """What Undo would take back that makes the game a practice game, if anything."""
        return None

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def redo(self) -> None: ...

    @abstractmethod
    def hand_over(self, seat: int, kind: str) -> None:
        """Gives a seat to a person or to a bot."""

    def _ask(self, match: Match, seat: int, race_from: int | None = None) -> Ticket:
        pack = self.pack
        bot = Bot(pack.box, pack.components, self.seats[seat].kind, self.choices.slow_bots)
        seed = f"{self._seed}/{len(match.steps)}/{seat}"
        view = match.side(seat).view
        return self._worker.ask(Question(bot, match.game, seat, view, seed, race_from))
