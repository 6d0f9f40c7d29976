"""The parts that every reason is made of."""

from collections.abc import Iterable

from hivegames.core.text.words import listed
from hivegames.games.apiary.rules.schema.language import Effect
from hivegames.games.apiary.text import components as texts

Clauses = list[str]
_MOST_NAMED = 3


def to_do(effect: Effect) -> str:
    return texts.of_effect(effect).replace("you may ", "")


def aside(sentences: str) -> str:
    parts = sentences.removesuffix(".").split(". ")
    return f" ({'; '.join(part[:1].lower() + part[1:] for part in parts)})"


def some_of(names: Iterable[str], noun: str) -> str:
    found = list(names)
    return listed(found, "or") if len(found) <= _MOST_NAMED else f"any of {len(found)} {noun}"
