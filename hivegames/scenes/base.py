"""What the app asks of a scene on its stack."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.input.repeats import Context

if TYPE_CHECKING:
    from hivegames.scenes.phones.seating import Seating


class BaseScene(ABC):
    # An overlay is drawn on top of the scene below it. Either way, only the top scene's time runs.
    overlay = False
    crowded = False  # Several people use it at once, each on a device of their own.
    seating: "Seating | None" = None  # Phones are served while some scene has seats for them.
    # See `Listener`.
    own_keys: Collection[int] = ()
    first_focus: Sequence[str] = ()
    at_table = False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, elapsed: float) -> None:  # noqa: B027 (optional)
        """Time passes. Call `app.redraw` if the picture changes."""

    def pressed(self, spot: Hotspot | None) -> None:  # noqa: B027 (optional)
        """A pointer went down, on this hotspot or on none."""

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.close()

    def context(self) -> Context:
        """What is being asked just now, so that a doubled press cannot answer the next thing."""
        return Context(self)

    @abstractmethod
    def main_button(self) -> Hotspot | None: ...

    def aim(self) -> tuple[float, float] | None:
        return None

    def take_typing(self, event: Event) -> bool:
        """True if a text field used this event."""
        return False

    def may_leave(self, leave: Action) -> bool:
        """False if the player is being asked first. If they agree, the scene calls `leave`."""
        return True

    def paused(self) -> None:  # noqa: B027 (optional)
        """Its time has stopped: another scene lies over it, or the window is minimised."""

    def left(self) -> None:  # noqa: B027 (optional)
        """It has been taken off the stack, or the program is ending."""

    def drawn(self) -> None:  # noqa: B027 (optional)
        """It is the top scene, and a frame is complete."""

    def uncovered(self) -> None:  # noqa: B027 (optional)
        """It is the top scene again."""

    @abstractmethod
    def close(self) -> None: ...
