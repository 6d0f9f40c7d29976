"""What the meadow shows of a bee's flights: where each lands, and what it would lead to."""

from pygame import Vector2

from hivegames.core.hexes import Cell, cell_text
from hivegames.games.beez.rules.moves import Face, Fly, Start
from hivegames.games.beez.rules.state import Landing
from hivegames.games.beez.table.flying import distances
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

_IN_REACH = theme.Look(theme.LEGAL, theme.LEGAL, 99, border=theme.SHADOW, border_width=1.5)


def planning(canvas: Canvas, inputs: BeezInput) -> bool:
    """Whether the flights are on show: with the bee in hand, or just after a wrong drop."""
    held = canvas.controls.hands.holding(inputs.view.seat)
    refused = isinstance(inputs.refused(canvas), Fly | Start)
    return inputs.port.choices.glow and bool(held or refused)


def landings(inputs: BeezInput) -> tuple[Cell, ...]:
    """The cells to mark as open to one's bee. None are, for those who play without the glow."""
    moves = inputs.moves if inputs.port.choices.glow else []
    return tuple(move.cell for move in moves if isinstance(move, Fly))


def aimed(canvas: Canvas, inputs: BeezInput) -> Start | Fly | Face | None:
    grips = (grip for grip in canvas.controls.aiming() if grip.piece.key == inputs.view.seat)
    return next((inputs.bee_move(grip.point) for grip in grips), None)


def aimed_landing(canvas: Canvas, inputs: BeezInput) -> Landing | None:
    """What the flight under the bee in hand would do, if it is legal."""
    move = aimed(canvas, inputs)
    if not (isinstance(move, Fly) and move in inputs.moves and inputs.port.choices.glow):
        return None
    landing: Landing = inputs.preview(move)
    return landing


def draw_landings(canvas: Canvas, inputs: BeezInput) -> None:
    """Before the bee is lifted. A dark rim shows on every petal."""
    lens, cells = inputs.camera.lens, landings(inputs)
    for cell in cells:
        start = lens.point(inputs.board.bee(inputs.view.seat).cell)
        marks.route(canvas, [start, lens.point(cell)], theme.LEGAL, 2.5)
        _draw_reach(canvas, inputs, cell)
    for cell in cells:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.SHADOW, 12, wash=0.5)
        marks.outline(canvas, lens.point(cell), lens.radius, theme.LEGAL, 6)
        canvas.keep_clear.append(inputs.camera.rect(cell))


def _draw_reach(canvas: Canvas, inputs: BeezInput, cell: Cell) -> None:
    """A flower's centre may look empty, so it is joined to the petals' nectar that it gives."""
    lens, there = inputs.camera.lens, inputs.preview(Fly(cell))
    petals = (token.cell for pile in there.offer for token in pile if token.cell != cell)
    for petal in (petal for petal in petals if there.slots and petal not in landings(inputs)):
        end = lens.point(petal)
        marks.route(canvas, [lens.point(cell).lerp(end, 0.5), end], theme.LEGAL, 7)
        canvas.panel(around(end, lens.radius * 1.36), _IN_REACH)
        canvas.landmark(f"in-reach:{cell_text(petal)}", around(end, lens.radius))


def without_room(inputs: BeezInput) -> list[Cell]:
    """Landings whose nectar the comb has no room for."""
    found = ((cell, inputs.preview(Fly(cell))) for cell in landings(inputs))
    return [cell for cell, there in found if there.offer and not there.slots]


def mark_full_rows(canvas: Canvas, inputs: BeezInput) -> None:
    lens = inputs.camera.lens
    for cell in without_room(inputs):
        corner = lens.point(cell) + Vector2(0.62, -0.55) * lens.radius
        marks.badge(canvas, "cross", corner, max(15, lens.radius * 0.6))


def draw_flights(canvas: Canvas, inputs: BeezInput) -> None:
    lens, bee = inputs.camera.lens, inputs.board.bees[inputs.view.seat]
    over, landing = aimed(canvas, inputs), aimed_landing(canvas, inputs)
    moves = [move for move in inputs.moves if isinstance(move, Start | Fly | Face)]
    for move in moves:
        if bee and isinstance(move, Fly) and move != over:
            line = [lens.point(bee.cell), lens.point(move.cell)]
            marks.route(canvas, line, theme.LEGAL, 2.5, alpha=0.45 if landing else 0.9)
    if bee and landing:
        here = lens.point(landing.bee.cell)
        for later in landing.onward:
            marks.route(canvas, [here, lens.point(later.cell)], "#FFFFFF", 3, True, 0.6)
            marks.outline(
                canvas, lens.point(later.cell), lens.radius * 0.92, "#FFFFFF", 3, 0.75, True
            )
        marks.route(canvas, [lens.point(bee.cell), here], theme.LEGAL, 6)
        for token in (token for pile in landing.offer for token in pile if landing.slots):
            centre = lens.point(token.cell)
            if token.cell in landings(inputs):
                centre = distances.making_room(lens, token.cell, token.large).point
            marks.halo(canvas, centre, lens.radius * 0.72, "#FFFFFF")
    for move in moves:
        faint = landing is not None and move != over
        centre = lens.point(inputs.target(move))
        marks.outline(canvas, centre, lens.radius, "#FFF6D0", 0, wash=0.2 if faint else 0.45)
        marks.glow(canvas, centre, lens.radius, 2 if faint else 3, printed=isinstance(move, Fly))
        if isinstance(move, Fly) and (there := inputs.preview(move)).offer and there.slots:
            canvas.light(around(centre, lens.radius), 4)  # A focus starts on nectar.


def draw_verdict(canvas: Canvas, inputs: BeezInput) -> None:
    """Over the pieces: the mark of a drop that is wrong, or would be."""
    lens, bee = inputs.camera.lens, inputs.board.bees[inputs.view.seat]
    over, refused = aimed(canvas, inputs), inputs.refused(canvas)
    if isinstance(refused, Start | Fly):
        centre = lens.point(refused.cell)
        if bee:
            start = lens.point(bee.cell).move_towards(centre, lens.radius)
            marks.route(canvas, [start, centre], theme.BAD_ON_FELT, 4, dashed=True)
        marks.refused_cell(canvas, centre, lens.radius)
    elif over and over not in inputs.moves and inputs.port.choices.glow:
        marks.wrong_cell(canvas, lens.point(inputs.target(over)), lens.radius)
