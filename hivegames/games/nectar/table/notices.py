"""What the table says beside the board: the caption, the key, a stall, and how to pay."""

import functools
import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.games.nectar.rules.moves import Fly
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import guides, keys
from hivegames.games.nectar.table.art import BOOST, Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.games.nectar.text import prompts
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.guide import POPUP
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import LINE_SPACING
from hivegames.ui.render.theme import Style
from hivegames.ui.widgets import elements, info_panel, marks

CAPTION_HEIGHT, WARNING_HEIGHT = 58, 118
_QUIET = theme.COUNTER.rounded(14)
_NOT_FROM_HERE = "Only a game at the computer’s own table can be ended."
_WARNING = theme.Look("#5A2A08", "#3F1C05", 14, border="#FFA94D", border_width=2)
_WORDS = theme.BODY.inked(theme.CREAM)
_MOST_WAYS_TO_PAY = 8
_CHOICE_FRAME = 52  # The height of the question's card, less its answers.


def draw_caption(canvas: Canvas, rect: FRect, inputs: NectarInput) -> None:
    """What a drop would do, and otherwise where the turn stands."""
    outcome = _outcome(canvas, inputs)
    canvas.landmark("caption", rect)
    canvas.keep_clear.append(rect)
    if outcome:
        words, icon = outcome
        canvas.panel(rect, _WARNING if icon == "warn" else _QUIET.rimmed(theme.LEGAL, 2))
        marks.badge(canvas, icon, (rect.left + 23, rect.centery), 26)
    else:
        words, icon = prompts.caption(inputs.layout, inputs.board)
        canvas.panel(rect, _QUIET)
        canvas.icon(icon, (rect.left + 23, rect.centery), 20, theme.MUTED)
    room = FRect(rect.left + 44, rect.top + 2, rect.width - 52, rect.height - 4)
    _write(canvas, words, room, _WORDS if outcome else _WORDS.inked(theme.MUTED))


def _outcome(canvas: Canvas, inputs: NectarInput) -> tuple[str, str] | None:
    pointed_at = (fly for fly in inputs.choice if canvas.hovered(str(keys.Pay(fly.fuel))))
    if fly := guides.flight_aimed(canvas, inputs) or next(pointed_at, None):
        return prompts.outcome(fly, inputs.preview(fly))
    key, cell = guides.aimed(canvas, inputs)
    if cell is None or cell not in inputs.takers(key) or not inputs.port.choices.glow:
        return None
    passes, after = inputs.passing(key, cell)
    banks = cell in inputs.layout.terrain.comb_at
    return prompts.pass_outcome(passes, banks, cell in inputs.threatened(after))


def _write(canvas: Canvas, words: str, room: FRect, style: Style) -> None:
    style = info_panel.fitting(canvas, words, style, room.width, room.height)
    lines = canvas.wrap(words, style, room.width)
    canvas.block(lines, room.midleft, style, style.size * LINE_SPACING, room=room.width)


def draw_warning(canvas: Canvas, room: FRect, inputs: NectarInput, offer_to_end: Action) -> float:
    """At the foot of this room, if the game is held up. Returns the height that it has taken."""
    words = prompts.warning(inputs.layout, inputs.board, inputs.port.seats)
    if words is None:
        return 0
    card = FRect(room.left, room.bottom - WARNING_HEIGHT, room.width, WARNING_HEIGHT)
    canvas.panel(card, _WARNING)
    canvas.landmark("stall-warning", card)
    canvas.keep_clear.append(card)
    text = FRect(card.left + 40, card.top + 3, card.width - 46, card.height - 6)
    if inputs.board.dragging:
        text.height -= 41
        elements.button(
            canvas,
            "end-stall",
            FRect(card.left + 8, card.bottom - 45, card.width - 16, 39),
            prompts.END_GAME,
            offer_to_end,
            icon="flag",
            why_not=inputs.port.why_not_now() if inputs.port.can_stop else _NOT_FROM_HERE,
        )
    marks.badge(canvas, "warn", (card.left + 21, text.centery), 24)
    _write(canvas, words, text, _WORDS)
    return WARNING_HEIGHT + 6


def draw_key(canvas: Canvas, room: FRect, inputs: NectarInput) -> None:
    """The board's marks, each with its rule: in a sentence if there is room, or a few words."""
    rows = tuple(prompts.key(inputs.layout.targets[inputs.port.seat]))
    if room.height >= 8 + 20 * len(rows):  # The rulebook has them too.
        canvas.landmark("key", room)
        canvas.rather_clear += [room] * 3
        _draw_key(canvas, room, rows, inputs.port.seats[inputs.port.seat].colour)


@cached_drawing
def _draw_key(
    canvas: Canvas, room: FRect, rows: Sequence[tuple[str, str, str]], colour: str
) -> None:
    canvas.panel(room, theme.DARK_WELL)
    pitch, left = (room.height - 8) / len(rows), room.left + 44
    width = room.right - 8 - left
    name_style = theme.HEADING.sized(12 if canvas.roomy else 15).inked(theme.LEGAL)
    style = theme.LABEL.sized(canvas.smallest_text).inked(theme.MUTED)
    sentences = [sentence for _, _, sentence in rows]
    spare = room.height - 8 - (name_style.size + 3) * len(rows)
    style = canvas.largest_reading(style, sentences, width, spare)
    heights = [canvas.height_of(sentence, style, width) for sentence in sentences]
    gap, y = (spare - sum(heights)) / len(rows), room.top + 4
    for (name, words, sentence), height in zip(rows, heights, strict=True):
        row = FRect(left, y, width, name_style.size + 3 + height + gap if gap >= 0 else pitch)
        _draw_mark(canvas, colour, name, Vector2(room.left + 23, row.centery), min(26, pitch - 2))
        if gap >= 0:
            top = row.top + gap / 2 + 2
            canvas.text(name, (left, top + name_style.size / 2), name_style)
            canvas.paragraph(sentence, (left, top + name_style.size), width, style)
        else:
            canvas.text(name, row.midleft, name_style)
            label = canvas.reading(style.sized(13))
            canvas.text(words, (left + 60, row.centery), label, room=width - 60)
        y = row.bottom


def _draw_mark(canvas: Canvas, colour: str, name: str, at: Vector2, size: float) -> None:
    match name:
        case "Step":
            marks.badge(canvas, "arrow", at, size, theme.GOOD)
        case "Boost":
            marks.outline(canvas, at, size * 0.56, BOOST, 9, dashed=True, wash=0.3)
        case "Chain":
            radius = size * 0.36
            ends = [at + (side * radius * hexes.ROOT3 / 2, 0) for side in (-1, 1)]
            for end in ends:
                arts.base(canvas, end, radius, colour)
            arts.link(canvas, ends[0], ends[1], radius, colour)
        case "Danger":
            marks.badge(canvas, "warn", at, size)
        case "Bank":
            canvas.icon("home", at, size * 0.9, theme.CREAM)


def draw_choice(canvas: Canvas, room: FRect, felt: FRect, inputs: NectarInput, art: Art) -> float:
    """Asks how to pay, at the foot of this room, and returns the top of the card.

    Cancel, or a click on the felt, calls the flight off.
    """
    flights = inputs.choice[:_MOST_WAYS_TO_PAY]
    cancel = functools.partial(inputs.choose, None)
    canvas.offer(Hotspot("no-boost", felt, cancel))
    across = 1 if _CHOICE_FRAME + 46 * len(flights) <= room.height else 2
    down = math.ceil(len(flights) / across)
    pitch = min(56, (room.height - _CHOICE_FRAME) / down)
    height = _CHOICE_FRAME + pitch * down
    card = FRect(room.left, room.bottom - height, room.width, height)
    canvas.panel(card, theme.CARD.rimmed(theme.FOCUS, 4))
    canvas.keep_clear.append(card)
    canvas.landmark(POPUP, card)
    button = FRect(card.right - 87, card.top + 8, 78, 32)
    at = (card.left + 12, button.centery - 1)
    canvas.text("Fly by spending", at, theme.HEADING, room=button.left - 4 - at[0])
    elements.button(canvas, "cancel-flight", button, "Cancel", cancel, theme.BAR_BUTTON, size=16)
    width = (card.width - 14) / across
    for index, fly in enumerate(flights):
        row, column = divmod(index, across)
        rect = FRect(card.x + 9 + column * width, card.y + 45 + row * pitch, width - 4, pitch - 4)
        choose = functools.partial(inputs.choose, fly)
        elements.button(canvas, str(keys.Pay(fly.fuel)), rect, "", choose)
        canvas.light(rect)
        _draw_cost(canvas, art, rect, fly)
    return card.top


def _draw_cost(canvas: Canvas, art: Art, rect: FRect, fly: Fly) -> None:
    style = theme.HEADING.sized(18 if rect.width > 150 else 13)
    step = canvas.width_of("Step +", style) + 4 if fly.fuel.step else 0
    size = min(34, rect.height - 4)
    fits = len(fly.boosts) * 15 <= rect.width - 10 - step
    shown = fly.boosts if fits else ()
    pitch = min(size, (rect.width - 10 - step) / len(fly.boosts))
    left, y = rect.centerx - (len(fly.boosts) * pitch + step) / 2, rect.centery - 2
    if fly.fuel.step:
        canvas.text("Step +", (left, y), style)
    for index, value in enumerate(shown):
        art.token(canvas, value, (left + step + (index + 0.5) * pitch, y), min(size, pitch * 1.2))
    if not fits:
        canvas.text(f"{sum(fly.boosts)} points", (left + step, y), style, room=rect.width - step)
