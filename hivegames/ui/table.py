"""The contract between a game's table and the scene that hosts it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pygame import FRect

from hivegames.core.game import C, Event, M, S, ScoreLine, V
from hivegames.session.base import SeatPort
from hivegames.session.log.turn import Turn
from hivegames.session.prompts import Prompt
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.pictured import Pictured
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Editor
from hivegames.ui.gallery import GallerySpec
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Tip

LANE_UNDO = "lane:undo"  # The landmark at which a lane's table leaves room for Undo.
AT_COMPUTER = "Make your move at the computer."  # A hand's prompt, for a public move.
Shown = TypeVar("Shown", contravariant=True)


class Source(NamedTuple):
    """A part of one line of a score."""

    line: ScoreLine
    tip: Tip | None = None


@dataclass(frozen=True)
class Column:
    """One seat's score on the results."""

    lines: Sequence[ScoreLine]  # As many for every seat.
    # Draws the seat's pieces, given the lines counted so far and the line or source to light.
    draw: Callable[[Canvas, FRect, Sequence[ScoreLine], ScoreLine | None], None]
    # What a line opens into, given the log. Their points add up to its own.
    sources: Callable[[ScoreLine, Sequence[Turn]], Sequence[Source]]
    earlier: Sequence[int] = ()  # The points from each earlier round.
    place: str = ""  # In a game that is played for places.
    note: str = ""  # Under the name, such as the help that this seat had.

    @property
    def total(self) -> int:
        return sum(self.earlier) + sum(line.points for line in self.lines)


@dataclass(frozen=True)
class Sheet:
    """The score of a round or a game."""

    summary: str
    columns: Sequence[Column]
    verdict: str | None = None  # In place of naming the winners.
    facts: Sequence[tuple[str, str]] = ()
    tie_break: str = ""  # What is counted if the top score is shared, such as "workers".
    footnote: str = ""
    enlarges: bool = False  # One card can fill the page, for pieces that have much to read.

    def with_notes(self, notes: Sequence[str]) -> "Sheet":
        columns = [replace(one, note=note) for one, note in zip(self.columns, notes, strict=True)]
        return replace(self, columns=columns)


class Gesture(NamedTuple):
    """One thing that a hand does, by the ids of hotspots. With no target it is a click."""

    source: str
    # If it is offered only once the piece is lifted, the table marks its place with a landmark.
    target: str | None = None
    turn: int | None = None  # The rotation that the piece should be dropped in.
    turns_itself: bool = False  # So the hand need not turn it.


class Table(ABC, Generic[C, S, M, V]):
    """How one game is drawn and handled. It holds no rule of its own: it asks its port."""

    shortcuts: Sequence[tuple[int, str]] = ()  # Keys of its own, each with the button it presses.

    def __init__(self, port: SeatPort[C, S, M, V], host: Host) -> None:
        self.port = port
        self.host = host

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything but the top bar's contents and the pieces in the air.

        It keeps one place for words, with `info_panel.reserve`, and lays nothing over that.
        """

    @abstractmethod
    def draw_above(self, canvas: Canvas) -> None:
        """The pieces in the air, which pass over the top bar."""

    @abstractmethod
    def prompt(self, canvas: Canvas) -> Prompt:
        """Whose decision it is, and what they can do."""

    @abstractmethod
    def show(self, event: Event) -> None:
        """Reacts to something that has just happened."""

    @abstractmethod
    def sheet(self, view: V) -> Sheet:
        """The score of the round or game that has just ended."""

    def gesture(self, move: M, spots: Collection[str]) -> Gesture | None:
        """The next thing to do towards a move, legal or not, with these hotspots on screen.

        It may be a step on the way, such as turning a page of the tray. None if no hand could try.
        """
        return None

    def gesture_for_several(self, moves: Sequence[M]) -> Gesture | None:
        """One gesture that makes the first few of these moves at once, if the table has one."""
        return None

    def update(self) -> None:
        """Called in every turn of the loop, once the table has been shown what has happened."""

    def asks_in_secret(self) -> bool:
        """Whether the decision that is due takes secrets, so that a phone must make it."""
        return False

    def dismiss(self) -> bool:
        """Escape was pressed. True if that closed something of the table's own."""
        return False

    def subtitle(self) -> str:
        """A few words under the game's name, such as the round."""
        return ""


AnyTable = Table[Any, Any, Any, Any]


class Hand(Protocol[Shown]):
    """What one seat has on its phone. It is a table in small, and its methods mean the same.

    No text in it is under `theme.SMALLEST_TEXT`, and no button under 42 units.
    """

    def draw_in(self, canvas: Canvas, room: FRect) -> None:
        """The room is upright or sideways, and may be as small as 290 units by 200."""

    def draw_above(self, canvas: Canvas) -> None: ...

    def prompt(self, canvas: Canvas) -> Prompt:
        """It is asked only while this seat can move."""

    def show(self, event: Event) -> None: ...

    def gesture(self, move: Shown, spots: Collection[str]) -> Gesture | None:
        """None for a move that is made at the computer."""


@dataclass(frozen=True)
class TableSpec(Generic[C, S, M, V]):
    """What a game's `table` package offers."""

    lay_table: Callable[[SeatPort[C, S, M, V], Host], Table[C, S, M, V]]
    # A picture for the rulebook, where a part of the real table would not serve.
    draw_figure: Callable[[Canvas, FRect, Pictured[C, S, M, V]], None] | None = None
    # For a game with a race: one seat's table, which fills the canvas and has no top bar.
    lay_lane: Callable[[SeatPort[C, S, M, V], Host], Table[C, S, M, V]] | None = None
    # For the review of a race: an `Exhibit`'s picture.
    draw_exhibit: Callable[[Canvas, FRect, Pack, Any], None] | None = None
    editor: type[Editor[C, S, M, V]] | None = None
    lay_hand: Callable[[SeatPort[C, S, M, V], Host], Hand[M]] | None = None  # If it has secrets.
    gallery: GallerySpec | None = None
