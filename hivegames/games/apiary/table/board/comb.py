"""The hibernation comb, with what each of its sectors pays."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.core.hexes import ROOT3
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.schema.pieces import Sector
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.results import nearness
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_SECTOR_RIMS = ("#F2D08A", "#C9B0F4", "#8FD8C8", "#F4A8A0")


class _Band(NamedTuple):
    """A sector's label."""

    rect: FRect
    prizes: FRect
    named: bool


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, open_standings: Callable[[], None]
) -> None:
    board, style = inputs.board, areas.small(canvas)
    areas.backing(canvas, rect, "hibernation")
    head = 2 * style.size + 1
    title = areas.name(canvas, art, "hibernation", (rect.left + 8, rect.top + head / 2 + 1))
    button = FRect(title.right + 6, rect.top + 4, rect.right - title.right - 11, head - 4)
    about = f"{nearness(board)}. This opens the favor track, the sectors and everyone’s score."
    words = nearness(board) if board.closing else f"{count(board.comb.count(None), 'spot')} left"
    look, tip, size = theme.BAR_BUTTON, Tip("Standings", about), style.size + 1
    elements.button(
        canvas, str(keys.STANDINGS), button, words, open_standings, look, None, size, tip=tip
    )

    room = FRect(rect.left + 6, rect.top + head + 1, rect.width - 13, rect.height - head - 4)
    sectors = art.components.comb[: art.components.size(len(board.players)).sectors]
    # The rows nest as in a comb, so every other one starts half a spot further in.
    across = max(len(sector.spots) + index % 2 / 2 for index, sector in enumerate(sectors))
    stacked = not canvas.roomy  # There is width for the prizes in a line only in a large window.
    labels, height = style.size * (4.3 if stacked else 7.8), 1.5 * len(sectors) + 0.5
    radius = min(26, room.height / height, (room.width - labels - 2) / across / ROOT3)
    pitch = min(2 * radius, (room.height - 2 * radius) / max(1, len(sectors) - 1))
    number = 0
    ends = [
        Vector2(
            room.left + (len(sector.spots) + index % 2 / 2) * radius * ROOT3,
            room.centery + (index - (len(sectors) - 1) / 2) * pitch,
        )
        for index, sector in enumerate(sectors)
    ]
    bands = _bands(canvas, room, sectors, ends, labels)
    for index, sector in enumerate(sectors):
        y, band = ends[index].y, bands[index]
        rim = _SECTOR_RIMS[index % len(_SECTOR_RIMS)]
        prizes = "The most tokens here scores {} VP, and second {}.".format(*sector.prizes)
        canvas.landmark(f"comb:{index}", FRect(room.left, y - radius, room.width, 2 * radius))
        row = FRect(room.left, y - pitch / 2, room.width, pitch)
        elements.backdrop(canvas, art.picture_of(sector), row)
        label = band.rect.inflate(0, 1)
        canvas.offer(Hotspot(f"sector:{index}", label, tip=Tip(f"{sector.name} sector", prizes)))
        _draw_band(
            canvas, band.rect, band.prizes, art, sector.name * band.named, sector.prizes, rim
        )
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
                faces.comb_spot(canvas, art, benefit, at, radius)
            else:
                elements.emblem(canvas, art.colours[owner], at, round(radius * 1.45))


def _bands(
    canvas: Canvas, room: FRect, sectors: Sequence[Sector], ends: Sequence[Vector2], width: float
) -> list[_Band]:
    """A name lies left of its prizes, or above them if its row `ends` too far right."""
    style = areas.small(canvas)
    bands: list[_Band] = []
    for above in (True, False):  # A pack's rows may leave no room for the names.
        bands, top = [], room.top
        for sector, end in zip(sectors, ends, strict=True):
            name = canvas.width_of(sector.name, style) + 5
            beside = end.x + name + width <= room.right
            named = beside or (above and name <= width)
            lines = 1 if canvas.roomy else max(1, sum(map(bool, sector.prizes)))
            height = (lines + (named and not beside)) * style.size + 2
            rect = FRect(
                0, max(top, end.y - height / 2 - 4 * (lines > 1 and not beside)), 0, height
            )
            rect.width = width + name * beside
            rect.right, top = room.right, rect.bottom + 1
            prizes = FRect(room.right - width, 0, width, lines * style.size)
            prizes.bottom = rect.bottom - 1
            bands.append(_Band(rect, prizes, named))
        if top <= room.bottom + 2:
            break
    return bands


@cached_drawing
def _draw_band(
    canvas: Canvas, band: FRect, prizes: FRect, art: Art, name: str, vps: tuple[int, int], rim: str
) -> None:
    """The VP for the most tokens and the second most, in the colour of their row."""
    style, stacked = areas.small(canvas), not canvas.roomy
    canvas.panel(band, theme.Look(rim, rim, 6, opacity=0.2))
    y = band.centery if band.left < prizes.left - 1 else band.top + style.size / 2 + 1
    if name:
        canvas.text(name, (band.left + 4, y), style)
    paid = [(place, vp) for place, vp in zip(("1st", "2nd"), vps, strict=True) if vp]
    for index, (place, points) in enumerate(paid):
        at = Vector2(prizes.left + 4, prizes.top + style.size / 2)
        at += (0, style.size * index) if stacked else (index * prizes.width * 0.47, 0)
        x = canvas.text(place, at, style.inked(rim)).right + 2
        x = at.x + style.size * 1.9 if stacked else x
        art.icon(canvas, "vp", (x + style.size * 0.45, at.y - 0.5), style.size - 1)
        figure = theme.STRONG.sized(style.size).inked(theme.CREAM)
        canvas.text(str(points), (x + style.size * 0.92, at.y), figure)
