"""How Beez is drawn and handled."""

from hivegames.games.beez.table.editor import BeezEditor
from hivegames.games.beez.table.figures import draw_figure
from hivegames.games.beez.table.gallery import GALLERY
from hivegames.games.beez.table.hand import BeezHand
from hivegames.games.beez.table.table import BeezTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec(BeezTable, draw_figure, editor=BeezEditor, lay_hand=BeezHand, gallery=GALLERY)
