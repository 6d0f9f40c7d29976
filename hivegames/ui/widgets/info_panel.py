"""The one place that a table keeps for words: the coach, explanations, the keys and the log.

They take its room from the top in that order, and `canvas.info_room` is what is left.
"""

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import LINE_SPACING, around
from hivegames.ui.render.theme import Style

INFO_PANEL = "info-panel"  # Its landmark.
EXPLANATION = "explanation"
PAD, GAP = 12, 8
_EMPTY = theme.Look("#1E120A", "#2C1A0D", 14, border="#6B4E33", border_width=1.2, opacity=0.92)
_CARD = theme.Look("#FFFAEC", "#F8EBCD", 14, side="#B8975E", depth=3)
_WORDS = theme.BODY.sized(16)
_FACT = theme.LABEL.sized(13)


def reserve(canvas: Canvas, rect: FRect) -> None:
    """A lesson's step needs 280 by 230 units, or as much room in a wider shape."""
    canvas.panel(rect, _EMPTY)
    canvas.landmark(INFO_PANEL, rect)
    canvas.keep_clear.append(rect)
    canvas.info_room = rect.copy()


def take(canvas: Canvas, height: float) -> FRect:
    """So much from the top of the room, or all of it if only a sliver would be left."""
    room = canvas.info_room
    assert room is not None, "the table has reserved no info panel"
    taken = FRect(room.topleft, (room.width, height if room.height - height > 70 else room.height))
    rest = room.bottom - taken.bottom - GAP
    canvas.info_room = FRect(room.left, taken.bottom + GAP, room.width, rest) if rest > 0 else None
    return taken


def take_foot(canvas: Canvas, height: float) -> FRect:
    room = canvas.info_room
    assert room is not None, "the table has reserved no info panel"
    taken = FRect(room.left, room.bottom - height, room.width, height)
    rest = room.height - height - GAP
    canvas.info_room = FRect(room.topleft, (room.width, rest)) if rest > 0 else None
    return taken


def caption(canvas: Canvas, words: str, icon: str, look: theme.Look = theme.COUNTER) -> FRect:
    """A passing remark, along the foot of a panel that is tall enough to spare it."""
    style = canvas.reading(_WORDS).inked(theme.CREAM)
    width = canvas.places[INFO_PANEL].width - 3 * PAD - 20
    rect = take_foot(canvas, canvas.height_of(words, style, width) + 18)
    canvas.panel(rect, look.rounded(14))
    canvas.icon(icon, (rect.left + PAD + 10, rect.centery), 20, theme.CREAM)
    canvas.paragraph(words, (rect.left + 2 * PAD + 20, rect.top + 9), width, style)
    return rect


def fitting(canvas: Canvas, words: str, style: Style, width: float, height: float) -> Style:
    """The largest size, up to the reader's, at which these words fit."""
    for size in range(int(canvas.reading(style).size), theme.SMALLEST_TEXT, -1):
        if canvas.height_of(words, style.sized(size), width) <= height:
            return style.sized(size)
    return style.sized(theme.SMALLEST_TEXT)


def explain(canvas: Canvas, tip: Tip) -> bool:
    """False if the coach has left no room for it."""
    room = canvas.info_room
    if room is None:
        return False
    words, width = phrased(tip.text, canvas.controls), room.width - 2 * PAD
    heading, fact = canvas.reading(theme.HEADING), canvas.reading(_WORDS.sized(15))
    labels = max((canvas.width_of(label, _FACT) + 10 for label, _ in tip.facts), default=0)
    facts = [canvas.height_of(value, fact, width - labels) for _, value in tip.facts]
    frame = 2 * PAD + heading.size + 8 + sum(facts) + 8 * bool(facts)
    style = fitting(canvas, words, _WORDS, width, room.height - frame)
    height = frame + canvas.height_of(words, style, width)
    if height > room.height:
        return False
    picture = tip.picture_size
    pictured = tip.picture and picture[0] <= room.width and height + picture[1] <= room.height
    card = FRect(room.topleft, (room.width, height + (picture[1] if pictured else 0)))
    card.height = card.height if room.height - card.height > 70 else room.height
    canvas.hide_text(card)
    canvas.panel(card, _CARD)
    canvas.landmark(EXPLANATION, card)
    left, top = card.left + PAD, card.top + PAD
    canvas.text(tip.title, (left, top + heading.size / 2), heading, room=width)
    top = canvas.paragraph(words, (left, top + heading.size + 6), width, style) + 3
    if facts:
        canvas.bar(FRect(left, top, width, 1.2), theme.MUTED)
        top += 5
    for label, value in tip.facts:
        canvas.text(label, (left, top + fact.size * LINE_SPACING / 2), _FACT)
        top = canvas.paragraph(value, (left + labels, top), width - labels, fact)
    if tip.picture and pictured:
        tip.picture(canvas, around((card.centerx, top + 2 + picture[1] / 2), *picture))
    return True
