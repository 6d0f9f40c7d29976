"""Every device gives a tile any rotation in one gesture, or in three presses at most."""

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames.ui.input.controls import TWIST_STEP
from tests.games.honeycombs.hands import comb

MIDDLE = "cell:0,0"
SIXTHS = (-2, -1, 0, 1, 2, 3)  # The shortest way to each rotation.


def slide_one_button(player, tile, sixths):
    player.click(tile)
    player.press(MIDDLE)
    player.move(player.where(MIDDLE) + (sixths * TWIST_STEP + 7, 11))  # No hand is exact.
    player.release()


def slide_a_finger(player, tile, sixths):
    finger = Finger(player)
    finger.click(tile)
    finger.down(start := player.where(MIDDLE))
    finger.move(start + (sixths * TWIST_STEP - 7, -11))
    finger.up()


def tap_a_second_finger(player, tile, sixths):
    finger, middle = Finger(player), player.where(MIDDLE)
    finger.down(player.where(tile))
    finger.move(middle)
    for _ in range(abs(sixths)):
        Finger(player, 1).tap(middle + (150 if sixths > 0 else -150, 0))
    finger.up()


def press_r(player, tile, sixths):
    keys = Steering(player)
    keys.click(tile)
    for _ in range(abs(sixths)):
        player.key(pygame.K_r, pygame.KMOD_SHIFT * (sixths < 0))
    keys.click(MIDDLE)


def pull_a_trigger(player, tile, sixths):
    pad = Steering(player, 1)
    pad.click(tile)
    left, right = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
    for value in (32767, 0) * abs(sixths):
        axis = right if sixths > 0 else left
        player.send(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=axis, value=value)
    pad.click(MIDDLE)


@pytest.fixture
def player(launch):
    player = launch("honeycombs", "puzzle", "human", seed=5)
    player.await_turn()
    return player


@pytest.mark.parametrize(
    "put_down", [slide_one_button, slide_a_finger, tap_a_second_finger, press_r, pull_a_trigger]
)
def test_any_rotation_is_near(player, put_down):
    for tile, sixths in zip(player.view.tray, SIXTHS, strict=False):
        put_down(player, f"tile:{tile}", sixths)
        assert [(placed.tile, placed.turn) for placed in comb(player)] == [(tile, sixths % 6)]
        player.key(pygame.K_z, pygame.KMOD_CTRL)
        player.wait(1100)


def test_a_slide_keeps_to_the_cell_that_was_pressed_and_escape_ends_it(player):
    first, *_ = player.view.tray
    slide_one_button(player, f"tile:{first}", 0)
    player.wait(1100)
    move = next(m for m in player.seat_view.legal_moves if getattr(m, "turn", 0) == 3)
    cell = "cell:{},{}".format(*move.cell)
    for escaped in (True, False):
        player.click(f"tile:{move.tile}")
        player.press(cell)
        player.move(player.where(cell) + (9 * TWIST_STEP, 0))  # Far over other cells.
        if escaped:
            player.key(pygame.K_ESCAPE)
        player.release()
        assert (move in comb(player)) != escaped and not player.holding
