"""Small pictures of saved games. Each is drawn from the save, so that it shows no secret."""

import contextlib
import io

import pygame
from pygame import Surface

from hivegames import catalogue
from hivegames.scenes.offscreen_table import OffscreenTable
from hivegames.session.base import Session
from hivegames.session.seats import seated
from hivegames.session.secrets import seats_of_people
from hivegames.storage import atomic
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.library import Entry
from hivegames.storage.saves.reading import read_save
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import art, theme

_SIZE = (640, 334)


def thumbnail(entry: Entry, like: Canvas) -> Surface | None:
    """None if the save cannot be read."""
    kept = library.thumbnail(entry.path)
    with contextlib.suppress(OSError, pygame.error):
        if kept.stat().st_mtime > entry.path.stat().st_mtime:
            return pygame.image.load(kept)
    try:
        record = seated(read_save(entry.path, catalogue.spec, replay=False))
    except FileProblem:
        return None
    choices = record.metadata.choices
    assert choices is not None
    session = Session(record.pack, choices, record.match, seats_of_people(record))
    finished = record.match.result is not None
    session.secrets.open_hands = finished
    racing = record.is_race
    hidden = not finished and (racing or session.covers(session.viewer))
    table = OffscreenTable(session.onlooker() if hidden else session.port()).draw(like).painted()
    bar = like.pixels(theme.BAR_HEIGHT)
    picture = art.covering(table.subsurface((0, bar, table.width, table.height - bar)), _SIZE)
    with contextlib.suppress(OSError, pygame.error):
        pygame.image.save(picture, file := io.BytesIO(), "jpg")
        atomic.write(kept, file.getvalue(), flush=False)
    return picture
