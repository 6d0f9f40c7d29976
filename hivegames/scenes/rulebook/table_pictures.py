"""A rulebook's picture made of parts of the real table, with the move that is tried drawn on."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from hivegames.scenes.offscreen_table import OffscreenTable
from hivegames.session.base import Session
from hivegames.session.seats import against_bots
from hivegames.teaching.pictured import AnyPictured
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching import ghost_hand
from hivegames.ui.render import art, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import spotlight

_GAP, _MARGIN, _FIGURE = 6, 10, 20
_LARGEST = 1.2  # Any more, and the table's pixels would show.


def draw(canvas: Canvas, rect: FRect, pictured: AnyPictured) -> None:
    key = ("table picture", id(pictured.pack), repr(pictured.figure), tuple(rect.size))
    canvas.blit(canvas.art.get(key, lambda: _cut_out(canvas, rect, pictured)), rect.center)


def _cut_out(like: Canvas, rect: FRect, pictured: AnyPictured) -> Surface:
    figure, match = pictured.figure, pictured.match
    choices = against_bots(figure.table.setup(pictured.pack).variant, match.players, "full")
    unseen = OffscreenTable(Session(pictured.pack, choices, match).port())
    whole = unseen.draw(like)
    gesture = unseen.table.gesture(pictured.move, whole.places) if figure.move else None
    ends = whole.locate(gesture.source, gesture.target or "") if gesture else []
    groups = [whole.locate(*part) or [whole.rect] for part in figure.parts]
    tone = theme.BAD_ON_FELT if pictured.refusal else "#FFFFFF"

    piece = ghost_hand.likeness(whole, ends[0]) if ends[1:] else None
    spotlight.Spotlight().shine(whole, [place for group in groups for place in group] + ends)
    spotlight.ring(whole, whole.locate(*figure.ring))
    if piece:
        whole.blit(piece, ends[1].center, 0.8)
    spotlight.ring(whole, ends[-1:], tone=tone)

    parts = [group[0].unionall(group).inflate(2 * _MARGIN, 2 * _MARGIN) for group in groups]
    sheet = Canvas(like.blank_painter(), like.art, like.motion, like.controls)
    room = FRect((0, 0), rect.size)
    sheet.bar(room, theme.CREAM)
    below_bar = whole.rect.move(0, theme.BAR_HEIGHT).clip(whole.rect)
    shown = [(frame, part.clamp(below_bar)) for frame, part in _frames(room, parts)]
    whole.rub_out(text for text in whole.texts if _is_sliced(text.rect, shown))
    for frame, part in shown:
        _paste(sheet, whole, frame, part)
    if len(moved := [there for end in ends if (there := _find(end, shown))]) == 2:
        ghost_hand.arrow(sheet, moved[0], moved[1], tone)
    picture = sheet.painted().subsurface((0, 0, like.pixels(rect.width), like.pixels(rect.height)))
    return art.rounded(picture, 14, like.scale)


def _frames(room: FRect, parts: Sequence[FRect]) -> list[tuple[FRect, FRect]]:
    """Side by side or one above another, whichever shows them larger. Each is (frame, part)."""

    def scale(along: int) -> float:
        spare = room.size[along] - _GAP * (len(parts) - 1)
        across = room.size[1 - along] / max(part.size[1 - along] for part in parts)
        return min(_LARGEST, across, spare / sum(part.size[along] for part in parts))

    along = max((0, 1), key=scale)
    spare = room.size[along] - _GAP * (len(parts) - 1)
    frames, start = [], 0.0
    for part in parts:
        frame = room.copy()
        frame[along] = start
        frame[2 + along] = spare * part.size[along] / sum(p.size[along] for p in parts)
        start += frame[2 + along] + _GAP
        frames.append((frame, around(part.center, *(Vector2(frame.size) / scale(along)))))
    return frames


def _is_sliced(text: FRect, shown: Sequence[tuple[FRect, FRect]]) -> bool:
    """A lone figure stays with its piece, however that is cut."""
    return text.width > _FIGURE and not any(part.contains(text) for _, part in shown)


def _paste(sheet: Canvas, whole: Canvas, frame: FRect, part: FRect) -> None:
    cutting = whole.blank((whole.pixels(part.width), whole.pixels(part.height)))
    cutting.fill("#24160C")
    cutting.blit(whole.painted(), -Vector2(part.topleft) * whole.scale)
    size = (sheet.pixels(frame.width), sheet.pixels(frame.height))
    sheet.blit(pygame.transform.smoothscale(cutting, size), frame.center)


def _find(place: FRect, shown: Sequence[tuple[FRect, FRect]]) -> FRect | None:
    """Where a place on the table has come to lie in the picture."""
    holding = [(frame, part) for frame, part in shown if part.collidepoint(place.center)]
    if not holding:
        return None
    frame, part = min(holding, key=lambda one: Vector2(one[1].center).distance_to(place.center))
    scale = frame.width / part.width
    centre = (Vector2(place.center) - part.center) * scale + frame.center
    return around(centre, place.width * scale, place.height * scale)
