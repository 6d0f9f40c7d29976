"""What a seat has, read from the state and not from any event."""

from hivegames.games.nim.rules.scoring import scores


def holdings(game, state, seat, secrets_known):
    return {"points": scores(state)[seat]}


def whose_turn(state):
    return state.turn
