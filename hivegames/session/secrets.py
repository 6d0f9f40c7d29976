"""Who may see a secret at a screen that several people share. It is decided here alone."""

from collections.abc import Iterable

from hivegames.core.game import Event
from hivegames.storage.saves.record import Record


def seats_of_people(record: Record) -> set[int]:
    """Every seat that a person has sat in. A save may tell that only by the moves they made."""
    metadata, steps = record.metadata, record.match.steps
    seats = metadata.choices.seats if metadata.choices else []
    moved = (steps[place].seat for place in metadata.by_people if 0 <= place < len(steps))
    people = (index for index, seat in enumerate(seats) if seat.is_person)
    return {*metadata.people_seats, *moved, *people} & set(range(record.match.players))


class Secrets:
    def __init__(self, people_seats: Iterable[int], open_hands: bool) -> None:
        # It only grows, since whoever has left a seat may still be in the room.
        self.people_seats = set(people_seats)
        self.open_hands = open_hands
        self.peeking: int | None = None  # The seat whose owner has asked to look.
        self.on_phones: set[int] = set()  # Their owners see them there, and so never here.
        self.phones_used = False  # Then the others may be watching, even if one person plays.

    @property
    def sole_person(self) -> int | None:
        """The seat of the only person who has ever sat at this game, if there is just one."""
        return (
            min(self.people_seats) if len(self.people_seats) == 1 and not self.phones_used else None
        )

    def are_shown(self, seat: int) -> bool:
        return self.open_hands or seat in {self.sole_person, self.peeking} - self.on_phones

    def may_tell(self, event: Event) -> bool:
        """The log outlasts a peek, so it trusts none."""
        return event.seen_by(self.sole_person)

    def told_seats(self, players: int) -> list[int]:
        """Those whose secrets the log may count on."""
        return [seat for seat in range(players) if self.open_hands or seat == self.sole_person]

    def are_new_to_people(self, seat: int) -> bool:
        """Whether taking this seat would show what no person has had the right to see."""
        return not self.open_hands and seat not in self.people_seats
