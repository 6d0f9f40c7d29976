"""How Nectar is drawn and handled."""

from typing import Any

from hivegames.games.nectar.table.figures import draw_figure
from hivegames.games.nectar.table.table import NectarTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec[Any, Any, Any, Any](NectarTable, draw_figure)
