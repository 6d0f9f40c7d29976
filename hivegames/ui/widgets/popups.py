"""Hover cards, and the search for a place where a card hides no legal target."""

import functools

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, kind_of
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import info_panel

CARD = theme.Look("#FFFAEC", "#F8EBCD", 16, side="#B8975E", depth=3, shadow=12)

_Box = tuple[int, int, int, int]


def is_cramped(canvas: Canvas) -> bool:
    """As on a phone, or in a narrow lane."""
    return min(canvas.rect.size) < 440


def place(canvas: Canvas, size: tuple[float, float], anchor: FRect, gap: int) -> FRect:
    """The room about `gap` from `anchor` that covers least of what should stay in view."""
    return weighed_place(canvas, size, anchor, gap)[1]


def weighed_place(
    canvas: Canvas, size: tuple[float, float], anchor: FRect, gap: int
) -> tuple[float, FRect]:
    """With what it costs, in units of distance."""
    room = canvas.rect.inflate(-16, -16)
    if not is_cramped(canvas):
        room = room.clip(room.left, theme.BAR_HEIGHT + 4, *room.size)
    weighed = [
        (_box(rect), weight)
        for rects, weight in (([anchor], 400), (canvas.keep_clear, 100), (canvas.rather_clear, 1))
        for rect in rects
    ]
    cost, corner = _best_corner(size, _box(anchor), gap, _box(room), tuple(weighed))
    return cost, FRect(corner, size)


def _box(rect: FRect) -> _Box:
    return round(rect.x), round(rect.y), round(rect.width), round(rect.height)


@functools.lru_cache(maxsize=16)
def _best_corner(
    size: tuple[float, float],
    anchor_box: _Box,
    gap: int,
    room: _Box,
    weighed: tuple[tuple[_Box, int], ...],
) -> tuple[float, tuple[float, float]]:
    anchor, boxes = FRect(anchor_box), [FRect(box) for box, _ in weighed]
    reach = (Vector2(anchor.size) + size) / 2
    ways = [(0, -1), (1, 0), (-1, 0), (0, 1)]
    leans = (0, 0.35, -0.35, 0.7, -0.7, 1, -1)
    options = [
        around(
            anchor.center + (reach + (far, far)).elementwise() * Vector2(x or lean, y or lean),
            *size,
        ).clamp(room)
        for far in (gap + extra for extra in (0, 40, 90, 150, 220, 300, 400, 520, 700))
        for lean in leans
        for x, y in ways
    ]

    def cost(rect: FRect) -> float:
        parts = [(rect.clip(boxes[n]), weighed[n][1]) for n in rect.collidelistall(boxes)]
        nearest = around(anchor.center, 0).clamp(rect).center
        apart = Vector2(around(nearest, 0).clamp(anchor).center).distance_to(nearest)
        covered = sum(part.width * part.height * weight for part, weight in parts)
        return round(covered / 100 + abs(apart - gap))

    best = min(options, key=cost)
    nudges = (Vector2(way) * far for far in (0, 10, 20, 30) for way in ways)
    best = min((best.move(nudge).clamp(room) for nudge in nudges), key=cost)
    return cost(best), best.topleft


def draw_tip(canvas: Canvas) -> None:
    controls = canvas.controls
    if controls.hands.grips:
        return
    for who, pointer in controls.pointers.items():
        if controls.callout and pointer.over_since <= controls.callout.began:
            continue  # The callout is about this. It has not moved on to anything else.
        if pointer.over and not pointer.resting and not (pointer.pressed and pointer.moved):
            spot = canvas.hotspots.get(pointer.over.id)
            # A focus passes over many things on its way to one.
            patience = theme.TIP_WAIT * (3 if kind_of(who) in (KEYBOARD, GAMEPAD) else 1)
            wait = pointer.over_since + patience - canvas.motion.now
            if spot and spot.tip and wait > 0:
                canvas.motion.wake_in(wait)
            elif spot and spot.tip and not _in_panel(canvas, spot.tip, spot.rect):
                _tip(canvas, spot.tip, spot.rect)


def _in_panel(canvas: Canvas, tip: Tip, anchor: FRect) -> bool:
    """The top bar's buttons, and the panel's own, are explained where they are."""
    panel = canvas.places.get(info_panel.INFO_PANEL)
    if panel is None or anchor.centery < theme.BAR_HEIGHT or panel.collidepoint(anchor.center):
        return False
    return info_panel.explain(canvas, tip)


def _tip(canvas: Canvas, tip: Tip, anchor: FRect) -> None:
    body = canvas.reading(theme.BODY.sized(15).inked(theme.SOFT_INK))
    heading, words = canvas.reading(theme.HEADING), phrased(tip.text, canvas.controls)
    words = " ".join([words, *(f"{label}: {value}." for label, value in tip.facts)])
    picture = tip.picture_size if tip.picture else (0, 0)
    natural = max(canvas.width_of(tip.title, heading), canvas.width_of(words, body)) + 1
    width = max(min(natural, body.size * 50 // 3, canvas.rect.width - 44), picture[0])
    height = picture[1] + heading.size + 34 + canvas.height_of(words, body, width)
    rect = place(canvas, (width + 28, height), anchor, 12)
    canvas.panel(rect, CARD)
    if tip.picture:
        tip.picture(canvas, around((rect.centerx, rect.top + 10 + picture[1] / 2), *picture))
    top = rect.top + 15 + picture[1]
    canvas.text(tip.title, (rect.left + 14, top + heading.size / 2), heading, room=width)
    canvas.paragraph(words, (rect.left + 14, top + heading.size + 4), width, body)
