"""Kills a process as it ends a game and writes the record, and then starts afresh, over and over.

It forks, so it runs in a process of its own. It prints how each game's record came to be there.
"""

import functools
import os
import random
import signal
import sys
import time

import filelock  # noqa: F401 (or each victim would import it)

from hivegames import catalogue
from hivegames.bots.worker import Worker
from hivegames.scenes.recording import record_saved_game
from hivegames.session.finishing import Finishing
from hivegames.session.turns import TurnSession
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.players.layout import players_database
from hivegames.storage.players.people import People
from hivegames.storage.players.records import Records
from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.index import SaveIndex
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import Choices, SettingsFile

PACK, FEATS = load_pack(catalogue.spec("beez")), catalogue.teacher("beez").feats


def end_the_game(record, move, path, report):
    """It reports when the last move is to be made, when that is saved, and when it is recorded."""
    session = TurnSession(record, Worker(), Autosaver(path))
    session.keep()
    session.save_now()
    os.write(report, b".")
    session.play(move.seat, move.move)
    session.save_now()
    os.write(report, b".")
    Finishing(session.record(), FEATS, time.time()).keep(Records(players_database()))
    os.write(report, b".")
    time.sleep(60)


def kill_once(number, people):
    rng, choices = random.Random(number), Choices("standard", [person.seat() for person in people])
    record = Record.deal(PACK, PACK.spec.setup(PACK.components, 2), number, choices)
    match = record.match
    while match.result is None:
        match.play(seat := match.to_move[0], rng.choice(match.seat_view(seat).legal_moves))
    last, scores = match.steps[-1], match.result.scores
    match.undo()
    path, (reading, writing) = library.new_path("beez"), os.pipe()
    if (victim := os.fork()) == 0:
        try:
            end_the_game(record, last, path, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as reports:
        stage = sum(len(reports.read(1)) for _ in range(1 + number % 3))
        time.sleep(rng.uniform(0, 0.004) * (number % 2))
        os.kill(victim, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL
        stage += len(reports.readall())

    records = Records(database := players_database())
    kept = records.has(f"beez/{number}")
    assert kept or stage < 3
    SaveIndex(functools.partial(record_saved_game, records)).check_all()
    found = [game for game in records.games_of(people[0].id) if game.id == f"beez/{number}"]
    finished = library.entry(path).finished
    assert [tuple(seat.score for seat in game.seats) for game in found] == [scores] * finished
    assert database.notice is None and (finished or stage < 2)
    return "kept" if kept else "recovered" if finished else "unfinished"


if __name__ == "__main__":
    known = People(players_database(), SettingsFile())
    pair = [known.add("Ann", "amber", "chef"), known.add("Ben", "sky", "bow")]
    print(*(kill_once(number, pair) for number in range(int(sys.argv[1]))))
