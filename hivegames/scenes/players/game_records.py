"""One person's records in one game."""

import functools
from collections.abc import Callable

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.words import clock, count, number
from hivegames.scenes import scenery
from hivegames.session.seats import LEVELS, bot_name, portrait_of
from hivegames.storage.players.records import GameKind
from hivegames.storage.players.standings import InGame
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_APART: dict[GameKind, str] = {
    "handicap": "Help or a head start",
    "known deal": "Known deals",
    "practice": "Practice",
}
_UNEVEN = "with help or head starts in play"
_MOST_WAYS, _LINE, _LEAST_PICTURE = 3, 19, 90


def draw(
    canvas: Canvas, card: FRect, game: str, sums: InGame, challenge: Callable[[str], object]
) -> None:
    canvas.panel(card, theme.UNPICKED)
    room = card.inflate(-24, -20)
    canvas.text(catalogue.info(game).title, (room.left, room.top + 12), theme.HEADING.sized(21))
    # A family that always gives its youngest a start has no other games to show first.
    main: GameKind = "counted" if "counted" in sums.by_kind else "handicap"
    at, y = (room.left, room.top + 42), room.top + 74
    if games := sums.by_kind.get(main):
        words = f"{count(games.won, 'win')} in {count(games.played, 'game')}"
        canvas.text(words, at, theme.STRONG.sized(18), room=room.width)
    elif sums.by_kind:
        y = at[1]
    else:
        canvas.text("No game yet", at, theme.LABEL)
    if games and main == "handicap":
        canvas.text(_UNEVEN, (room.left, y - 10), theme.LABEL, room=room.width)
        y += _LINE
    for kind, label in _APART.items():
        if kind != main and (apart := sums.by_kind.get(kind)):
            words = f"{label}: {apart.won} won of {apart.played}"
            canvas.text(words, (room.left, y), theme.LABEL, room=room.width)
            y += _LINE
    y += 6
    for way, best in [*sums.bests.items()][:_MOST_WAYS]:
        canvas.text(way, (room.left, y), theme.LABEL, room=room.width)
        took = "" if best.took is None else f", best time {clock(best.took)}"
        words = f"Best score {number(best.score)}{took}"
        canvas.text(words, (room.left, y + _LINE), theme.BODY, room=room.width)
        y += 2 * _LINE + 6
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
