"""What a seat has, read from the state and not from any event."""

from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.schema.goods import RESOURCES


def holdings(game, state, seat, secrets_known):
    board, secrets = state.board, state.secrets
    player = board.players[seat]
    choosing = len(secrets.drawn) if secrets.drawn and board.agenda[0].seat == seat else 0
    return {
        "vp": player.vp,
        "favor": player.favor,
        **dict(zip(RESOURCES, player.stock, strict=True)),
        "seed": len(secrets.hands[seat]) + choosing,
        "worker": counting.workers(board, seat),
    }


def whose_turn(state):
    return state.board.turn
