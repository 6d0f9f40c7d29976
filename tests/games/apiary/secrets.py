"""What the rulebook hides from a seat: others' cards, the order of every pile, and chance."""

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.tuples import changed


def scramble(game, state, seat, rng):
    secrets = state.secrets

    def maybe_shuffled(pile):
        return tuple(rng.sample(pile, len(pile))) if rng.random() < 0.7 else pile

    piles = {"deck": secrets.deck, "discards": secrets.discards, "drawn": secrets.drawn}
    piles |= dict(enumerate(secrets.hands))
    known = {seat, "drawn"} if secrets.drawn and seat in game.to_move(state) else {seat}
    mixed = [name for name in piles if name not in known and rng.random() < 0.7]
    cards = [card for name in mixed for card in piles[name]]
    rng.shuffle(cards)
    for name in mixed:
        piles[name] = tuple(cards.pop() for _ in piles[name])
    scrambled = replace(
        secrets,
        chance=Chance(rng.getrandbits(32)),
        hands=tuple(piles[other] for other in range(len(secrets.hands))),
        deck=piles["deck"],
        discards=piles["discards"],
        drawn=piles["drawn"],
        stacks=tuple(map(maybe_shuffled, secrets.stacks)),
        planets=maybe_shuffled(secrets.planets),
    )
    return replace(state, secrets=scrambled)


def change_one(game, state, seat, rng):
    """The state with only this seat's secrets changed, or None if it holds none yet."""
    hands, deck = state.secrets.hands, state.secrets.deck
    if not hands[seat]:
        return None
    hands = changed(hands, seat, (deck[-1], *hands[seat][1:]))
    deck = (*deck[:-1], state.secrets.hands[seat][0])
    return replace(state, secrets=replace(state.secrets, hands=hands, deck=deck))
