"""How Beez is drawn and handled."""

from typing import Any

from hivegames.games.beez.table.figures import draw_figure
from hivegames.games.beez.table.table import BeezTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec[Any, Any, Any, Any](BeezTable, draw_figure)
