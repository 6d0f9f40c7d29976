"""All that the program needs in order to play Honeycombs."""

import functools
from typing import TYPE_CHECKING

from hivegames.core.game import events_in
from hivegames.core.race.racing import Racing
from hivegames.games.honeycombs import INFO
from hivegames.games.honeycombs.bots import levels
from hivegames.games.honeycombs.bots.forecaster import SharedForecaster
from hivegames.games.honeycombs.rules import events, game, tally, turns, variants
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Move
from hivegames.games.honeycombs.rules.state import SharedView, State, View
from hivegames.games.honeycombs.text.log import teller
from hivegames.games.honeycombs.text.race import WORDS
from hivegames.games.honeycombs.text.refusals import WORDING
from hivegames.games.spec import GameSpec

if TYPE_CHECKING:
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec

_HINT_COST = 15  # More than the easy bot takes over a tile, so that hints alone outrun no bot.
_GUESS_COST = 2  # A nook takes about nine blind tries, which must be slower than the easy bot.


def _starter(view: View) -> int:
    assert isinstance(view, SharedView), "in a race, all start at once"
    return min(range(len(view.scores)), key=view.board.order_of)


def _table() -> "TableSpec[Components, State, Move, View]":
    from hivegames.games.honeycombs.table import TABLE

    return TABLE


def _teacher() -> "Teacher[Components, State, Move, View]":
    from hivegames.games.honeycombs.teaching import TEACHER

    return TEACHER


SPEC = GameSpec[Components, State, Move, View](
    info=INFO,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    starter=_starter,
    rules=functools.partial(game.rules, WORDING),
    events=events_in(events),
    levels=levels.LEVELS,
    plan=levels.plan,
    tally=tally.tally,
    racing=Racing(levels.pace, turns.take_back, WORDS, _HINT_COST, _GUESS_COST),
    teller=teller,
    load_table=_table,
    load_teacher=_teacher,
    forecaster=SharedForecaster,
)
