"""Whether a stranger's picture is safe to hand to the picture readers. It needs no pygame.

What an SVG costs shows only as it is drawn, which `ui/render/svg_process.py` holds to a limit.
"""

import functools
import struct
import zlib

from hivegames.storage.packs import photos

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
MOST_SPRITES = 400  # Of a pack's own.
MOST_TOTAL_BYTES = 20_000_000
MOST_PNG_BYTES = MOST_SVG_BYTES = 4_000_000
MOST_JPEG_BYTES = 12_000_000
MOST_PIXELS_ACROSS = 2048  # Of a PNG.
MOST_JPEG_PIXELS = 26_000_000
MOST_STRETCH = 20  # The longer side, over the shorter.

AGAIN = "Export it again from a drawing program"
_DAMAGED = f"is damaged or cut short. {AGAIN}"
_SHRINK = "Choose it with Picture, beside its component in the window, which shrinks it"
# By a PNG's colour type: its channels, and the bit depths that it may have.
_PNG_KINDS = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    3: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# Where each pass of an interlaced PNG starts, and its steps: x, y, across, down.
_PASSES = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)


def most_bytes(name: str) -> int:
    suffix = name.lower().rpartition(".")[2]
    return {"svg": MOST_SVG_BYTES, "png": MOST_PNG_BYTES}.get(suffix, MOST_JPEG_BYTES)


@functools.lru_cache(maxsize=MOST_SPRITES)  # A pack is read again after every change to it.
def fault_in(name: str, data: bytes) -> str | None:
    """What is wrong with this picture and the remedy, to follow its name. None if it is sound."""
    if not name.lower().endswith(SUFFIXES):
        return "is not an SVG, PNG or JPEG file. Save it as one of those"
    is_svg = name.lower().endswith(".svg")
    if len(data) > (most := most_bytes(name)):
        return f"is larger than the limit of {most:,} bytes. {'Simplify it' if is_svg else _SHRINK}"
    if is_svg:
        named = b"svg" in data.replace(b"\0", b"") and not photos.header_of(data)
        return None if named else f"is not an SVG picture, whatever its name says. {AGAIN}"
    if not data.startswith((photos.PNG_MARK, photos.JPEG_MARK)):
        return f"is not a PNG or JPEG picture, whatever its name says. {AGAIN}"
    if not (header := photos.header_of(data)):
        return _DAMAGED
    width, height, _ = header
    is_png = data.startswith(photos.PNG_MARK)
    if max(width, height) > MOST_PIXELS_ACROSS if is_png else width * height > MOST_JPEG_PIXELS:
        return f"is {width} × {height} pixels, which is too many. {_SHRINK}"
    return _DAMAGED if is_png and not _is_whole(data) else fault_in_shape(width, height)


def fault_in_shape(width: float, height: float) -> str | None:
    if min(width, height) <= 0:
        return f"has no width or no height. {AGAIN}"
    if max(width, height) > MOST_STRETCH * min(width, height):
        return f"is more than {MOST_STRETCH} times as long as it is broad. Make it squarer"
    return None


def _is_whole(png: bytes) -> bool:
    try:
        chunks = _chunks(png)
        width, height, depth, kind, *methods, interlaced = struct.unpack(">2I5B", chunks[b"IHDR"])
        channels, depths = _PNG_KINDS[kind]
        odd = depth not in depths or any(methods) or interlaced > 1
        if odd or max(width, height) > MOST_PIXELS_ACROSS:
            return False
        rows = [
            1 + (len(range(x, width, across)) * channels * depth + 7) // 8
            for x, y, across, down in (_PASSES if interlaced else ((0, 0, 1, 1),))
            for _ in range(y, height, down)
            if x < width
        ]
        pixels = zlib.decompressobj().decompress(chunks[b"IDAT"], sum(rows) + 1)
    except (ValueError, KeyError, struct.error, zlib.error):
        return False
    return len(pixels) == sum(rows) and (kind != 3 or b"PLTE" in chunks)


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    """The contents of a PNG's chunks, joined by kind. Raises ValueError or struct.error."""
    found: dict[bytes, bytearray] = {}
    at = len(photos.PNG_MARK)
    while b"IEND" not in found:
        size, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + size
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise ValueError("a chunk's checksum is wrong")
        found.setdefault(kind, bytearray()).extend(data[at + 8 : end])
        at = end + 4
    return found
