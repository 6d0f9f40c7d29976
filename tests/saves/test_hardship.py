"""Saves against killed processes and spoilt files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.quick import amount
from tests.saves import fuzz


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_after_each_kill_the_game_opens_at_most_one_move_behind():
    kills = amount(25, 200)
    command = [sys.executable, "-m", "tests.saves.killing", str(kills)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    behind = list(map(int, done.stdout.split()))
    assert len(behind) == kills and max(behind) == 1, "some kills must fall in mid-write"


def test_a_spoilt_save_is_refused_clearly_or_opens_as_it_was():
    outcomes, _ = fuzz.run(cases := amount(100, 400))
    assert outcomes["refused"] > cases / 2 and outcomes["opened"] > cases / 20
