"""The one kind of move, and its text."""

from typing import ClassVar

from hivegames.core.notation import Notated, Notation


class Take(Notated, frozen=True):
    form: ClassVar[str] = "take {} from {}"
    count: int
    heap: int  # Counted from 1.


NOTATION = Notation([Take])
