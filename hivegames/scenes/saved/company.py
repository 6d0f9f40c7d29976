"""The seats of a saved game, made fit to sit in, and put into words."""

import dataclasses

from msgspec.structs import replace

from hivegames.bots.thinking import kinds_of_bot
from hivegames.core.box import Box
from hivegames.core.setup import Setup
from hivegames.core.words import listed
from hivegames.files.saves.layout import Header
from hivegames.files.saves.record import Record
from hivegames.files.settings import HUMAN, TEAM, Choices, SeatChoice
from hivegames.ui.seats import Seat
from hivegames.ui.theme import PLAYER_COLOURS


def choices_for(box: Box, setup: Setup, saved: Choices | None) -> Choices:
    """With none saved, or none that make sense, every seat is a person's."""
    kinds = (HUMAN, TEAM, *kinds_of_bot(box))
    if (
        saved
        and saved.variant == setup.variant
        and all(seat.kind in kinds for seat in saved.seats)
        and len({s.colour for s in saved.seats} & set(PLAYER_COLOURS)) == setup.players
        and len(saved.seats) == setup.players
    ):
        return saved
    colours = list(PLAYER_COLOURS)[: setup.players]
    return Choices(setup.variant, [SeatChoice(HUMAN, colour) for colour in colours])


def seated(record: Record) -> Record:
    choices = choices_for(record.pack.box, record.setup, record.company.choices)
    return dataclasses.replace(record, company=replace(record.company, choices=choices))


def standing(header: Header, seats: list[Seat]) -> str:
    """As in "Your turn against Marigold and Bumble", or "Bumble won, 40 to 31"."""
    summary = header.summary
    if summary.scores is not None:
        winners = listed(seat.name for n, seat in enumerate(seats) if n in summary.winners)
        scores = " to ".join(str(score).replace("-", "−") for score in sorted(summary.scores)[::-1])
        return f"{winners or 'Nobody'} won, {scores}" if seats[1:] else f"A score of {scores}"
    movers = [seat for n, seat in enumerate(seats) if n in summary.to_move]
    rivals = listed("you" if s.is_you else s.name for s in seats if s not in movers)
    if len(movers) == 1 and rivals and not header.company.heat:
        return f"{movers[0].possessive} turn against {rivals}"
    return f"{listed(seat.name for seat in seats)}, against the clock"
