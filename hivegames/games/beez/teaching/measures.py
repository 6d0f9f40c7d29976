"""The figures that goals, captions and sentences name."""

from hivegames.core.text.words import listed
from hivegames.games.beez.rules.comb import tokens
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.scoring import earned


def measure(seat_view: BeezSeatView) -> dict[str, int]:
    """Each of the seat's cards is measured too, under its id."""
    view = seat_view.view
    board, cards = view.board, seat_view.components.cards
    comb = board.combs[view.seat]
    points = {name: earned(cards[name], comb).points for name in board.public + view.hand}
    return points | {
        "score": sum(points.values()),
        "stored": len(tokens(comb)),
        "offered": len(board.offer) if seat_view.to_move else 0,
    }


def derive(components: Components) -> dict[str, object]:
    return {"rows": "; ".join(listed(row, "or") for row in components.rows)}
