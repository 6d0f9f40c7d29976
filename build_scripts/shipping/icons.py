"""The program's icon, in the containers that Windows and macOS want. Both can hold PNGs."""

import io
import struct
from pathlib import Path

import pygame

from build_scripts.shipping.contents import ICON

_WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
_MACOS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256}


def _png(side: int) -> bytes:
    file = io.BytesIO()
    picture = pygame.transform.smoothscale(pygame.image.load(ICON), (side, side))
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def for_windows(folder: Path) -> Path:
    pictures = [_png(side) for side in _WINDOWS_SIDES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    (path := folder / "hivegames.ico").write_bytes(index + b"".join(pictures))
    return path


def for_macos(folder: Path) -> Path:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    pictures = b"".join(chunk(kind, _png(side)) for kind, side in _MACOS_KINDS.items())
    (path := folder / "hivegames.icns").write_bytes(chunk(b"icns", pictures))
    return path
