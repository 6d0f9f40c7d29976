"""What a seat has, read from the state and not from any event."""

from hivegames.games.honeycombs.rules.state import RaceState


def holdings(game, state, seat, secrets_known):
    if not isinstance(state, RaceState):
        return {"points": game.view(state, seat).scores[seat]}
    return {"points": state.total(seat)}


def whose_turn(state):
    return state.board.turn
