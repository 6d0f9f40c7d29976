"""Who sits at the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hivegames.bots.bot import kinds_of_bot
from hivegames.core.parts import COLOURS
from hivegames.core.setup import Help, Setup
from hivegames.core.spec import AnyRulesSpec
from hivegames.core.text.words import listed
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import HUMAN, TEAM, Choices, SeatChoice

YOU = "You"
_BOT_NAMES = ("Clover", "Marigold", "Bumble", "Thistle", "Poppy", "Sorrel")
_ABOUT = {
    HUMAN: "Plays at this computer.",
    TEAM: "Several people who play as one.",
    "easy": "Good for a first game.",
    "normal": "Plays a fair game.",
    "hard": "Plays to win.",
    "expert": "Has taught itself. Few will beat it.",
}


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
    def whom(self) -> str:
        """The name, in mid-sentence."""
        return "you" if self.is_you else self.name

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


def kind_choices(spec: AnyRulesSpec, teams: bool) -> list[tuple[str, str, str]]:
    kinds = (HUMAN, *([TEAM] if teams else []), *spec.levels)
    return [(kind, kind_label(kind), _ABOUT.get(kind, "")) for kind in kinds]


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


def seat_choices(kinds: Iterable[str]) -> list[SeatChoice]:
    return [SeatChoice(*seat) for seat in zip(kinds, COLOURS, strict=False)]


def against_bots(variant: str, players: int, help_: Help | None = None) -> Choices:
    """One person, in the first seat."""
    seats = seat_choices([HUMAN, *["easy"] * (players - 1)])
    if help_:
        seats[0].help[variant] = help_
    return Choices(variant, seats)


def choices_for(spec: AnyRulesSpec, setup: Setup, saved: Choices | None) -> Choices:
    """With none saved, or none that make sense, every seat is a person's."""
    kinds = (HUMAN, TEAM, *kinds_of_bot(spec))
    if (
        saved
        and saved.variant == setup.variant
        and all(seat.kind in kinds for seat in saved.seats)
        and len({s.colour for s in saved.seats} & set(COLOURS)) == setup.players
        and len(saved.seats) == setup.players
    ):
        return saved
    return Choices(setup.variant, seat_choices([HUMAN] * setup.players))


def seated(record: Record) -> Record:
    choices = choices_for(record.pack.spec, record.setup, record.metadata.choices)
    return record.with_metadata(choices=choices)
