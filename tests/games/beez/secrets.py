"""What the rulebook hides from a seat: the others' secret cards."""

from msgspec.structs import replace

from hivegames.core.tuples import changed


def scramble(game, state, seat, rng):
    if state.board.ending:
        return state  # They are shown for the scoring.
    hands = [list(hand) for hand in state.hands]
    cards = game.components.cards
    for hand in (hand for owner, hand in enumerate(hands) if owner != seat):
        for index, held in enumerate(hand):
            taken = {*state.board.public, *(card for other in hands for card in other)}
            spare = [c for c in cards if c not in taken and cards[c].family == cards[held].family]
            hand[index] = rng.choice([held, *spare])
    return replace(state, hands=tuple(map(tuple, hands)))


def change_one(game, state, seat, rng):
    """The state with only this seat's secrets changed, or None if it holds none yet."""
    cards = game.components.cards
    taken = {*state.board.public, *(card for hand in state.hands for card in hand)}
    hand = tuple(
        rng.choice([c for c in cards if c not in taken and cards[c].family == cards[held].family])
        for held in state.hands[seat]
    )
    return replace(state, hands=changed(state.hands, seat, hand))
