"""The language of the objective cards. A card gives its points for each match of its pattern."""

from typing import Annotated, Literal

from msgspec import Meta

from hivegames.core.parts import Flaw, Illustrated, Name, Part, Words

Slot = Annotated[int, Meta(ge=1, le=19)]
Slots = Annotated[tuple[Slot, ...], Meta(min_length=1, max_length=19)]
Count = Annotated[int, Meta(ge=1, le=19)]
Points = Annotated[int, Meta(ge=1, le=99)]
Mix = Literal["same", "different", "any"]
Size = Literal["large", "small", "any"]


class _Pattern(Part, frozen=True, tag_field="kind"):
    pass


class Colour(_Pattern, frozen=True, tag="colour"):
    """A colour that is held between `least` and `most` times."""

    least: Count = 1
    most: Count = 19

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise Flaw(
                f"`least` is {self.least}, which is more than `most`, {self.most}",
                "Lower it",
                "least",
            )


class Set(_Pattern, frozen=True, tag="set"):
    """So many tokens, wherever they lie. No token is in two sets."""

    size: Count
    colours: Mix


class Commonest(_Pattern, frozen=True, tag="commonest"):
    """A token of the colour that is held most."""


class Cluster(_Pattern, frozen=True, tag="cluster"):
    """A token of the largest group of one colour that touch."""


class Shape(_Pattern, frozen=True, tag="shape"):
    """Tokens that lie like these slots: anywhere, turned or mirrored. No token is in two."""

    called: Words
    slots: Slots
    colours: Mix

    def __post_init__(self) -> None:
        _check_slots(self.slots, "slots")


class Better(Part, frozen=True):
    colours: Literal["same", "different"]
    points: Points


class Place(_Pattern, frozen=True, tag="place"):
    """One of these very groups of slots, full, or holding `least` tokens. They may cross."""

    called: Words
    places: Annotated[tuple[Slots, ...], Meta(min_length=1, max_length=19)]
    colours: Mix = "any"
    least: Count | None = None
    better: Better | None = None  # Other points, for a place whose colours are also like this.

    def __post_init__(self) -> None:
        for index, slots in enumerate(self.places):
            _check_slots(slots, "places", index)


class Single(_Pattern, frozen=True, tag="token"):
    """A token of this size. With `next_to`, it must touch at least one token like that."""

    which: Size = "any"
    next_to: Literal["large", "small", "same", "different", "any"] | None = None


Pattern = Colour | Set | Commonest | Cluster | Shape | Place | Single


class Card(Illustrated, frozen=True):
    name: Words
    family: Name
    points: Points
    each: Pattern

    def __post_init__(self) -> None:
        better = self.each.better if isinstance(self.each, Place) else None
        if better and better.points <= self.points:
            what = f"`better` pays {better.points}, which is no more than the card's {self.points}"
            raise Flaw(what, "Raise it, or remove `better`", "each", "better", "points")


def _check_slots(slots: tuple[int, ...], *path: object) -> None:
    if len(set(slots)) < len(slots):
        raise Flaw(f"the slots {list(slots)} name one of them twice", "Name each slot once", *path)
