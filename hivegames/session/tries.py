"""One turn to try, as often as one likes. Nothing of it is saved."""

from collections.abc import Callable, Sequence
from typing import Any

from hivegames.core.game import usual_move
from hivegames.core.match import Match
from hivegames.session.base import Session
from hivegames.session.secrets import Secrets
from hivegames.storage.packs.pack import Pack
from hivegames.storage.settings import Choices

_BEFORE_RIVAL = 700  # Milliseconds, at normal speed.


class LookingBack(Session):
    """A position as one seat saw it."""

    keeps_layout, shows_trails = True, False

    def __init__(self, pack: Pack, choices: Choices, start: Match, seat: int) -> None:
        super().__init__(pack, choices, start.copy())
        self.start, self.viewer = start, seat
        self.secrets = Secrets([seat], choices.open_hands)

    @property
    def moves_on(self) -> int:
        return len(self.match.steps) - len(self.start.steps)

    def go_back(self, kept: Sequence[Any] = ()) -> None:
        """To the start, or to just after these moves from it."""
        self.match, self.changed = self.start.copy(), True
        for move in kept:
            self.match.play(self.match.to_move[0], move)
        self.take_news()

    def why_not_now(self, seat: int) -> str | None:
        return "This is a look back: press Try again, to play this turn yourself."


class TrySession(LookingBack):
    shows_trails = True

    def __init__(
        self, pack: Pack, choices: Choices, start: Match, seat: int, ends: Callable[[Any], bool]
    ) -> None:
        """A try is over at a state that `ends` it, or once something hidden has been shown."""
        super().__init__(pack, choices, start, seat)
        self._ends, self._waited = ends, 0.0

    @property
    def made(self) -> list[Any]:
        steps = self.match.steps[len(self.start.steps) :]
        return [step.move for step in steps if step.seat == self.viewer]

    @property
    def is_over(self) -> bool:
        match = self.match
        if not self.made:
            return False
        return match.result is not None or match.steps[-1].reveals or self._ends(match.state)

    def why_not_now(self, seat: int) -> str | None:
        if self.is_over:
            return "That try is over: see the card for what comes next."
        return None if seat in self.match.to_move else "Wait a moment: a rival is to choose."

    def _advance(self, elapsed: float, slowness: float) -> None:
        waiting = not self.is_over and self.viewer not in self.match.to_move
        self._waited = self._waited + elapsed / slowness if waiting else 0
        if self._waited >= _BEFORE_RIVAL:
            rival, self._waited = self.match.to_move[0], 0
            self.play(rival, usual_move(self.match.game, self.match.state, rival))
