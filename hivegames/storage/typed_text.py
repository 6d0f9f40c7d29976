"""The text that a person meant, from the bytes that their editor saved."""

import math
import re

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060\xad]|\x1a\\Z")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_FENCE = re.compile(r"^ *(```|~~~)[A-Za-z ]*$", re.MULTILINE)
# Straight quotes are matched too, so that curly ones inside them are left alone.
_QUOTED_VALUE = re.compile(
    r""": ++(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|"""
    r"(?:[“„]([^“”\n]{0,200})[”“]|\u2018([^\u2018\n]{0,200})’)(?= *+(?:$|[,}#])))",
    re.MULTILINE,
)


def decode(raw: bytes) -> str:
    """Raises UnicodeError."""
    from charset_normalizer import from_bytes  # A first start has no file to read.

    # Its measure of untidy text is meant for prose. Left to that, it refuses JSON with a few
    # accents in it, and takes sound UTF-8 with a Chinese name for Windows-1252.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        raise UnicodeError("it is not text")
    return str(min(readings, key=lambda one: (one.encoding != "utf_8" or "\0" in str(one), one)))


def tidy(text: str) -> str:
    """Undoes what word processors, web pages and chats do to text. Every line keeps its number."""
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", LINE_END.sub("\n", text)))
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    text = _FENCE.sub("", text)
    return text if text.isascii() else _QUOTED_VALUE.sub(_straighten, text)


def _straighten(found: re.Match[str]) -> str:
    inside = found[1] or found[2]
    return ": '" + inside.replace("'", "''") + "'" if inside else found[0]
