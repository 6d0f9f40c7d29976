"""A pack's YAML as an outline of untyped text, in which everything knows its line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

TOP = "top level"
QUOTE_IT = 'Put the whole text in "straight quotes"'
SPACE_AFTER_COLON = "Put a space after the colon"
RICH_TEXT = (
    "is a word processor’s document, not plain text",
    "Save it as plain text, which in TextEdit is Format, Make Plain Text",
)

# The wide letters and digits that East Asian keyboards type, to the usual ones.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPELLINGS = {"color": "colour", "colors": "colours", "fibre": "fiber", "favour": "favor"}


@dataclass(slots=True)
class Node:
    kind: Literal["text", "list", "keys"]
    line: int
    text: str = ""
    quoted: bool = False
    inline: bool = False  # Written in brackets or braces.
    after: str = ""  # What follows a text on its line.
    slip: tuple[str, str] | None = None  # Why YAML could not read it, and the remedy.
    items: list["Node"] = field(default_factory=list)  # For "keys": key, value, key, value...

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=False))

    @property
    def blank(self) -> bool:
        return self.kind == "text" and not self.text and not self.quoted

    def entry(self, name: object) -> tuple["Node", "Node"] | None:
        """The key and the value of this name, or the item at this index twice over."""
        if self.kind == "list":
            fits = isinstance(name, int) and name < len(self.items)
            return (self.items[int(str(name))],) * 2 if fits else None
        wanted = respelt(str(name))
        return next((pair for pair in self.pairs if respelt(folded(pair[0].text)) == wanted), None)

    def place(self, path: Iterable[object], within: str = "") -> tuple[int, str]:
        """The line and the field's name, as far along this path as the outline goes."""
        node, line = self, self.line
        for step in path:
            if not (found := node.entry(step)):
                break
            within = (
                item_of(within, int(str(step))) if node.kind == "list" else key_of(within, step)
            )
            line, node = found[0].line, found[1]
        return line, within or TOP


def folded(text: str) -> str:
    return " ".join(text.translate(_FULL_WIDTH).lower().split())


def respelt(text: str) -> str:
    """With the words that are spelt two ways as the components spell them."""
    return re.sub(r"[\w-]+", lambda word: _SPELLINGS.get(word[0], word[0]), text)


def shortened(text: str) -> str:
    """A user's text, made fit for one line of a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:61])
    return text if len(text) <= 60 else f"{text[:57]}..."


def key_of(within: str, key: object) -> str:
    return f"{within}.{shortened(str(key))}" if within else shortened(str(key))


def field_of(path: Iterable[str | int]) -> str:
    field = ""
    for step in path:
        field = item_of(field, step) if isinstance(step, int) else key_of(field, step)
    return field


def lies_within(field: str, other: str) -> bool:
    return field == other or field.startswith((f"{other}.", f"{other}["))


def item_of(within: str, index: int) -> str:
    return f"{within}[{index + 1}]"
