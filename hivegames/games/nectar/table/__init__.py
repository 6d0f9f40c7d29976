"""How Nectar is drawn and handled."""

from hivegames.games.nectar.table.editor import NectarEditor
from hivegames.games.nectar.table.figures import draw_figure
from hivegames.games.nectar.table.gallery import GALLERY
from hivegames.games.nectar.table.table import NectarTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec(NectarTable, draw_figure, editor=NectarEditor, gallery=GALLERY)
