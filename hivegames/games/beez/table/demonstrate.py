"""How a hand makes each move."""

from collections.abc import Collection

from hivegames.games.beez.rules.moves import Discard, Move, Stay, Store
from hivegames.games.beez.table import keys
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board.camera import cell_id
from hivegames.ui.table import Gesture


def gesture(inputs: BeezInput, move: Move, spots: Collection[str]) -> Gesture:
    match move:
        case Discard(card):
            return (
                Gesture("ready") if "ready" in spots else Gesture(str(keys.Dealt(card)), "discard")
            )
        case Store(cell, slot):
            return Gesture(str(keys.Nectar(cell)), str(keys.Slot(slot)))
        case Stay():
            return Gesture("stay")
    return Gesture(str(keys.Bee(inputs.view.seat)), cell_id(inputs.target(move)))
