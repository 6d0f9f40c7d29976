"""The lessons that somebody has done, the tips that they have seen and the puzzles solved."""

from abc import ABC, abstractmethod
from typing import Literal, get_args

from hivegames.storage.database import Database
from hivegames.storage.settings import SettingsFile

Kind = Literal["lesson", "tip", "puzzle"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Progress(ABC):
    @abstractmethod
    def by_game(self, kind: Kind) -> dict[str, list[str]]: ...

    @abstractmethod
    def _add(self, game: str, kind: Kind, name: str) -> None: ...

    @abstractmethod
    def start_afresh(self) -> None: ...

    def has(self, game: str, kind: Kind, name: str) -> bool:
        return name in self.by_game(kind).get(game, ())

    def add(self, game: str, kind: Kind, name: str) -> None:
        if not self.has(game, kind, name):
            self._add(game, kind, name)


class GuestProgress(Progress):
    """All guests share it. It is in the settings."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file

    def by_game(self, kind: Kind) -> dict[str, list[str]]:
        settings = self._file.settings
        if kind == "lesson":
            return settings.lessons_done
        return settings.tips_seen if kind == "tip" else settings.puzzles_solved

    def _add(self, game: str, kind: Kind, name: str) -> None:
        self.by_game(kind).setdefault(game, []).append(name)
        self._file.save()

    def start_afresh(self) -> None:
        for kind in KINDS:
            self.by_game(kind).clear()
        self._file.save()


class PersonProgress(Progress):
    """It is read once, since a frame may ask."""

    def __init__(self, database: Database, person: str) -> None:
        self._database, self._person = database, person
        self._known: dict[str, dict[str, list[str]]] = {}
        query = "SELECT kind, game, name FROM progress WHERE person = ? ORDER BY rowid"
        for kind, game, name in database.read(lambda c: c.execute(query, (person,)).fetchall()):
            self._known.setdefault(kind, {}).setdefault(game, []).append(name)

    def by_game(self, kind: Kind) -> dict[str, list[str]]:
        return self._known.setdefault(kind, {})

    def _add(self, game: str, kind: Kind, name: str) -> None:
        self.by_game(kind).setdefault(game, []).append(name)
        query = "INSERT OR IGNORE INTO progress SELECT id, ?, ?, ? FROM people WHERE id = ?"
        self._database.write(lambda c: c.execute(query, (game, kind, name, self._person)).rowcount)

    def start_afresh(self) -> None:
        """Badges stay."""
        self._known = {}
        query = "DELETE FROM progress WHERE person = ? AND kind IN (?, ?, ?)"
        self._database.write(lambda c: c.execute(query, (self._person, *KINDS)).rowcount)
