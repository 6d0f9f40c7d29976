"""The right column: the rivals, and the hibernation comb."""

import functools
from collections.abc import Callable

from pygame import FRect

from hivegames.core.game import from_first
from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.schema.language import Effect, Redeal
from hivegames.games.apiary.table import icons, keys
from hivegames.games.apiary.table.art import SMALL, Art, socket
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.results import nearness
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_SECTOR_RIMS = ("#F2D08A", "#C9B0F4", "#8FD8C8", "#F4A8A0")


def draw(
    canvas: Canvas,
    column: FRect,
    inputs: ApiaryInput,
    art: Art,
    open_hive: Callable[[int], None],
    open_standings: Callable[[], None],
) -> None:
    seats = len(inputs.board.players)
    pitch = min(72, (column.height - 226) / (seats - 1))
    for index, seat in enumerate(from_first(inputs.view.seat, seats)[1:]):
        card = FRect(column.left, column.top + index * pitch, column.width, pitch - 4)
        _draw_rival(canvas, card, inputs, art, seat)
        about = Sentence("{Click to} see this hive. On the right is the active pool.")
        tip = Tip(inputs.port.seats[seat].name, about)
        canvas.offer(Hotspot(f"rival:{seat}", card, functools.partial(open_hive, seat), tip))
    top = column.top + pitch * (seats - 1) + 3
    below = FRect(column.left, top, column.width, column.bottom - top)
    _draw_comb(canvas, below, inputs, art, open_standings)


def _draw_rival(canvas: Canvas, card: FRect, inputs: ApiaryInput, art: Art, seat: int) -> None:
    board, who = inputs.board, inputs.port.seats[seat]
    player = board.players[seat]
    deciding = not board.ending and board.agenda[0].seat == seat
    canvas.panel(card, theme.CARD.rimmed(theme.HALO) if deciding else theme.CARD)
    inputs.rects[keys.Seat(seat)] = card
    y = card.centery - 2
    elements.emblem(canvas, who.colour, (card.left + 20, y), 27)
    well = FRect(card.right - 94, card.top + 5, 89, card.height - 13)
    canvas.text(
        who.name, (card.left + 38, y - 10), theme.HEADING.sized(16), room=well.left - card.left - 40
    )
    x = card.left + 45
    for icon, figure in (("vp", player.vp), ("favor", player.favor)):
        art.icon(canvas, icon, (x, y + 10), 16)
        x = canvas.text(str(figure), (x + 10, y + 10), theme.STRONG.sized(14)).right + 14
    canvas.panel(well, theme.Look("#2A2150", "#3A2E66", 8))
    for index, strength in enumerate(player.pool):
        size = 38 if len(player.pool) < 3 else 26
        step = min(38, (well.width - size) / max(1, len(player.pool) - 1))
        x = well.centerx + (index - (len(player.pool) - 1) / 2) * step
        art.worker(canvas, seat, strength, (x, well.centery), size)


def _draw_comb(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, open_standings: Callable[[], None]
) -> None:
    board = inputs.board
    taken = f"{len(board.comb) - board.comb.count(None)} of {len(board.comb)}"
    room = art.area(canvas, rect, "Hibernation", "#33285A", taken)
    sectors = art.components.comb[: art.components.size(len(board.players)).sectors]
    pitch = (room.height - 30) / len(sectors)
    radius = min(22, pitch / 2.1, (room.width - 46) / max(len(s.spots) for s in sectors) / 1.76)
    number = 0
    for index, sector in enumerate(sectors):
        y, rim = room.top + (index + 0.5) * pitch - 1, _SECTOR_RIMS[index % len(_SECTOR_RIMS)]
        prizes = "The most tokens here scores {} VP, and second {}.".format(*sector.prizes)
        row = FRect(room.left, y - radius, room.width, 2 * radius)
        canvas.landmark(f"comb:{index}", row)
        label = FRect(room.right - 46, y - 16, 48, 32)
        canvas.offer(Hotspot(f"sector:{index}", label, tip=Tip(f"{sector.name} sector", prizes)))
        canvas.text(sector.name, (room.right, y - 8), SMALL.inked(rim), "right", 44)
        style = theme.STRONG.sized(13).inked(theme.CREAM)
        canvas.text("{}/{}".format(*sector.prizes), (room.right, y + 8), style, "right")
        for place, benefit in enumerate(sector.spots):
            owner, number = board.comb[number], number + 1
            at = (room.left + (place + 0.5) * radius * 1.76, y)
            socket(canvas, at, radius, rim, "#241C44")
            about = f"{texts.sentence(benefit)} {prizes}" if owner is None else prizes
            tip = Tip(f"{sector.name} sector", about)
            click = moves.Hibernate(number) if isinstance(inputs.task, tasks.Hibernate) else None
            if inputs.place(canvas, keys.Spot(number), marks.hex_rect(at, radius), tip, click):
                pulse = 0.6 + 0.4 * canvas.motion.breath()
                marks.outline(canvas, at, radius * 1.05, theme.LEGAL, 10, pulse, wash=0.35)
            if owner is None:
                _draw_benefit(canvas, art, benefit, at, radius)
            else:
                elements.emblem(canvas, art.colours[owner], at, round(radius * 1.45))
    button = FRect(room.left, room.bottom - 27, room.width, 29)
    tip = Tip("Standings", "The favor track, the sectors, and your score if the game ended now.")
    words, look = nearness(board), theme.BAR_BUTTON
    elements.button(canvas, "standings", button, words, open_standings, look, "log", 14, tip=tip)


def _draw_benefit(
    canvas: Canvas, art: Art, benefit: Effect, at: tuple[float, float], radius: float
) -> None:
    """A spot that redeals a row shows that row in its corner."""
    steps = benefit if isinstance(benefit, tuple) else (benefit,)
    rows = {step: step.row for step in steps if isinstance(step, Redeal) and step.row}
    gains = tuple(step for step in steps if step not in rows)
    art.icon(canvas, icons.of_effect(gains or benefit), at, radius * 1.05)
    for row in rows.values():
        art.token(
            canvas, icons.of_word(row), (at[0] + radius * 0.5, at[1] + radius * 0.55), radius * 0.8
        )
