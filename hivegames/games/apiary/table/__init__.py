"""How Apiary is drawn and handled."""

from hivegames.games.apiary.table.figures import draw_figure
from hivegames.games.apiary.table.table import ApiaryTable as lay_table

__all__ = ["draw_figure", "lay_table"]
