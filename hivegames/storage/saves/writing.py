"""Turns a game into a .hivesave."""

import time
from pathlib import Path

import msgspec

from hivegames.storage import atomic
from hivegames.storage.packs.scratch import digest
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import checksums, layout, pictures
from hivegames.storage.saves.key_order import order_of
from hivegames.storage.saves.record import Record


def encode(record: Record, whole: bool = True) -> bytes:
    """Unless it is to be `whole`, it only names its pictures."""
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
        sprites={
            name: data if whole else layout.Kept(digest(data))
            for name, data in record.pack.pictures.items()
        },
        start=match.rewound(match.sealed).state,
        start_after=match.sealed,
        moves=[layout.SavedMove(*step.played, step.events) for step in match.steps],
        stopped_at=match.stopped and match.stopped.at,
        state=match.state,
        checksum=0,
        order=order_of(record.pack.components),
    )
    return msgspec.json.encode(checksums.signed(msgspec.to_builtins(save, str_keys=True)))


def write(path: Path, record: Record, previous: Path | None, whole: bool) -> None:
    """Raises OSError."""
    with pictures.kept_for(path, {} if whole else record.pack.pictures):
        atomic.write(path, encode(record, whole), previous)


def write_save(
    path: Path, record: Record, previous: Path | None = None, whole: bool = True
) -> None:
    """Raises FileProblem, and then leaves whatever was there."""
    if len(record.match.steps) > layout.MOST_MOVES:
        raise FileProblem(path, f"cannot hold more than {layout.MOST_MOVES:,} moves")
    try:
        write(path, record, previous, whole)
    except (OSError, ValueError) as error:
        raise FileProblem(path, f"cannot be written ({reason(error)})") from None


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
