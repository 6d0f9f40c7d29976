"""One card of a review: a turning point with what it teaches, or the best turn."""

import re

from pygame import FRect

from hivegames.scenes.review import comments, graph
from hivegames.teaching.review.commentary import Comparison
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import LINE_SPACING
from hivegames.ui.widgets import elements, info_panel

_HEAD, _FOOT, _PAD = 38, 48, 12
_ASIDE = re.compile(r" \([^)]*\)")
_SEE_SHOW = "Press Show for the whole story."
_LEAST = theme.BODY.sized(theme.SMALLEST_TEXT)
_LESSON = theme.Look("#DDF1DC", "#CFE9CF", 8)


def draw(
    canvas: Canvas,
    rect: FRect,
    review: Review,
    moment: Moment,
    number: str,
    show: Action,
    try_again: Action,
) -> None:
    """With no number, it is the best turn."""
    canvas.panel(rect, theme.UNPICKED if number else theme.PICKED)
    graph.pin(canvas, (rect.left + 24, rect.top + 21), number)
    heading = comments.on_moment(review, moment).heading
    y, why = rect.top + 21, moment.verdict.why
    when = f"Round {review.round_of(moment.run.turn)}"
    right = canvas.text(when, (rect.right - _PAD, y), theme.LABEL, "right").left
    canvas.text(heading, (rect.left + 44, y), theme.HEADING.sized(17), room=right - rect.left - 50)

    room = FRect(rect.left + _PAD, rect.top + _HEAD, rect.width - 2 * _PAD, 0)
    room.height = rect.height - _HEAD - _FOOT
    if why.lesson:
        height = canvas.height_of(why.lesson, _LEAST, room.width - 30) + 8
        room.height -= height + 2
        below = FRect(room.left - 4, room.bottom + 2, room.width + 8, height)
        _draw_lesson(canvas, below, why.lesson)
    followed = comments.what_followed(review, moment) or comments.habit(review, moment)
    if not number:
        why, followed = Comparison(comments.praise(review, moment)), ""
    words = _what_fits(canvas, room, why, followed)
    style = info_panel.fitting(canvas, words, theme.BODY, *room.size)
    pitch = style.size * LINE_SPACING
    lines = canvas.wrap(words, style, room.width, most=max(1, int((room.height + 4) / pitch)))
    middle = (room.left, room.top + len(lines) * pitch / 2)
    canvas.block(lines, middle, style, pitch, room=room.width)

    row = FRect(room.left, rect.bottom - _FOOT + 4, room.width, 37)
    elements.button(
        canvas, f"show:{number or 'best'}", row.move_to(width=104), "Show", show, icon="eye"
    )
    if number:
        solved = moment.run in review.solved
        label, icon = ("Solved", "tick") if solved else ("Try again", "undo")
        look = theme.PLAIN_BUTTON if solved else theme.MAIN
        beside = row.move(110, 0).clip(row)
        elements.button(canvas, f"again:{number}", beside, label, try_again, look, icon)


def _draw_lesson(canvas: Canvas, rect: FRect, words: str) -> None:
    canvas.panel(rect, _LESSON)
    canvas.icon("hint", (rect.left + 15, rect.centery), 20, theme.GOOD)
    canvas.paragraph(words, (rect.left + 30, rect.top + 4), rect.width - 38, _LEAST)


def _what_fits(canvas: Canvas, room: FRect, why: Comparison, followed: str) -> str:
    """Show has all that is left out."""
    gist = why.words.partition(". ")[0].removesuffix(".") + "."
    tellings = [
        (why.played, why.words, followed),
        (why.played, why.words),
        (why.played, gist),
        (_ASIDE.sub("", why.played), why.words),
        (_ASIDE.sub("", why.played), gist),
        (why.words,),
        (gist,),
        (_ASIDE.sub("", why.played), _SEE_SHOW),
    ]
    ways = (" ".join(filter(None, parts)) for parts in tellings)
    fitting = (w for w in ways if canvas.height_of(w, _LEAST, room.width) <= room.height)
    return next(fitting, _SEE_SHOW)
