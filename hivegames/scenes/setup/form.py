"""The setup's choices, kept valid as they are edited."""

import copy
import os
from collections.abc import Sequence
from typing import cast

from hivegames import catalogue
from hivegames.bots.bot import kinds_of_bot
from hivegames.core.parts import COLOURS
from hivegames.core.setup import Help, Option, Setup, Value, Variant
from hivegames.session.seats import seat_choices
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.settings import HUMAN, TEAM, Choices, SeatChoice

_FIRST_BOT = "easy"


class Form:
    def __init__(self, pack: Pack, remembered: Choices | None = None) -> None:
        self.spec = pack.spec
        self.choices = copy.deepcopy(remembered) or Choices("", [])
        self._is_new = remembered is None
        self.use(pack)
        self._removed: list[SeatChoice] = []  # They come back, with what was typed in them.
        self.unknown: list[str] = []  # Remembered values that this game does not have.
        self._mend()

    @classmethod
    def with_seats(cls, pack: Pack, variant: str, kinds: Sequence[str]) -> "Form":
        return cls(pack, Choices(variant, seat_choices(kinds)))

    @property
    def variant(self) -> Variant:
        return self.spec.variant(self.choices.variant)

    @property
    def seats(self) -> list[SeatChoice]:
        """The seats in play. Others are kept, in case a variant with room for them is picked."""
        return self.choices.seats[: self.variant.players[-1]]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def options(self) -> tuple[Option, ...]:
        return self.spec.options(self.pack.components, self.variant.name, len(self.seats))

    @property
    def help(self) -> Option | None:
        """What each person may choose from, with these options."""
        chosen = (c for one in self.options for c in one.choices if c.value == self.value(one))
        return self.variant.help if all(choice.allows_help for choice in chosen) else None

    @property
    def can_be_coached(self) -> bool:
        return not self.variant.racing and catalogue.spec(self.spec.name).forecaster is not None

    def help_of(self, seat: int) -> Help:
        assert self.variant.help is not None
        chosen = self.seats[seat].help.get(self.variant.name)
        offered = self.help and self.seats[seat].is_person and self.help.allows(chosen)
        return cast(Help, chosen if offered else self.variant.help.default)

    def set_help(self, seat: int, level: Help) -> None:
        self.seats[seat].help[self.variant.name] = level

    def value(self, option: Option, seat: int | None = None) -> Value:
        value = self._store(seat).get(self._key(option))
        if value is not None and option.allows(value):
            return value
        numbers = [choice.value for choice in option.choices if isinstance(choice.value, int)]
        if isinstance(value, int) and numbers:  # Such as 26 tiles each, once a third seat joins.
            return min(numbers, key=lambda number: abs(number - value))
        return option.default if option.first_offer is None else option.first_offer

    def set_value(self, option: Option, seat: int | None, value: Value) -> None:
        self._store(seat)[self._key(option)] = value

    def use(self, pack: Pack) -> None:
        self.pack = pack
        built_in = pack.folder == folders.DATA / pack.spec.name
        self.choices.pack = "" if built_in else os.path.realpath(pack.folder)

    def pick_variant(self, name: str) -> None:
        self.choices.variant = name
        self._mend()

    def set_kind(self, seat: int, kind: str) -> None:
        self.seats[seat].kind = kind

    def set_colour(self, seat: int, colour: str) -> None:
        """Whoever had that colour gets this seat's old one."""
        for other in self.choices.seats:
            if other.colour == colour:
                other.colour = self.seats[seat].colour
        self.seats[seat].colour = colour

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.spec.players[-1]

    def add_bot(self) -> None:
        self._make_room(len(self.people))
        self._add_seat()

    @property
    def bot_to_give_way(self) -> int | None:
        """To a new person: if the table is full, or it was only there to make up the numbers."""
        bots = [n for n, one in enumerate(self.seats) if not one.is_person]
        lone = (len(bots), len(self.seats)) == (1, 2)
        return bots[-1] if bots and (self.is_full or lone) else None

    def add_person(self, seat: SeatChoice) -> bool:
        """False if every seat has a person. One with a name replaces a guest with none."""
        seats = self.seats
        nameless = [n for n, one in enumerate(seats) if one.kind == HUMAN and not one.name.strip()]
        if seat.name and nameless:
            place = nameless[0]
        elif (bot := self.bot_to_give_way) is not None:
            place = bot
        elif self.is_full:
            return False
        else:
            self._make_room(len(self.people) + 1)
            place = len(self.seats)
            self.choices.seats.insert(place, SeatChoice(HUMAN, self._free_colour()))
        wanted, seat.colour = seat.colour, self.seats[place].colour
        self.choices.seats[place] = seat
        if wanted and not any(one.person and one.colour == wanted for one in self.choices.seats):
            self.set_colour(place, wanted)
        return True

    def seat_group(self, group: Sequence[SeatChoice]) -> list[SeatChoice]:
        """Those who played last, in any game. Returns the people for whom there is no room.

        Somebody who played alone meets the bots that were last chosen for this game.
        """
        group, old = copy.deepcopy([*group]), self.seats
        people = [seat for seat in group if seat.is_person]
        if not people or [*map(_who, group)] == [*map(_who, old)]:
            return []
        if len(people) == 1:
            group = [seat for seat in old if not seat.is_person]
            group.insert(min(self.people, default=0), people[0])
        most = self.spec.players[-1]
        while len(group) > most:
            group.remove(max(reversed(group), key=lambda seat: not seat.is_person))
        for seat in group:
            same = next((one for one in old if _who(one) == _who(seat)), SeatChoice("", ""))
            seat.options, seat.help, seat.coach = {**same.options}, {**same.help}, same.coach
        self.seat_these(group)
        if self._is_new:
            self.pick_variant(self.spec.usual_variant(len(self.seats), len(self.people)))
        return people[most:]

    def seat_these(self, seats: list[SeatChoice]) -> None:
        self.choices.seats = seats
        if len(seats) not in self.variant.players:
            number, people = max(len(seats), 2), sum(seat.is_person for seat in seats)
            self.choices.variant = self.spec.usual_variant(number, people)
        self._mend()

    def _make_room(self, people: int) -> None:
        """If the variant is full, it gives way to one with room."""
        seats = len(self.seats) + 1
        self._set_aside_spare_seats()
        if seats > self.variant.players[-1]:
            self.choices.variant = self.spec.usual_variant(seats, people)

    def _add_seat(self, bot: bool = True) -> None:
        waiting = [seat for seat in self._removed if not (seat.person or (bot and seat.is_person))]
        seat = waiting[-1] if waiting else SeatChoice(_FIRST_BOT, "")
        self._removed = [one for one in self._removed if one is not seat]
        if not seat.colour or any(seat.colour == other.colour for other in self.choices.seats):
            seat.colour = self._free_colour()
        self.choices.seats.append(seat)

    def remove_seat(self, seat: int) -> None:
        """A variant that needs more gives way to one that does not, or else gets a bot."""
        self._set_aside_spare_seats()
        self._removed.append(self.choices.seats.pop(seat))
        if len(self.seats) < self.variant.players[0]:
            alone = [SeatChoice(HUMAN, "")] * (not self.people)
            self.seat_these(alone + self.choices.seats)

    def _set_aside_spare_seats(self) -> None:
        while len(self.choices.seats) > len(self.seats):
            self._removed.append(self.choices.seats.pop())

    def snapshot(self) -> Choices:
        """The choices for one game, safe from further editing."""
        choices = copy.deepcopy(self.choices)
        del choices.seats[len(self.seats) :]
        for index, seat in enumerate(choices.seats):
            seat.help = {self.variant.name: self.help_of(index)} if self.variant.help else {}
            seat.options = {
                one.name: self.value(one, index) for one in self.options if one.per_seat
            }
            seat.coach &= self.can_be_coached
        choices.side_by_side &= self.variant.racing and len(self.people) > 1
        return choices

    def setup(self) -> Setup:
        seats = range(len(self.seats))
        values = {
            option.name: [self.value(option, s) for s in seats]
            if option.per_seat
            else self.value(option)
            for option in self.options
        }
        return self.spec.setup(self.pack.components, len(seats), self.variant.name, values)

    def _key(self, option: Option) -> str:
        """A seat keeps one set of options for all variants, and a race's head start is in tiles."""
        apart = option.per_seat and not self.variant.racing
        return f"{option.name} {self.variant.name}" if apart else option.name

    def _store(self, seat: int | None) -> dict[str, Value]:
        if seat is None:
            return self.choices.options.setdefault(self.variant.name, {})
        return self.seats[seat].options

    def _free_colour(self) -> str:
        taken = {seat.colour for seat in self.choices.seats}
        return next(colour for colour in COLOURS if colour not in taken)

    def _mend(self) -> None:
        """Remembered choices may not suit these components, or may have been edited by hand."""
        choices, spec = self.choices, self.spec
        if choices.variant not in [variant.name for variant in spec.variants]:
            if choices.variant:
                self.unknown.append(f"the variant “{choices.variant}”")
            choices.variant = spec.usual_variant(2, 1)
        given, choices.seats = choices.seats[: spec.players[-1]], []
        for seat in given or [SeatChoice(HUMAN, "")]:
            if seat.kind not in (HUMAN, TEAM, *kinds_of_bot(spec)):
                self.unknown.append(f"the bot level “{seat.kind}”")
                seat.kind = _FIRST_BOT
            if seat.colour not in COLOURS or any(seat.colour == s.colour for s in choices.seats):
                seat.colour = self._free_colour()
            choices.seats.append(seat)
        while len(choices.seats) < self.variant.players[0]:
            self._add_seat(bot=False)


def _who(seat: SeatChoice) -> tuple[str, ...]:
    return (seat.person,) if seat.person else (seat.kind, seat.name)
