"""All that the program needs in order to play Apiary."""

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
from hivegames.games.apiary import INFO
from hivegames.games.apiary.bots import levels
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.rules import events, migrations, tally
from hivegames.games.apiary.rules.components import PLAYERS, Components
from hivegames.games.apiary.rules.deal import DRAFT
from hivegames.games.apiary.rules.game import Apiary
from hivegames.games.apiary.rules.moves import End, Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.text.log import ApiaryTeller
from hivegames.games.apiary.text.refusals import WORDING
from hivegames.games.apiary.text.warnings import warnings
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


def _options(components: Components, variant: str, players: int) -> tuple[Option, ...]:
    return who_starts(players, AT_RANDOM), starting_points((10, 20, 40), "VP")


def _table() -> "TableSpec[Components, State, Move, View]":
    from hivegames.games.apiary.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Components, State, Move, View]":
    from hivegames.games.apiary.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Components, State, Move, View](
    info=INFO,
    variants=(
        Variant(
            STANDARD,
            "Standard",
            "Everyone is dealt a mat, and keeps one of two factions.",
            PLAYERS,
            "Suits a first game",
            secrets=True,
        ),
        Variant(
            DRAFT,
            "Draft",
            "Mats and factions are laid out, and picked in turn.",
            PLAYERS,
            "Suits those who know the factions",
            secrets=True,
        ),
    ),
    components_type=Components,
    usual_variant=always_standard,
    options=_options,
    starter=operator.attrgetter("board.first"),
    rules=functools.partial(Apiary, WORDING),
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    warnings=warnings,
    migrations={1: migrations.reveal_planets_after_tokens},
    routines={"end": End()},
    teller=ApiaryTeller,
    load_table=_table,
    load_teacher=_teacher,
    forecaster=ApiaryForecaster,
)
