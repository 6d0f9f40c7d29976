"""The one declaration that a game makes. Its types tie its rules, bots, table and teacher."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hivegames.core.game import C, M, S, V
from hivegames.core.spec import RulesSpec

if TYPE_CHECKING:
    from hivegames.bots.forecaster import AnyForecaster
    from hivegames.session.log.teller import Facts, Teller
    from hivegames.teaching.teacher import Teacher
    from hivegames.ui.table import TableSpec


@dataclass(frozen=True, kw_only=True)
class GameSpec(RulesSpec[C, S, M, V]):
    teller: "Callable[[Facts[V]], Teller[C, V]]"  # Of the log.
    # Each imports its package when it is called. Only a table needs pygame.
    load_table: "Callable[[], TableSpec[C, S, M, V]]"
    load_teacher: "Callable[[], Teacher[C, S, M, V]]"
    forecaster: "type[AnyForecaster] | None" = None  # For the judge, in a variant of turns.


AnyGameSpec = GameSpec[Any, Any, Any, Any]
