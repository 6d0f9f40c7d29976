"""The layout of players.sqlite, which docs/players.md describes."""

from hivegames.storage import folders
from hivegames.storage.database import Database

PLAYERS_VERSION = 1
_SCHEMA = """
CREATE TABLE people (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, colour TEXT NOT NULL, bee TEXT NOT NULL,
    help TEXT NOT NULL, coach INTEGER NOT NULL
);
CREATE TABLE progress (
    person TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (person, game, kind, name)
);
CREATE TABLE games (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, way TEXT NOT NULL, kind TEXT NOT NULL,
    ended_at REAL NOT NULL
);
CREATE INDEX games_by_time ON games (ended_at);
CREATE TABLE seats (
    game_id TEXT NOT NULL, seat INTEGER NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL,
    level TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER NOT NULL, took INTEGER,
    hints INTEGER NOT NULL, stood_in INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_person ON seats (person)
"""


def players_database() -> Database:
    path = folders.home() / "players.sqlite"
    return Database(path, _SCHEMA, PLAYERS_VERSION, "players and their records")
