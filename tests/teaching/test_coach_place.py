"""The coach's card covers nothing, in any lesson or tip, and its buttons stay put."""

import dataclasses
import itertools

import pygame
import pytest

from hivegames import catalogue
from hivegames.teaching.tips import load_tips
from hivegames.ui.coaching.ghost_hand import GhostHand
from hivegames.ui.widgets import info_panel, spotlight
from tests.quick import amount, pairings
from tests.teaching.learner import LESSONS, check_screen, finish, materials

SCREENS = list(itertools.product([(1280, 720), (1920, 1080), (1024, 768)], (True, False)))
SCRIPTED = [(game, number) for game, number, name in LESSONS if "coached" not in name]


@pytest.mark.parametrize("screen", amount(SCREENS[:1], SCREENS), ids=str)
@pytest.mark.parametrize(
    "lesson", amount([SCRIPTED[1], ("beez", 2), ("nectar", 3)], SCRIPTED), ids=str
)
def test_every_step_of_a_lesson(launch, lesson, screen):
    (game, number), (size, larger) = lesson, screen
    player = launch(size=size)
    player.app.settings.larger_text = larger
    player.click(f"learn:{game}", f"lesson:{number}")
    corners = set()

    def note_next():
        if player.scene == "Lesson" and player.has("speech:next"):
            corners.add(player.app.canvas.places["speech:next"].bottomright)

    finish(player, seen=note_next)
    assert len({(round(x), round(y)) for x, y in corners}) == 1


def give_every_tip(launch, monkeypatch, game, size=(1280, 720), larger=False):
    """At a table with all its seats taken. Returns the player and the tips."""
    pack, teacher = materials(game)
    tips = load_tips(pack, teacher)
    eager = dataclasses.replace(teacher, notice=lambda seat_view, news: list(tips))
    monkeypatch.setattr(catalogue, "teacher", lambda game: eager)
    variant = max(pack.spec.variants, key=lambda variant: variant.players[-1])
    seats = ",".join(["human", *["easy"] * (variant.players[-1] - 1)])
    player = launch(game, variant.name, seats, size=size, tips=True)
    player.app.settings.larger_text = larger
    player.wait_for(lambda: player.table_scene.coach.tip)
    player.app.redraw()
    player.wait(400)
    return player, tips


@pytest.mark.parametrize(("game", "screen"), pairings(catalogue.GAMES, SCREENS), ids=str)
def test_every_tip(launch, monkeypatch, game, screen):
    player, tips = give_every_tip(launch, monkeypatch, game, *screen)
    for tip in tips.values():
        assert player.table_scene.coach.tip == tip
        check_screen(player)
        player.click("speech:next")


def test_the_check_notices_a_card_that_lies_over_the_table(launch, monkeypatch):
    reserve = info_panel.reserve
    monkeypatch.setattr(info_panel, "reserve", lambda c, rect: reserve(c, rect.move(400, 100)))
    player, _ = give_every_tip(launch, monkeypatch, "honeycombs")
    with pytest.raises(AssertionError, match="the card covers"):
        check_screen(player)


@pytest.mark.parametrize(("game", "number"), amount([("nectar", 2), ("apiary", 0)], SCRIPTED))
def test_the_hand_rests_on_no_words_and_no_ring_crosses_them(launch, monkeypatch, game, number):
    player, rested = launch(), []
    player.click(f"learn:{game}", f"lesson:{number}")
    scene = player.table_scene

    def pixels_on_words():
        player.app.redraw()
        player.wait(0)
        picture, canvas = player.picture(), player.app.canvas
        boxes = ((text.words, text.rect.inflate(0, -4).clip(canvas.rect)) for text in canvas.texts)
        return {
            (words, pygame.image.tobytes(picture.subsurface(box), "RGB")) for words, box in boxes
        }

    def at_rest():
        if scene.guide.gesture and not player.refusal:
            for _ in range(3):
                player.wait(4000)
            marked = pixels_on_words()
            with monkeypatch.context() as bare:
                bare.setattr(spotlight, "ring", lambda *_: None)
                bare.setattr(GhostHand, "draw", lambda *_: None)
                assert not [words for words, _ in pixels_on_words() - marked]
            rested.append(scene.run.index)

    finish(player, before_doing=at_rest)
    assert rested or scene.run.lesson.challenge
