"""Beez's awards and badges."""

from hivegames.core.match import Match
from hivegames.core.text.words import count
from hivegames.games.beez.rules.events import Flew, Stored
from hivegames.games.beez.rules.scoring import earned
from hivegames.teaching.feats import Award, Badge, Feats, Figures, only, turns_of


def _measure(match: Match, seat: int) -> Figures:
    turns = [(only(Flew, turn), only(Stored, turn)) for turn in turns_of(match, seat)]
    flights = [flight for flights, _ in turns for flight in flights]
    board, cards = match.state.board, match.game.components.cards
    names = board.public + match.state.hands[seat]
    points = [earned(cards[name], board.combs[seat]).points for name in names]
    return {
        "best card": max(points),
        "every card": all(points),
        "large": sum(token.large for token in board.combs[seat] if token),
        "longest flight": max(
            (sum(f.distance for f in flights) for flights, _ in turns), default=0
        ),
        "drops": sum(flight.to_drop for flight in flights),
        "doubles": sum(len(stored) > 1 for _, stored in turns),
        "by a drop": sum(bool(stored and flights[1:]) for flights, stored in turns),
    }


FEATS = Feats(
    _measure,
    (
        Award(
            "best card", "Best card", "A fine card", lambda n: f"{count(n, 'point')} from one card"
        ),
        Award(
            "longest flight",
            "Longest flight",
            "On the wing",
            lambda n: f"Flew {count(n, 'cell')} in one turn",
        ),
        Award("large", "Biggest haul", "A sweet haul", lambda n: count(n, "large token")),
        Award(
            "drops",
            "Most splashes",
            "Made a splash",
            lambda n: f"Landed on {count(n, 'water drop')}",
        ),
    ),
    (
        Badge(
            "double-dip",
            "Double dip",
            "Store two tokens in one turn, three times in a game.",
            "beez/flower-pink.svg",
            "doubles",
            3,
        ),
        Badge(
            "drop-shot",
            "Drop shot",
            "Fly on from a water drop to nectar, twice in a game.",
            "beez/water.svg",
            "by a drop",
            2,
        ),
        Badge(
            "full-hand",
            "Full hand",
            "Score on every one of your five cards.",
            "beez/honey.svg",
            "every card",
            1,
        ),
    ),
)
