"""What every game's components are built from."""

from typing import Annotated

from msgspec import Meta, Struct

# Moves use such names, so they are one word in lower case.
Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,29}\Z")]
Words = Annotated[str, Meta(min_length=1, max_length=60)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Picture(Part, frozen=True):
    sprite: str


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
