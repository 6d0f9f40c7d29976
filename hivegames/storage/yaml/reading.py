"""Reads an outline into typed structs, gathering every fault on the way."""

import difflib
import functools
import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import inspect

from hivegames.core.parts import SHOWN, SPRITE, TIDY, Flaw, OwnFlaw, choose_from
from hivegames.core.text.words import count
from hivegames.storage.problem import MOST_FAULTS, Fault
from hivegames.storage.yaml import outline
from hivegames.storage.yaml.outline import Node, folded, item_of, key_of, respelt, shortened
from hivegames.storage.yaml.scalars import describe, read_scalar

_BAD: Any = object()  # Stands for a value whose fault has been noted.
_KINDS: dict[type, str] = {
    inspect.StructType: "keys",
    inspect.DictType: "keys",
    inspect.TupleType: "list",
    inspect.VarTupleType: "list",
    inspect.NoneType: "nothing",
}
_FOUND = {"list": "a list", "keys": "a set of keys"}
_Entries = dict[Any, tuple[Node, Node]]

_type_info = functools.cache(inspect.type_info)


class _Enough(Exception):
    pass


class Reader:
    def __init__(self, find_sprite: Callable[[str], str]) -> None:
        """`find_sprite` gives a picture's proper name, or raises Flaw."""
        self._find_sprite = find_sprite
        self._spellings: dict[str, str] = {}  # Of each id, the first that the file uses.
        self.faults: list[Fault] = []
        self._stood_in: list[str] = []  # The fields that hold a stand-in.
        self._lacks_ids = False  # Some of the file’s own could not be read.

    def read(self, top: Node, kind: type, stand_ins: Any = None) -> Any:
        """With `faults`, it gives None, or a draft in which parts of `stand_ins` fill the gaps."""
        flaws = []
        try:
            whole = self._value(top, _type_info(kind), "", top.line, stand_ins)
            for flaw in whole.flaws() if whole is not _BAD else ():
                line, field = top.place(flaw.path)
                if not self.faults or self._holds(flaw, field):
                    flaws.append(Fault(line, field, flaw.what, flaw.remedy))
        except _Enough:
            return None
        self.faults += flaws
        # With a whole table of stand-ins, a draft would show what the file does not hold.
        misleads = any(isinstance(getattr(whole, f, None), dict | tuple) for f in self._stood_in)
        return None if whole is _BAD or misleads else whole

    def _holds(self, flaw: Flaw, field: str) -> bool:
        """Whether it is the file's own, and no result of a stand-in."""
        return (
            isinstance(flaw, OwnFlaw)
            and not self._lacks_ids
            and not any(outline.lies_within(field, other) for other in self._stood_in)
        )

    def _or_stand_in(self, value: Any, field: str, like: Any) -> Any:
        if value is not _BAD or like is None:
            return value
        self._stood_in.append(field)
        self._lacks_ids |= isinstance(like, dict)
        return like

    def _note(self, line: int, field: str, what: str, remedy: str) -> Any:
        self.faults.append(Fault(line, field or outline.TOP, what, remedy))
        if len(self.faults) >= MOST_FAULTS:
            raise _Enough
        return _BAD

    def _value(
        self, node: Node, wanted: inspect.Type, field: str, line: int, like: Any = None
    ) -> Any:
        """`line` is that of its key, where a fault of the whole is best shown.

        `like` is a sound value of this kind, whose parts may stand in for bad ones.
        """
        if node.slip:
            return self._note(node.line, field, *node.slip)
        ways = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
        nothing = node.kind == "text" and not node.quoted and node.text.lower() in ("", "~", "null")
        if nothing and any(isinstance(way, inspect.NoneType) for way in ways):
            return None
        if node.blank:
            if not isinstance(wanted, inspect.DictType | inspect.VarTupleType):
                return self._note(line, field, "there is no value", f"Write {describe(wanted)}")
            node = Node("keys" if isinstance(wanted, inspect.DictType) else "list", line)
        fitting = [way for way in ways if _KINDS.get(type(way), "text") == node.kind]
        if not fitting:
            return self._misfit(node, wanted, field, line)
        match way := fitting[0]:
            case inspect.StructType():
                return self._struct(node, fitting, field, line, like)
            case inspect.DictType():
                return self._dict(node, way, field, line, like)
            case inspect.TupleType() | inspect.VarTupleType():
                return self._tuple(node, way, field, line, like)
        return self._scalar(node, way, field)

    def _misfit(self, node: Node, wanted: inspect.Type, field: str, line: int) -> Any:
        if re.match(r"[\w-]+:\S", node.text):
            what = f"there is no space after the colon in {shortened(node.text)!r}"
            return self._note(node.line, field, what, outline.SPACE_AFTER_COLON)
        if node.kind == "text" and _is_list(wanted):
            what = f"a pair of brackets is missing round {shortened(node.text)!r}"
            return self._note(line, field, what, "Write a list as [one, two]")
        found = _FOUND.get(node.kind) or repr(shortened(node.text))
        remedy = f"Write {describe(wanted)}"
        if describe(wanted) == "text":
            remedy += ", in quotes if it has brackets or a colon"
        return self._note(line, field, f"{found} does not belong here", remedy)

    def _scalar(self, node: Node, wanted: inspect.Type, field: str) -> Any:
        marks: dict[str, Any] = {}
        if isinstance(wanted, inspect.Metadata):
            marks, wanted = wanted.extra or {}, wanted.type
        try:
            if SPRITE in marks:
                return self._find_sprite(node.text)
            value = read_scalar(node, wanted, SHOWN in marks)
            if TIDY in marks:
                return marks[TIDY](respelt(value))
            is_id = isinstance(wanted, inspect.StrType) and SHOWN not in marks
            return self._spellings.setdefault(respelt(value), value) if is_id else value
        except Flaw as flaw:
            return self._note(node.line, field, flaw.what, flaw.remedy)

    def _tuple(
        self,
        node: Node,
        wanted: inspect.TupleType | inspect.VarTupleType,
        field: str,
        line: int,
        like: Any,
    ) -> Any:
        if isinstance(wanted, inspect.VarTupleType):
            kinds = (wanted.item_type,) * len(node.items)
            least, most = wanted.min_length, wanted.max_length
        else:
            kinds = wanted.item_types
            least = most = len(kinds)
        if node.inline and kinds and (slip := _slip_in_list(node, kinds[0])):
            return self._note(node.line, field, *slip)
        if not self._counted(len(node.items), least, most, field, line):
            return _BAD
        items = []
        for index, (item, kind) in enumerate(zip(node.items, kinds, strict=True)):
            within = item_of(field, index)
            # An empty list can be like no other, where a real one might be found twice.
            other = () if isinstance(kind, inspect.VarTupleType) else like and like[0]
            value = self._value(item, kind, within, item.line)
            items.append(self._or_stand_in(value, within, other if like else None))
        return _BAD if any(item is _BAD for item in items) else tuple(items)

    def _counted(
        self, size: int, least: int | None, most: int | None, field: str, line: int
    ) -> bool:
        if size >= (least or 0) and (most is None or size <= most):
            return True
        bound = f"at least {least}" if size < (least or 0) else f"at most {most}"
        remedy = f"Give exactly {least}" if least == most else f"Give {bound}"
        self._note(line, field, f"this has {count(size, 'entry', 'entries')}", remedy)
        return False

    def _dict(self, node: Node, wanted: inspect.DictType, field: str, line: int, like: Any) -> Any:
        before = len(self.faults)
        entries = self._entries(node, field, lambda k: self._scalar(k, wanted.key_type, field))
        if len(self.faults) == before:
            self._counted(len(entries), wanted.min_length, wanted.max_length, field, line)
        garbled, values = len(self.faults) > before, {}
        self._lacks_ids |= garbled
        for name, (key, item) in entries.items():
            within = key_of(field, name)
            other = like.get(name, next(iter(like.values()))) if like else None
            value = self._value(item, wanted.value_type, within, key.line)
            values[name] = self._or_stand_in(value, within, other)
        is_bad = any(value is _BAD for value in values.values())
        return _BAD if is_bad or (garbled and not (like and values)) else values

    def _entries(self, node: Node, field: str, read_key: Callable[[Node], Any]) -> _Entries:
        entries: _Entries = {}
        last = None
        for key, value in node.pairs:
            if key.kind != "text" or not key.text:
                self._note(key.line, field, "a key is missing here", "Write `key: value`")
            elif value.blank and re.match(r"[\w-]+:\S", key.text):
                what = f"there is no space after the colon in {shortened(key.text)!r}"
                self._note(key.line, field, what, outline.SPACE_AFTER_COLON)
            elif node.inline and value.blank and ":" not in key.after[:2] and last:
                if last[1].slip is None:  # The first comma is the fault, and the rest follow.
                    last[1].slip = _cut_by_comma(last[1], key)
            elif (name := read_key(key)) in entries:
                what = f"{name!r} is given twice, here and on line {entries[name][0].line}"
                self._note(key.line, key_of(field, name), what, "Remove or rename one of them")
            elif name is not _BAD:
                last = entries[name] = (key, value)
        return entries

    def _struct(self, node: Node, ways: Sequence[Any], field: str, line: int, like: Any) -> Any:
        before = len(self.faults)
        entries = self._entries(node, field, lambda key: respelt(folded(key.text)))
        garbled = len(self.faults) > before
        wanted = self._tagged(entries, ways, field, line) if ways[0].tag_field else ways[0]
        if wanted is _BAD:
            return _BAD
        known = {one.name: one for one in wanted.fields}
        absent = [name for name in known if name not in entries]
        values = {}
        for name, (key, value) in entries.items():
            within = key_of(field, name)
            if name in known:
                other = getattr(like, name, None)
                read = self._value(value, known[name].type, within, key.line, other)
                values[name] = self._or_stand_in(read, within, other)
                continue
            meant = difflib.get_close_matches(name[:60], absent, 1)
            remedy = choose_from(name, meant or known) if known else "Remove it"
            self._note(key.line, within, f"there is no key {shortened(name)!r} here", remedy)
            absent = [other for other in absent if other not in meant]  # One slip is one fault.
        for name in (name for name in absent if known[name].required and not garbled):
            remedy = f"Add `{name}:` with {describe(known[name].type)}"
            self._note(line, field, f"the key `{name}` is missing", remedy)
        if len(self.faults) > before and (like is None or field):
            return _BAD
        for name in known if len(self.faults) > before else ():
            if name not in values:
                values[name] = self._or_stand_in(_BAD, name, getattr(like, name))
        try:
            return wanted.cls(**values)
        except Flaw as flaw:
            deeper, within = node.place(flaw.path, field)
            return self._note(deeper if within != field else line, within, flaw.what, flaw.remedy)

    def _tagged(self, entries: _Entries, ways: Sequence[Any], field: str, line: int) -> Any:
        """Which of several structs this is. Its tag is taken out of the entries."""
        name, kinds = ways[0].tag_field, {way.tag: way for way in ways}
        if name not in entries:
            remedy = f"Add `{name}:` with one of {', '.join(kinds)}"
            return self._note(line, field, f"the key `{name}` is missing", remedy)
        key, value = entries.pop(name)
        if value.slip:
            return self._note(key.line, key_of(field, name), *value.slip)
        if (tag := respelt(folded(value.text))) in kinds:
            return kinds[tag]
        what = f"{shortened(value.text)!r} is not one of the choices"
        return self._note(key.line, key_of(field, name), what, choose_from(tag, kinds))


def _is_list(wanted: inspect.Type) -> bool:
    return _KINDS.get(type(wanted)) == "list"


def _slip_in_list(node: Node, item_kind: inspect.Type) -> tuple[str, str] | None:
    """One that would otherwise show as a fault in every item."""
    texts = [item.text for item in node.items if item.kind == "text" and not item.quoted]
    if _is_list(item_kind) and texts and len(texts) == len(node.items):
        return "a pair of brackets is missing", "This is a list of lists: write it as [[1, 2]]"
    is_word = isinstance(item_kind, inspect.IntType | inspect.LiteralType) or (
        isinstance(item_kind, inspect.StrType) and item_kind.pattern
    )
    for text in texts if is_word else ():
        if re.search(r"\w[ ;]+[-\w]", text):
            return f"commas are missing in {shortened(text)!r}", "Put one between each two items"
    return None


def _cut_by_comma(value: Node, rest: Node) -> tuple[str, str]:
    """Between braces a comma ends a value, and what follows it looks like a key."""
    if value.text[-1:].isdigit() and rest.text.isdigit() and not value.after.startswith(", "):
        number = shortened(f"{value.text},{rest.text}")
        return f"the comma in {number} is ambiguous", "Write a decimal with a point, as in 1.5"
    if value.text.isdigit() and rest.text.isdigit():
        return "a pair of brackets is missing round these numbers", "Write a list as [1, 2]"
    what = f"a comma ends this value, which leaves {shortened(rest.text)!r} on its own"
    return what, f"{outline.QUOTE_IT}, or write `key: value`"
