"""The window on any desktop: its place, fine screens, and the screensaver."""

import sys

import pygame
import pytest
from pygame import Rect

from build_scripts.screen import alike
from hivegames.scenes import desktop
from hivegames.storage.settings import Placement
from hivegames.ui.render import art, theme
from hivegames.ui.render.placement import TITLE_BAR, opening_place
from hivegames.ui.render.window import Window

MAIN, SECOND = Rect(0, 0, 1920, 1040), Rect(1920, 0, 2560, 1440)


@pytest.mark.parametrize(
    ("area", "size"),
    [
        (Rect(0, 0, 1366, 728), (1280, 692)),
        (Rect(70, 28, 954, 740), (954, 704)),
        (MAIN, (1600, 900)),
        (Rect(0, 0, 3840, 2080), (3200, 1800)),
    ],
)
def test_the_first_window_fits_the_work_area_with_its_title_bar(area, size):
    place = opening_place(None, [area, SECOND])
    assert place.size == size and area.contains(place.union(place.move(0, -TITLE_BAR)))


def test_a_window_goes_back_to_its_monitor_or_else_to_the_main_one():
    last = Placement(2000, 100, 2200, 1200)
    assert opening_place(last, [MAIN, SECOND]) == Rect(2000, 100, 2200, 1200)
    for lost in (last, Placement(1800, 900, 900, 600), Placement(50, -300, 1, -5)):
        place = opening_place(lost, [MAIN])
        assert MAIN.contains(place.union(place.move(0, -TITLE_BAR))) and place.width >= 640


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_on_a_fine_screen_every_pointer_hits_what_it_is_over(launch, monkeypatch, density):
    monkeypatch.setattr(Window, "size", (1280, 720))
    player = launch("honeycombs", "shared", size=(int(1280 * density), int(720 * density)))
    player.await_turn()
    canvas = player.app.canvas
    assert canvas.scale == density and not canvas.roomy
    for tile in player.view.hand:
        x, y = canvas.places[f"tile:{tile}"].move(-12, 0).midright
        player.send(pygame.MOUSEMOTION, pos=(x, y), buttons=(0, 0, 0))
        assert player.app.controls.pointers["mouse"].over.id == f"tile:{tile}"
        finger = {"touch_id": 1, "finger_id": 1, "x": x / 1280, "y": y / 720}
        player.send(pygame.FINGERDOWN, **finger)
        assert player.app.controls.pointers["touch"].pressed.id == f"tile:{tile}"
        player.send(pygame.FINGERUP, **finger)
    player.make(move := player.seat_view.legal_moves[0])
    assert str(move) in player.history


def test_the_screensaver_may_start_unless_a_gamepad_is_in_play(launch):
    player = launch("beez")
    assert pygame.display.get_allow_screensaver()
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert not pygame.display.get_allow_screensaver()
    player.click("menu")
    assert pygame.display.get_allow_screensaver()


def test_a_large_window_is_played_in_while_it_sharpens_and_ends_as_if_opened_so(launch):
    size = (2000, 900)
    player = launch("beez", size=size)
    player.await_turn()
    player.wait(6000)
    wanted, player = player.pixels(), launch("beez")
    player.await_turn()
    window, (x, y) = player.app.window, player.where("menu")
    window.native.size = size
    player.wait(0)
    player.send(pygame.MOUSEMOTION, pos=(x * 2000 / 1280, y * 900 / 720), buttons=(0, 0, 0))
    assert window.blurry and player.app.controls.pointers["mouse"].over.id == "menu"
    player.send(pygame.WINDOWLEAVE)
    player.wait_for(lambda: not window.blurry)
    player.wait(6000)
    player.wait(6000)
    assert player.pixels() == wanted


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the opener is a shell script")


def opener(monkeypatch, folder, script):
    for name in ("xdg-open", "open"):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(desktop, "_FAILS_WITHIN", 30)


@posix_only
@pytest.mark.parametrize("users_own", [None, "/opt/theirs"])
def test_what_the_executable_opens_gets_the_users_library_path(monkeypatch, tmp_path, users_own):
    opener(monkeypatch, tmp_path, 'printf %s "${LD_LIBRARY_PATH-unset}" > "$1/told"')
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users_own or "")
    desktop.launch(tmp_path)
    assert (tmp_path / "told").read_text() == (users_own or "unset")


@posix_only
def test_a_page_that_nothing_opens_is_named(launch, monkeypatch, tmp_path):
    opener(monkeypatch, tmp_path, "exit 3")
    player = launch()
    desktop.show(player.app, tmp_path / "rules.html")
    player.wait(600)
    assert "Open it yourself" in player.words


@pytest.mark.parametrize("look", [theme.SHEET, theme.PILL, theme.MAIN.panel, theme.NOTE])
@pytest.mark.parametrize("scale", [1, 1.37, 3])
def test_a_stretched_panel_looks_like_one_that_is_drawn_whole(launch, look, scale):
    launch()
    pictures = [make(look, 517, 93, scale) for make in (art.panel, art._whole_panel)]
    backed = [pygame.Surface(picture.size) for picture in pictures]
    for backing, picture in zip(backed, pictures, strict=True):
        backing.fill("grey")
        backing.blit(picture)
    assert pictures[0].size == pictures[1].size and alike(*backed, backed[0].get_rect())
