"""Painting only what has changed gives the picture that painting it all would."""

import random

import pygame
import pytest
from pygame import Surface

from hivegames import catalogue
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import Drawing
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.painter import Painter, Stroke

SIZE = (200, 120)


def test_a_retouched_frame_is_the_same_as_a_fresh_one():
    rng = random.Random(0)

    def stroke():
        picture = Surface((20, 20), pygame.SRCALPHA)
        picture.fill([rng.randrange(256) for _ in range(4)])
        area = (rng.randrange(-10, 200), rng.randrange(-10, 120), 20, 20)
        clip = rng.choice([None, (30, 30, 100, 60)])
        return Stroke(rng.choice([picture, picture, "red"]), area, clip, rng.choice([255, 90]))

    kept, strokes = Painter(Surface(SIZE, depth=32)), [stroke() for _ in range(60)]
    shown = Surface(SIZE, depth=32)
    for frame in range(300):
        taken = strokes.pop(rng.randrange(len(strokes)))
        strokes.insert(rng.randrange(len(strokes)), rng.choice([taken, stroke(), strokes[0]]))
        fresh = Painter(Surface(SIZE, depth=32))
        for painter in (kept, fresh):
            painter.paint([Stroke("navy", (0, 0, *SIZE)), *strokes])
        if frame % 3:  # The rest are painted but never shown, as a background layer is.
            for part in kept.take_changes():
                assert shown.get_rect().contains(part)
                shown.blit(kept.surface, part, part)
            assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(fresh.surface, "RGB")
        assert pygame.image.tobytes(kept.surface, "RGB") == pygame.image.tobytes(
            fresh.surface, "RGB"
        )


def test_a_glow_comes_to_rest_until_it_is_stirred():
    motion = Motion()

    def breath_after(breaths):
        motion.now += breaths * theme.BREATH
        motion.begin_frame()
        return round(motion.breath(), 3), motion.wake_at < float("inf")

    assert [breath_after(n) for n in (1, 0.5, 10)] == [(1, True), (0, True), (1, False)]
    motion.stir()
    assert breath_after(0.5) == (0, True)


def test_glows_hold_still_under_a_dragged_piece(launch):
    player = launch("honeycombs", "shared")
    player.await_turn()
    player.press(player.gesture_for(player.seat_view.legal_moves[0]).source)
    player.move((640, 300))
    player.wait(theme.BREATH)
    pictures = set()
    for _ in range(3):
        player.move((640, 300))
        player.wait(theme.BREATH / 4)
        pictures.add(player.pixels())
    assert player.holding and player.app.controls.lit and len(pictures) == 1


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_repeated_drawings_look_as_fresh_ones_do(launch, monkeypatch, game):
    player = launch(game, catalogue.spec(game).usual_variant(2, 2), "human,easy")
    player.app.motion.reduced = True
    for _ in range(5):
        player.await_turn()
        player.make(player.seat_view.legal_moves[0])
    player.await_turn()
    player.wait(3000)
    player.move((3, 3))
    repeated, words = player.pixels(), player.words
    monkeypatch.setattr(Drawing, "repeat", lambda self, key, draw: draw())
    player.move((4, 3))
    assert player.pixels() == repeated and player.words == words
