"""The parts that every reason is made of."""

from collections.abc import Iterable

from hivegames.core.words import listed
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.decisions import DECISIONS
from hivegames.games.apiary.rules.language import Effect
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.text import components as wording

Clauses = list[str]
_MOST_NAMED = 3


def to_do(effect: Effect) -> str:
    return wording.of_effect(effect).replace("you may ", "")


def aside(sentences: str) -> str:
    words = sentences.removesuffix(".").replace(". At", "; at").replace(". ", "; ")
    return f" ({words[:1].lower()}{words[1:]})"


def options_of(tx: Transaction, task: tasks.Task) -> list[Move]:
    return DECISIONS[type(task)].options(tx, task)


def some_of(names: Iterable[str], noun: str) -> str:
    found = list(names)
    return listed(found, "or") if len(found) <= _MOST_NAMED else f"any of {len(found)} {noun}"
