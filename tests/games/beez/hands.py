"""What a person does at the Beez table, as drags and clicks."""


def make(player, move):
    if player.has("ready"):
        player.click("ready")
    player.perform(player.gesture_for(move))
