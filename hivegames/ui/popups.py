"""Callouts and hover cards, which lie over everything and keep clear of legal targets."""

import functools

from pygame import FRect, Vector2

from hivegames.ui import spotlight, svg, theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.controls import CALLOUT, GAMEPAD, KEYBOARD, kind_of
from hivegames.ui.easel import around
from hivegames.ui.hotspots import Action, Callout, Hotspot, Tip
from hivegames.ui.marks import badge
from hivegames.ui.motion import ease_out
from hivegames.ui.phrasing import phrased, turn_key

_CARD = theme.Look("#FFFAEC", "#F8EBCD", 16, side="#B8975E", depth=3, shadow=12)
_CHIP = theme.Look("#FADAD2", "#FADAD2", 99)
_KEY = theme.Look("#FFFFFF", "#FFFFFF", 6, side="#8A6A3E", depth=2, border="#8A6A3E")
_WIDTH = 372
_ROW = 32
_LONGEST_TAIL = 190  # A longer one would slash across the table, so a ring stands in for it.

_Box = tuple[int, int, int, int]


def place(canvas: Canvas, size: tuple[float, float], anchor: FRect, gap: int) -> FRect:
    """The room about `gap` from `anchor` that covers least of what should stay in view."""
    room = canvas.rect.inflate(-16, -16)
    room = room.clip(room.left, theme.BAR_HEIGHT + 4, *room.size)
    weighed = [
        (_box(rect), weight)
        for rects, weight in (([anchor], 400), (canvas.keep_clear, 100), (canvas.rather_clear, 1))
        for rect in rects
    ]
    return FRect(_best_corner(size, _box(anchor), gap, _box(room), tuple(weighed)), size)


def _box(rect: FRect) -> _Box:
    return round(rect.x), round(rect.y), round(rect.width), round(rect.height)


@functools.lru_cache(maxsize=16)
def _best_corner(
    size: tuple[float, float],
    anchor_box: _Box,
    gap: int,
    room: _Box,
    weighed: tuple[tuple[_Box, int], ...],
) -> tuple[float, float]:
    anchor, boxes = FRect(anchor_box), [FRect(box) for box, _ in weighed]
    reach = (Vector2(anchor.size) + size) / 2
    ways = [(0, -1), (1, 0), (-1, 0), (0, 1)]
    leans = (0, 0.35, -0.35, 0.7, -0.7, 1, -1)
    options = [
        around(
            anchor.center + (reach + (far, far)).elementwise() * Vector2(x or lean, y or lean),
            *size,
        ).clamp(room)
        for far in (gap + extra for extra in (0, 40, 90, 150, 220, 300, 400, 520))
        for lean in leans
        for x, y in ways
    ]

    def cost(rect: FRect) -> float:
        parts = [(rect.clip(boxes[n]), weighed[n][1]) for n in rect.collidelistall(boxes)]
        nearest = around(anchor.center, 0).clamp(rect).center
        apart = Vector2(around(nearest, 0).clamp(anchor).center).distance_to(nearest)
        covered = sum(part.width * part.height * weight for part, weight in parts)
        return round(covered / 100 + abs(apart - gap))

    return min(options, key=cost).topleft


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
            elif spot and spot.tip:
                _tip(canvas, spot.tip, spot.rect)


def _tip(canvas: Canvas, tip: Tip, anchor: FRect) -> None:
    body = canvas.reading(theme.BODY.sized(15).inked(theme.SOFT_INK))
    heading, words = canvas.reading(theme.HEADING), phrased(tip.text, canvas.controls)
    picture = tip.picture_size if tip.picture else (0, 0)
    natural = max(canvas.width_of(tip.title, heading), canvas.width_of(words, body)) + 1
    width = max(min(natural, body.size * 50 // 3, canvas.rect.width - 44), picture[0])
    height = picture[1] + heading.size + 34 + canvas.height_of(words, body, width)
    rect = place(canvas, (width + 28, height), anchor, 12)
    canvas.panel(rect, _CARD)
    if tip.picture:
        tip.picture(canvas, around((rect.centerx, rect.top + 10 + picture[1] / 2), *picture))
    top = rect.top + 15 + picture[1]
    canvas.text(tip.title, (rect.left + 14, top + heading.size / 2), heading, room=width)
    canvas.paragraph(words, (rect.left + 14, top + heading.size + 4), width, body)


def draw_notice(canvas: Canvas, words: str, dismiss: Action) -> None:
    """Trouble with a file, along the bottom of the window until it is clicked."""
    style = canvas.reading(theme.BODY)
    width = min(900, canvas.width_of(words, style) + 1)
    rect = around(canvas.rect.midbottom, width + 108, canvas.height_of(words, style, width) + 26)
    rect.bottom = canvas.rect.bottom - 10
    canvas.panel(rect, _CARD.rimmed(theme.WARNING, 2))
    badge(canvas, "warn", (rect.left + 28, rect.centery - 1), 28)
    canvas.paragraph(words, (rect.left + 54, rect.top + 11), width, style)
    canvas.icon("cross", (rect.right - 26, rect.centery - 1), 20, theme.SOFT_INK)
    canvas.offer(Hotspot("notice", rect, dismiss))


def draw_callout(canvas: Canvas, callout: Callout) -> None:
    refusal, anchor = callout.refusal, callout.anchor()
    headline, colon, rest = phrased(refusal.message, canvas.controls).partition(": ")
    body, plain = canvas.reading(theme.BODY.sized(17)), canvas.reading(theme.BODY)
    strong = canvas.reading(theme.STRONG.sized(17).inked("#A81F1F"))
    whole = min(round(_WIDTH * body.size / 17), canvas.rect.width - 16)
    clash = callout.clash if whole >= _WIDTH else None  # A lane may have no room for it.
    width = whole - 68 - (92 if clash else 0)
    headline += colon.strip()
    said = max(34, canvas.height_of(headline, strong, width) + canvas.height_of(rest, body, width))
    key_hint = turn_key(canvas.controls) if callout.turning else ""
    remedy_width = whole - 68 - (32 if key_hint else 0)
    remedy = canvas.height_of(refusal.remedy or "", plain, remedy_width)
    below = (remedy + 10 if remedy else 0) + (_ROW if callout.show_rule else 0)
    size = (whole, said + 30 + (below + 14 if below else 0))

    rect = place(canvas, size, anchor, 26)
    grown = ease_out(canvas.motion.progress(callout.began, theme.CALLOUT))
    rect.y += 10 * (1 - grown)
    if grown == 1:  # The card hides the root of the outline, and the fill hides the card's rim.
        _tail(canvas, rect, anchor, outline=True)
    canvas.panel(rect, _CARD)
    if grown == 1:
        _tail(canvas, rect, anchor, outline=False)

    def dismiss() -> None:
        canvas.controls.callout = None

    canvas.offer(Hotspot(CALLOUT, rect, dismiss))
    canvas.keep_clear.append(rect)
    left, y = rect.left + 54, rect.top + 13
    badge(canvas, "cross", (rect.left + 29, y + said / 2), 30)
    top = y + (6 if said == 34 else 0)
    canvas.paragraph(
        rest, (left, canvas.paragraph(headline, (left, top), width, strong)), width, body
    )
    if clash:
        chip = around((rect.right - 54, y + said / 2), 86, 38)
        canvas.panel(chip, _CHIP)
        canvas.sprite(clash[0], (chip.left + 20, chip.centery), 28)
        canvas.icon("differs", chip.center, 17, theme.BAD)
        canvas.sprite(clash[1], (chip.right - 20, chip.centery), 28)
    y += said + 8
    if below:
        canvas.bar(FRect(rect.left + 16, y, rect.width - 32, 1.2), "#DCC9A6")
        y += 7
    if refusal.remedy:
        icon = "turn" if callout.turning else "arrow"
        canvas.icon(icon, (rect.left + 29, y + 16), 20, theme.SOFT_INK)
        canvas.paragraph(refusal.remedy, (left, y + 5), remedy_width, plain)
        if key_hint:
            key = around((rect.right - 30, y + 16), 25, 26)
            canvas.panel(key, _KEY)
            canvas.text(key_hint, (key.centerx, key.centery - 1), theme.STRONG, "centre")
        y += remedy + 10
    if callout.show_rule:
        link_id = f"{CALLOUT}:rule"
        ink = theme.lighter(theme.LINK, 0.15) if canvas.hovered(link_id) else theme.LINK
        canvas.icon("rules", (rect.left + 29, y + 15), 20, ink)
        link = canvas.text("Show the rule", (left, y + 15), canvas.reading(theme.STRONG).inked(ink))
        canvas.bar(FRect(link.left, link.bottom + 1, link.width, 1.4), ink)
        canvas.offer(
            Hotspot(link_id, FRect(rect.left + 12, y, link.width + 54, _ROW), callout.show_rule)
        )


def _tail(canvas: Canvas, rect: FRect, anchor: FRect, outline: bool) -> None:
    inner = rect.inflate(-44, -44)
    base = Vector2(around(anchor.center, 0).clamp(inner).center)
    way = Vector2(anchor.center) - base
    crossing = anchor.inflate(-6, -6).clipline(base, anchor.center)
    if not crossing or rect.colliderect(anchor):
        return
    tip, side = Vector2(crossing[0]) - base, way.normalize().rotate(90) * 13
    if tip.length() > _LONGEST_TAIL:
        if outline:
            spotlight.ring(canvas, [anchor], tone="#FF7A6B")
        return
    corners = [tuple(round(v) for v in corner) for corner in (side, tip, -side)]
    wedge = "M" + "L".join(f"{x - round(tip.x / 2)} {y - round(tip.y / 2)}" for x, y in corners)
    tone = theme.mix(_CARD.top, _CARD.bottom, round((base.y - rect.top) / rect.height, 1))
    body = svg.path(wedge + "Z", svg.stroke("#8A6A3E", 3) if outline else svg.fill(tone))
    canvas.shape(body, base + tip / 2, (abs(round(tip.x)) + 32, abs(round(tip.y)) + 32))
