"""The contract between a game's table and the scene that hosts it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from hivegames.core.game import Event, ScoreLine
from hivegames.core.refusal import Refusal
from hivegames.core.side import AnySide
from hivegames.files.packs import Pack
from hivegames.files.settings import Choices
from hivegames.teaching.pictured import Pictured
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Action, Callout
from hivegames.ui.seats import Seat


class Sitting(Protocol):
    """A game in progress as a table may see it: through one seat's side, never the state."""

    pack: Pack
    seats: list[Seat]
    choices: Choices

    @property
    def side(self) -> AnySide:
        """The side of the seat whose things lie along the bottom."""

    @property
    def covered(self) -> bool:
        """True while that seat's secrets must lie face down."""

    @property
    def peeking(self) -> bool:
        """True while they lie face up only because their owner has asked to look."""

    def open_side(self, seat: int) -> AnySide | None:
        """Another seat's side, if the players chose open hands."""

    def peek(self) -> bool:
        """Turns the secrets face up, if their owner may look now."""

    def stop_peeking(self) -> None: ...

    def why_not_now(self) -> str | None:
        """Why the player cannot move for that seat, apart from the rules."""

    def status(self, seat: int) -> str | None:
        """A word or two on what a seat is waiting for, if the rules do not know it."""

    def play(self, *moves: Any) -> None:
        """Makes legal moves for that seat, as one gesture."""

    def story(self) -> list[Event]:
        """Everything so far that whoever is at the screen may know."""

    def stop(self) -> None:
        """Ends the game and scores it as it stands."""


class Host(Protocol):
    """What the game scene does for a table."""

    def sound(self, name: str) -> None: ...

    def refuse(
        self,
        refusal: Refusal,
        anchor: Callable[[], FRect],
        clash: tuple[Path, Path] | None = None,
        turning: bool = False,
    ) -> Callout: ...

    def hold(self, milliseconds: float) -> None:
        """Stops the clock and the bots while something is shown. A click goes on."""

    def confirm(
        self,
        question: str,
        detail: str,
        yes: str,
        action: Action,
        no: str = "Cancel",
        button: FRect | None = None,
    ) -> None:
        """`button` is the one that was pressed, for a host that asks beside it."""


class Prompt(NamedTuple):
    seat: int | None
    lead: str
    text: str = ""


def game_over(why: str) -> Prompt:
    return Prompt(None, "The game is over.", why)


def telling(seats: Sequence[Seat]) -> Callable[[int, str], Prompt]:
    """Makes lines for the log, each from a seat and what it did."""
    return lambda seat, did: Prompt(seat, seats[seat].name, did)


@dataclass(frozen=True)
class Column:
    """One seat's score on the results."""

    lines: Sequence[ScoreLine]
    # Draws the seat's pieces, given the lines counted so far and the one to light.
    draw: Callable[[Canvas, FRect, Sequence[ScoreLine], ScoreLine | None], None]
    earlier: int | None = None  # Points from earlier rounds.
    place: str = ""  # In a game that is played for places.

    @property
    def total(self) -> int:
        return (self.earlier or 0) + sum(line.points for line in self.lines)


@dataclass(frozen=True)
class Sheet:
    """The score of a round or a game."""

    summary: str
    columns: Sequence[Column]
    verdict: str | None = None  # In place of naming the winners.
    facts: Sequence[tuple[str, str]] = ()
    tie_break: str = ""  # Said in place of the summary, if the top score is shared.


class Gesture(NamedTuple):
    """One thing that a hand does, by the ids of hotspots. With no target it is a click."""

    source: str
    # If it is offered only once the piece is lifted, the table marks its place with a landmark.
    target: str | None = None
    turn: int | None = None  # The rotation that the piece should be dropped in.


class Table(ABC):
    """How one game is drawn and handled. It holds no rule of its own: it asks its side."""

    def __init__(self, sitting: Sitting, host: Host) -> None:
        self.sitting = sitting
        self.host = host

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything but the top bar's contents and the pieces in the air."""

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
    def tell(self, event: Event) -> Prompt | None:
        """An event as a plain sentence, for the log."""

    @abstractmethod
    def sheet(self, side: AnySide) -> Sheet:
        """The score of the round or game that has just ended."""

    def gesture(self, move: Any, spots: Collection[str]) -> Gesture | None:
        """The next thing to do towards a move, legal or not, with these hotspots on screen.

        It may be a step on the way, such as turning a page of the tray. None if no hand could try.
        """
        return None

    def due_buttons(self) -> Sequence[str]:
        """The ids of any of its own that Enter should press now, besides the usual ones."""
        return ()

    def dismiss(self) -> bool:
        """Escape was pressed. True if that closed something of the table's own."""
        return False

    def subtitle(self) -> str:
        """A few words under the game's name, such as the round."""
        return ""

    def shout(self, move_text: str) -> str | None:
        """What a racer says aloud with the move that ends a round."""
        return None


class TableModule(Protocol):
    """What a game's `table` package offers."""

    def lay_table(self, sitting: Sitting, host: Host) -> Table: ...

    def lay_lane(self, sitting: Sitting, host: Host) -> Table:
        """For a game with a race: one seat's table, which fills the canvas and has no top bar."""

    def draw_figure(self, canvas: Canvas, rect: FRect, pictured: Pictured) -> None:
        """A picture for the rulebook, where a part of the real table would not serve."""
