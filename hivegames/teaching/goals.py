"""What a lesson's step asks for. Any moves that bring it about count."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

import msgspec
from msgspec import Struct

from hivegames.core.match import Step
from hivegames.core.seat_view import AnySeatView
from hivegames.teaching.teacher import AnyTeacher


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """Every part that is given must hold."""

    move: tuple[str, ...] = ()  # The learner's last move has one of these forms, as in "fly *".
    # Each has happened in this step: `{type: Flew, distance: {any: [2, 4]}}`.
    events: tuple[dict[str, Any], ...] = ()
    # Bounds on what `Teacher.measure` gives.
    least: dict[str, int] = {}
    most: dict[str, int] = {}

    def is_met(self, steps: Sequence[Step], seat_view: AnySeatView, teacher: AnyTeacher) -> bool:
        """`steps` were made since the lesson's step began, and led to `seat_view`."""
        own = [str(step.move) for step in steps if step.seat == seat_view.seat]
        if not own or (self.move and not any(fnmatchcase(own[-1], form) for form in self.move)):
            return False
        happened = [msgspec.to_builtins(event) for step in steps for event in step.events]
        if not all(any(_fits(event, wanted) for event in happened) for wanted in self.events):
            return False
        measures = teacher.measure(seat_view) if self.least or self.most else {}
        return all(measures[name] >= bound for name, bound in self.least.items()) and all(
            measures[name] <= bound for name, bound in self.most.items()
        )


def _fits(value: Any, wanted: Any) -> bool:
    if not isinstance(wanted, dict):
        return msgspec.json.encode(value) == msgspec.json.encode(wanted)  # A list equals a tuple.
    if "any" in wanted:
        return any(_fits(value, choice) for choice in wanted["any"])
    return isinstance(value, dict) and all(_fits(value.get(key), wanted[key]) for key in wanted)
