"""One person's records in one game."""

import functools
from collections.abc import Callable

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.words import clock, count, number
from hivegames.scenes import scenery
from hivegames.session.seats import LEVELS, bot_name, portrait_of
from hivegames.storage.players.records import GameKind
from hivegames.storage.players.standings import Count, InGame
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_APART: dict[GameKind, str] = {
    "handicap": "With a handicap",
    "known deal": "Known deals",
    "practice": "Practice",
}
_MOST_WAYS, _LINE, _LEAST_PICTURE = 3, 19, 90


def draw(
    canvas: Canvas, card: FRect, game: str, sums: InGame, challenge: Callable[[str], object]
) -> None:
    canvas.panel(card, theme.UNPICKED)
    room, counted = card.inflate(-24, -20), sums.by_kind.get("counted", Count())
    canvas.text(catalogue.info(game).title, (room.left, room.top + 12), theme.HEADING.sized(21))
    wins = f"{count(counted.won, 'win')} in {count(counted.played, 'game')}"
    words = wins if counted.played else "No game counted yet"
    style = theme.STRONG.sized(18) if counted.played else theme.LABEL
    canvas.text(words, (room.left, room.top + 42), style, room=room.width)
    y = room.top + 74
    for way, best in [*sums.bests.items()][:_MOST_WAYS]:
        canvas.text(way, (room.left, y), theme.LABEL, room=room.width)
        took = "" if best.took is None else f", best time {clock(best.took)}"
        words = f"Best score {number(best.score)}{took}"
        canvas.text(words, (room.left, y + _LINE), theme.BODY, room=room.width)
        y += 2 * _LINE + 6
    for kind, label in _APART.items():
        if apart := sums.by_kind.get(kind):
            words = f"{label}: {apart.won} won of {apart.played}"
            canvas.text(words, (room.left, y), theme.LABEL, room=room.width)
            y += _LINE
    spare = FRect(room.left, y - 6, room.width, room.bottom - (108 if sums.beaten else 56) - y)
    if spare.height >= _LEAST_PICTURE:
        scenery.cover(canvas, game, spare)
    _draw_bots(canvas, FRect(room.left, room.bottom - 108, room.width, 108), game, sums, challenge)


def _draw_bots(
    canvas: Canvas, room: FRect, game: str, sums: InGame, challenge: Callable[[str], object]
) -> None:
    beaten = max((n for n, level in enumerate(LEVELS) if level in sums.beaten), default=-1)
    if beaten >= 0:
        level, left = LEVELS[beaten], room.left + 58
        elements.portrait(canvas, portrait_of(level), (room.left + 26, room.top + 28), 54)
        canvas.text("Strongest bot beaten", (left, room.top + 18), theme.LABEL)
        canvas.text(f"{bot_name(level)} ({level})", (left, room.top + 39), theme.HEADING)
    level = LEVELS[min(beaten + 1, len(LEVELS) - 1)]
    label = (
        f"Play {bot_name(level)} again"
        if level in sums.beaten
        else f"Try {bot_name(level)} ({level})"
    )
    rect = FRect(room.left, room.bottom - 46, room.width, 44)
    elements.button(
        canvas, f"try:{game}", rect, label, functools.partial(challenge, level), icon="bot"
    )
