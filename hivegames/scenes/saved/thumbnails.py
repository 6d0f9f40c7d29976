"""Small pictures of saved games. Each is drawn from the save, so that it shows no secret."""

import contextlib
import io

import pygame
from pygame import Surface

from hivegames import catalogue
from hivegames.files import atomic
from hivegames.files.problem import FileProblem
from hivegames.files.saves import library
from hivegames.files.saves.library import Entry
from hivegames.files.saves.reading import read_save
from hivegames.scenes.play.secrets import seats_of_people
from hivegames.scenes.saved.company import seated
from hivegames.scenes.still import Still
from hivegames.ui import art, theme
from hivegames.ui.canvas import Canvas

_SIZE = (640, 334)


def thumbnail(entry: Entry, like: Canvas) -> Surface | None:
    """None if the save cannot be read."""
    kept = library.thumbnail(entry.path)
    with contextlib.suppress(OSError, pygame.error):
        if kept.stat().st_mtime > entry.path.stat().st_mtime:
            return pygame.image.load(kept)
    try:
        record = seated(read_save(entry.path, catalogue.box, replay=False))
    except FileProblem:
        return None
    choices = record.company.choices
    assert choices is not None
    people = seats_of_people(record)
    still = Still(record.pack, choices, record.match, min(people, default=0))
    racing = record.pack.box.variant(record.setup.variant).racing
    unseen = len(people) != 1 or racing
    still.covered = unseen and record.match.result is None
    table = still.draw(like)[0].painted()
    bar = like.pixels(theme.BAR_HEIGHT)
    picture = art.covering(table.subsurface((0, bar, table.width, table.height - bar)), _SIZE)
    with contextlib.suppress(OSError, pygame.error):
        pygame.image.save(picture, file := io.BytesIO(), "jpg")
        atomic.write(kept, file.getvalue(), flush=False)
    return picture
