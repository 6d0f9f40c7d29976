"""What a person does at the Beez table, as drags and clicks."""

from hivegames.core.hexes import cell_text


def cell_id(cell):
    return f"cell:{cell_text(cell)}"


def make(player, move):
    if player.has("ready"):
        player.click("ready")
    player.perform(player.gesture_for(move))
