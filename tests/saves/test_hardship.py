"""Saves against killed processes and spoilt files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.saves import fuzz


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_after_each_of_200_kills_the_game_opens_at_most_one_move_behind():
    command = [sys.executable, "-m", "tests.saves.killing", "200"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    behind = list(map(int, done.stdout.split()))
    assert len(behind) == 200 and max(behind) == 1, "some kills must fall in mid-write"


def test_a_spoilt_save_is_refused_clearly_or_opens_as_it_was():
    outcomes, _ = fuzz.run(400)
    assert outcomes["refused"] > 200 and outcomes["opened"] > 20
