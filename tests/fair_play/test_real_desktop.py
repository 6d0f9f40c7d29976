"""A real window under a window manager, with a real keyboard layout and clipboard."""

import contextlib
import os
import subprocess
import time

import pygame
import pytest

from build_scripts.screen import virtual_screen
from tests.player import Player
from tests.saves.test_at_the_table import make_moves
from tests.tools import need

KEYCODES = {"e": 26, "r": 27, "t": 28, "h": 43, "z": 52, "v": 55}  # Where those are on a US board.


class Desktop:
    def __init__(self, screen, stack):
        self.screen, self._stack = screen, stack
        self._window = stack.enter_context(contextlib.ExitStack())

    def start(self, *command, **more):
        process = self._stack.enter_context(subprocess.Popen(command, **more))
        self._stack.callback(process.terminate)
        return process

    def open(self, *call, **more):
        """Opening it again closes the last window."""
        self._window.close()
        self.player = Player.open(*call, **more)
        self._window.callback(self.player.app.close)
        self.until(lambda: self.player.app.window.native.focused)
        return self.player

    def ask_manager(self, *words):
        subprocess.run(["wmctrl", "-r", "Hive Games", *words], check=True)

    def settle(self):
        for _ in range(30):
            time.sleep(0.01)
            self.player.app.frame(20)

    def until(self, done):
        self.player.wait_for(done, step=20)

    def press(self, letter, modifier=""):
        self.player.wait(1000)
        self.screen.xdotool(f"key {modifier}{KEYCODES[letter]}")


@pytest.fixture
def desktop(monkeypatch, tmp_path, request):
    need("Xvfb", "xdotool", "openbox", "setxkbmap", "xclip", "wmctrl", "xprop")
    with (
        virtual_screen(getattr(request, "param", (1400, 900))) as screen,
        contextlib.ExitStack() as stack,
    ):
        monkeypatch.setenv("DISPLAY", screen.display)
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop, started = Desktop(screen, stack), tmp_path / "started"
        own = os.environ | {"HOME": str(tmp_path)}
        desktop.start("openbox", "--startup", f"touch {started}", env=own)
        deadline = time.monotonic() + 60
        while not started.exists():
            assert time.monotonic() < deadline, "openbox did not start"
            time.sleep(0.05)
        yield desktop


def test_a_minimised_race_waits(desktop):
    player = desktop.open("honeycombs", "race")
    window = subprocess.check_output(["xdotool", "getactivewindow"], text=True)
    player.await_turn()
    desktop.screen.xdotool(f"windowminimize {window}")
    desktop.until(lambda: player.port.covered)
    clock = player.session.clock
    for _ in range(50):
        player.wait(5000)
    assert player.session.clock == clock
    desktop.screen.xdotool(f"windowactivate {window}")
    desktop.until(lambda: player.session.clock > clock)


def test_shortcuts_work_with_a_russian_layout(desktop):
    subprocess.run(["setxkbmap", "ru"], check=True)
    player = desktop.open("honeycombs", "shared")
    make_moves(player, 1)
    player.click(tile := f"tile:{player.view.hand[0]}")
    desktop.press("r")
    desktop.until(lambda: player.app.controls.hands.first.turn == 1)
    player.click(tile)
    for letter, modifier, sign in (
        ("h", "", "Thanks"),
        ("z", "ctrl+", "Take it back?"),
        ("t", "", "At a glance"),
    ):
        desktop.press(letter, modifier)
        desktop.until(lambda sign=sign: sign in player.words)
        player.click(*player.spots("close"))
    player.click("menu", "leave", "play:beez", "name:0")
    clipboard = desktop.start("xclip", "-quiet", "-selection", "clipboard", stdin=subprocess.PIPE)
    clipboard.stdin.write("Zoë".encode("latin-1"))
    clipboard.stdin.close()
    desktop.until(pygame.scrap.has_text)
    desktop.press("v", "ctrl+")
    desktop.until(lambda: "Zoë" in player.words)
    player.click("more", "glow")
    desktop.press("e")
    desktop.until(lambda: player.scene == "Game")


@pytest.mark.parametrize("desktop", [(1366, 768)], indirect=True)
def test_the_first_window_fits_beside_a_taskbar(desktop):
    area = "0, 0, 1366, 728"
    work_area = ["-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", area]
    subprocess.run(["xprop", *work_area], check=True)
    window = desktop.open(size=None).app.window
    desktop.settle()
    place = pygame.Rect(window.native.position, window.size)
    assert pygame.Rect(0, 16, 1366, 712).contains(place) and place.width == 1280


def test_the_window_comes_back_as_it_was_left(desktop):
    def place():
        desktop.settle()
        return desktop.player.app.window.native.position, desktop.player.app.window.size

    desktop.open(size=None)
    desktop.ask_manager("-e", "0,150,120,900,560")
    desktop.until(lambda: desktop.player.app.window.size == (900, 560))
    left = place()
    for _ in range(2):
        desktop.open(size=None)
        assert place() == left
    desktop.ask_manager("-b", "add,maximized_vert,maximized_horz")
    desktop.until(lambda: place()[1][0] == 1400)
    desktop.open(size=None)
    desktop.until(lambda: place()[1][0] == 1400)
    desktop.ask_manager("-b", "remove,maximized_vert,maximized_horz")
    desktop.until(lambda: place()[1] == left[1])


def test_f11_works_after_the_window_managers_own_full_screen(desktop):
    window = desktop.open().app.window
    for change, size in (("add", (1400, 900)), (None, (1280, 720)), (None, (1400, 900))) + (
        ("remove", (1280, 720)),
        (None, (1400, 900)),
    ):
        if change:
            desktop.ask_manager("-b", f"{change},fullscreen")
        else:
            desktop.screen.xdotool("key F11")
        desktop.until(lambda size=size: window.size == size)
        desktop.settle()
        assert window.size == size


def test_a_click_that_brings_the_window_forward_counts_only_on_a_button(desktop):
    player = desktop.open("honeycombs", "shared")
    player.await_turn()
    window, other = player.app.window.native, pygame.Window("Another", (60, 40), (0, 850))
    for spot_id, scene in ((f"tile:{player.view.hand[0]}", "Game"), ("menu", "Menu")):
        subprocess.run(["wmctrl", "-a", "Another"], check=True)
        desktop.until(lambda: other.focused)
        desktop.settle()
        x, y = map(round, player.where(spot_id) + window.position)
        desktop.screen.xdotool(f"mousemove {x} {y} sleep 0.1 click 1 sleep 0.1")
        desktop.until(lambda: window.focused)
        desktop.settle()
        assert player.scene == scene and not player.holding
    other.destroy()
