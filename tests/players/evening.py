"""Entering people, and playing games to their end."""

import random

FAMILY = ["Ann", "Ben", "Cy"]


def enter(player, *names):
    for name in names:
        player.click("new-player")
        player.type(name)
        player.click("done")


def family(launch, game="beez", people=FAMILY):
    player = launch()
    player.click(f"play:{game}")
    enter(player, *people)
    return player


def finish(player, seed=0, by_hand=0):
    """Random moves, of which the first few are by input events. Returns the result."""
    session, rng = player.session, random.Random(seed)
    while session.match.result is None:
        session.skip()
        seat = session.match.to_move[0]
        move = rng.choice(session.seat_view(seat).legal_moves)
        if (by_hand := by_hand - 1) >= 0:
            player.wait(1500)
            player.make(move)
        else:
            session.play(seat, move)
    player.await_results()
    return session.match.result


def names(player):
    return [seat.name for seat in player.session.seats]
