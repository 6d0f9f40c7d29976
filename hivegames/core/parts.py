"""What every game's components are built from."""

import difflib
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from hivegames.core.text.words import listed

# Marks in a text's `Meta.extra`, for the reader of packs. Unmarked text is folded to lower case.
SHOWN = "shown"  # It stays as it was typed.
SPRITE = "sprite"  # It names a picture.
TIDY = "tidy"  # A function that gives its proper form, or raises Flaw.

# Moves use such names, so they are one word in lower case.
Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,29}\Z")]
Words = Annotated[str, Meta(min_length=1, max_length=60, extra={SHOWN: True})]
Sprite = Annotated[str, Meta(extra={SPRITE: True})]


class Flaw(ValueError):
    """A fault in components. `path` is the keys and indices to it from the raising part."""

    def __init__(self, what: str, remedy: str, *path: object) -> None:
        super().__init__(what, remedy, *path)
        self.what, self.remedy, self.path = what, remedy, path

    def __str__(self) -> str:
        return f"{self.what}. {self.remedy}"


class OwnFlaw(Flaw):
    """One that needs no more than the ids of the other parts, so it holds even if they are bad."""


def choose_from(given: object, known: Iterable[object]) -> str:
    """The remedy for a word that is not among those known."""
    words = [str(word) for word in known]
    if nearest := difflib.get_close_matches(str(given)[:60], words, 1):
        return f"Did you mean `{nearest[0]}`?"
    return f"Choose from {listed(words[:30], 'or')}" if words else "Add it first"


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    def flaws(self) -> Iterator[Flaw]:
        """Of a game's components as a whole. A smaller part raises its flaw as it is made."""
        return iter(())


class Illustrated(Part, frozen=True, kw_only=True):
    """It is drawn from what it does. A pack may give it a picture, as its face or behind that."""

    sprite: Sprite | UnsetType = UNSET


class Picture(Part, frozen=True):
    sprite: Sprite


class InEachColour(Part, frozen=True):
    """A piece that every player has."""

    amber: Picture
    coral: Picture
    sky: Picture
    mint: Picture
    violet: Picture
    pearl: Picture

    def sprite(self, colour: str) -> str:
        picture: Picture = getattr(self, colour)
        return picture.sprite


COLOURS = InEachColour.__struct_fields__
# The portraits that a person may choose from.
BEES = (
    *("crown", "flower", "pilot", "pirate", "wizard", "chef"),
    *("scholar", "music", "winter", "sunny", "bow", "ranger"),
)
