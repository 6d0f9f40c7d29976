"""What the rulebook hides from a seat: the others' tiles, the stack, and the deals to come."""

from msgspec.structs import replace

from hivegames.games.honeycombs.deal import Builder
from hivegames.games.honeycombs.shared import SharedState

NOTHING_HIDDEN = {"puzzle"}


def scramble(game, state, seat, rng):
    if isinstance(state, SharedState):
        *hands, stack = _mixed([*state.hands, state.stack], seat, rng)
        return replace(state, hands=tuple(hands), stack=stack)
    if state.over:
        return state  # The scoring lays every tray open.
    numbers = game.components.numbers
    dealt = {tile for b in state.builders for tile in (*b.tray, *(p.tile for p in b.comb))}
    left_out = [tile for tile in numbers if tile not in dealt]
    *trays, _ = _mixed([*(b.tray for b in state.builders), left_out], seat, rng)
    builders = (replace(b, tray=tray) for b, tray in zip(state.builders, trays, strict=True))
    to_come = (_any_deal(numbers, len(deal), game.hand, rng) for deal in state.to_come)
    return replace(state, builders=tuple(builders), to_come=tuple(to_come))


def _mixed(piles, own, rng):
    """Shuffles some or all of the tiles between the piles, other than one's own."""
    share = rng.choice([0.3, 1])
    piles = [list(pile) for pile in piles]
    places = [
        (pile, index)
        for number, pile in enumerate(piles)
        for index in range(len(pile))
        if number != own and rng.random() < share
    ]
    tiles = rng.sample([pile[index] for pile, index in places], len(places))
    for (pile, index), tile in zip(places, tiles, strict=True):
        pile[index] = tile
    return [tuple(pile) for pile in piles]


def _any_deal(numbers, seats, size, rng):
    tiles = rng.sample(numbers, seats * size)
    return tuple(Builder(tuple(tiles[seat::seats])) for seat in range(seats))
