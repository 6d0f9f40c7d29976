"""What the rulebook hides from a seat: others' cards, the order of every pile, and chance."""

from msgspec.structs import replace

from hivegames.core.chance import Chance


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
