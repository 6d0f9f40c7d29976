"""What the meadow shows a bee in hand: its flights, and what each would lead to."""

from pygame import FRect

from hivegames.core import hexes
from hivegames.games.beez.rules.moves import Face, Fly, Start
from hivegames.games.beez.rules.state import Landing
from hivegames.games.beez.table import sentences
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.move_input import Handling
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks


def planning(canvas: Canvas, handling: Handling) -> bool:
    """Whether the flights are on show: with the bee in hand, or just after a wrong drop."""
    held = canvas.controls.hands.holding(handling.view.seat)
    refused = isinstance(handling.refused(canvas), Fly | Start)
    return handling.port.choices.glow and bool(held or refused)


def aimed(canvas: Canvas, handling: Handling) -> Start | Fly | Face | None:
    grips = (grip for grip in canvas.controls.aiming() if grip.piece.key == handling.view.seat)
    return next((handling.bee_move(grip.point) for grip in grips), None)


def landing(canvas: Canvas, handling: Handling) -> Landing | None:
    """What the flight under the bee in hand would do, if it is legal."""
    move = aimed(canvas, handling)
    if not (isinstance(move, Fly) and move in handling.moves and handling.port.choices.glow):
        return None
    foreseen: Landing = handling.preview(move)
    return foreseen


def draw_flights(canvas: Canvas, handling: Handling) -> None:
    lens, bee = handling.camera.lens, handling.board.bees[handling.view.seat]
    over, foreseen = aimed(canvas, handling), landing(canvas, handling)
    moves = [move for move in handling.moves if isinstance(move, Start | Fly | Face)]
    for move in moves:
        if bee and isinstance(move, Fly) and move != over:
            line = [lens.point(bee.cell), lens.point(move.cell)]
            marks.route(canvas, line, theme.LEGAL, 2.5, alpha=0.45 if foreseen else 0.9)
    if bee and foreseen:
        here = lens.point(foreseen.bee.cell)
        for later in foreseen.onward:
            marks.route(canvas, [here, lens.point(later.cell)], "#FFFFFF", 3, True, 0.6)
            marks.outline(
                canvas, lens.point(later.cell), lens.radius * 0.92, "#FFFFFF", 3, 0.75, True
            )
        marks.route(canvas, [lens.point(bee.cell), here], theme.LEGAL, 6)
        for token in (token for pile in foreseen.offer for token in pile if foreseen.slots):
            marks.halo(canvas, lens.point(token.cell), lens.radius * 0.72, "#FFFFFF")
    for move in moves:
        faint = foreseen is not None and move != over
        centre = lens.point(handling.target(move))
        marks.outline(canvas, centre, lens.radius, "#FFF6D0", 0, wash=0.2 if faint else 0.45)
        marks.glow(canvas, centre, lens.radius, 2 if faint else 3)
        if isinstance(move, Fly) and (there := handling.preview(move)).offer and there.slots:
            canvas.light(around(centre, lens.radius), 4)  # A focus starts on nectar.


def draw_distances(canvas: Canvas, handling: Handling, art: Art) -> None:
    lens, bee = handling.camera.lens, handling.board.bees[handling.view.seat]
    for move in handling.moves:
        # The next cell has its distance beside it already, on the bee's base.
        if bee and isinstance(move, Fly) and (far := hexes.distance(bee.cell, move.cell)) > 1:
            art.chip(canvas, far, lens.point(move.cell) + (0, lens.radius * 0.72), 19)


def draw_verdict(canvas: Canvas, handling: Handling, felt: FRect) -> None:
    """Over the pieces: a wrong drop's mark, or a legal one's outcome in words."""
    lens, bee = handling.camera.lens, handling.board.bees[handling.view.seat]
    over, refused = aimed(canvas, handling), handling.refused(canvas)
    if isinstance(refused, Start | Fly):
        centre = lens.point(refused.cell)
        if bee:
            start = lens.point(bee.cell).move_towards(centre, lens.radius)
            marks.route(canvas, [start, centre], theme.BAD_ON_FELT, 4, dashed=True)
        marks.refused_cell(canvas, centre, lens.radius)
    elif foreseen := landing(canvas, handling):
        low = lens.point(foreseen.bee.cell).y > felt.bottom - 130
        table_parts.outcome(canvas, felt, *sentences.landing(foreseen), at_top=low)
    elif over and over not in handling.moves and handling.port.choices.glow:
        marks.wrong_cell(canvas, lens.point(handling.target(over)), lens.radius)
