"""Fits instructions to the device that is in use."""

from hivegames.core.text.sentence import worded
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, MOUSE, Controls, kind_of

_TURN_KEYS = {MOUSE: "R", KEYBOARD: "R", GAMEPAD: "X"}
_BACK_KEYS = {MOUSE: "Shift+R", KEYBOARD: "Shift+R", GAMEPAD: "the left trigger"}


def turn_key(controls: Controls, back: bool = False) -> str:
    """Empty if there is none."""
    return (_BACK_KEYS if back else _TURN_KEYS).get(_manner(controls), "")


def phrased(text: str, controls: Controls) -> str:
    """A `Sentence` is worded for the device. Any other text stays as it is."""
    return worded(text, _manner(controls))


def _manner(controls: Controls) -> str:
    alone = controls.crowded and controls.device == MOUSE  # The keyboard may be another player's.
    return "mouse_alone" if alone else kind_of(controls.device)
