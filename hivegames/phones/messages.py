"""All that a phone can say, and the frames that it is sent. The other end is `phone.js`."""

import io
import zlib
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec
import pygame
from msgspec import Meta, Struct
from pygame import Surface

MOUSE_BUTTON = -1  # In place of a finger's number, from a laptop.

_Side = Annotated[int, Meta(ge=200, le=4096)]  # In CSS pixels.
_Share = Annotated[float, Meta(ge=-1, le=2)]  # Of the screen. A drag may leave it.
_Text = Annotated[str, Meta(max_length=64)]


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Size(_Message, frozen=True):
    width: _Side
    height: _Side
    density: Annotated[float, Meta(ge=0.5, le=8)]


class Hello(_Message, frozen=True):
    """The first message, and only the first."""

    size: Size
    name: _Text = ""
    key: _Text = ""  # From the link.
    code: _Text = ""
    own_key: _Text = ""  # Given to this phone when it was first let in.


class Touch(_Message, frozen=True):
    phase: Literal["down", "move", "up"]
    finger: Annotated[int, Meta(ge=MOUSE_BUTTON, le=9)]
    x: _Share
    y: _Share


class Turn(_Message, frozen=True):
    """A laptop's wheel or right click, which stand for a second finger."""

    sixths: Literal[-1, 1]


class Shown(_Message, frozen=True):
    """A frame has reached the screen."""


Message = Hello | Size | Touch | Turn | Shown
decode = msgspec.json.Decoder[Message](Message).decode


class Patch(NamedTuple):
    picture: Surface
    x: int
    y: int


class Frame(NamedTuple):
    size: tuple[int, int]
    patches: Sequence[Patch]
    title: str
    buzz: bool
    carrying: bool  # A piece is under the finger.
    piece: Patch | None  # Placed from the finger. None if it looks as it did.

    def encode(self) -> bytes:
        """The length of a JSON heading in four bytes, the heading, and then the pictures."""
        pictures = [_as_jpeg(patch.picture) for patch in self.patches]
        places = [
            (patch.x, patch.y, len(data))
            for patch, data in zip(self.patches, pictures, strict=True)
        ]
        piece = self.piece and (self.piece.x, self.piece.y, *self.piece.picture.size)
        if self.piece:  # It needs its alpha, and a PNG takes several times as long to make.
            pictures.append(zlib.compress(pygame.image.tobytes(self.piece.picture, "RGBA"), 1))
        heading = msgspec.json.encode(self._asdict() | {"patches": places, "piece": piece})
        return b"".join((len(heading).to_bytes(4), heading, *pictures))


def _as_jpeg(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "jpg")
    return file.getvalue()
