"""Reads a YAML file into typed structs, or says what is wrong with it."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from hivegames.files.problem import FileProblem

T = TypeVar("T")

MOST_BYTES = 1_000_000
MOST_DEPTH = 40
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileProblem(path, f"cannot be read ({error.strerror})") from None
    if len(raw) > MOST_BYTES:
        raise FileProblem(path, f"is larger than the limit of {MOST_BYTES:,} bytes")
    try:
        _check_shape(raw)
        _check_keys(yaml.compose(raw, LOADER))
        return yaml.load(raw, LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f"line {mark.line + 1}: " if mark else ""
        raise FileProblem(path, f"{where}{error.problem}") from None
    except yaml.YAMLError:
        raise FileProblem(path, "is not UTF-8 text; save it again as UTF-8") from None
    except ValueError as error:  # A date or number that YAML cannot make sense of.
        raise FileProblem(path, f"has a value that cannot be read ({error})") from None


def convert(path: Path, data: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FileProblem(path, str(error).replace("`$.", "`")) from None


def _check_shape(raw: bytes) -> None:
    """Aliases and deep nesting let a small file exhaust memory or the stack."""
    depth = 0
    for event in yaml.parse(raw, LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise _fault("aliases (*name) are not supported; write the value out", event)
        if depth > MOST_DEPTH:
            raise _fault(f"is nested more than {MOST_DEPTH} deep", event)
        if isinstance(event, yaml.ScalarEvent):
            _check_scalar(event)


def _check_scalar(event: yaml.ScalarEvent) -> None:
    """PyYAML crashes on a value that belies its tag, and silently reads 010 as 8."""
    if event.tag is not None:
        raise _fault("tags (!name) are not supported; write the value alone", event)
    if not event.style and re.fullmatch(r"[-+]?0[0-9]+", event.value):
        raise _fault(f"write {event.value} with no leading zero, or in quotes if it is text", event)


def _check_keys(node: yaml.Node | None) -> None:
    """YAML would silently keep the last of two equal keys."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise _fault(f"{key.value!r} is given twice", key)
            seen.add(str(key.value))
            _check_keys(value)


def _fault(problem: str, place: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=place.start_mark)
