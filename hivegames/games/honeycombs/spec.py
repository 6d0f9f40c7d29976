"""All that the program needs in order to play Honeycombs."""

from typing import TYPE_CHECKING, Any

from hivegames.core.game import events_in
from hivegames.core.racing import Racing
from hivegames.games.honeycombs import INFO
from hivegames.games.honeycombs.bots import levels
from hivegames.games.honeycombs.rules import events, race, tally, variants
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.text.race import WORDS
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


def _table() -> "TableSpec[Any, Any, Any, Any]":
    from hivegames.games.honeycombs.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Any, Any, Any, Any]":
    from hivegames.games.honeycombs.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Any, Any, Any, Any](
    info=INFO,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    rules=variants.rules,
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    racing=Racing(levels.pace, race.take_back, WORDS),
    load_table=_table,
    load_teacher=_teacher,
)
