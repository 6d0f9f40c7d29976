"""How Apiary is drawn and handled."""

from typing import Any

from hivegames.games.apiary.table.figures import draw_figure
from hivegames.games.apiary.table.table import ApiaryTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec[Any, Any, Any, Any](ApiaryTable, draw_figure)
