"""All that the program needs in order to play Nim."""

import functools
from typing import TYPE_CHECKING

from hivegames.games.nim import INFO
from hivegames.games.nim.bots import levels
from hivegames.games.nim.rules import events
from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.game import Nim
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State, View
from hivegames.games.nim.rules.tally import tally
from hivegames.games.nim.text.log import NimTeller
from hivegames.games.nim.text.refusals import WORDING

from hivegames.core.game import events_in
from hivegames.core.setup import STANDARD, Variant, always_standard, only_who_starts
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


def _table() -> "TableSpec[Components, State, Take, View]":
    from hivegames.games.nim.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Components, State, Take, View]":
    from hivegames.games.nim.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Components, State, Take, View](
    info=INFO,
    variants=(Variant(STANDARD, "Heaps", "Whoever takes the last counter wins.", INFO.players),),
    components_type=Components,
    usual_variant=always_standard,
    options=only_who_starts,
    rules=functools.partial(Nim, WORDING),
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally,
    teller=NimTeller,
    load_table=_table,
    load_teacher=_teacher,
)
