"""The rulebooks: what they cover, their pictures, and their pages on screen."""

import ast
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

import hivegames.games
from hivegames import catalogue
from hivegames.core import refusal
from hivegames.teaching.lessons import load_course
from hivegames.teaching.pictured import picture
from hivegames.teaching.rulebook import load_rulebook
from hivegames.teaching.tips import load_tips
from tests.quick import amount
from tests.teaching.learner import materials
from tests.teaching.rule_ids import RULE_IDS

every_game = pytest.mark.parametrize("game", catalogue.GAMES)


def pages_of(game):
    return load_rulebook(*materials(game)).pages


def rules_with_pages(game):
    return [rule for page in pages_of(game) for rule in page.rules]


@every_game
def test_every_rule_has_one_page_with_a_picture(game):
    assert RULE_IDS[game] <= {rule for p in pages_of(game) if p.figures for rule in p.rules}
    assert len(rules_with_pages(game)) == len(set(rules_with_pages(game)))


@every_game
def test_every_rule_is_taught_in_a_lesson_or_a_tip(game):
    steps = [step for lesson in load_course(*materials(game)) for step in lesson.steps]
    sources = [*steps, *load_tips(*materials(game)).values()]
    taught = {rule for source in sources for rule in source.rules}
    assert RULE_IDS[game] <= taught <= set(rules_with_pages(game))


def rules_cited(tree):
    """The ids in `refuse(id, ...)`, `Refusal(id, ...)`, `decline(_, _, id)` and `rule = id`."""
    for node in ast.walk(tree):
        named = []
        if isinstance(node, ast.Call):
            called = getattr(node.func, "id", getattr(node.func, "attr", ""))
            place = {"refuse": 0, "Refusal": 0, "decline": 2}.get(called)
            named = [] if place is None else node.args[place : place + 1]
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "rule":
            named = [node.value]
        for value in named:
            choices = [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]
            yield from (c.value for c in choices if isinstance(c, ast.Constant) and c.value)


@every_game
def test_every_rule_that_can_refuse_a_move_has_a_page(game):
    """The conformance suite checks the same of every refusal that it meets."""
    cited = {
        rule
        for path in (Path(hivegames.games.__file__).parent / game).rglob("*.py")
        for rule in rules_cited(ast.parse(path.read_text(encoding="utf-8")))
    }
    common = {refusal.NOTATION, refusal.TURN, refusal.CLOCK, refusal.GAME_OVER}
    assert cited and cited | common <= set(rules_with_pages(game))


@every_game
def test_the_rules_bear_out_every_picture(game):
    figures = [figure for page in pages_of(game) for figure in page.figures]
    for figure in figures:
        pictured = picture(figure, *materials(game))
        assert (pictured.refusal is not None) == (figure.verdict == "wrong"), figure.caption
    assert sum(figure.verdict == "wrong" for figure in figures) >= 4


@every_game
def test_a_picture_with_the_wrong_verdict_is_caught(game):
    figures = [figure for page in pages_of(game) for figure in page.figures if figure.verdict]
    for figure in figures:
        wrong = figure.verdict == "wrong"
        lie = replace(figure, verdict="right" if wrong else "wrong", refused=None if wrong else "x")
        with pytest.raises(ValueError, match="not as pictured"):
            picture(lie, *materials(game))


@every_game
def test_every_page_fits_and_its_pictures_have_room(launch, game):
    player = launch()
    player.click(f"learn:{game}", "rules", "page:0")
    book, card = player.app.scenes[-1], player.app.controls.hotspots["card"].rect
    stride = amount(6, 1)
    for _ in range(0, len(pages_of(game)) + 1, stride):
        player.check_text()
        assert all(card.contains(text.rect) for text in player.app.canvas.texts)
        assert "{" not in player.words
        for place in player.app.canvas.locate("figure:*"):
            assert min(place.size) >= 190, book.page.title
        for _ in range(stride - 1):  # These pages are turned without being drawn.
            book.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0))
        player.key(pygame.K_RIGHT)
    assert book.page == pages_of(game)[-1]
    assert f"designed by {catalogue.info(game).designer}" in player.words


@every_game
def test_the_turn_summary_is_a_key_away_in_every_variant(launch, game):
    for variant in catalogue.spec(game).variants[amount(-1, 0) :]:
        player = launch(game, variant.name, ",".join(["human"] * variant.players[0]))
        player.key(pygame.K_t)
        summary = load_rulebook(*materials(game)).summary(variant.name)
        assert all(point.title in player.words for point in summary.points)
        player.check_text()
        player.key(pygame.K_t)
        assert player.scene == "Game"
