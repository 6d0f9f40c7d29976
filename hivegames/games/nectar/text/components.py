"""The words for tokens."""

from hivegames.core.text.words import count, listed
from hivegames.games.nectar.rules.state import Tokens


def tokens(values: Tokens) -> str:
    return (
        listed(f"a {value}" for value in values) if len(values) < 4 else count(sum(values), "point")
    )
