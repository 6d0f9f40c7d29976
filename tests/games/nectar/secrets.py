"""What the rulebook hides from a seat: only the rolls to come."""

from msgspec.structs import replace

from hivegames.core.chance import Chance


def scramble(game, state, seat, rng):
    return replace(state, chance=Chance(rng.getrandbits(32)))
