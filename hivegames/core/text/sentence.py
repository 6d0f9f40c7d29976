"""A sentence that keeps its template, so that it can be worded again for the device in use.

Only the template is ever read. What fills its blanks may be anybody's text, and is left as it is.
"""

import functools
import string
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

from hivegames.core.text.words import capital, count, listed, number, signed


class Gesture(NamedTuple):
    """The words for it with each device. A template names it by the mouse's: `{drag}`."""

    mouse: str
    touch: str
    keyboard: str
    gamepad: str
    mouse_alone: str | None = None  # If they differ when the keyboard may be another player's.


GESTURES = (
    Gesture("click", "tap", "choose", "choose"),
    Gesture("clicking", "tapping", "choosing", "choosing"),
    Gesture("click to", "tap to", "press Space to", "press A to"),
    Gesture("click for", "tap for", "press Space for", "press A for"),
    Gesture("drag", "drag", "move", "move"),
    Gesture("dragging", "dragging", "moving", "moving"),
    Gesture("drop", "drop", "put", "put"),
    Gesture("dropping", "dropping", "putting", "putting"),
    Gesture("point at", "hold a finger on", "rest the focus on", "rest the focus on"),
    Gesture("rest the pointer", "hold a finger", "rest the focus", "rest the focus"),
    Gesture(", or Enter", "", ", or E", ", or Y"),
    # Turning a piece.
    Gesture("R", "A second finger", "R", "X"),
    Gesture("the R key", "a second finger", "the R key", "X"),
    Gesture("R or the wheel", "A second finger", "R", "X"),
    Gesture(
        "R, the wheel or a right click", "A second finger", "R", "X", "The wheel or a right click"
    ),
    Gesture("the wheel, a right click or R", "a second finger", "R", "X"),
    Gesture(
        "to turn it there, press and slide sideways",
        "to turn it there, touch and slide sideways",
        "turn it with R and Shift+R",
        "turn it with the triggers",
    ),
    Gesture("press R or right-click", "tap with a second finger", "press R", "press X"),
    Gesture(
        "Shift turns it the other way",
        "A tap to its left turns it the other way",
        "Shift turns it the other way",
        "The triggers turn it either way",
    ),
    Gesture(
        "a piece that you have clicked",
        "a piece that you have tapped",
        "with the mouse, a piece that you have clicked",
        "with the mouse, a piece that you have clicked",
    ),
    # Moving the board.
    Gesture("drag the felt", "drag the felt", "use Shift and the arrows", "use the right stick"),
    Gesture("hold Ctrl and use the wheel", "pinch", "press + and −", "use the triggers"),
)


def _gestures_with(device: str) -> dict[str, str]:
    words = {g.mouse: g.mouse if (w := getattr(g, device)) is None else w for g in GESTURES}
    return {capital(name): capital(said) for name, said in words.items()} | words


WORDINGS = {device: _gestures_with(device) for device in Gesture._fields}


class Sentence(str):
    """As in `Sentence("{Drag} {whose} bee home.", whose=name)`. It reads as for the mouse.

    Joining or slicing it gives a plain `str`, so put it in a blank of another instead.
    """

    template: str
    blanks: dict[str, object]

    def __new__(cls, template: str, /, **blanks: object) -> Self:
        self = super().__new__(cls, template.format_map(WORDINGS["mouse"] | blanks))
        self.template, self.blanks = template, blanks
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        """Or a copy would take the finished text for its template."""
        return (self.template,), self.blanks


Formats = Mapping[str, Callable[[Any], str]]
_FORMATTER = string.Formatter()
_parsed = functools.lru_cache(512)(lambda text: tuple(_FORMATTER.parse(text)))


def fill(text: str, names: Mapping[str, object], formats: Formats | None = None) -> Sentence:
    """A template whose blanks may look inside a value, as `{card.name}`, and say how to word it.

    A list reads as "1 or 5", or with `{rows:and}` as "1 and 5". A number has its sign with
    `{points:+}`, and its noun with `{left:tile|tiles}`. `formats` adds others, by name.
    """
    template, blanks = "", dict[str, str]()
    for literal, field, how, _ in _parsed(text):
        template += literal.replace("{", "{{").replace("}", "}}")
        if field in WORDINGS["mouse"]:
            template += f"{{{field}}}"
        elif field is not None:
            value, blank = _FORMATTER.get_field(field, (), names)[0], f"blank{len(blanks)}"
            own = formats and formats.get(how or "")
            blanks[blank] = own(value) if own else _in_words(value, how or "")
            template += f"{{{blank}}}"
    return Sentence(template, **blanks)


def _in_words(value: object, how: str) -> str:
    if isinstance(value, tuple | list):
        return listed(value, how or "or")
    if isinstance(value, int):
        if "|" in how:
            return count(value, *how.split("|"))
        return signed(value) if how == "+" else number(value)
    return format(value, how)


def worded(text: str, device: str) -> str:
    """For one of `WORDINGS`. Plain text stays as it is."""
    if not isinstance(text, Sentence):
        return text
    blanks = {k: worded(v, device) if isinstance(v, str) else v for k, v in text.blanks.items()}
    return text.template.format_map(WORDINGS[device] | blanks)


def halves(text: str) -> tuple[str, str]:
    """Up to the first colon, and after it. A colon that came in a blank does not count."""
    head, colon, rest = (text.template if isinstance(text, Sentence) else text).partition(": ")
    head += colon.strip()
    if isinstance(text, Sentence):
        return Sentence(head, **text.blanks), Sentence(rest, **text.blanks)
    return head, rest
