"""What the scenes away from the table share: the meadow, a large card on it, and its buttons."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from hivegames.storage import folders
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import art, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

SHEET = "sheet"  # The key of its art.
_CARD = (1160, 672)


def meadow(canvas: Canvas) -> None:
    """Its corners are separate sprites, so that they stay in the corners of any window."""
    width, height = canvas.rect.size
    canvas.texture("meadow", canvas.rect)
    canvas.sprite("title/comb-left.svg", (90, 82), 180)
    canvas.sprite("title/comb-right.svg", (width - 90, 82), 180)
    canvas.sprite("title/flowers-left.svg", (75, height - 65), 150)
    canvas.sprite("title/flowers-right.svg", (width - 75, height - 65), 150)


def sheet(canvas: Canvas, title: str, title_room: float | None = None) -> FRect:
    """Starts a frame with a large titled card on the meadow. Returns the room inside it."""
    canvas.layer(SHEET, lambda: blank_sheet(canvas))
    return sheet_heading(canvas, title, title_room)


def blank_sheet(canvas: Canvas) -> None:
    meadow(canvas)
    canvas.panel(around(canvas.rect.center, *_CARD), theme.SHEET)


def sheet_heading(canvas: Canvas, title: str, title_room: float | None = None) -> FRect:
    room = around(canvas.rect.center, *_CARD).inflate(-56, -44)
    canvas.sprite("title/badge.svg", (room.left + 22, room.top + 18), 50)
    canvas.text(title, (room.left + 56, room.top + 18), theme.TITLE.sized(32), room=title_room)
    return room


def back_button(canvas: Canvas, room: FRect, back: Action) -> FRect:
    rect = FRect(room.left, room.bottom - 54, 140, 52)
    elements.button(canvas, "back", rect, "Back", back, icon="back", size=19)
    return rect


def rules_button(canvas: Canvas, room: FRect, open_rules: Action) -> None:
    rect = FRect(room.right - 164, room.top - 2, 164, 42)
    elements.button(canvas, "rules", rect, "Rules", open_rules, icon="rules")


def pager(
    canvas: Canvas, right: float, row: FRect, page: int, pages: int, turn: Callable[[int], object]
) -> None:
    """At the right-hand end of the row of buttons."""
    middle = right - 110
    canvas.text(f"Page {page + 1} of {pages}", (middle, row.centery), theme.BODY, "centre", 112)
    for icon, way in (("previous", -1), ("next", 1)):
        rect = FRect(middle - 25 + 85 * way, row.top, 50, row.height)
        go = functools.partial(turn, way)
        elements.button(canvas, icon, rect, "", go, icon=icon, repeats=True)


def nothing_yet(canvas: Canvas, room: FRect, heading: str, words: str) -> None:
    x, y = room.center
    canvas.sprite("title/mascot.svg", (x, y - 60), 170)
    canvas.text(heading, (x, y + 20), theme.TITLE.sized(24), "centre")
    canvas.text(words, (x, y + 54), theme.BODY, "centre", room.width)


def cover(canvas: Canvas, game: str, rect: FRect) -> None:
    """The picture on a game's box."""
    size = canvas.pixels(rect.width), canvas.pixels(rect.height)

    def make() -> Surface:
        picture = pygame.image.load(folders.SPRITES / game / "cover.jpg")
        return art.rounded(art.covering(picture, size), 14, canvas.scale)

    canvas.blit(canvas.art.get(("cover", game, size), make), rect.center)
