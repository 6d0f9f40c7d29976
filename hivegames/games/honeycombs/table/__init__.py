"""How Honeycombs is drawn and handled."""

from hivegames.games.honeycombs.rules.state import SharedView
from hivegames.games.honeycombs.table.editor import HoneycombsEditor
from hivegames.games.honeycombs.table.figures import draw_figure
from hivegames.games.honeycombs.table.gallery import GALLERY
from hivegames.games.honeycombs.table.hand import RaceHand, SharedHand
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing.lane import LaneTable
from hivegames.games.honeycombs.table.racing.race import RaceTable
from hivegames.games.honeycombs.table.results import draw_exhibit
from hivegames.games.honeycombs.table.shared import SharedTable
from hivegames.games.honeycombs.table.table import HoneycombsTable
from hivegames.ui.host import Host
from hivegames.ui.table import TableSpec


def lay_table(port: HoneycombsPort, host: Host) -> HoneycombsTable:
    kind = SharedTable if isinstance(port.view, SharedView) else RaceTable
    return kind(port, host)


def lay_hand(port: HoneycombsPort, host: Host) -> SharedHand | RaceHand:
    kind = SharedHand if isinstance(port.view, SharedView) else RaceHand
    return kind(port, host)


TABLE = TableSpec(
    lay_table,
    draw_figure,
    LaneTable,
    draw_exhibit,
    editor=HoneycombsEditor,
    lay_hand=lay_hand,
    gallery=GALLERY,
)
