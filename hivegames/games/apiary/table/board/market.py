"""Advance and Carve: the tiles that are for sale."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.hexes import ROOT3
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.state import SPACES
from hivegames.games.apiary.table import faces, icons, keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.board import areas, spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_LARGEST = 60  # The radius of a tile for sale.
_ROW = 2.1  # The height of a row, in radii. One tile's price must not touch the next one's VP.
_IN_WORDS = Tip("The market in words", "Every tile and carving on offer, written out. M")


def for_sale(
    canvas: Canvas, inputs: ApiaryInput, art: Art, name: str, at: Point, radius: float
) -> None:
    cells = hive.open_cells(art.components, inputs.me) or [(0, 0)]
    tries: list[Move] = [moves.Build(name, cells[0])]
    buying = isinstance(inputs.task, tasks.Buy)
    affordable = tries[0] in inputs.legal
    if affordable and inputs.port.choices.glow and inputs.holding(canvas) != keys.Tile(name):
        marks.halo(canvas, at, radius * 0.95)
    discount = inputs.discount_on(art.components.tiles[name].kind)
    less = texts.of_discount(discount)
    remark = f"You can build this now. {less}".strip() if affordable else less

    def paint(canvas: Canvas, centre: Vector2) -> None:
        faces.tile(canvas, art, name, centre, radius, less=discount)
        if buying and not affordable and inputs.port.choices.glow:
            marks.outline(canvas, centre, radius * 1.03, theme.SHADOW, 0, wash=0.38)

    canvas.landmark(f"face:{name}", marks.hex_rect(at, radius))
    rect = around(at, radius * 1.72, radius * 1.6)
    inputs.piece(canvas, keys.Tile(name), rect, paint, faces.tile_tip(art, name, remark), tries)


def _sum_in_view(canvas: Canvas, inputs: ApiaryInput) -> int | None:
    """That of the Advance under way, or of the worker in hand on the pair that it is over."""
    holding, task = inputs.holding(canvas), inputs.pending
    if isinstance(holding, keys.Worker):
        second = inputs.rects.get(keys.Space("advance-2"))
        space = "advance-2" if second and inputs.aimed(canvas, second) else "advance"
        placement: placing.Placement = inputs.preview(moves.Place(holding.strength, space))
        task = placement.action[0]
    return task.total if isinstance(task, tasks.Buy) else None


def draw_advance(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, in_words: Callable[[], None]
) -> None:
    board, total = inputs.board, _sum_in_view(canvas, inputs)
    areas.backing(canvas, rect, "advance")
    title = areas.name(canvas, art, "advance", (rect.left + 9, rect.top + 16))
    button, look = FRect(rect.right - 103, rect.top + 4, 98, 25), theme.BAR_BUTTON
    remark = "Buy a tile" if total is None else f"The sum is {total}"
    areas.remark(canvas, remark, (title.right + 10, rect.top + 17), button.left - 4)
    elements.button(
        canvas, str(keys.IN_WORDS), button, "In words", in_words, look, "log", 14, tip=_IN_WORDS
    )
    pairs, socket_size = art.components.size(len(board.players)).advance, spaces.radius_on(canvas)
    left, step = rect.left + socket_size + 4, 2 * socket_size + 10
    for index in range(pairs):
        middle = rect.top + 34 + (index + 0.5) * (rect.height - 40) / pairs
        spaces.draw(
            canvas, inputs, art, SPACES[1 + index], (left, middle - step / 2), onward=(0, step)
        )
    if bonus := art.components.numbers.advance_vp:
        words = canvas.text(f"4: +{bonus}", (rect.left + 8, rect.top + 39), areas.small(canvas))
        art.icon(canvas, "vp", (words.right + 9, words.centery), 15)
    shelf = FRect(left + socket_size, rect.top + 50, 0, rect.height - 54)
    shelf.width = rect.right - 25 - shelf.left
    width, height = shelf.width / 3, shelf.height / 3
    radius = min(width / ROOT3, height / _ROW, _LARGEST)
    for column, need in enumerate(art.components.numbers.columns):
        pill = around((shelf.left + (column + 0.5) * width, shelf.top - 11), 56, 18)
        reached = total is None or total >= need
        canvas.panel(pill, theme.PILL if reached else theme.COUNTER)
        style = theme.STRONG.sized(13).inked(theme.INK if reached else theme.MUTED)
        icon = None if total is None else "tick" if reached else "lock"
        elements.captioned(canvas, f"{need}+", pill.center, style, icon, 54)
        tip = Tip(
            f"A sum of {need}", f"This column needs the workers at Advance to add up to {need}."
        )
        inputs.place(canvas, keys.Column(column), pill, tip)
    for index, (kind, row) in enumerate(zip(ROWS, board.market, strict=True)):
        y = shelf.top + (index + 0.5) * height - 1
        tab = around((rect.right - 14, y), 20, height - 30)
        click = moves.Redeal(kind) if isinstance(inputs.task, tasks.Redeal) else None
        lit = inputs.place(
            canvas, keys.Row(kind), tab, Tip(f"{kind.title()}s", texts.ABOUT_ROWS[kind]), click
        )
        canvas.landmark(f"market:{kind}", FRect(shelf.left, y - height / 2, shelf.width, height))
        tone = faces.TONES[kind]
        rim = theme.HALO if lit else None
        canvas.panel(tab, theme.Look(theme.lighter(tone, 0.4), tone, 9, border=rim, border_width=3))
        art.icon(canvas, icons.of_word(kind), tab.center, 17)
        for column, name in enumerate(row):
            at = (shelf.left + (column + 0.5) * width, y)
            socket(canvas, at, radius * 0.96, "#4C8078", "#163A36")
            if name:
                slid, _ = canvas.motion.travel(
                    (inputs, name), column, at, theme.TRAVEL, (shelf.right, y)
                )
                for_sale(canvas, inputs, art, name, (slid[0], slid[1]), radius)


def draw_carve(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    room = spaces.heading(canvas, rect, inputs, art, "carve", "Strength 4 only")
    if not (carvings := inputs.board.carvings):
        return
    places, radius = _shelved(room.inflate(4, 6).move(0, -1), len(carvings))
    for name, at in zip(carvings, places, strict=True):
        if name:
            for_sale(canvas, inputs, art, name, at, radius)
        else:
            socket(canvas, at, radius * 0.9, "#8A6A3E", "#3A2610")


def _shelved(shelf: FRect, tiles: int) -> tuple[list[Vector2], float]:
    """In rows of whichever length shows them largest. Returns their places and their radius."""

    def radius_at(across: int) -> float:
        rows = math.ceil(tiles / across)
        return min(shelf.width / across / ROOT3, shelf.height / rows / _ROW, _LARGEST)

    across = max(range(1, tiles + 1), key=radius_at)
    width, height = shelf.width / across, shelf.height / math.ceil(tiles / across)
    cells = (divmod(index, across) for index in range(tiles))
    places = [shelf.topleft + Vector2((c + 0.5) * width, (r + 0.5) * height) for r, c in cells]
    return places, radius_at(across)
