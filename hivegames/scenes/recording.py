"""Brings a finished game from its save into the records, if the program was stopped between."""

import contextlib

from hivegames import catalogue
from hivegames.storage.players.records import Records
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.reading import read_save


def record_saved_game(records: Records, entry: library.Entry) -> bool:
    """False if it must be tried again."""
    from hivegames.session.finishing import Finishing  # Late, for a quicker start.
    from hivegames.session.seats import seated

    assert entry.header is not None
    if (game_id := entry.header.metadata.game_id) and not records.has(game_id):
        with contextlib.suppress(FileProblem):
            record = seated(read_save(entry.path, catalogue.spec, replay=False))
            if record.match.result:  # Another window may have taken its last move back.
                feats = catalogue.teacher(record.pack.spec.name).feats
                Finishing(record, feats, entry.saved).keep(records)
    return records.are_kept
