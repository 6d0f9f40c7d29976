"""Undo and Redo, of changes to a pack."""

import functools

import pygame
from pygame import Event, FRect

from hivegames.scenes.gallery.workshop import Workshop
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.widgets import elements


def draw(canvas: Canvas, row: FRect, shop: Workshop) -> None:
    """At the left of this row."""
    files = shop.files
    for index, (icon, steps, step) in enumerate(
        (("undo", files.earlier, files.undo), ("redo", files.later, files.redo))
    ):
        elements.button(
            canvas,
            icon,
            FRect(row.left + 56 * index, row.top, 52, row.height),
            "",
            functools.partial(shop.do, step),
            icon=icon,
            size=21,
            why_not=None if steps else f"There is nothing to {icon}.",
            tip=Tip(icon.title()),
            repeats=True,
        )


def key(shop: Workshop, event: Event) -> None:
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and event.key in (pygame.K_z, pygame.K_y):
        again = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
        shop.do(shop.files.redo if again else shop.files.undo)
