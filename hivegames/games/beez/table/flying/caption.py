"""The strip under the meadow: the zoom buttons, what a drop would do, and Stay here."""

import functools
from collections import Counter

from pygame import FRect

from hivegames.core.hexes import ORIGIN
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.moves import Stay
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_ZOOM_BUTTONS, _STAY, _NECTAR_LEFT = 132, 124, 190  # Widths.
_LINE = theme.COUNTER.rounded(12)
_WORDS = theme.BODY.inked(theme.CREAM)
_TONES = {"tick": "#8FE3A8", "warn": "#FFB454"}


def draw(
    canvas: Canvas, strip: FRect, inputs: BeezInput, art: Art, said: tuple[str, str] | None
) -> None:
    """`said` is a sentence and its icon. With none, or with room for both, it counts the nectar."""
    inputs.camera.draw_buttons(canvas, strip.bottomleft, across=True)
    line = strip.clip(strip.move(_ZOOM_BUTTONS, 0))
    staying = Stay() in inputs.moves
    if staying:
        line.width -= _STAY + 5
        rect = FRect(strip.right - _STAY, strip.top, _STAY, strip.height)
        stay = functools.partial(inputs.attempt, Stay(), rect)
        tip = Tip("Stay here", "End your turn on this drop, without flying again.")
        elements.button(canvas, "stay", rect, "Stay here", stay, theme.MAIN, size=19, tip=tip)
    canvas.panel(line, _LINE)
    canvas.landmark("caption", line)
    canvas.keep_clear.append(strip)
    if not said or (canvas.roomy and not staying):
        width = _NECTAR_LEFT if said else min(line.width - 120, 260)
        line.width -= width
        counts = FRect(line.topright, (width, line.height))
        _nectar_left(canvas, counts, art, inputs.board.nectar)
    if said:
        _say(canvas, line, *said)
    else:
        style = canvas.reading(_WORDS.sized(14).inked(theme.MUTED))
        canvas.text("Nectar left", (line.right - 8, line.centery), style, "right")


@cached_drawing
def _say(canvas: Canvas, line: FRect, words: str, icon: str) -> None:
    canvas.icon(icon, (line.left + 19, line.centery), 18, _TONES.get(icon, theme.CREAM))
    room, style = line.width - 44, canvas.reading(_WORDS)
    if canvas.width_of(words, style) > room:
        style = style.sized(17 if canvas.larger_text else canvas.smallest_text + 2)
    while len(canvas.wrap(words, style, room)) > 2 and style.size > canvas.smallest_text:
        style = style.sized(style.size - 1)
    lines = canvas.wrap(words, style, room, most=2)
    canvas.block(lines, (line.left + 36, line.centery), style, style.size + 1.5, room=room)


@cached_drawing
def _nectar_left(canvas: Canvas, rect: FRect, art: Art, nectar: tuple[Token, ...]) -> None:
    left, pitch = Counter(token.colour for token in nectar), (rect.width - 6) / 5
    style = theme.STRONG.sized(13).inked(theme.CREAM)
    for index, colour in enumerate(art.components.colours):
        x = rect.left + index * pitch
        pose = Pose.at((x + 8, rect.centery), 15)
        art.tokens.paint(canvas, Token(ORIGIN, colour), Appearance(pose))
        canvas.text(str(left[colour]), (x + 17.5, rect.centery), style)
