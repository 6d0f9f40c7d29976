"""What a person does at the Nectar table, as drags and clicks."""


def make(player, move):
    player.perform(player.gesture_for(move))
    if player.spots("pay:"):
        player.perform(player.gesture_for(move))
    player.wait(1200)
