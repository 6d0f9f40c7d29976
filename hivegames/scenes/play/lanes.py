"""What one seat's table is given, in a race that is run side by side."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pygame import FRect

from hivegames.core.refusal import Refusal
from hivegames.core.side import AnySide
from hivegames.scenes.play.hosting import TableScene
from hivegames.scenes.play.race import RaceSession
from hivegames.ui.controls import Lane
from hivegames.ui.hotspots import Action, Callout

_TO_CONFIRM = 5000  # Milliseconds.


class LaneSitting:
    """Implements `Sitting` for one seat of a race."""

    def __init__(self, race: RaceSession, seat: int) -> None:
        self._race, self._seat = race, seat
        self.pack, self.seats, self.choices = race.pack, race.seats, race.choices
        self.open_side, self.peek, self.stop_peeking = race.open_side, race.peek, race.stop_peeking
        self.status, self.story, self.stop = race.status, race.story, race.stop

    @property
    def side(self) -> AnySide:
        return self._race.side_of(self._seat)

    @property
    def covered(self) -> bool:
        return self._race.covered

    def why_not_now(self) -> str | None:
        if self._seat not in self._race.racers:
            return "Not in this round: a bot has raced it."
        return self._race.why_not_now()

    def play(self, *moves: Any) -> None:
        self._race.play(*moves, seat=self._seat)


class LaneHost:
    """Implements `Host`. A refusal is shown in the lane, and troubles nobody else."""

    def __init__(self, scene: TableScene, lane: Lane) -> None:
        self._scene, self._lane = scene, lane
        self.sound, self.hold = scene.sound, scene.hold
        self._asked_at = -math.inf

    def confirm(
        self, question: str, detail: str, yes: str, action: Action, no: str = "Cancel"
    ) -> None:
        """By a second press. A dialog would stop every lane, and anyone could answer it."""
        now, room = self._scene.app.motion.now, self._lane.rect
        if now - self._asked_at < _TO_CONFIRM:
            self._asked_at = -math.inf
            action()
        else:
            self._asked_at = now
            corner = FRect(room.right - 44, room.bottom - 46, 44, 46)
            self.refuse(Refusal("", f"{question} Press again to {yes.lower()}."), lambda: corner)

    def refuse(
        self,
        refusal: Refusal,
        anchor: Callable[[], FRect],
        clash: tuple[Path, Path] | None = None,
        turning: bool = False,
    ) -> Callout:
        callout = self._scene.refuse(refusal, anchor, clash, turning)
        self._scene.app.controls.callout, self._lane.controls.callout = None, callout
        return callout
