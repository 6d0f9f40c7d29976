"""What a seat has, read from the state and not from any event."""


def holdings(game, state, seat, secrets_known):
    board = state.board
    carried = sum(sum(bee.load) for bee in board.swarm(seat))
    return {"banked": sum(board.banks[seat]), "carried": carried}


def whose_turn(state):
    return state.board.turn
