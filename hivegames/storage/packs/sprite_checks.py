"""Whether a stranger's picture is safe to hand to the picture readers. It needs no pygame."""

import re
import struct
import zlib

MOST_SPRITES = 400  # Of a pack's own.
MOST_TOTAL_BYTES = 20_000_000
MOST_PNG_BYTES = 4_000_000
MOST_PIXELS_ACROSS = 2048
MOST_SVG_BYTES = 500_000
MOST_SVG_ELEMENTS = 1000
MOST_PATH_NUMBERS = 6000  # Drawing one shape takes time by the square of its edges.
MOST_SVG_NUMBER = 100_000
MOST_STRETCH = 20  # The longer side, over the shorter.

_AGAIN = "Export it again from a drawing program"
_PNG_MARK = b"\x89PNG\r\n\x1a\n"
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
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_GEOMETRY = re.compile(r"d|points|viewBox|transform|[cr]?[xy][12]?|r|(stroke-)?width|height")


def fault_in(name: str, data: bytes) -> str | None:
    """What is wrong with this picture and the remedy, to follow its name. None if it is sound."""
    svg = name.lower().endswith(".svg")
    if not svg and not name.lower().endswith(".png"):
        return "is not an SVG or PNG file. Save it as one of those"
    most = MOST_SVG_BYTES if svg else MOST_PNG_BYTES
    if len(data) > most:
        return f"is larger than the limit of {most:,} bytes. Make it smaller or simpler"
    return _in_svg(data.decode("latin-1")) if svg else _in_png(data)


def _in_shape(width: float, height: float) -> str | None:
    if min(width, height) <= 0:
        return f"has no width or no height. {_AGAIN}"
    if max(width, height) > MOST_STRETCH * min(width, height):
        return f"is more than {MOST_STRETCH} times as long as it is broad. Make it squarer"
    return None


def _in_png(data: bytes) -> str | None:
    if not data.startswith(_PNG_MARK):
        return f"is not a PNG picture, whatever its name says. {_AGAIN}"
    damaged = f"is damaged or cut short. {_AGAIN}"
    try:
        chunks = _chunks(data)
        width, height, depth, kind, *methods, interlaced = struct.unpack(">2I5B", chunks[b"IHDR"])
        channels, depths = _PNG_KINDS[kind]
        if max(width, height) > MOST_PIXELS_ACROSS:
            return f"is {width} × {height} pixels. Shrink it to {MOST_PIXELS_ACROSS} a side or less"
        if depth not in depths or any(methods) or interlaced > 1:
            return damaged
        rows = [
            1 + (len(range(x, width, across)) * channels * depth + 7) // 8
            for x, y, across, down in (_PASSES if interlaced else ((0, 0, 1, 1),))
            for _ in range(y, height, down)
            if x < width
        ]
        pixels = zlib.decompressobj().decompress(chunks[b"IDAT"], sum(rows) + 1)
    except (ValueError, KeyError, struct.error, zlib.error):
        return damaged
    if len(pixels) != sum(rows) or (kind == 3 and b"PLTE" not in chunks):
        return damaged
    return _in_shape(width, height)


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    """The contents of a PNG's chunks, joined by kind. Raises ValueError or struct.error."""
    found: dict[bytes, bytearray] = {}
    at = len(_PNG_MARK)
    while b"IEND" not in found:
        size, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + size
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise ValueError("a chunk's checksum is wrong")
        found.setdefault(kind, bytearray()).extend(data[at + 8 : end])
        at = end + 4
    return found


def _in_svg(text: str) -> str | None:
    """SDL's reader takes whatever lies between < and >, comments or no, so this does the same."""
    if text.count("<") - text.count("</") > MOST_SVG_ELEMENTS:
        return f"has more than {MOST_SVG_ELEMENTS:,} elements. Simplify it, or save it as a PNG"
    tags = [part.partition(">")[0] for part in text.split("<")[1:]]
    root = next((tag for tag in tags if re.match(r"svg\b", tag)), None)
    if root is None or "\0" in text:
        return f"is not an SVG picture in UTF-8, whatever its name says. {_AGAIN}"
    if not root.endswith("/") and "</svg" not in text:
        return f"is cut short. {_AGAIN}"
    if re.search(r"""stroke-dasharray(?![\s=:"']*+none)""", text):
        return "has dashed lines, which can hang the reader. Turn them into paths, or use a PNG"
    size = _attributes(root)
    sides = _numbers(size.get("viewBox", ""))[2:]
    stated = [n for side in ("width", "height") for n in _numbers(size.get(side, ""))[:1]]
    shapes = [shape for shape in (sides, stated) if len(shape) == 2]
    if not shapes:
        return "does not say how large it is. Give its <svg> a viewBox"
    for shape in shapes:
        if fault := _in_shape(*shape):
            return fault
    return _in_elements([_attributes(tag) for tag in tags], max(shapes[0]))


def _in_elements(elements: list[dict[str, str]], across: float) -> str | None:
    for element in elements:
        for name, value in element.items():
            numbers = _numbers(value) if _GEOMETRY.fullmatch(name) else []
            if len(numbers) > MOST_PATH_NUMBERS:
                return f"has a shape of over {MOST_PATH_NUMBERS:,} numbers. Simplify it"
            if any(abs(number) > MOST_SVG_NUMBER for number in numbers):
                return f"has a `{name}` beyond {MOST_SVG_NUMBER:,}. Draw it at a smaller scale"
            if name == "stroke-width" and numbers and numbers[0] > across:
                return "has a line that is wider than the picture. Make it thinner"
    links = {e["id"]: e["xlink:href"][1:] for e in elements if "id" in e and "xlink:href" in e}
    for link in links:
        for _ in range(16):
            link = links.get(link, "")
        if link:
            return f"has gradients that refer to each other in a ring. {_AGAIN}"
    return None


def _attributes(tag: str) -> dict[str, str]:
    found = {name: one or other for name, one, other in _ATTRIBUTE.findall(tag)}
    styles = (style.partition(":") for style in found.get("style", "").split(";"))
    return found | {name.strip(): value for name, _, value in styles}


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
