"""Reads the program's own YAML, such as its lessons, into typed structs."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.storage.yaml.outline import Node
from hivegames.storage.yaml.parsing import read_outline

T = TypeVar("T")

_AS_IN_JSON = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def read_yaml(path: Path) -> Any:
    """Plain data. Unquoted numbers, true, false and null are as in JSON. Raises FileProblem."""
    return _plain(path, read_outline(path))


def convert(path: Path, data: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FileProblem(path, str(error).replace("`$.", "`")) from None


def _plain(path: Path, node: Node) -> Any:
    if node.slip:
        raise PackProblem(path, [Fault(node.line, "layout", *node.slip)])
    if node.kind == "list":
        return [_plain(path, item) for item in node.items]
    if node.kind == "text":
        typed = node.blank or (not node.quoted and _AS_IN_JSON.fullmatch(node.text))
        return msgspec.json.decode(node.text or "null") if typed else node.text
    entries = {}
    for key, value in node.pairs:
        if key.kind != "text" or (name := _plain(path, key)) in entries:
            what = "this key is given twice, or is not text"
            raise PackProblem(path, [Fault(key.line, key.text, what, "Remove or rename it")])
        entries[name] = _plain(path, value)
    return entries
