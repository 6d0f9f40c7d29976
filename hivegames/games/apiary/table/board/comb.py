"""The hibernation comb, with what each of its sectors pays."""

from collections.abc import Callable

from pygame import FRect

from hivegames.core.hexes import ROOT3
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.schema.language import Effect, Redeal
from hivegames.games.apiary.table import icons, keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.results import nearness
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_SECTOR_RIMS = ("#F2D08A", "#C9B0F4", "#8FD8C8", "#F4A8A0")


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, open_standings: Callable[[], None]
) -> None:
    board, style = inputs.board, areas.small(canvas)
    areas.backing(canvas, rect, "hibernation")
    head = 2 * style.size + 3
    title = areas.name(canvas, art, "hibernation", (rect.left + 8, rect.top + head / 2 + 1))
    button = FRect(title.right + 6, rect.top + 4, rect.right - title.right - 11, head - 5)
    about = f"{nearness(board)}. This opens the favor track, the sectors and everyone’s score."
    words = nearness(board) if board.closing else f"{count(board.comb.count(None), 'spot')} left"
    look, tip, size = theme.BAR_BUTTON, Tip("Standings", about), style.size + 1
    elements.button(
        canvas, str(keys.STANDINGS), button, words, open_standings, look, None, size, tip=tip
    )

    room = FRect(rect.left + 6, rect.top + head + 1, rect.width - 13, rect.height - head - 6)
    sectors = art.components.comb[: art.components.size(len(board.players)).sectors]
    # The rows nest as in a comb, so every other one starts half a spot further in.
    across = max(len(sector.spots) + index % 2 / 2 for index, sector in enumerate(sectors))
    labels, height = style.size * 7.4, 1.5 * len(sectors) + 0.5
    radius = min(26, room.height / height, (room.width - labels) / across / ROOT3)
    pitch = min(2 * radius, (room.height - 2 * radius) / max(1, len(sectors) - 1))
    number = 0
    for index, sector in enumerate(sectors):
        y = room.centery + (index - (len(sectors) - 1) / 2) * pitch
        rim = _SECTOR_RIMS[index % len(_SECTOR_RIMS)]
        prizes = "The most tokens here scores {} VP, and second {}.".format(*sector.prizes)
        canvas.landmark(f"comb:{index}", FRect(room.left, y - radius, room.width, 2 * radius))
        label = FRect(room.right - labels, y - pitch / 2, labels, pitch)
        canvas.offer(Hotspot(f"sector:{index}", label, tip=Tip(f"{sector.name} sector", prizes)))
        _draw_prizes(canvas, label, art, sector.prizes, rim)
        for place, benefit in enumerate(sector.spots):
            owner, number = board.comb[number], number + 1
            at = (room.left + (place + 0.5 + index % 2 / 2) * radius * ROOT3, y)
            socket(canvas, at, radius, rim, "#241C44")
            about = f"{texts.sentence(benefit)} {prizes}" if owner is None else prizes
            tip = Tip(f"{sector.name} sector", about)
            click = moves.Hibernate(number) if isinstance(inputs.task, tasks.Hibernate) else None
            if inputs.place(
                canvas, keys.Spot(number), marks.hex_rect(at, radius), tip, click, True
            ):
                pulse = 0.6 + 0.4 * canvas.motion.breath()
                marks.outline(canvas, at, radius * 1.05, theme.LEGAL, 10, pulse, wash=0.35)
            if owner is None:
                _draw_benefit(canvas, art, benefit, at, radius)
            else:
                elements.emblem(canvas, art.colours[owner], at, round(radius * 1.45))


def _draw_prizes(canvas: Canvas, label: FRect, art: Art, prizes: tuple[int, int], rim: str) -> None:
    """Such as "1st ★7 2nd ★3", on a band in the colour of its row."""
    style = areas.small(canvas)
    band = around(label.center, label.width, min(label.height - 3, style.size + 9))
    canvas.panel(band, theme.Look(rim, rim, 7, opacity=0.2))
    x = band.left + 3
    for place, points in zip(("1st", "2nd"), prizes, strict=True):
        if points:
            x = canvas.text(place, (x, band.centery), style.inked(rim)).right + style.size / 2
            art.icon(canvas, "vp", (x, band.centery - 0.5), style.size - 1)
            figure = theme.STRONG.sized(style.size).inked(theme.CREAM)
            x = canvas.text(str(points), (x + style.size * 0.45, band.centery), figure).right + 4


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
