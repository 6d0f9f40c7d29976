"""The parts that every reason is made of."""

from collections.abc import Iterable

from hivegames.core.words import listed
from hivegames.games.apiary import (
    tasks,
    wording,
)
from hivegames.games.apiary.decisions import DECISIONS
from hivegames.games.apiary.language import Effect
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.work import Work

Clauses = list[str]
_MOST_NAMED = 3


def to_do(effect: Effect) -> str:
    return wording.of_effect(effect).replace("you may ", "")


def aside(sentences: str) -> str:
    words = sentences.removesuffix(".").replace(". At", "; at").replace(". ", "; ")
    return f" ({words[:1].lower()}{words[1:]})"


def options_of(work: Work, task: tasks.Task) -> list[Move]:
    return DECISIONS[type(task)].options(work, task)


def some_of(names: Iterable[str], noun: str) -> str:
    found = list(names)
    return listed(found, "or") if len(found) <= _MOST_NAMED else f"any of {len(found)} {noun}"
