"""Fills the blanks in a lesson, a rulebook or a tip from the components in play."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from hivegames.core.text.sentence import fill
from hivegames.teaching.teacher import AnyTeacher


class Filler:
    """A blank names a field of the components, or as `{derived.name}` one of `Teacher.derive`."""

    def __init__(self, components: Any, teacher: AnyTeacher) -> None:
        derived = SimpleNamespace(**teacher.derive(components))
        self._names = {"components": components, "derived": derived}

    def __call__(self, text: str, measures: Mapping[str, int] | None = None) -> str:
        """A caption may also name a measure of its picture, as `{measured.score}`."""
        return fill(text, self._names | {"measured": SimpleNamespace(**measures or {})})
