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
from hivegames.session.seats import seated
from hivegames.session.turns import TurnSession
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import Record

VARIANTS = {"honeycombs": "shared", "beez": None, "nectar": None, "apiary": None}


def play_flat_out(record, path, report):
    """One byte is written for each move, as soon as it has been made."""
    session, rng = TurnSession(record, Worker(), Autosaver(path)), random.Random(0)
    while session.match.result is None:
        session.skip()
        session.port().play(rng.choice(session.port().seat_view.legal_moves))
        os.write(report, b".")
    time.sleep(60)


def kill_once(number):
    game = catalogue.GAMES[number % len(catalogue.GAMES)]
    pack = load_pack(catalogue.spec(game))
    record = seated(Record.deal(pack, pack.spec.setup(pack.components, 2, VARIANTS[game]), number))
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
    opened, note, _ = library.open_save(path, catalogue.spec)
    assert note is None and not opened.match.sealed
    assert Autosaver(path).claim(), "a dead program still holds its game"
    return made - len(opened.match.steps)


if __name__ == "__main__":
    print(*map(kill_once, range(int(sys.argv[1]))))
