"""The time from starting Python to the complete title, beside that to a bare pygame window."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row

_ROOT = Path(__file__).resolve().parents[3]
_STARTS, _MOST_TIMES = 9, 2
_BARE = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("gold")
window.flip()
print(flush=True)
"""
# The real main.py, which is stopped once it has shown a frame with the title's buttons.
TITLE = """
import runpy
from hivegames.scenes import app
from hivegames.ui.render import window
window.opening_place = lambda *given: window.Rect(0, 0, 1920, 1080)
def frame(self, elapsed, frame=app.App.frame):
    frame(self, elapsed)
    if "quit" in self.controls.hotspots:
        print(flush=True)
        self.quit()
app.App.frame = frame
runpy.run_path("main.py", run_name="__main__")
"""


def rows() -> list[Row]:
    with windows.screen():
        _, *pairs = [
            (time_of(_BARE), time_of(TITLE)) for _ in range(1 + _STARTS)
        ]  # One to warm up.
    bare, title = (statistics.median(times) for times in zip(*pairs, strict=True))
    return [
        Row(
            "Start to the clickable title",
            f"{title:.0f} ms ({title / bare:.1f} times)",
            f"bare pygame window {bare:.0f} ms",
            f"at most {_MOST_TIMES} times",
            title <= _MOST_TIMES * bare,
        )
    ]


def time_of(program: str) -> float:
    warm = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", program]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=_ROOT, env=warm, stdout=subprocess.PIPE) as run:
        assert run.stdout is not None
        if not run.stdout.readline():
            sys.exit("A window did not open; the reason is above.")
        return 1000 * (time.perf_counter() - began)
