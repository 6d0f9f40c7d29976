"""Kills a process at a random instant while it plays and autosaves, over and over.

It forks, to spare each victim the imports, so it runs in a process of its own. It prints how many
moves behind each save was.
"""

import os
import random
import signal
import sys
import time

import filelock  # noqa: F401 (or each victim would import it)

from hivegames import catalogue
from hivegames.bots.worker import Worker
from hivegames.files.packs import load_pack
from hivegames.files.saves import library
from hivegames.files.saves.keeper import Keeper
from hivegames.files.saves.record import Record
from hivegames.scenes.play.turns import TurnSession
from hivegames.scenes.saved.company import seated

VARIANTS = {"honeycombs": "shared", "beez": None, "nectar": None, "apiary": None}


def play_flat_out(record, path, report):
    """One byte is written for each move, as soon as it has been made."""
    session, rng = TurnSession(record, Worker(), Keeper(path)), random.Random(0)
    while session.match.result is None:
        session.skip()
        session.play(rng.choice(session.side.legal_moves))
        os.write(report, b".")
    time.sleep(60)


def kill_once(number):
    game = catalogue.GAMES[number % len(catalogue.GAMES)]
    pack = load_pack(catalogue.box(game))
    record = seated(Record.deal(pack, pack.box.setup(pack.components, 2, VARIANTS[game]), number))
    path, (reading, writing) = library.new_path(game), os.pipe()
    if (victim := os.fork()) == 0:
        try:
            play_flat_out(record, path, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as reports:
        made = len(reports.read(2))
        time.sleep(random.Random(number).uniform(0, 0.04))
        os.kill(victim, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL
        made += len(reports.read())
    opened, note, _ = library.open_save(path, catalogue.box)
    assert note is None and not opened.match.sealed
    assert Keeper(path).claim(), "a dead program still holds its game"
    return made - len(opened.match.steps)


if __name__ == "__main__":
    print(*map(kill_once, range(int(sys.argv[1]))))
