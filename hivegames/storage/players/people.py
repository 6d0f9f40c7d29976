"""Each person who has been entered."""

import json
import os
from sqlite3 import Connection
from typing import NamedTuple, get_args

from hivegames.core.parts import BEES, COLOURS
from hivegames.core.setup import Help
from hivegames.storage.database import Database
from hivegames.storage.players.progress import KINDS, GuestProgress, PersonProgress, Progress
from hivegames.storage.settings import HUMAN, SeatChoice, SettingsFile

MOST_PEOPLE = 60


class Person(NamedTuple):
    id: str
    name: str
    colour: str
    bee: str
    help: dict[str, Help]  # By variant.
    coach: bool

    def seat(self) -> SeatChoice:
        help_ = dict(self.help)
        return SeatChoice(HUMAN, self.colour, self.name, {}, help_, self.coach, self.id, self.bee)


class People:
    def __init__(self, database: Database, settings: SettingsFile) -> None:
        self._database, self._settings = database, settings

    def everyone(self) -> list[Person]:
        """In the order that they were entered."""
        return self._database.read(_everyone)

    def get(self, person: str) -> Person | None:
        return next((one for one in self.everyone() if one.id == person), None) if person else None

    def why_not_name(self, name: str, person: str = "") -> str | None:
        if not name:
            return "Type a name first."
        if any(
            one.name.casefold() == name.casefold() and one.id != person for one in self.everyone()
        ):
            return f"There is already a player called {name}."
        return None

    def add(self, name: str, colour: str, bee: str) -> Person:
        """The first takes over all that was learned, and the help that was chosen, until now."""
        settings, guests = self._settings.settings, GuestProgress(self._settings)

        def work(connection: Connection) -> tuple[Person, bool]:
            first = not connection.execute("SELECT 1 FROM people").fetchone()
            setups = settings.setups.values() if first else ()
            seats = [seat for one in setups for seat in [s for s in one.seats if s.is_person][:1]]
            help_ = {variant: level for seat in seats for variant, level in seat.help.items()}
            person = Person(
                os.urandom(8).hex(), name, colour, bee, help_, any(s.coach for s in seats)
            )
            connection.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?)", _row(person))
            learned = (
                (person.id, game, kind, one)
                for kind in (KINDS if first else ())
                for game, names in guests.by_game(kind).items()
                for one in names
            )
            connection.executemany("INSERT OR IGNORE INTO progress VALUES (?, ?, ?, ?)", learned)
            return person, first

        person, first = self._database.write(work)
        if first and self._database.is_kept:
            settings.learner = person.id
            guests.start_afresh()
        return person

    def change(self, person: Person) -> None:
        query = "UPDATE people SET name=?2, colour=?3, bee=?4, help=?5, coach=?6 WHERE id=?1"
        self._database.write(lambda connection: connection.execute(query, _row(person)).rowcount)

    def remove(self, person: str) -> None:
        """The games that they played still count for the others, with a nameless seat."""

        def work(connection: Connection) -> None:
            for query in (
                "DELETE FROM people WHERE id = ?",
                "DELETE FROM progress WHERE person = ?",
                "UPDATE seats SET person = '', name = '', score = 0, took = NULL WHERE person = ?",
            ):
                connection.execute(query, (person,))

        self._database.write(work)
        settings = self._settings.settings
        for seats in (settings.group, *(choices.seats for choices in settings.setups.values())):
            seats[:] = [seat for seat in seats if seat.person != person]
        self._settings.save()

    def progress(self, person: str) -> Progress:
        """The guests', for anyone who has no entry."""
        known = self.get(person)
        return PersonProgress(self._database, person) if known else GuestProgress(self._settings)

    def bring_up_to_date(self, seats: list[SeatChoice], with_help: bool = False) -> None:
        """With each person's name and bee as they are now. One who is unknown becomes a guest."""
        known = {one.id: one for one in self.everyone()} if any(s.person for s in seats) else {}
        for seat in seats:
            if person := known.get(seat.person):
                seat.name, seat.bee = person.name, person.bee
                if with_help:
                    seat.help, seat.coach = {**person.help}, person.coach
            else:
                seat.person = ""


def _row(person: Person) -> tuple[object, ...]:
    return (*person[:4], json.dumps(person.help), person.coach)


def _everyone(connection: Connection) -> list[Person]:
    """A value that makes no sense gives way to a default."""
    helps: dict[str, dict[str, Help]] = {}
    query = "SELECT people.id, key, value FROM people, json_each(help) WHERE json_valid(help)"
    for person, variant, level in connection.execute(query):
        if level in get_args(Help):
            helps.setdefault(person, {})[str(variant)] = level
    rows = connection.execute("SELECT id, name, colour, bee, coach FROM people ORDER BY rowid")
    return [
        Person(
            person,
            str(name),
            colour if colour in COLOURS else COLOURS[0],
            bee if bee in BEES else BEES[0],
            helps.get(person, {}),
            bool(coach),
        )
        for person, name, colour, bee, coach in rows
    ]
