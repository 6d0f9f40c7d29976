"""Packs made as a person would make them: by editing a copy of the built-in file."""

import io
import struct
import zipfile

import pygame

from hivegames.storage import folders

BUILT_IN = (folders.DATA / "honeycombs" / "components.yaml").read_text(encoding="utf-8")
SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#FF00FF"/></svg>'


def built_in(game):
    return (folders.DATA / game / "components.yaml").read_text(encoding="utf-8")


def pack_of(folder, content=BUILT_IN):
    raw = content.encode() if isinstance(content, str) else content
    (folder / "components.yaml").write_bytes(raw)
    return folder


def edited(old, new):
    assert BUILT_IN.count(old) == 1
    return BUILT_IN.replace(old, new)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def photo(size, orientation=1, order=">"):
    """A magenta disc on grey paper, with a blue spot towards the sensor's top left corner."""
    picture, (width, height) = pygame.Surface(size), size
    picture.fill("#D8D4CC")
    pygame.draw.circle(picture, "#FF00FF", (width / 2, height / 2), height * 0.4)
    spot = (width / 2 - height * 0.18, height * 0.32)
    pygame.draw.circle(picture, "#0000FF", spot, height * 0.1)
    pygame.image.save(picture, file := io.BytesIO(), "jpg")
    tags = struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    exif = b"Exif\0\0" + (b"MM" if order == ">" else b"II") + tags
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:]


def with_only_tiles(count):
    head, tiles = BUILT_IN.split("\ntiles:\n")
    return "\n".join([head, "tiles:", *tiles.splitlines()[:count]])
