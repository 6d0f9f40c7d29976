"""What the rulebook hides from a seat: the others' tiles, the stack, and the deals to come."""

from msgspec.structs import replace

from hivegames.core.tuples import changed
from hivegames.games.honeycombs.rules.state import Builder, SharedState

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


def change_one(game, state, seat, rng):
    """The state with only this seat's secrets changed, or None if it holds none yet."""
    if isinstance(state, SharedState):
        hand, stack = state.hands[seat], state.stack
        hands = changed(state.hands, seat, (stack[-1], *hand[1:]))
        return replace(state, hands=hands, stack=(*stack[:-1], hand[0]))
    builder, dealt = state.builders[seat], {tile for b in state.builders for tile in b.tray}
    spare = rng.choice([tile for tile in game.components.numbers if tile not in dealt])
    builder = replace(builder, tray=(spare, *builder.tray[1:]))
    return replace(state, builders=changed(state.builders, seat, builder))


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
