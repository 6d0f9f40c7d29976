"""How Honeycombs is drawn and handled."""

from typing import Any

from hivegames.games.honeycombs.rules.shared import SharedView
from hivegames.games.honeycombs.table.figures import draw_figure
from hivegames.games.honeycombs.table.lane import LaneTable
from hivegames.games.honeycombs.table.race import RaceTable
from hivegames.games.honeycombs.table.shared import SharedTable
from hivegames.session.base import AnyPort
from hivegames.ui.host import Host
from hivegames.ui.table import AnyTable, TableSpec


def lay_table(port: AnyPort, host: Host) -> AnyTable:
    kind = SharedTable if isinstance(port.seat_view.view, SharedView) else RaceTable
    return kind(port, host)


TABLE = TableSpec[Any, Any, Any, Any](lay_table, draw_figure, LaneTable)
