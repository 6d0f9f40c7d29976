"""What the rulebook hides from a seat: the others' secret cards."""

from msgspec.structs import replace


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
