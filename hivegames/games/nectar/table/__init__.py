"""How Nectar is drawn and handled."""

from hivegames.games.nectar.table.figures import draw_figure
from hivegames.games.nectar.table.table import NectarTable as lay_table

__all__ = ["draw_figure", "lay_table"]
