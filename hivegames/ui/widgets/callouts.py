"""A refusal on show: the reason, the remedy, and a link to the rule."""

from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.core.text.sentence import halves
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import CALLOUT
from hivegames.ui.input.hotspots import Callout, Hotspot
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.motion import ease_out
from hivegames.ui.widgets import spotlight
from hivegames.ui.widgets.marks import badge, is_hex
from hivegames.ui.widgets.popups import CARD, is_cramped, weighed_place

_KEY = theme.Look("#FFFFFF", "#FFFFFF", 6, side="#8A6A3E", depth=2, border="#8A6A3E")
_WIDTH, _NARROW = 372, 244
_CROWDED = 300  # What the narrow card must save, to be worth the loss of the picture.
_ROW = 32
# A ring stands in for a longer tail, for one across words, and for a long one across pieces.
_LONGEST_TAIL, _SHORT_TAIL = 190, 70


class _Layout(NamedTuple):
    cost: float
    rect: FRect
    has_picture: bool
    width: float  # Of the reason,
    said: float  # and its height.
    remedy_width: float
    remedy: float


def draw(canvas: Canvas, callout: Callout) -> None:
    refusal, anchor = callout.refusal, callout.anchor()
    headline, rest = (phrased(half, canvas.controls) for half in halves(refusal.message))
    advice = phrased(refusal.remedy or "", canvas.controls)
    large, small = (14, 14) if is_cramped(canvas) else (17, 16)
    body, plain = (canvas.reading(theme.BODY.sized(size)) for size in (large, small))
    strong = canvas.reading(theme.STRONG.sized(large).inked(theme.BAD_INK))
    key_hint = callout.remedy_key

    def laid_out(whole: float) -> _Layout:
        has_picture = bool(callout.picture) and whole >= _WIDTH  # A lane may have no room for it.
        width, remedy_width = whole - 68 - 92 * has_picture, whole - 68 - 32 * bool(key_hint)
        said = canvas.height_of(headline, strong, width) + canvas.height_of(rest, body, width)
        said, remedy = max(34, said), canvas.height_of(advice, plain, remedy_width)
        below = (remedy + 10 if remedy else 0) + (_ROW if callout.show_rule else 0)
        size = (whole, said + 30 + (below + 14 if below else 0))
        cost, rect = weighed_place(canvas, size, anchor, 26)
        return _Layout(cost, rect, has_picture, width, said, remedy_width, remedy)

    layout = laid_out(min(round(_WIDTH * body.size / large), canvas.rect.width - 16))
    if layout.cost > _CROWDED and not is_cramped(canvas):
        narrow = laid_out(round(_NARROW * body.size / large))
        layout = narrow if narrow.cost + _CROWDED < layout.cost else layout
    _, rect, has_picture, width, said, remedy_width, remedy = layout
    grown = ease_out(canvas.motion.progress(callout.began, theme.CALLOUT))
    rect.y += 10 * (1 - grown)
    if is_cramped(canvas):  # It has to cover words, and half a sentence would look broken.
        canvas.rub_out(text for text in canvas.texts if text.rect.colliderect(rect))
    if grown == 1:  # The card hides the root of the outline, and the fill hides the card's rim.
        _tail(canvas, rect, anchor, outline=True)
    canvas.panel(rect, CARD)
    if grown == 1:
        _tail(canvas, rect, anchor, outline=False)

    canvas.offer(Hotspot(CALLOUT, rect, canvas.controls.dismiss_callout, idle=True))
    canvas.keep_clear.append(rect)
    left, y = rect.left + 54, rect.top + 13
    badge(canvas, "cross", (rect.left + 29, y + said / 2), 30)
    top = y + (6 if said == 34 else 0)
    canvas.paragraph(
        rest, (left, canvas.paragraph(headline, (left, top), width, strong)), width, body
    )
    if callout.picture and has_picture:
        callout.picture(canvas, around((rect.right - 54, y + said / 2), 86, 38))
    y += said + 8
    if advice or callout.show_rule:
        canvas.bar(FRect(rect.left + 16, y, rect.width - 32, 1.2), theme.MUTED)
        y += 7
    if advice:
        canvas.icon(callout.remedy_icon, (rect.left + 29, y + 16), 20, theme.SOFT_INK)
        canvas.paragraph(advice, (left, y + 5), remedy_width, plain)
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
    too_long = tip.length() > _LONGEST_TAIL / (3 if is_cramped(canvas) else 1)
    things = [text.rect.inflate(10, 10) for text in canvas.texts]
    things += filter(is_hex, canvas.rather_clear if tip.length() > _SHORT_TAIL else ())
    crossed = (one for one in things if one.clipline(base, base + tip))
    if too_long or any(one.inflate(-10, -10).collidelist([rect, anchor]) < 0 for one in crossed):
        if outline:
            spotlight.ring(canvas, [anchor], tone=theme.BAD_ON_FELT)
        return
    corners = [tuple(round(v) for v in corner) for corner in (side, tip, -side)]
    wedge = "M" + "L".join(f"{x - round(tip.x / 2)} {y - round(tip.y / 2)}" for x, y in corners)
    tone = theme.mix(CARD.top, CARD.bottom, round((base.y - rect.top) / rect.height, 1))
    body = svg.path(wedge + "Z", svg.stroke("#8A6A3E", 3) if outline else svg.fill(tone))
    canvas.shape(body, base + tip / 2, (abs(round(tip.x)) + 32, abs(round(tip.y)) + 32))
