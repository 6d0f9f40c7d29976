"""What a PNG or a JPEG says of itself, without decoding it."""

import struct
from pathlib import Path
from typing import NamedTuple

PNG_MARK, JPEG_MARK = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_PICTURES = (
    *(".svg", ".png", ".jpg", ".jpeg"),
    *(".heic", ".heif", ".avif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".psd"),
)
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # The JPEG segments that give its size.
_EXIF, _SCAN, _END = 0xE1, 0xDA, b"\xff\xd9"
_ORIENTATION = 0x0112
_MOST_SEGMENTS = 2000


class Header(NamedTuple):
    width: int
    height: int
    orientation: int = 1  # As in Exif: how the camera was held, from 1 to 8.


def looks_like_a_picture(path: Path) -> bool:
    """Of any kind, so that one which cannot be used is told why."""
    return path.suffix.lower() in _PICTURES


def header_of(data: bytes) -> Header | None:
    """None if it is neither, or is cut short."""
    try:
        if data.startswith(PNG_MARK):
            return Header(*struct.unpack_from(">2I", data, 16))
        return _of_jpeg(data) if data.startswith(JPEG_MARK) else None
    except struct.error:
        return None


def _of_jpeg(data: bytes) -> Header | None:
    at, size, orientation = 2, None, None
    for _ in range(_MOST_SEGMENTS):
        _, kind, length = struct.unpack_from(">BBH", data, at)
        if kind == 0xFF:  # Padding.
            at += 1
            continue
        body = data[at + 4 : at + 2 + length]
        if kind in _FRAMES:
            size = struct.unpack_from(">xHH", body)
        elif kind == _EXIF and body.startswith(b"Exif\0\0"):
            orientation = orientation or _orientation(body[6:])
        elif kind == _SCAN:
            whole = data.find(_END, at) > 0
            return Header(size[1], size[0], orientation or 1) if size and whole else None
        at += 2 + length
    return None


def _orientation(exif: bytes) -> int | None:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (first,) = struct.unpack_from(f"{order}I", exif, 4)
        for index in range(struct.unpack_from(f"{order}H", exif, first)[0]):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, first + 2 + 12 * index)
            if tag == _ORIENTATION and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass  # The picture is none the worse for it.
    return None
