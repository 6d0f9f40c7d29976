"""What a person does at the Beez table, as drags and clicks."""

from hivegames.core import hexes
from hivegames.core.hexes import cell_text
from hivegames.games.beez.moves import Discard, Face, Stay, Store


def cell_id(cell):
    return f"cell:{cell_text(cell)}"


def make(player, move):
    seat = player.side.seat
    match move:
        case Discard(card):
            if player.has("ready"):
                player.click("ready")
            player.drag(f"dealt:{card}", "discard")
        case Store(cell, slot):
            player.drag(f"nectar:{cell_text(cell)}", f"slot:{slot}")
        case Stay():
            player.click("stay")
        case Face(way):
            player.drag(f"bee:{seat}", cell_id(hexes.step(player.view.board.bee(seat).cell, way)))
        case _:
            player.drag(f"bee:{seat}", cell_id(move.cell))
