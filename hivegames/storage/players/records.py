"""The finished games. They owe nothing to the saves, and each is kept once."""

import itertools
from collections.abc import Collection, Iterator, Mapping
from sqlite3 import Connection, Cursor
from typing import Literal, NamedTuple

from hivegames.storage.database import Database

GameKind = Literal["counted", "practice", "known deal", "handicap", "ended early"]
EARNEST = ("counted", "handicap")  # The kinds that earn badges, and count in the tally.
_EVENING_GAP = 6 * 3600  # Seconds without a finished game, after which a new tally begins.
_GAMES = """
SELECT games.id, game, way, kind, ended_at, person, name, level, score, won, took, hints, stood_in
FROM games JOIN seats ON game_id = games.id {} ORDER BY ended_at DESC, games.id, seat
"""


class Finish(NamedTuple):
    """One seat's."""

    person: str  # Blank for a guest or a bot.
    name: str
    level: str  # Blank if a person has ever had the seat.
    score: int
    won: bool
    took: int | None  # Milliseconds, for a race that this seat finished.
    hints: int
    stood_in: bool  # Both a person and a bot have played the seat.

    @property
    def who(self) -> tuple[str, ...]:
        """A guest is known by name."""
        return (self.person,) if self.person else (self.level, self.name.casefold())


class FinishedGame(NamedTuple):
    id: str
    game: str
    way: str  # Scores and times are compared only within one, such as "Race, 7 tiles".
    kind: GameKind
    ended_at: float
    seats: tuple[Finish, ...]


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def are_kept(self) -> bool:
        return self._database.is_kept

    def has(self, game_id: str) -> bool:
        query = "SELECT 1 FROM games WHERE id = ?"
        return self._database.read(lambda c: bool(c.execute(query, (game_id,)).fetchone()))

    def add(
        self, game: FinishedGame, badges: Mapping[int, Collection[str]]
    ) -> dict[int, list[str]]:
        """A game's first ending stands. Returns those of the seats' `badges` that are new."""

        def work(connection: Connection) -> dict[int, list[str]]:
            run = connection.execute
            if not run("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?)", game[:5]).rowcount:
                return {}
            known, new = {row[0] for row in run("SELECT id FROM people")}, dict[int, list[str]]()
            for seat, one in enumerate(game.seats):
                row = (game.id, seat, *(one if one.person in known else one._replace(person="")))
                run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
                for badge in badges.get(seat, ()) if one.person in known else ():
                    earned = (one.person, game.game, badge)
                    if run(
                        "INSERT OR IGNORE INTO progress VALUES (?, ?, 'badge', ?)", earned
                    ).rowcount:
                        new.setdefault(seat, []).append(badge)
            return new

        return self._database.write(work)

    def games_of(self, person: str) -> list[FinishedGame]:
        """The latest first."""
        query = _GAMES.format("WHERE games.id IN (SELECT game_id FROM seats WHERE person = ?)")
        return self._database.read(lambda c: [*_games(c.execute(query, (person,)))])

    def badges_of(self, person: str) -> set[tuple[str, str]]:
        """Each by its game and its name."""
        query = "SELECT game, name FROM progress WHERE person = ? AND kind = 'badge'"
        return self._database.read(lambda connection: {*connection.execute(query, (person,))})

    def tonight(self, now: float) -> list[FinishedGame]:
        """Back to the last long break."""

        def work(connection: Connection) -> list[FinishedGame]:
            since = now
            for (ended_at,) in connection.execute("SELECT ended_at FROM games ORDER BY 1 DESC"):
                if since - ended_at > _EVENING_GAP:
                    break
                since = min(since, ended_at)
            query = _GAMES.format("WHERE ended_at BETWEEN ? AND ?")
            return [*_games(connection.execute(query, (since, now)))]

        return self._database.read(work)


def _games(rows: Cursor) -> Iterator[FinishedGame]:
    for head, seats in itertools.groupby(rows, lambda row: row[:5]):
        yield FinishedGame._make((*head, tuple(Finish._make(row[5:]) for row in seats)))
