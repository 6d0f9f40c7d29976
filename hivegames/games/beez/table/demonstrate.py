"""How a hand makes each move."""

from collections.abc import Collection

from hivegames.core.hexes import cell_text
from hivegames.games.beez.rules.moves import Discard, Move, Stay, Store
from hivegames.games.beez.table.move_input import Handling
from hivegames.ui.board.camera import cell_id
from hivegames.ui.table import Gesture


def gesture(handling: Handling, move: Move, spots: Collection[str]) -> Gesture:
    match move:
        case Discard(card):
            return Gesture("ready") if "ready" in spots else Gesture(f"dealt:{card}", "discard")
        case Store(cell, slot):
            return Gesture(f"nectar:{cell_text(cell)}", f"slot:{slot}")
        case Stay():
            return Gesture("stay")
    return Gesture(f"bee:{handling.view.seat}", cell_id(handling.target(move)))
