"""A move's text. Each kind of move has a form, from which its text is both written and read."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, get_type_hints

from msgspec import Struct

from hivegames.core.hexes import Cell, cell_text, read_cell
from hivegames.core.refusal import NOTATION, Refusal


class Written(NamedTuple):
    """How one field is written. Give a field its own as `Annotated[int, Written("[0-5]")]`."""

    pattern: str  # With no capturing group.
    read: Callable[[str], Any] = int
    write: Callable[[Any], str] = str


_BY_TYPE: dict[object, Written] = {
    int: Written("[0-9]{1,6}"),
    str: Written("[a-z0-9-]{1,30}", str),
    Cell: Written("-?[0-9]{1,6},-?[0-9]{1,6}", read_cell, cell_text),
}


class Notated(Struct, frozen=True, gc=False):
    """A move, whose `form` has a `{}` for each field, as in "place {} on {}"."""

    form: ClassVar[str]

    def __str__(self) -> str:
        fields = _fields(type(self)).items()
        return self.form.format(*(written.write(getattr(self, name)) for name, written in fields))


N = TypeVar("N", bound=Notated)


@functools.cache
def _fields(kind: type[Notated]) -> dict[str, Written]:
    hints = get_type_hints(kind, include_extras=True)
    return {
        name: _BY_TYPE.get(hints[name]) or hints[name].__metadata__[0]
        for name in kind.__struct_fields__
    }


class Notation(Generic[N]):
    """Reads one game's moves. Letter case and extra spaces do not matter, nor any round a +."""

    def __init__(self, kinds: Iterable[type[N]]) -> None:
        self._by_verb: dict[str, list[type[N]]] = {}
        for kind in kinds:
            self._by_verb.setdefault(kind.form.split()[0], []).append(kind)

    def read(self, text: str) -> N | Refusal:
        tidy = "+".join(" ".join(part.split()) for part in text.lower().split("+"))
        kinds = self._by_verb.get(tidy.partition(" ")[0], [])
        for kind in kinds:
            fields = _fields(kind).values()
            if found := re.fullmatch(kind.form.format(*(f"({f.pattern})" for f in fields)), tidy):
                return kind(*(f.read(part) for f, part in zip(fields, found.groups(), strict=True)))
        forms = [repr(kind.form.format(*map(str.upper, _fields(kind)))) for kind in kinds]
        verbs = ", ".join(sorted(self._by_verb))
        advice = f"write {' or '.join(forms)}" if forms else f"begin with one of: {verbs}"
        return Refusal(NOTATION, f"{text[:60]!r} is not a move: {advice}.")
