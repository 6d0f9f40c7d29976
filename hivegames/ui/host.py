"""What the screen does for a table: its sounds, its refusals and its questions."""

import functools
import math
from collections.abc import Callable

from pygame import FRect

from hivegames.core.refusal import Refusal
from hivegames.ui.input.controls import Controls
from hivegames.ui.input.hotspots import Action, Callout
from hivegames.ui.input.repeats import REPEAT_WITHIN
from hivegames.ui.render.motion import Motion

_TO_CONFIRM = 5000  # Milliseconds.


class Host:
    """It keeps to one set of controls, so that a lane's table troubles no other."""

    def __init__(
        self, controls: Controls, motion: Motion, open_rule: Callable[[str], None] | None = None
    ) -> None:
        self.controls, self._motion, self.open_rule = controls, motion, open_rule
        self.sound = controls.play_sound
        self._asked_at = -math.inf

    def refuse(self, refusal: Refusal, anchor: Callable[[], FRect]) -> Callout:
        self.sound("refuse")
        self.controls.callout = callout = Callout(refusal, anchor, self._motion.now)
        if refusal.rule and self.open_rule:
            callout.show_rule = functools.partial(self.open_rule, refusal.rule)
        return callout

    def confirm(
        self,
        question: str,
        detail: str,
        yes: str,
        action: Action,
        no: str = "Cancel",
        button: FRect | None = None,
    ) -> None:
        """By a second press of `button`. A table that has the whole screen gets a dialog."""
        since = self._motion.now - self._asked_at
        if REPEAT_WITHIN <= since < _TO_CONFIRM:
            self._asked_at = -math.inf
            action()
        else:
            self._asked_at = self._asked_at if since < REPEAT_WITHIN else self._motion.now
            asking = Refusal("", f"{question} Press again to {yes.lower()}.")
            self.refuse(asking, lambda: button or FRect())
