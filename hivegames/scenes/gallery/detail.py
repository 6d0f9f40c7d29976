"""One component, large, with its words or its faults."""

from collections.abc import Sequence

from pygame import FRect

from hivegames.core.text.words import capital, count
from hivegames.storage.problem import Fault
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

_TALLEST, _LOWEST, _TITLE, _LABELS = 300, 120, 46, 98
_FAULTY = theme.Look("#FBE3DC", "#F8D5CB", 9, border="#E0A090")


def draw_picture(
    canvas: Canvas, well: FRect, component: Component, faulty: bool, margin: float
) -> None:
    canvas.panel(well, _FAULTY if faulty else theme.FELT_WELL)
    if faulty:
        marks.badge(canvas, "warn", well.center, min(64, well.height * 0.7), theme.BAD)
    else:
        with canvas.clipped_to(well):
            component.draw(canvas, well.inflate(-2 * margin, -2 * margin))


def draw(canvas: Canvas, side: FRect, component: Component, faults: Sequence[Fault]) -> None:
    canvas.panel(side, theme.PAPER_WELL)
    room = side.inflate(-20, -20)
    for size in range(int(canvas.reading(theme.BODY.sized(18)).size), theme.SMALLEST_TEXT - 1, -1):
        style = theme.BODY.sized(size)
        heights = [canvas.height_of(component.words, style, room.width)]
        heights += [canvas.height_of(f, style, room.width - _LABELS) for _, f in component.facts]
        if (spare := room.height - _TITLE - sum(heights) - 6 * len(heights)) >= 2 * _LOWEST:
            break
    well = room.move_to(height=70 if faults else max(_LOWEST, min(_TALLEST, spare)))
    draw_picture(canvas, well, component, bool(faults), 10)
    canvas.text(
        component.title, (room.left, well.bottom + 24), theme.TITLE.sized(24), room=room.width
    )
    y = well.bottom + _TITLE
    if faults:
        draw_faults(canvas, FRect(room.left, y, room.width, room.bottom - y), faults)
        return
    with canvas.clipped_to(side):
        y = canvas.paragraph(component.words, (room.left, y), room.width, style) + 6
        for label, fact in component.facts:
            at = (room.left, y + style.size * 0.7)
            canvas.text(label, at, theme.LABEL.sized(15), room=_LABELS - 6)
            y = canvas.paragraph(fact, (room.left + _LABELS, y), room.width - _LABELS, style) + 6


def draw_faults(canvas: Canvas, room: FRect, faults: Sequence[Fault]) -> None:
    """As many as fit."""
    y, style = room.top, theme.BODY.inked(theme.BAD_INK)
    for shown, fault in enumerate(faults):
        told = f"Line {fault.line}, {fault.field}:" if fault.line else "The file"
        told += f" {fault.told}"
        if shown and y + canvas.height_of(told, style, room.width) > room.bottom - 20:
            more = capital(f"and {count(len(faults) - shown, 'more fault')}.")
            canvas.text(more, (room.left, y + 8), theme.LABEL)
            return
        y = canvas.paragraph(told, (room.left, y), room.width, style) + 8
