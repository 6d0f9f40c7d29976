"""What one seat's table is given, in a race that is run side by side."""

import functools
import math
from typing import Any

from pygame import FRect

from hivegames.core.refusal import Refusal
from hivegames.core.side import AnySide
from hivegames.scenes.play.hosting import TableScene
from hivegames.scenes.play.race import RaceSession
from hivegames.ui.controls import Lane
from hivegames.ui.hotspots import Action
from hivegames.ui.repeats import REPEAT_WITHIN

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

    @property
    def peeking(self) -> bool:
        return self._race.peeking

    def why_not_now(self) -> str | None:
        return self._race.why_not_for(self._seat)

    def play(self, *moves: Any) -> None:
        self._race.play_for(self._seat, *moves)


class LaneHost:
    """Implements `Host`. A refusal is shown in the lane, and troubles nobody else."""

    def __init__(self, scene: TableScene, lane: Lane) -> None:
        self._scene, self._lane = scene, lane
        self.sound, self.hold = scene.sound, scene.hold
        self.refuse = functools.partial(scene.refuse, lane=lane)
        self._asked_at = -math.inf

    def confirm(
        self,
        question: str,
        detail: str,
        yes: str,
        action: Action,
        no: str = "Cancel",
        button: FRect | None = None,
    ) -> None:
        """By a second press. A dialog would stop every lane, and anyone could answer it."""
        now = self._scene.app.motion.now
        since = now - self._asked_at
        if REPEAT_WITHIN <= since < _TO_CONFIRM:
            self._asked_at = -math.inf
            action()
        else:
            self._asked_at = self._asked_at if since < REPEAT_WITHIN else now
            asking = Refusal("", f"{question} Press again to {yes.lower()}.")
            self.refuse(asking, lambda: button or self._lane.rect)
