"""How Honeycombs is drawn and handled."""

from hivegames.games.honeycombs.shared import SharedView
from hivegames.games.honeycombs.table.figures import draw_figure
from hivegames.games.honeycombs.table.lane import LaneTable
from hivegames.games.honeycombs.table.race import RaceTable
from hivegames.games.honeycombs.table.shared import SharedTable
from hivegames.ui.table import Host, Sitting, Table

__all__ = ["draw_figure", "lay_lane", "lay_table"]


def lay_table(sitting: Sitting, host: Host) -> Table:
    kind = SharedTable if isinstance(sitting.side.view, SharedView) else RaceTable
    return kind(sitting, host)


def lay_lane(sitting: Sitting, host: Host) -> Table:
    return LaneTable(sitting, host)
