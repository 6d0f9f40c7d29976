"""How Apiary is drawn and handled."""

from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.table.editor import ApiaryEditor
from hivegames.games.apiary.table.figures import draw_figure
from hivegames.games.apiary.table.gallery import GALLERY
from hivegames.games.apiary.table.hand import ApiaryHand
from hivegames.games.apiary.table.table import ApiaryTable
from hivegames.ui.table import TableSpec

TABLE = TableSpec[Components, State, Move, View](
    ApiaryTable, draw_figure, editor=ApiaryEditor, lay_hand=ApiaryHand, gallery=GALLERY
)
