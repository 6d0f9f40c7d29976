"""All that the program needs in order to play Nectar."""

from typing import TYPE_CHECKING, Any

from hivegames.core.game import events_in
from hivegames.games.nectar import INFO
from hivegames.games.nectar.bots import levels
from hivegames.games.nectar.rules import events, tally, variants
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import Nectar
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


def _table() -> "TableSpec[Any, Any, Any, Any]":
    from hivegames.games.nectar.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Any, Any, Any, Any]":
    from hivegames.games.nectar.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Any, Any, Any, Any](
    info=INFO,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    rules=Nectar,
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    load_table=_table,
    load_teacher=_teacher,
)
