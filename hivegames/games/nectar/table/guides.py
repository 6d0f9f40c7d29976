"""What the board shows a piece in hand: where it can go, at what cost, and what would follow."""

from pygame import Vector2

from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules.moves import Fly, Move
from hivegames.games.nectar.rules.state import Board
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import BOOST, Art
from hivegames.games.nectar.table.keys import SCARCE, SWARM
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.games.nectar.text import prompts
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

_TAKER = theme.Look("#2E9459", theme.GOOD, 99, border=theme.LEGAL, border_width=2.5)
_TAG = theme.Look("#0B2A40", "#0B2A40", 99, border=BOOST, border_width=1.2)


def draw_trails(canvas: Canvas, lens: Lens, board: Board, colour: str) -> None:
    """The latest turn’s flights, each from a ring. They lie under the bees’ bases."""
    tone = theme.lighter(theme.PLAYER_COLOURS[colour], 0.1)
    ring = svg.circle(7, svg.stroke(theme.SHADOW, 6, opacity=0.6)) + svg.circle(
        7, svg.stroke(tone, 3.5)
    )
    for trail in board.trails:
        start, *rest = map(lens.point, trail)
        marks.route(canvas, [start.move_towards(rest[0], 17), *rest], tone, 5, dashed=True)
        canvas.shape(ring, start, (24, 24))


def _in_play(canvas: Canvas, inputs: NectarInput) -> list[object]:
    """The pieces whose targets glow: those in hand, just refused, or due to be put down."""
    if not inputs.port.choices.glow:
        return []
    board, refused = inputs.board, inputs.refused(canvas)
    if held := [grip.piece.key for grip in canvas.controls.hands.grips.values()]:
        return [*held]
    if isinstance(refused, Fly) and (bee := board.bee_at(refused.start)):
        return [keys.of(bee)]
    return [SWARM, SCARCE, *(keys.of(bee) for bee in board.bees if bee.cell is None)]


def aimed(canvas: Canvas, inputs: NectarInput) -> tuple[object, Cell | None]:
    """The piece in hand, and the cell that it is held over."""
    grip = next(iter(canvas.controls.aiming()), None)
    return (grip.piece.key, inputs.camera.cell_under(grip.point)) if grip else (None, None)


def draw_targets(canvas: Canvas, inputs: NectarInput) -> None:
    lens = inputs.camera.lens
    for key in _in_play(canvas, inputs):
        for cell, (move, *_) in inputs.options(key).items():
            centre = lens.point(cell)
            if isinstance(move, Fly) and move.boosts:
                if cell not in inputs.layout.terrain.comb_at:  # Home keeps its colour.
                    marks.outline(canvas, centre, lens.radius * 0.97, "#0B3550", 0, wash=0.5)
                marks.outline(
                    canvas, centre, lens.radius * 0.94, BOOST, 3.5, dashed=True, wash=0.12
                )
                canvas.light(inputs.camera.rect(cell).inflate(-12, -20))
            else:
                marks.outline(canvas, centre, lens.radius * 0.97, "#FFFFFF", 5, wash=0.22)
                marks.glow(canvas, centre, lens.radius, 3)
                canvas.light(around(centre, lens.radius), 3 + _appeal(inputs, move))
    fly = flight_aimed(canvas, inputs) or next(iter(inputs.choice), None)
    if fly:
        points = [lens.point(cell) for cell in inputs.preview(fly).path]
        marks.route(canvas, points, BOOST if fly.boosts else theme.LEGAL, 7)
        if inputs.choice:
            marks.outline(canvas, points[-1], lens.radius, BOOST, 6, wash=0.3)


def draw_taker(canvas: Canvas, centre: Vector2, radius: float, empty: bool) -> None:
    """The place under a linked bee that would take the whole load of the bee in hand."""
    place = arts.load_rect(centre, radius).inflate(-0.22 * radius, -0.14 * radius)
    canvas.panel(place, _TAKER)
    if empty:
        style = theme.HEADING.sized(max(13, round(radius * 0.3))).inked("#FFFFFF")
        canvas.text(prompts.PASS_ALL, place.center, style, "centre")
    canvas.light(around(centre, radius), 1)


def _appeal(inputs: NectarInput, move: Move) -> int:
    """So that a focus starts on a gain, and never on flying home empty."""
    if not isinstance(move, Fly):
        return 0
    board, bee = inputs.board, inputs.board.bee_at(move.start)
    if move.end in inputs.layout.terrain.comb_at:
        return 2 if bee and bee.load else 0
    return 2 if board.bee_at(move.end) or move.end in dict(board.nectar) else 1


def flight_aimed(canvas: Canvas, inputs: NectarInput) -> Fly | None:
    key, cell = aimed(canvas, inputs)
    moves = inputs.options(key).get(cell, []) if cell and inputs.port.choices.glow else []
    return next((move for move in moves if isinstance(move, Fly)), None)


def draw_costs(canvas: Canvas, inputs: NectarInput, art: Art) -> None:
    """Over the bees: the token that each boost takes, and a wrong drop's marks."""
    lens, board = inputs.camera.lens, inputs.board
    taken = {bee.cell for bee in board.bees} | dict(board.nectar).keys()
    key, cell = aimed(canvas, inputs)
    for piece in _in_play(canvas, inputs):
        for target, (move, *_) in inputs.options(piece).items():
            if isinstance(move, Fly) and move.boosts:
                centre = lens.point(target)
                if target in taken:
                    _small_price(canvas, move, arts.mark_place(centre, lens.radius))
                elif target == cell:
                    pass  # There the bee in hand would hide it, and the caption tells.
                elif move.boosts[1:]:  # Two tokens in a row would be read as one number.
                    _small_price(canvas, move, centre)
                else:
                    _price_tag(canvas, art, move.boosts[0], centre)
    legal = cell in inputs.options(key) or cell in inputs.takers(key)
    if cell and inputs.port.choices.glow and not legal:
        marks.wrong_cell(canvas, lens.point(cell), lens.radius)
    callout = canvas.controls.callout
    if callout and inputs.refused(canvas):
        for centre in (lens.point(spot.cell) for spot in callout.refusal.spots if spot.cell):
            marks.refused_cell(canvas, centre, lens.radius)


def _small_price(canvas: Canvas, fly: Fly, centre: Vector2) -> None:
    """The sum alone, which leaves whatever is on the cell in view."""
    words, style = f"−{sum(fly.boosts)}", theme.STRONG.sized(15).inked(BOOST)
    tag = around(centre, canvas.width_of(words, style) + 10, 21)
    canvas.panel(tag, _TAG)
    canvas.hide_text(tag)
    canvas.text(words, centre, style, "centre")


def _price_tag(canvas: Canvas, art: Art, value: int, centre: Vector2) -> None:
    """In a pill with a minus, so that it is not taken for nectar."""
    style = theme.STRONG.sized(17).inked(BOOST)
    tag = around(
        (centre.x, max(centre.y, theme.BAR_HEIGHT + 22)), canvas.width_of("−", style) + 37, 29
    )
    canvas.panel(tag, _TAG)
    canvas.hide_text(tag)
    left = canvas.text("−", (tag.left + 7, tag.centery), style).right
    art.token(canvas, value, (left + 12, tag.centery), 23)
