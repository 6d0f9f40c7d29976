"""All that the program needs in order to play Beez."""

import functools
import operator
from typing import TYPE_CHECKING

from hivegames.core.game import events_in
from hivegames.core.setup import (
    AT_RANDOM,
    STANDARD,
    Option,
    Variant,
    always_standard,
    starting_points,
    who_starts,
)
from hivegames.games.beez import INFO
from hivegames.games.beez.bots import levels
from hivegames.games.beez.bots.forecaster import BeezForecaster
from hivegames.games.beez.rules import events, tally
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.game import Beez
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.rules.state import State, View
from hivegames.games.beez.text.log import BeezTeller
from hivegames.games.beez.text.refusals import WORDING
from hivegames.games.beez.text.warnings import warnings
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec

_STANDARD = Variant(
    STANDARD,
    "The meadow",
    "Fly from flower to flower, and store the nectar in patterns that your cards reward. "
    "The way that your bee turns decides how far it flies.",
    range(2, 5),
    "Suits those who like to plan ahead",
    secrets=True,
)


def _options(components: Components, variant: str, players: int) -> tuple[Option, ...]:
    return who_starts(players, AT_RANDOM), starting_points((3, 6, 10))


def _table() -> "TableSpec[Components, State, Move, View]":
    from hivegames.games.beez.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Components, State, Move, View]":
    from hivegames.games.beez.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Components, State, Move, View](
    info=INFO,
    variants=(_STANDARD,),
    components_type=Components,
    usual_variant=always_standard,
    options=_options,
    starter=operator.attrgetter("board.first"),
    rules=functools.partial(Beez, WORDING),
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    teller=BeezTeller,
    load_table=_table,
    load_teacher=_teacher,
    warnings=warnings,
    forecaster=BeezForecaster,
)
