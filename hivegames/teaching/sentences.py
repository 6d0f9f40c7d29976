"""Fills the blanks in a sentence from the components in play.

`{box.goal}` is a field of the components, and `{derived.name}` comes from `Teacher.derive`. A list
reads as "1 or 5", or with `{box.rows[0]:and}` as "1 and 5". `{box.points.core:+}` has its sign.
A gesture, such as `{Drag}`, is left for the device in use to word.
"""

import string
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from hivegames.core import words
from hivegames.core.sentence import WORDINGS, Sentence
from hivegames.teaching.teacher import Teacher


class Filler(string.Formatter):
    def __init__(self, components: Any, teacher: Teacher) -> None:
        self._names = {"box": components, "derived": SimpleNamespace(**teacher.derive(components))}

    def __call__(self, text: str, measures: Mapping[str, int] | None = None) -> str:
        """A caption may also name a measure of its picture, as `{measured.score}`."""
        names = self._names | {"measured": SimpleNamespace(**measures or {})}
        template, blanks = "", dict[str, str]()
        for literal, field, spec, _ in self.parse(text):
            template += literal.replace("{", "{{").replace("}", "}}")
            if field in WORDINGS["mouse"]:
                template += f"{{{field}}}"
            elif field is not None:
                blank = f"blank{len(blanks)}"
                blanks[blank] = self.format_field(self.get_field(field, (), names)[0], spec or "")
                template += f"{{{blank}}}"
        return Sentence(template, **blanks)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple | list):
            return words.listed(value, format_spec or "or")
        if isinstance(value, int):
            return words.signed(value) if format_spec == "+" else words.number(value)
        return format(value, format_spec)
