"""The contract between a game's `teaching` package and everything that teaches with it."""

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from hivegames.core.game import AnyGame, Event
from hivegames.core.side import AnySide


class Advice(NamedTuple):
    move: Any
    why: str  # One sentence on what this very move does.


class Teacher(Protocol):
    """What a game's `teaching` package offers. All but `stage` see one seat's side alone."""

    def stage(self, game: AnyGame, dealt: Any, position: Mapping[str, Any]) -> Any:
        """The state that was dealt, changed to a position from a lesson or the rulebook.

        Raises ValueError if the position is malformed, or names what these components lack.
        """

    def measure(self, side: AnySide) -> Mapping[str, int]:
        """Figures about this seat, such as its score, for goals and captions to name."""

    def derive(self, components: Any) -> Mapping[str, object]:
        """Numbers and phrases that are worked out from the components, for sentences to name."""

    def advise(self, side: AnySide, rng: random.Random) -> Advice:
        """A good move for a seat that is to move. Taking the advice every time ends the game.

        The side's secrets are made up, so the sentence must stop short of them and of chance.
        """

    def notice(self, side: AnySide, events: Sequence[Event]) -> Iterable[str]:
        """The ids of the tips that matter now, the most pressing first.

        `events` have just happened, and led to this side. There are none as a game opens.
        """
