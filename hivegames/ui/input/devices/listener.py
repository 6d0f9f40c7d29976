"""What the devices need of the screen, and of the scene on top."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from pygame import Event, Vector2
from pygame.typing import Point

from hivegames.ui.input.hotspots import Hotspot


class Display(Protocol):
    """What is pointed at: the window, or a phone's screen."""

    @property
    def size(self) -> tuple[int, int]:
        """In the points that its pointers report."""

    def in_units(self, point: Point) -> Vector2: ...

    def holds(self, point: tuple[int, int]) -> bool: ...


class Pressable(Protocol):
    def pressed(self, spot: Hotspot | None) -> None: ...


class Listener(Pressable, Protocol):
    @property
    def own_keys(self) -> Collection[int]:
        """Keys that are its own for as long as the keyboard's focus is out of sight."""

    @property
    def first_focus(self) -> Sequence[str]:
        """The ids of hotspots that draw the focus when they appear, the most urgent first."""

    @property
    def at_table(self) -> bool:
        """Then the focus goes to each new decision by itself."""

    def aim(self) -> tuple[float, float] | None:
        """Where a hint or a lesson is showing that the piece should go."""

    def main_button(self) -> Hotspot | None:
        """What "go on" presses."""

    def key(self, event: Event) -> None: ...


Listening = Callable[[], Listener]
