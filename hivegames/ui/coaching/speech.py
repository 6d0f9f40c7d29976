"""The card on which the mascot speaks over a table: a lesson's step, a tip or a hint."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Role, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

SPEECH = "speech"  # The ids of the card's hotspots start with this.
_CARD = theme.Look("#FFFAEC", "#F8EBCD", 18, "#B8975E", 4, theme.HALO, 2.5, shadow=14)
_WORDS = theme.BODY.sized(18)
_PAD, _HEAD, _FOOT = 18, 46, 54
_WIDTHS = (400, 330, 270)  # The narrow ones fit over a column, and leave a full board in view.
_GRID = 24

_Box = tuple[int, int, int, int]
_Weighed = tuple[tuple[_Box, float], ...]


class Reply(NamedTuple):
    """A button on the card."""

    id: str
    label: str
    action: Action
    icon: str | None = None
    main: bool = False
    about: str = ""  # For one with no label.


class Saying(NamedTuple):
    heading: str
    words: str
    replies: Sequence[Reply] = ()
    badge: str | None = None  # A tick or a warning, in place of the mascot.
    progress: tuple[int, int] | None = None


class Speech:
    """It keeps clear of what it talks about, and otherwise stays where it is."""

    def __init__(self) -> None:
        self._rect: FRect | None = None
        self._pinned = False  # The player has dragged it somewhere.
        self._words = ""

    def draw(self, canvas: Canvas, saying: Saying, about: Sequence[FRect]) -> None:
        saying = saying._replace(words=phrased(saying.words, canvas.controls))
        fresh, self._words = saying.words != self._words, saying.words
        self._pinned &= not fresh
        goal = self._rect = self._place(canvas, saying, about, fresh)
        place = None if self._pinned else tuple(goal.topleft)
        corner, _ = canvas.motion.travel(self, place, goal.topleft, 0 if self._pinned else 260)
        rect = FRect(corner, goal.size)
        canvas.panel(rect, _CARD)
        canvas.keep_clear.append(goal)
        if canvas.controls.hands.grips:  # A piece may be dropped on what lies under it.
            canvas.landmark(SPEECH, rect)
        else:
            canvas.offer(Hotspot(SPEECH, rect, pan=self._drag))

        if saying.badge:
            marks.badge(canvas, saying.badge, (rect.left + 34, rect.top + 27), 32)
        else:
            canvas.sprite("title/mascot.svg", (rect.left + 33, rect.top + 21), 66)
        right = rect.right - _PAD
        if saying.progress:
            count = "{} of {}".format(*saying.progress)
            right = canvas.text(count, (right, rect.top + 28), theme.LABEL, "right").left - 8
        left = rect.left + 66
        style = theme.HEADING.sized(19).inked("#8A4B00")
        canvas.text(saying.heading, (left, rect.top + 27), style, room=right - left)
        width = rect.width - 2 * _PAD
        canvas.paragraph(
            saying.words, (rect.left + _PAD, rect.top + _HEAD), width, canvas.reading(_WORDS)
        )
        _draw_replies(canvas, FRect(rect.x + _PAD, rect.bottom - _FOOT, width, 40), saying.replies)

    def _drag(self, moved: Vector2) -> None:
        if self._rect:
            self._rect, self._pinned = self._rect.move(moved), True

    def _place(self, canvas: Canvas, saying: Saying, about: Sequence[FRect], fresh: bool) -> FRect:
        room = canvas.rect.inflate(-16, -16)
        room.top, room.height = theme.BAR_HEIGHT + 12, room.height - theme.BAR_HEIGHT - 4
        least = sum(_reply_width(canvas, reply) + 8 for reply in saying.replies) + 2 * _PAD - 8
        heading = canvas.width_of(saying.heading, theme.HEADING.sized(15))
        least = max(least, heading + (150 if saying.progress else 90))
        style = canvas.reading(_WORDS)
        sizes = tuple(
            (width, round(_HEAD + canvas.height_of(saying.words, style, width - 2 * _PAD) + foot))
            for foot in [_FOOT + 10 if saying.replies else 18]
            for width in _WIDTHS
            if width >= least or width == _WIDTHS[0]
        )
        was = None
        if last := self._rect:
            size = min(sizes, key=lambda size: abs(size[0] - last.width))
            was = FRect(last.topleft, size).clamp(room)
            if self._pinned:
                return was
        needed = [(_box(rect), 1500 / max(1, len(about)) ** 0.5) for rect in about]
        needed += [(_box(rect), 90) for rect in canvas.keep_clear]
        if was and not fresh and _cost(was, tuple(needed)) < 40:
            return was
        others = [
            (_box(spot.rect), 45 if spot.click else 16 if spot.piece else 2)
            for spot in canvas.hotspots.values()
        ]
        others += [(_box(text.rect), 5) for text in canvas.texts]
        weighed = (*needed, *others, *((_box(rect), 45) for rect in canvas.rather_clear))
        focus = about[0].unionall(about) if about else around(canvas.rect.center, 0)
        best = FRect(_best_box(sizes, _box(room), weighed, _box(focus)))
        # A small gain is not worth making the reader look for the card again.
        return was if was and _cost(was, weighed) < _cost(best, weighed) + 45 else best


def _box(rect: FRect) -> _Box:
    """Coarse, so that a piece that stirs does not set off a new search."""
    x, y, width, height = (8 * round(value / 8) for value in rect)
    return x, y, max(8, width), max(8, height)


def _cost(rect: FRect, weighed: _Weighed, boxes: Sequence[_Box] | None = None) -> float:
    total = 0.0
    for index in rect.collidelistall(boxes or [box for box, _ in weighed]):
        box, weight = weighed[index]
        part = rect.clip(box)
        total += weight * (part.width * part.height / (box[2] * box[3])) ** 0.5
    return total


@functools.lru_cache(maxsize=8)
def _best_box(
    sizes: tuple[tuple[int, int], ...], room_box: _Box, weighed: _Weighed, focus: _Box
) -> tuple[float, float, float, float]:
    room, middle = FRect(room_box), Vector2(FRect(focus).center)
    boxes = [box for box, _ in weighed]

    def cost(rect: FRect) -> float:
        cramped = (_WIDTHS[0] - rect.width) * 0.16
        return _cost(rect, weighed, boxes) + 0.06 * middle.distance_to(rect.center) + cramped

    options = (
        FRect(x, y, *size).clamp(room)
        for size in sizes
        for x in range(int(room.left), int(room.right - size[0]) + 2 * _GRID, 2 * _GRID)
        for y in range(int(room.top), int(room.bottom - size[1]) + 2 * _GRID, 2 * _GRID)
    )
    best = min(options, key=cost)
    near = (best.move(x * _GRID, y * _GRID).clamp(room) for x in (-1, 0, 1) for y in (-1, 0, 1))
    best = min(near, key=cost)
    return best.x, best.y, best.width, best.height


def _reply_width(canvas: Canvas, reply: Reply) -> float:
    words = canvas.width_of(reply.label, theme.HEADING.sized(16))
    return max(96 * reply.main, words + (24 if reply.label else 16) + 24 * bool(reply.icon))


def _draw_replies(canvas: Canvas, row: FRect, replies: Sequence[Reply]) -> None:
    """The main one stands on the right, and the others run from the left."""
    left = row.left
    for reply in replies:
        width = _reply_width(canvas, reply)
        rect = FRect(row.right - width if reply.main else left, row.top, width, row.height)
        left += 0 if reply.main else width + 8
        look = theme.MAIN if reply.main else theme.PLAIN_BUTTON
        spot_id = f"{SPEECH}:{reply.id}"
        role = Role.REPLY if reply.id == "next" else None
        tip = Tip(reply.about) if reply.about else None
        elements.button(
            canvas,
            spot_id,
            rect,
            reply.label,
            reply.action,
            look,
            reply.icon,
            16,
            tip=tip,
            role=role,
        )
