"""Turns a game into a .hivesave."""

import time
from pathlib import Path

import msgspec

from hivegames.storage import atomic
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import checksums, layout
from hivegames.storage.saves.key_order import order_of
from hivegames.storage.saves.record import Record


def encode(record: Record) -> bytes:
    match, result = record.match, record.match.result
    scores = result.scores if result else None
    winners = result.winners if result and not result.given_up else ()
    save = layout.Save(
        format=layout.FORMAT,
        version=layout.SAVE_VERSION,
        game=record.pack.spec.name,
        setup=record.setup,
        summary=layout.Summary(match.round, match.to_move, scores, winners),
        metadata=record.metadata,
        saved_at=round(time.time() * 1000),
        seed=record.seed,
        components=record.pack.components,
        sprites=record.pictures,
        start=match.rewound(match.sealed).state,
        start_after=match.sealed,
        moves=[layout.SavedMove(*step.played, step.events) for step in match.steps],
        stopped_at=match.stopped and match.stopped.at,
        state=match.state,
        checksum=0,
        order=order_of(record.pack.components),
    )
    return msgspec.json.encode(checksums.signed(msgspec.to_builtins(save, str_keys=True)))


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
