"""Bots play a match to its end, with no window."""

from collections.abc import Sequence

from hivegames.bots.bot import Bot
from hivegames.core.chance import stream
from hivegames.core.match import Match
from hivegames.core.race.heats import merge


def play_out(match: Match, bots: Sequence[Bot], racing: bool, seed: int) -> None:
    rngs = [stream(seed, "bot", seat) for seat in range(len(bots))]
    while match.result is None:
        if racing:
            logs = {
                s: bots[s].race(match.seat_view(s), rngs[s], match.clock) for s in match.to_move
            }
            merge(match, logs)
        else:
            seat = match.to_move[0]
            for move in bots[seat].plan(match.seat_view(seat), rngs[seat]):
                match.play(seat, move)
