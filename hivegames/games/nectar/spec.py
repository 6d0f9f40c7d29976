"""All that the program needs in order to play Nectar."""

import functools
import operator
from typing import TYPE_CHECKING

from hivegames.core.game import events_in
from hivegames.games.nectar import INFO
from hivegames.games.nectar.bots import levels
from hivegames.games.nectar.bots.forecaster import NectarForecaster
from hivegames.games.nectar.rules import events, tally, variants
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import Nectar
from hivegames.games.nectar.rules.moves import End, Move, Roll
from hivegames.games.nectar.rules.state import State, View
from hivegames.games.nectar.text.log import NectarTeller
from hivegames.games.nectar.text.refusals import WORDING
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


def _table() -> "TableSpec[Components, State, Move, View]":
    from hivegames.games.nectar.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Components, State, Move, View]":
    from hivegames.games.nectar.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Components, State, Move, View](
    info=INFO,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    starter=operator.attrgetter("board.first"),
    rules=functools.partial(Nectar, WORDING),
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    routines={"end": End(), "roll": Roll()},
    teller=NectarTeller,
    load_table=_table,
    load_teacher=_teacher,
    forecaster=NectarForecaster,
)
