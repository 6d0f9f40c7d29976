"""The contract between a game and the scene in which a position is set up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from hivegames.core.game import C, Game, M, S, V
from hivegames.storage.packs.pack import Pack
from hivegames.ui.input.hotspots import Illustration

Edit = Callable[[], Any]  # It gives the changed state, or raises Impossible.


class Choice(NamedTuple):
    label: str
    edit: Edit
    about: str = ""
    picture: Illustration | None = None


class Menu(NamedTuple):
    label: str
    choices: Callable[[], Sequence[Choice]]


@dataclass(frozen=True)
class Thing:
    """Something on the table that can be changed."""

    place: str  # The landmark where it lies. One in the supply may have any id of its own.
    title: str
    options: Sequence[Choice | Menu] = ()  # At most six.
    picture: Illustration | None = None  # It has one if it can be dragged.
    # By landmark. It includes places that would be refused, so that the reason can be given.
    targets: Callable[[], Mapping[str, Edit]] = dict
    remove: Edit | None = None


class Editor(ABC, Generic[C, S, M, V]):
    def __init__(self, pack: Pack, game: Game[C, S, M, V], colours: Sequence[str]) -> None:
        self.pack, self.game, self.components, self.colours = pack, game, game.components, colours

    @abstractmethod
    def can_edit(self, state: S) -> bool:
        """Whether a turn is about to be played."""

    @abstractmethod
    def opening(self, state: S) -> S:
        """Without what only its history would explain."""

    @abstractmethod
    def things(self, state: S, seat: int) -> Iterable[Thing]:
        """On the table as it is laid for this seat, the lowest first."""

    def supply(self, state: S, seat: int) -> Iterable[Thing]:
        """What can be dragged onto that table."""
        return ()

    @abstractmethod
    def with_mover(self, state: S, seat: int) -> S:
        """Raises Impossible."""
