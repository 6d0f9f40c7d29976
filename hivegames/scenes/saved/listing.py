"""What the title and the list of games say about a saved game."""

import time
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from hivegames import catalogue
from hivegames.core.text.words import abridged, count, listed
from hivegames.session.seats import Seat, choices_for, seats_in_retrospect
from hivegames.storage.file_names import readable
from hivegames.storage.players.people import People
from hivegames.storage.saves.layout import Header
from hivegames.storage.saves.library import Entry
from hivegames.storage.saves.record import shared_with_a_bot

_SHORT_NAME = 12  # A player's, so that the score has room.
_LONGEST_NAME = 61  # An edited file may hold more than can be typed.


class Listing(NamedTuple):
    entry: Entry
    title: str
    standing: str
    when: str
    seats: list[Seat]  # Empty if the game cannot be read.


def listing(entry: Entry, people: People | None = None) -> Listing:
    """With `people`, they go by the names that they have now."""
    header, then = entry.header, time.localtime(entry.saved)
    day = (
        "Today" if then[:3] == time.localtime()[:3] else time.strftime("%d %b %Y", then).lstrip("0")
    )
    when = f"{day}, {time.strftime('%H:%M', then)}" if entry.saved else ""
    if header is None or header.game not in catalogue.GAMES:
        return Listing(entry, "Cannot be opened", readable(entry.path.name), when, [])
    info = catalogue.info(header.game)
    choices = choices_for(header.setup, header.metadata.choices)
    if people:
        people.bring_up_to_date(choices.seats)
    seats = seats_in_retrospect(choices.seats, header.metadata.hand_overs)
    title = info.title if entry.finished else f"{info.title}, round {max(1, header.summary.round)}"
    pack = header.metadata.choices and PurePath(header.metadata.choices.pack).name
    metadata = header.metadata
    known = metadata.known_deal and not metadata.practice
    short = [replace(seat, name=abridged(seat.name, _SHORT_NAME)) for seat in seats]
    notes = [
        *["Practice"] * metadata.practice,
        *["Known deal"] * known,
        *[pack] * bool(pack),
    ]
    if metadata.name:
        title, notes = abridged(metadata.name, _LONGEST_NAME), [info.title, *notes]
    words = f"{', '.join(map(str, notes))}: " * bool(notes) + _standing(header, short)
    return Listing(entry, title, words, when, short)


def _standing(header: Header, seats: list[Seat]) -> str:
    """As in "Your turn against Marigold and Bumble", or "Bumble won, 40 to 31"."""
    summary = header.summary
    if summary.scores is not None:
        winners = listed(seat.name for n, seat in enumerate(seats) if n in summary.winners)
        scores = " to ".join(str(score).replace("-", "−") for score in sorted(summary.scores)[::-1])
        if header.stopped_at is not None:
            return f"Ended early at {scores}"
        if not seats[1:]:
            return f"A score of {scores}"
        if len(summary.winners) == len(seats):
            return f"A tie, {scores}"
        hints = sum(n for seat, n in enumerate(header.metadata.hints) if seat in summary.winners)
        by_bot = not shared_with_a_bot(header.metadata.hand_overs).isdisjoint(summary.winners)
        aids = [count(hints, "hint")] * bool(hints) + ["a bot’s help"] * by_bot
        helped = f" with {listed(aids)}" * bool(aids)
        return f"{winners or 'Nobody'} won{helped}, {scores}"
    movers = [seat for n, seat in enumerate(seats) if n in summary.to_move]
    rivals = listed(s.whom for s in seats if s not in movers)
    if len(movers) == 1 and rivals and not header.metadata.heat:
        return f"{movers[0].possessive} turn against {rivals}"
    names = listed(seat.name for seat in seats)
    return f"A race: {names}" if seats[1:] else f"{names}, against the clock"
