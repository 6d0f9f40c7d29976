"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from hivegames.core.words import listed
from hivegames.files.settings import HUMAN, TEAM, SeatChoice

YOU = "You"
_BOT_NAMES = ("Clover", "Marigold", "Bumble", "Thistle", "Poppy", "Sorrel")


@dataclass
class Seat:
    name: str
    colour: str
    kind: str  # HUMAN, TEAM or a bot's level. It can change in mid-game.
    plural: bool = False  # "You" and teams take the plural of a verb.
    is_you: bool = False  # The only person, spoken to as "You". With company, that is just a name.

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, TEAM)

    @property
    def possessive(self) -> str:
        return "Your" if self.is_you else f"{self.name}’s"

    @property
    def whose(self) -> str:
        """The possessive, in mid-sentence."""
        return "your" if self.is_you else self.possessive

    @property
    def level(self) -> str:
        """As in "Easy bot". Blank for a person."""
        return "" if self.is_person else kind_label(self.kind)

    def does(self, verb: str, singular: str | None = None) -> str:
        """As in "You win" and "Bumble wins"."""
        return f"{self.name} {verb if self.plural else singular or verb + 's'}"


def kind_label(kind: str) -> str:
    return {HUMAN: "Person", TEAM: "Team"}.get(kind, f"{kind.title()} bot")


def kind_icon(kind: str) -> str:
    return {HUMAN: "who", TEAM: "team"}.get(kind, "bot")


def default_name(choices: Sequence[SeatChoice], seat: int) -> str:
    choice = choices[seat]
    if not choice.is_person:
        return _BOT_NAMES[seat]
    if choice.kind == TEAM:
        return f"Team {choice.colour.title()}"
    alone = sum(other.is_person for other in choices) == 1
    return YOU if alone else choice.colour.title()


def seat_everyone(choices: Sequence[SeatChoice]) -> list[Seat]:
    seats = []
    for index, choice in enumerate(choices):
        parts = choice.name.split(",") if choice.kind == TEAM else [choice.name]
        names = [part.strip() for part in parts if part.strip()]
        default = default_name(choices, index)
        name = listed(names, "&") or default
        is_you = name == default == YOU
        seats.append(Seat(name, choice.colour, choice.kind, len(names) > 1 or is_you, is_you))
    return seats
