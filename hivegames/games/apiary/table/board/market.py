"""Advance and Carve: the tiles that are for sale."""

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.state import SPACES
from hivegames.games.apiary.table import faces, icons, keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.board import spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks


def for_sale(
    canvas: Canvas, inputs: ApiaryInput, art: Art, name: str, at: Point, radius: float
) -> None:
    cells = hive.open_cells(art.components, inputs.me) or [(0, 0)]
    tries: list[Move] = [moves.Build(name, cells[0])]
    buying = isinstance(inputs.task, tasks.Buy)
    affordable = tries[0] in inputs.legal
    if affordable and inputs.port.choices.glow:
        marks.halo(canvas, at, radius * 0.95)
    remark = "You can build this now." if affordable else ""

    def paint(canvas: Canvas, centre: Vector2) -> None:
        faces.tile(canvas, art, name, centre, radius)
        if buying and not affordable and inputs.port.choices.glow:
            marks.outline(canvas, centre, radius * 1.03, theme.SHADOW, 0, wash=0.38)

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


def draw_advance(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    board, total = inputs.board, _sum_in_view(canvas, inputs)
    remark = "Buy a tile" if total is None else f"The sum is {total}"
    room = art.area(canvas, rect, "Advance", "#25605A", remark)
    pairs = art.components.size(len(board.players)).advance
    for index in range(pairs):
        at = (room.left + (29 if pairs > 1 else 44) + 58 * index, room.top + 60)
        spaces.draw(canvas, inputs, art, SPACES[1 + index], at, paired=True)
    shelf = FRect(room.left + (118 if pairs > 1 else 92), room.top + 22, 0, room.height - 18)
    shelf.width = room.right - 26 - shelf.left
    width, height = shelf.width / 3, shelf.height / 3
    radius = min(width / 1.76, height / 2.04, 48)
    for column, need in enumerate(art.components.numbers.columns):
        pill = around((shelf.left + (column + 0.5) * width, room.top + 9), 56, 20)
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
        tab = around((room.right - 11, y), 24, height - 12)
        click = moves.Redeal(kind) if isinstance(inputs.task, tasks.Redeal) else None
        lit = inputs.place(
            canvas, keys.Row(kind), tab, Tip(f"{kind.title()}s", texts.ABOUT_ROWS[kind]), click
        )
        canvas.landmark(f"market:{kind}", FRect(shelf.left, y - height / 2, shelf.width, height))
        tone = faces.TONES[kind]
        rim = theme.HALO if lit else None
        canvas.panel(tab, theme.Look(theme.lighter(tone, 0.4), tone, 9, border=rim, border_width=3))
        art.icon(canvas, icons.of_word(kind), tab.center, 20)
        for column, name in enumerate(row):
            at = (shelf.left + (column + 0.5) * width, y)
            socket(canvas, at, radius * 0.96, "#4C8078", "#163A36")
            if name:
                slid, _ = canvas.motion.travel(
                    (inputs, name), column, at, theme.TRAVEL, (shelf.right, y)
                )
                for_sale(canvas, inputs, art, name, (slid[0], slid[1]), radius)


def draw_carve(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    room = art.area(canvas, rect, "Carve", "#6A4A22", "Strength 4 only")
    carvings = inputs.board.carvings
    spaces.draw(canvas, inputs, art, "carve", (room.left + 27, room.centery + 2))
    shelf = FRect(room.left + 52, room.top - 2, room.width - 50, room.height + 6)
    across = max(1, (len(carvings) + 1) // 2)
    radius = min(shelf.width / (across + 0.5) / 1.73, shelf.height / 3.5, 44)
    for index, name in enumerate(carvings):
        row, column = divmod(index, across)
        x = shelf.centerx + (column - (across - 0.5) / 2 + 0.5 * (1 - row)) * radius * 1.73
        at = (x, shelf.centery + (row - 0.5) * radius * 1.5)
        if name:
            for_sale(canvas, inputs, art, name, at, radius)
        else:
            socket(canvas, at, radius * 0.9, "#8A6A3E", "#3A2610")
