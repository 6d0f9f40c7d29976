"""What every scene on the stack can do."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Hotspot

if TYPE_CHECKING:
    from hivegames.scenes.app import App


class Scene(ABC):
    # An overlay is drawn on top of the scene below it. Either way, only the top scene's time runs.
    overlay = False
    crowded = False  # Several people use it at once, each on a device of their own.
    # See `Listener`.
    own_keys: Collection[int] = ()
    first_focus: Sequence[str] = ()
    at_table = False

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, elapsed: float) -> None:  # noqa: B027 (optional)
        """Time passes. Call `app.redraw` if the picture changes."""

    def pressed(self, spot: Hotspot | None) -> None:  # noqa: B027 (optional)
        """A pointer went down, on this hotspot or on none."""

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.close()

    def aim(self) -> tuple[float, float] | None:
        return None

    def take_typing(self, event: Event) -> bool:
        """True if a text field used this event."""
        return False

    def may_quit(self) -> bool:
        """The window's cross was clicked. False if the player is being asked first."""
        return True

    def left(self) -> None:  # noqa: B027 (optional)
        """It has been taken off the stack, or the program is ending."""

    def drawn(self) -> None:  # noqa: B027 (optional)
        """It is the top scene, and a frame is complete."""

    def uncovered(self) -> None:  # noqa: B027 (optional)
        """It is the top scene again."""

    def close(self) -> None:
        self.app.remove(self)
