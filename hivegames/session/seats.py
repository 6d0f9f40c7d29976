"""Who sits at the table."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from hivegames.bots.bot import RANDOM, kinds_of_bot
from hivegames.core.parts import BEES, COLOURS
from hivegames.core.setup import HEAD_START, Help, Setup
from hivegames.core.spec import AnyRulesSpec
from hivegames.core.text.words import listed
from hivegames.storage.saves.record import HandOver, Record
from hivegames.storage.settings import HUMAN, TEAM, Choices, SeatChoice

YOU = "You"
# Each level is a family with one face. A second bot of a level is the next of its family.
_BOT_NAMES = {
    "easy": ("Marigold", "Mallow", "Myrtle", "Maple", "Mimosa", "Moss"),
    "normal": ("Bumble", "Briar", "Basil", "Birch", "Balsam", "Burdock"),
    "hard": ("Thistle", "Tansy", "Teasel", "Thyme", "Thorn", "Tulip"),
    "expert": ("Sorrel", "Sage", "Saffron", "Sedge", "Senna", "Sloe"),
    RANDOM: ("Poppy", "Pansy", "Phlox", "Peony", "Privet", "Plum"),
}
LEVELS = tuple(level for level in _BOT_NAMES if level != RANDOM)  # The weakest first.
_ABOUT = {
    HUMAN: "Plays here, or on a phone.",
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
    head_start: int = 0
    bee: str = ""  # A person's portrait. Blank for a guest's.

    @property
    def on_card(self) -> str:
        """The name, with any head start for all to see."""
        return f"{self.name} +{self.head_start}" if self.head_start else self.name

    @property
    def portrait(self) -> str:
        return portrait_of(self.kind, self.bee)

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


def _family(level: str) -> Sequence[str]:
    return _BOT_NAMES.get(level, _BOT_NAMES[RANDOM])


def bot_name(level: str) -> str:
    return _family(level)[0]


def portrait_of(kind: str, bee: str = "") -> str:
    if kind in (HUMAN, TEAM):
        return bee if bee in BEES else "guest"
    return f"bot-{kind if kind in _BOT_NAMES else RANDOM}"


def kind_icon(kind: str) -> str:
    return {HUMAN: "who", TEAM: "team"}.get(kind, "bot")


def kind_choices(spec: AnyRulesSpec, teams: bool) -> list[tuple[str, str, str]]:
    kinds = (HUMAN, *([TEAM] if teams else []), *spec.levels)
    names = {level: f"{bot_name(level)}. " for level in spec.levels}
    return [(kind, kind_label(kind), names.get(kind, "") + _ABOUT.get(kind, "")) for kind in kinds]


def default_name(choices: Sequence[SeatChoice], seat: int) -> str:
    choice = choices[seat]
    if not choice.is_person:
        family, taken = _family(choice.kind), {other.name for other in choices}
        free = [name for name in family if name not in taken or name == choice.name] or family
        earlier = sum(other.kind == choice.kind and not other.name for other in choices[:seat])
        return free[earlier % len(free)]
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
        plural, ahead = len(names) > 1 or is_you, choice.options.get(HEAD_START)
        ahead = ahead if isinstance(ahead, int) else 0
        seats.append(Seat(name, choice.colour, choice.kind, plural, is_you, ahead, choice.bee))
    return seats


def seats_in_retrospect(
    choices: Sequence[SeatChoice], hand_overs: Sequence[HandOver]
) -> list[Seat]:
    """A seat that began as a person's is still called theirs, though a bot finished for them."""
    began = {one.seat: one.was for one in reversed(hand_overs)}
    return seat_everyone(
        [
            replace(choice, kind=began[seat]) if began.get(seat) in (HUMAN, TEAM) else choice
            for seat, choice in enumerate(choices)
        ]
    )


def with_people_back(choices: Choices, hand_overs: Sequence[HandOver]) -> Choices:
    """Each seat that a person has ever had is theirs, so that they can play its turns again."""
    had = {one.seat: one.was for one in hand_overs if one.was in (HUMAN, TEAM)}
    seats = [replace(one, kind=had.get(seat, one.kind)) for seat, one in enumerate(choices.seats)]
    return replace(choices, seats=seats)


def seat_choices(kinds: Iterable[str]) -> list[SeatChoice]:
    return [SeatChoice(*seat) for seat in zip(kinds, COLOURS, strict=False)]


def against_bots(variant: str, players: int, help_: Help | None = None) -> Choices:
    """One person, in the first seat."""
    seats = seat_choices([HUMAN, *["easy"] * (players - 1)])
    if help_:
        seats[0].help[variant] = help_
    return Choices(variant, seats)


def choices_for(setup: Setup, saved: Choices | None, bots: Collection[str] = _BOT_NAMES) -> Choices:
    """With none saved, or none that make sense, every seat is a person's."""
    kinds = (HUMAN, TEAM, *bots)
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
    choices = choices_for(record.setup, record.metadata.choices, kinds_of_bot(record.pack.spec))
    for seat, ahead in zip(choices.seats, record.setup.head_starts, strict=True):
        seat.options = {HEAD_START: ahead} if ahead else {}
    return record.with_metadata(choices=choices)
