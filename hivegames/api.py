"""The public Match. It wraps the core's, so that nothing more than this has to keep working."""

import dataclasses
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from hivegames import catalogue
from hivegames.bots.bot import Bot, kinds_of_bot
from hivegames.core import match as core
from hivegames.core.chance import stream
from hivegames.core.refusal import Refusal
from hivegames.core.seat_view import SeatView
from hivegames.core.text.words import listed
from hivegames.storage.packs.pack import fresh_seed, load_pack
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import write_save


class Result(NamedTuple):
    scores: list[int]
    winners: list[int]


class Match:
    """A game being played. Seats count from 0. Get one from `new_match` or `load_match`."""

    def __init__(self, record: Record) -> None:
        self._record, self._match = record, record.match
        # The latest listing: its state, its seat and its moves, which need no second check.
        self._listed: tuple[object, int, list[Any]] = (None, 0, [])

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now: several in a race, none once the game is over."""
        match = self._match
        return [*match.game.to_move(match.state)]

    @property
    def result(self) -> Result | None:
        """The `scores` and `winners`, once the game is over."""
        result = self._match.game.result(self._match.state)
        return None if result is None else Result(list(result.scores), list(result.winners))

    @property
    def history(self) -> list[core.Played]:
        """The moves so far, each with `seat`, `text` and `at`."""
        return [step.played for step in self._match.steps]

    def legal_moves(self, seat: int) -> list[Any]:
        """The moves that this seat may make. `str(move)` is a move's text."""
        moves = self._match.legal_moves(seat)
        self._listed = (self._match.state, seat, moves)
        return list(moves)

    def refusal(self, seat: int, move: object) -> Refusal | None:
        """None if the move (or its text) is legal; else its `rule`, `message` and `spots`."""
        refusal = self._match.refusal(seat, move)
        return refusal and refusal.plain()

    def play(self, seat: int, move: object, at: int | None = None) -> None:
        """Makes a move, or raises IllegalMove and changes nothing.

        `at` is the race clock in milliseconds, by default that of the last move.
        """
        if at is None and self._was_listed(seat, move):
            self._match.make(seat, move, self._match.clock)
        else:
            self._match.play(seat, move, at)

    def suggest(self, seat: int, level: str = "normal", seed: int | None = None) -> list[Any]:
        """The moves that a bot of this level would make next, from that seat's view alone.

        They end no later than the first that reveals anything or passes the decision.
        """
        pack, seat_view = self._record.pack, self._match.seat_view(seat)
        if level not in (levels := kinds_of_bot(pack.spec)):
            raise ValueError(f"there is no level {level!r}: choose {listed(levels, 'or')}")
        if not seat_view.to_move:
            raise ValueError(f"seat {seat} is not to move")
        if seed is not None and type(seed) is not int:
            raise ValueError(f"seed must be a whole number, not {seed!r}")
        rng = stream("suggest", fresh_seed() if seed is None else seed)
        ahead = SeatView.made_up(seat_view.game, seat_view.view, seat, rng)
        moves = Bot(pack.spec, pack.components, level).plan(ahead, rng)
        for made, move in enumerate(moves, 1):
            after = ahead.supposing(move)
            if after is None or not after.to_move:
                return moves[:made]
            ahead = after
        return moves

    def view(self, seat: int) -> dict[str, Any]:
        """All that this seat may know, as plain JSON-ready data."""
        view: dict[str, Any] = msgspec.json.decode(
            msgspec.json.encode(self._match.seat_view(seat).view)
        )
        return view

    def undo(self) -> None:
        """Takes back the last move, whatever it revealed. Raises ValueError if there is none."""
        self._match.undo()

    def copy(self) -> "Match":
        """An independent match with the same past and the same chance to come."""
        return Match(dataclasses.replace(self._record, match=self._match.copy()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .hivesave, whole or not at all. Raises FileProblem."""
        write_save(_path(path), self._record)

    def _was_listed(self, seat: int, move: object) -> bool:
        state, listed_for, moves = self._listed
        if state is self._match.state and type(seat) is int and seat == listed_for:
            for one in moves:
                if one is move:
                    return True
        return False


def new_match(
    game: str,
    players: int,
    variant: str | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: str | os.PathLike[str] | None = None,
) -> Match:
    """Sets up a game. A bad argument raises ValueError, and a bad pack FileProblem."""
    spec = catalogue.spec(game)
    if not isinstance(pack, str | os.PathLike | None):
        raise ValueError(f"pack must be the path of a folder, or None, not {pack!r}")
    opened = load_pack(spec, pack)
    setup = spec.setup(opened.components, players, variant, options)
    return Match(Record.deal(opened, setup, fresh_seed() if seed is None else seed))


def load_match(path: str | os.PathLike[str]) -> Match:
    """Opens a saved game, from Python or from the table. A bad file raises FileProblem."""
    record = read_save(_path(path), catalogue.spec)
    # The heats of a race are the table's. Here it goes on from the moves that were seen.
    return Match(record.with_metadata(heat=None))


def _path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must be the path of a file, not {path!r}")
    return Path(path)
