"""With no display to open a window on, the program says so in one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hivegames import catalogue

MAIN = Path(__file__).resolve().parents[2] / "main.py"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have one")


@pytest.mark.parametrize("arguments", [[], ["play", catalogue.GAMES[0]]], ids=["title", "play"])
@pytest.mark.parametrize(
    "display",
    [{}, {"DISPLAY": ""}, {"DISPLAY": "not-a-display"}, {"WAYLAND_DISPLAY": "not-a-display"}],
    ids=["unset", "empty", "dead-x11", "dead-wayland"],
)
def test_no_display_is_one_line_on_standard_error(tmp_path, arguments, display):
    folders = dict.fromkeys(("HOME", "HIVEGAMES_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, MAIN, *arguments],
        env={"PATH": os.defpath, **folders, **display},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert done.stderr.startswith("hivegames: there is no display to open a window on (")
