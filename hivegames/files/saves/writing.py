"""Turns a game into a .hivesave."""

from pathlib import Path

import msgspec

from hivegames.files import atomic
from hivegames.files.problem import FileProblem
from hivegames.files.saves import layout
from hivegames.files.saves.record import Record


def encode(record: Record) -> bytes:
    match, result = record.match, record.match.result
    scores, winners = (result.scores, result.winners) if result else (None, ())
    save = layout.Save(
        layout.FORMAT,
        layout.SAVE_VERSION,
        record.pack.box.name,
        record.setup,
        layout.Summary(match.round, match.to_move, scores, winners),
        record.company,
        record.seed,
        record.pack.components,
        record.pictures,
        match.rewound(match.sealed).state,
        match.sealed,
        [layout.SavedMove(*step.played, step.events) for step in match.steps],
        match.stopped and match.stopped.at,
        match.state,
        checksum=0,
    )
    plain = msgspec.to_builtins(save, str_keys=True)
    return msgspec.json.encode(plain | {"checksum": layout.checksum(plain)})


def write_save(path: Path, record: Record, previous: Path | None = None) -> None:
    """Raises FileProblem, and then leaves whatever was there."""
    if len(record.match.steps) > layout.MOST_MOVES:
        raise FileProblem(path, f"cannot hold more than {layout.MOST_MOVES:,} moves")
    try:
        atomic.write(path, encode(record), previous)
    except (OSError, ValueError) as error:
        raise FileProblem(path, f"cannot be written ({reason(error)})") from None


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
