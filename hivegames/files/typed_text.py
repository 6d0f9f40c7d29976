"""The text that a person meant, from the bytes that their editor saved."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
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
    """Raises UnicodeDecodeError, whose `object` and `start` say where."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if b"\0" in raw[:2] and raw[:200].count(0) > len(raw[:200]) // 4:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        # With sound UTF-8 elsewhere in it, this is a damaged file and not Notepad's ANSI.
        if re.search(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]", raw):
            raise
    return raw.decode("cp1252")


def tidy(text: str) -> str:
    """Undoes what word processors, web pages and chats do to text. Every line keeps its number."""
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", _LINE_END.sub("\n", text)))
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    text = _FENCE.sub("", text)
    return text if text.isascii() else _QUOTED_VALUE.sub(_straighten, text)


def _straighten(found: re.Match[str]) -> str:
    inside = found[1] or found[2]
    return ": '" + inside.replace("'", "''") + "'" if inside else found[0]
