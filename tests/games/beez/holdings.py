"""What a seat has, read from the state and not from any event."""

from hivegames.games.beez.rules.scoring import earned


def holdings(game, state, seat, secrets_known):
    comb = state.board.combs[seat]
    cards = state.board.public + (state.hands[seat] if secrets_known else ())
    points = sum(earned(game.components.cards[card], comb).points for card in cards)
    return {"points": points, "nectar": sum(map(bool, comb))}


def whose_turn(state):
    return state.board.turn
