"""Reads YAML into an outline, and tells slips of typing in plain words."""

import itertools
import re
from collections import Counter
from pathlib import Path

import yaml

from hivegames.storage import typed_text
from hivegames.storage.problem import MOST_FAULTS, Fault, PackProblem
from hivegames.storage.yaml.outline import QUOTE_IT, RICH_TEXT, SPACE_AFTER_COLON, TOP, Node

MOST_BYTES, MOST_VALUES, MOST_DEPTH = 1_000_000, 50_000, 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_CURLY = re.compile("[“„]([^“”]*)[”“]|\u2018([^\u2018]*)’")
_ENTRY = re.compile(r" *(?:-|[\w-]+ *:) +(?=\S)")  # Up to its value.
_ITEM = re.compile(r"[ \t]*- +\[[^\[\]]*\] *(#|$)")  # As a tile is written.
_TAB = ("this line is indented with a tab", "Use spaces, as many as on the lines like it")
_ASKEW = ("this line is indented unlike the others of its list", "Line it up with them")
_MOST_MENDED = 200_000  # Lines that are read again, to find the slips after the first.
_COMMA = ("a comma is missing between two items", "Put one after each item but the last")
_KEY = re.compile(r"[\s-]*+([\w-]{1,40}) *:")
# What a line that YAML cannot read most likely suffers from.
_SLIPS = (
    (r"^[\s-]*+[\w-]+:\S", "there is no space after the colon", SPACE_AFTER_COLON),
    (r"^ *-[^\s\d-]", "there is no space after the dash", "Put one there"),
    (r"^ *[–—•]", "a list's item starts with the wrong mark", "Use a plain dash: -"),
    (r"^ *[\w-]+ *=", "there is an = after the key", "Write a colon and a space in its place"),
    (r"[{\[][^#}\]\"']{0,200} #", "a # starts a comment, which cuts this line short", QUOTE_IT),
    (r"[\]}] *[\[{\w]|\{[^{}\"']{0,200}: [^,{}:\"']{1,60} [\w-]+: ", *_COMMA),
    (
        r"^[\s-]*+(?:[\w-]+: )?\[[^\[\]]{0,200}\] *,",
        "a pair of brackets is missing round these lists",
        "Write them as [[1, 2], [3, 4]]",
    ),
    (
        r"^ *[\w-]+: +[a-z_]+: [^{}]*$",
        "a pair of braces is missing round these keys",
        "Write them as {key: value, key: value}, or put a text in quotes",
    ),
    (r": [^\s\"'{\[,#][^{\[,#:]{0,200}:( |$)", "there is a colon inside this text", QUOTE_IT),
    (r": [@`%*&!|>?]", "this text starts with a mark that YAML keeps for itself", QUOTE_IT),
    (r': "[^"]{0,200}\\', "a backslash in double quotes is an escape", "Write / in its place"),
)


def read_outline(path: Path) -> Node:
    """Raises PackProblem."""
    try:
        return outline_of(path, path.read_bytes())
    except OSError as error:
        raise PackProblem.unreadable(path, error) from None


def outline_of(path: Path, raw: bytes) -> Node:
    """An entry of one line that cannot be read is left as a `slip`. Raises PackProblem."""
    lines = _text_of(path, raw).split("\n")
    slips = _line_up(lines)
    faults = [
        Fault(number, _key_on(line), *slip)
        for number, line in enumerate(lines, 1)
        if not line.isprintable() and (slip := _unseen_slip(line))
    ]
    if faults:
        raise PackProblem(path, faults[:MOST_FAULTS])
    lines = [line.replace("\t", " ") for line in lines]
    while True:
        try:
            return _build(path, lines, slips)
        except yaml.MarkedYAMLError as error:
            fault = _explain(error, lines)
        entry = _whole_entry(lines, fault.line - 1)
        again = len(slips) * max(len(lines), len(raw) // 40) < _MOST_MENDED
        if not entry or fault.line in slips or not again:
            raise PackProblem(path, [*slips.values()] or [fault])
        slips[fault.line], lines[fault.line - 1] = fault, f"{entry}{_MENDED}"


_MENDED = "(cannot be read)"


def _line_up(lines: list[str]) -> dict[int, Fault]:
    """Mends each one-line item that is out of line in its list, so that it hides no other fault."""
    slips = {}
    written = (n for n, line in enumerate(lines) if line.strip()[:1] not in "#")
    for are_items, run in itertools.groupby(written, lambda n: bool(_ITEM.match(lines[n]))):
        indents = {n: lines[n][: lines[n].index("-")] for n in run if are_items}
        spaced = Counter(indent for indent in indents.values() if "\t" not in indent)
        for usual, _ in spaced.most_common(1):
            for n in (n for n, indent in indents.items() if indent != usual):
                slips[n + 1] = Fault(n + 1, "layout", *(_TAB if "\t" in indents[n] else _ASKEW))
                lines[n] = f"{usual}- {_MENDED}"
    return slips


def _whole_entry(lines: list[str], index: int) -> str | None:
    """How this line begins, if it holds an entry and all of its value."""
    line, after = lines[index], (one for one in lines[index + 1 :] if one.strip()[:1] not in "#")
    following = next(after, "")
    goes_on = len(following) - len(following.lstrip()) > len(line) - len(line.lstrip())
    return found[0] if (found := _ENTRY.match(line)) and not goes_on else None


def _text_of(path: Path, raw: bytes) -> str:
    if len(raw) > MOST_BYTES:
        what = f"is larger than the limit of {MOST_BYTES:,} bytes"
        raise PackProblem.whole(path, what, "Shorten it")
    if raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise PackProblem.whole(path, *RICH_TEXT)
    try:
        return typed_text.tidy(typed_text.decode(raw))
    except UnicodeError:
        fault = Fault(1, TOP, "this is not readable text", "Save the file again as UTF-8")
        raise PackProblem(path, [fault]) from None


def _unseen_slip(line: str) -> tuple[str, str] | None:
    if odd := _CONTROL.search(line):
        return (
            f"there is a control character here (U+{ord(odd[0]):04X})",
            "Delete it, and save the file as plain UTF-8 text",
        )
    if line.lstrip(" ").startswith("\t") and not line.lstrip().startswith("#"):
        return _TAB
    return None


def _build(path: Path, lines: list[str], slips: dict[int, Fault]) -> Node:
    """Limits are checked as the events stream in, so a hostile file is dropped early."""
    documents = Node("list", 1)
    opened, values, unplaced = [documents], 0, dict(slips)
    for event in yaml.parse("\n".join(lines), _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        node, values = _node(event, lines), values + 1
        if node.text == _MENDED and node.line in unplaced:
            node.slip = unplaced.pop(node.line)[2:]
        slip = None
        if event.anchor:
            slip = "aliases (*name) and anchors (&name) are not supported", _WRITE_OUT
        elif getattr(event, "tag", None):
            slip = "tags (!name) are not supported", _WRITE_OUT
        elif len(opened) > MOST_DEPTH:
            slip = f"this is nested more than {MOST_DEPTH} deep", "Make it simpler"
        elif values > MOST_VALUES:
            slip = f"the file has more than {MOST_VALUES:,} keys and values", "Shorten it"
        elif len(opened) == 1 and documents.items and not node.blank:
            slip = "a second document starts here", "Remove the line of --- above it"
        if slip:
            raise PackProblem(path, [Fault(node.line, _key_on(lines[node.line - 1]), *slip)])
        opened[-1].items.append(node)
        if node.kind != "text":
            opened.append(node)
    if unplaced:  # What was mended was no whole entry after all.
        raise PackProblem(path, [*slips.values()])
    return documents.items[0] if documents.items else Node("text", 1)


_WRITE_OUT = "Write the value out, in quotes if it starts with that mark"


def _node(event: yaml.NodeEvent, lines: list[str]) -> Node:
    start, end = event.start_mark, event.end_mark
    assert start and end
    line = min(start.line + 1, len(lines))
    if not isinstance(event, yaml.ScalarEvent):
        inline = bool(getattr(event, "flow_style", False))
        return Node(
            "keys" if isinstance(event, yaml.MappingStartEvent) else "list", line, inline=inline
        )
    text = event.value.strip()
    if event.style:
        return Node("text", line, text, quoted=True)
    if not text.isascii() and (curly := _CURLY.fullmatch(text)):
        return Node("text", line, (curly[1] or curly[2] or "").strip(), quoted=True)
    after = lines[end.line][end.column : end.column + 12] if end.line < len(lines) else ""
    return Node("text", line, text, after=after)


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Fault:
    """YAML notices a slip late, and tells it in a parser's words."""
    marks = (error.problem_mark, error.context_mark or error.problem_mark)
    noticed, begun = (min(mark.line if mark else 0, len(lines) - 1) for mark in marks)
    context = error.context or ""
    before = next((n for n in range(noticed - 1, -1, -1) if lines[n].strip()[:1] not in "#"), 0)
    unclosed = "flow" in context or "quoted" in context
    likely = begun if unclosed or "simple key" in context else noticed
    for number in (likely, noticed, before):
        line = lines[number][:400].partition("  #")[0]
        for pattern, what, remedy in _SLIPS:
            if re.search(pattern, line):
                return Fault(number + 1, _key_on(line), what, remedy)
    if "quoted" in context:
        what, remedy = "the quotes that open here are not closed properly", "Close them"
    elif unclosed:
        what = "the brackets that open here are not closed properly"
        what += f" by line {noticed + 1}" if noticed > begun else ""
        remedy = "Close every [ and {, and put a comma between items"
    elif "simple key" in context:
        what, remedy = "this line has no colon", "Write `key: value`, or start a comment with #"
    else:
        what = "this line does not fit with those above it"
        remedy = "Line it up with its neighbours, and look for a missing colon, quote or bracket"
    return Fault(likely + 1, _key_on(lines[likely]), what, remedy)


def _key_on(line: str) -> str:
    return found[1] if (found := _KEY.match(line)) else "layout"
