"""The words for nectar, flights and cards."""

from hivegames.core.text.words import listed
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.patterns import Card

_MIXES = {"same": " in one colour", "different": " with no colour twice", "any": ""}
_SIZES = {"large": "large token", "small": "small token", "any": "token"}
_NEIGHBOURS = {
    "large": " next to a large token",
    "small": " next to a small token",
    "same": " next to one of its own colour",
    "different": " next to one of another colour",
    "any": " next to another",
    None: "",
}


def nectar(token: Token) -> str:
    return f"{'large ' * token.large}{token.colour} nectar"


def flights_text(flights: Flights) -> str:
    gentle, sharp, back = (listed(flights.after(sixths), "or") for sixths in (1, 2, 3))
    return f"Never straight on. A gentle turn flies {gentle}, a sharp one {sharp}, and back {back}."


def card_text(card: Card) -> str:
    """Made from its pattern, so that it cannot say what the card does not do."""
    return f"{card.points} for {_what(card.each)}."


def _what(pattern: patterns.Pattern) -> str:
    match pattern:
        case patterns.Colour(1, 19):
            return "each different colour in your comb"
        case patterns.Colour(least, most):
            many = f"{least} to {most}"
            if least == most or most == 19:
                many = f"exactly {least}" if least == most else f"{least} or more"
            return f"each colour of which you hold {many}"
        case patterns.Set(size, colours):
            return f"every {size} tokens{_MIXES[colours]}, wherever they lie"
        case patterns.Commonest():
            return "each token of your commonest colour"
        case patterns.Cluster():
            return "each token in your largest patch of one colour"
        case patterns.Single(which, next_to):
            return f"each {_SIZES[which]}{_NEIGHBOURS[next_to]}"
        case patterns.Shape(called, _, colours):
            return f"each separate {called}{_MIXES[colours] or ' in any colours'}"
        case patterns.Place(called, places, colours, least, better):
            text = f"{'each' if len(places) > 1 else 'the'} {called}"
            text += f" with {least} or more tokens" if least else ""
            text += " and no second colour" if least and colours == "same" else _MIXES[colours]
            return f"{text}, or {better.points}{_MIXES[better.colours]}" if better else text
