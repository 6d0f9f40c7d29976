"""How Nim is drawn and handled."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State, View
from hivegames.games.nim.table.table import NimTable

from hivegames.ui.table import TableSpec

TABLE = TableSpec[Components, State, Take, View](NimTable)
