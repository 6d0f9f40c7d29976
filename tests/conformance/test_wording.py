"""The rules name sentences, and a game's `text/refusals.py` has exactly those."""

import ast
import importlib
import re
import string
from pathlib import Path

import pytest

from hivegames import catalogue
from hivegames.core.refusal import OUT_OF_TURN
from hivegames.core.text.sentence import WORDINGS


def names_in(node):
    """What a literal, or a choice between literals, may come to."""
    if isinstance(node, ast.IfExp):
        return names_in(node.body) + names_in(node.orelse)
    assert isinstance(node, ast.Constant), f"line {node.lineno}: name the sentence in the call"
    return [node.value] if node.value else []


def named_by_the_rules(game):
    """Each case or remedy, with the blanks that it is given."""
    folder = Path(importlib.import_module(f"hivegames.games.{game}.rules").__file__).parent
    for path in folder.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "refuse":
                given = {keyword.arg: keyword.value for keyword in call.keywords}
                for node in filter(None, [call.args[1], *call.args[3:], given.get("remedy")]):
                    yield from ((name, set(given)) for name in names_in(node))


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_case_has_a_sentence_and_is_given_its_blanks(game):
    sentences = importlib.import_module(f"hivegames.games.{game}.text.refusals").WORDING.sentences
    named = list(named_by_the_rules(game))
    assert {name for name, _ in named} | {OUT_OF_TURN.case} == set(sentences)
    for name, given in named:
        fields = {field for _, field, _, _ in string.Formatter().parse(sentences[name]) if field}
        blanks = {re.match(r"\w+", field)[0] for field in fields - set(WORDINGS["mouse"])}
        assert blanks <= given, name
