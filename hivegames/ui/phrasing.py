"""Instructions are written for the mouse. These fit them to the device that is in use."""

import functools
import re

from hivegames.ui.controls import GAMEPAD, KEYBOARD, MOUSE, TOUCH, Controls, kind_of

_MOUSE_ALONE = "mouse alone"  # The keyboard may be another player’s.
_STEERED = {
    "click": "choose",
    "clicking": "choosing",
    "drag": "move",
    "dragging": "moving",
    "rest the pointer": "rest the focus",
    "drop it": "put it",
    "dropping": "putting",
}
_WORDS = {
    MOUSE: {},
    _MOUSE_ALONE: {"R, the wheel": "The wheel"},
    TOUCH: {
        "click": "tap",
        "clicking": "tapping",
        "rest the pointer": "hold a finger",
        "R, the wheel or a right click": "A second finger",
        "R or the wheel": "A second finger",
        "press R or right-click": "tap with a second finger",
        ", or Enter": "",
    },
    KEYBOARD: _STEERED
    | {
        "click to": "press Space to",
        "R, the wheel or a right click": "R",
        "R or the wheel": "R",
        "R or right-click": "R",
        "or Enter": "or E",
    },
    GAMEPAD: _STEERED
    | {
        "click to": "press A to",
        "R, the wheel or a right click": "X",
        "R or the wheel": "X",
        "R or right-click": "X",
        "or Enter": "or Y",
    },
}
_TURN_KEYS = {MOUSE: "R", KEYBOARD: "R", GAMEPAD: "X"}


def turn_key(controls: Controls) -> str:
    """Empty if there is none."""
    return _TURN_KEYS.get(_manner(controls), "")


def phrased(text: str, controls: Controls) -> str:
    return _phrased(text, _manner(controls))


def _manner(controls: Controls) -> str:
    return (
        _MOUSE_ALONE if controls.crowded and controls.device == MOUSE else kind_of(controls.device)
    )


@functools.lru_cache(maxsize=64)
def _phrased(text: str, manner: str) -> str:
    words = _WORDS[manner]
    for old in sorted(words, key=len, reverse=True):
        new = words[old]
        text = re.sub(rf"\b{old}\b", new, text)
        # With a capital it must open a sentence, and so cannot be somebody's name in one.
        opening = rf"(^|(?<=[.:!] )){old[0].upper()}{old[1:]}(?= [a-z])"
        text = re.sub(opening, new[:1].upper() + new[1:], text)
    return text
