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

    def start(self, *command, **more):
        process = self._stack.enter_context(subprocess.Popen(command, **more))
        self._stack.callback(process.terminate)
        return process

    def open(self, *call):
        self.player = Player.open(*call)
        self._stack.callback(self.player.app.close)
        self.until(lambda: self.player.app.window.native.focused)
        return self.player

    def until(self, done):
        self.player.wait_for(done, step=20)

    def press(self, letter, modifier=""):
        self.player.wait(1000)
        self.screen.xdotool(f"key {modifier}{KEYCODES[letter]}")


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    need("Xvfb", "xdotool", "openbox", "setxkbmap", "xclip")
    with virtual_screen((1400, 900)) as screen, contextlib.ExitStack() as stack:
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
