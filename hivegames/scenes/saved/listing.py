"""What the title and the list of games say about a saved game."""

import time
from pathlib import PurePath
from typing import NamedTuple

from hivegames import catalogue
from hivegames.files.file_names import readable
from hivegames.files.saves.library import Entry
from hivegames.scenes.saved.company import choices_for, standing
from hivegames.ui.seats import Seat, seat_everyone


class Listing(NamedTuple):
    entry: Entry
    title: str
    standing: str
    when: str
    seats: list[Seat]  # Empty if the game cannot be read.


def listing(entry: Entry) -> Listing:
    header, then = entry.header, time.localtime(entry.saved)
    day = (
        "Today" if then[:3] == time.localtime()[:3] else time.strftime("%d %b %Y", then).lstrip("0")
    )
    when = f"{day}, {time.strftime('%H:%M', then)}" if entry.saved else ""
    if header is None or header.game not in catalogue.GAMES:
        return Listing(entry, "Cannot be opened", readable(entry.path.name), when, [])
    box = catalogue.box(header.game)
    seats = seat_everyone(choices_for(box, header.setup, header.company.choices).seats)
    title = box.title if entry.finished else f"{box.title}, round {max(1, header.summary.round)}"
    pack = header.company.choices and PurePath(header.company.choices.pack).name
    notes = [*["Practice"] * header.company.practice, *[pack] * bool(pack)]
    words = "".join(f"{note}: " for note in notes) + standing(header, seats)
    return Listing(entry, title, words, when, seats)
