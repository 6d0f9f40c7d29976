"""What a person does at the Apiary table, as drags and clicks."""


def make(player, move):
    """Some moves take gestures on the way, such as a peek or a turn of the hand's pages."""
    made = len(player.history)
    for _ in range(30):
        player.perform(player.gesture_for(move))
        if len(player.history) > made or player.refusal:
            return
    raise AssertionError(f"{move} is never made")
