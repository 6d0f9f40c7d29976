"""How Beez is drawn and handled."""

from hivegames.games.beez.table.figures import draw_figure
from hivegames.games.beez.table.table import BeezTable as lay_table

__all__ = ["draw_figure", "lay_table"]
