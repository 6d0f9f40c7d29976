"""Changes one value in a person's YAML, and keeps their comments and layout.

Only the lines of the entry that changes go through ruamel.yaml, which would lay the rest out anew.
"""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from hivegames.storage import typed_text
from hivegames.storage.problem import PackProblem
from hivegames.storage.yaml.outline import Node, folded, respelt
from hivegames.storage.yaml.parsing import outline_of

Step = str | int  # A key, or the index of an item.


def changed(file: Path, raw: bytes, path: Sequence[Step], value: Any) -> bytes:
    """None removes the entry, and a key or an index that is not there adds one.

    Raises PackProblem.
    """
    text = typed_text.decode(raw)
    lines = typed_text.LINE_END.sub("\n", text).split("\n")
    tidy = typed_text.tidy(text).split("\n")
    depth, first, node = _deepest_entry(outline_of(file, raw), path, tidy)
    end = _end_of_entry(tidy, first) if depth else len(tidy)
    indent = " " * (_indent(tidy[first]) if depth else 0)
    if value is None and depth == len(path):
        written = [line for line in lines[first:end] if line.lstrip().startswith("#")]
    else:
        entry = [re.sub(f"^ {{0,{len(indent)}}}", "", line) for line in tidy[first:end]]
        within = path[depth - 1 :] if depth else path
        if is_item := bool(depth) and entry[0].startswith("-"):
            within = (0, *within[1:])
        if node.slip and depth == len(path):  # Nothing of it can be read, so all of it goes.
            entry = ["- ~" if is_item else f"{path[-1]}: ~"]
        try:
            edited = _edited("\n".join(entry).replace("\t", " "), within, value, is_item)
        except (YAMLError, LookupError, TypeError):
            what = f"cannot be changed from here, for a fault at or below line {first + 1}"
            raise PackProblem.whole(file, what, "Mend that in a text editor first") from None
        written = [line and indent + line for line in edited.splitlines()]
    line_end = "\r\n" if "\r\n" in text else "\n"
    return line_end.join([*lines[:first], *written, *lines[end:]]).encode()


def _deepest_entry(top: Node, path: Sequence[Step], lines: list[str]) -> tuple[int, int, Node]:
    """Along the path, the last that begins a line: its depth, that line's index, and its value."""
    depth, first, node = 0, 0, top
    for step in path:
        if node.inline or not (found := node.entry(step)):
            break
        if lines[found[0].line - 1].lstrip().startswith("-") != (node.kind == "list"):
            break
        depth, first, node = depth + 1, found[0].line - 1, found[1]
    return depth, first, node


def _end_of_entry(lines: list[str], first: int) -> int:
    """Comments after it belong to whatever comes next."""
    indent, end = _indent(lines[first]), first + 1
    level_with_it = "]}" if lines[first].lstrip().startswith("-") else "]}-"
    for index, line in enumerate(lines[end:], end):
        if (mark := line.strip()[:1]) not in "#":
            if _indent(line) < indent + (mark not in level_with_it) or line.startswith("---"):
                break
            end = index + 1
    return end


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _edited(text: str, path: Sequence[Step], value: Any, is_item: bool) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    # New items line up with the old, which may stand level with their key.
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    offset = 0 if is_item else len(dash[1]) if dash else 2
    yaml.indent(mapping=2, sequence=offset + 2, offset=offset)
    top = holder = yaml.load(text)
    for step in path[:-1]:
        if isinstance(holder, dict) and holder.get(_key_in(holder, step)) is None:
            holder[step] = CommentedMap()
        holder = holder[_key_in(holder, step)]
    _put(holder, path[-1], value)
    yaml.dump(top, file := io.StringIO())
    return file.getvalue()


def _key_in(holder: Any, step: Step) -> Any:
    """As it was typed, in whatever case or spelling."""
    keys = holder if isinstance(holder, dict) else ()
    return next((key for key in keys if respelt(folded(str(key))) == respelt(str(step))), step)


def _put(holder: Any, step: Step, value: Any) -> None:
    key = _key_in(holder, step)
    is_there = key in holder if isinstance(holder, dict) else key < len(holder)
    if value is None:
        if is_there:
            del holder[key]
    elif is_there and isinstance(value, dict) and isinstance(old := holder[key], dict):
        kept = {_key_in(old, name) for name in value}  # In place, since its keys hold comments.
        for name, inner in {**{name: None for name in old if name not in kept}, **value}.items():
            _put(old, name, inner)
    elif is_there or isinstance(holder, dict):
        holder[key] = _styled(value)
    else:
        holder.append(_styled(value))


def _styled(value: Any) -> Any:
    """As the built-in files are written: on one line, unless it holds keys within keys."""
    styled: Any
    if isinstance(value, dict):
        styled = CommentedMap((k, _styled(v)) for k, v in value.items() if v is not None)
        if any(isinstance(inner, dict) for inner in value.values()):
            return styled
    elif isinstance(value, list | tuple):
        styled = CommentedSeq(map(_styled, value))
    else:
        return value
    styled.fa.set_flow_style()
    return styled
