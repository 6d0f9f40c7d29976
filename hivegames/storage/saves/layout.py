"""The layout of a .hivesave file, which docs/saves.md describes."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from hivegames.core.setup import Setup
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.key_order import Order
from hivegames.storage.saves.record import PlayMetadata

FORMAT, SAVE_VERSION, SUFFIX = "hivesave", 3, ".hivesave"
MOST_BYTES, MOST_DEPTH, MOST_MOVES = 64_000_000, 100, 100_000

Whole = Annotated[int, Meta(ge=0)]
# Milliseconds since 1970, as far as every system can turn them into a date.
Moment = Annotated[int, Meta(ge=0, le=32_000_000_000_000)]


class Damaged(FileProblem):
    """It is not as it was written, so an earlier copy may serve instead."""

    def __init__(self, path: Path, how: str) -> None:
        super().__init__(path, f"is damaged, or is no saved game ({how})")


class Stamp(Struct):
    """What every version begins with."""

    format: str
    version: int


class Summary(Struct):
    """Enough for a list of games, without the rules."""

    round: int
    to_move: tuple[int, ...]
    scores: tuple[int, ...] | None  # None until the game is over.
    winners: tuple[int, ...]


class Header(Stamp, kw_only=True):
    game: str
    setup: Setup
    summary: Summary
    metadata: PlayMetadata = field(name="company")
    saved_at: Moment | None = None  # The first release did not write it.
    seed: int
    stopped_at: Whole | None


class SavedMove(Struct):
    seat: Whole
    text: str
    at: Whole
    events: Any  # All that it led to, rolls and draws included.


class Kept(Struct):
    """In place of a picture that is kept beside the saves."""

    hash: Annotated[str, Meta(pattern=r"^[0-9a-f]{40}\Z")]


class Save(Header, kw_only=True):
    components: Any
    sprites: dict[str, bytes | Kept]
    start: Any  # The state after the first `start_after` moves, from which the rest replay.
    start_after: Whole
    moves: list[SavedMove]
    state: Any
    checksum: int
    # The first release wrote neither.
    order: Order | None = None
    sorted_checksum: int | None = None
