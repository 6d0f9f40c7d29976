"""The rulebook's pictures of the meadow, a comb, or a family of cards."""

import math

import msgspec
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.parts import Part
from hivegames.games.beez.rules import legality
from hivegames.games.beez.rules.comb import CELLS
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Fly, Move, Start, Store
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import State, View
from hivegames.games.beez.table import comb_art
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art
from hivegames.games.beez.table.flying import compass, distances
from hivegames.teaching.pictured import Pictured
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

BeezPictured = Pictured[Components, State, Move, View]


class Show(Part, frozen=True):
    """With none of these, the figure's move decides what is drawn."""

    whole: bool = False
    cells: tuple[Cell, ...] = ()
    flights: bool = False  # All that are open.
    compass: bool = False
    card: str | None = None  # The comb, with this card's tokens lit.
    family: int | None = None


def draw_figure(canvas: Canvas, rect: FRect, pictured: BeezPictured) -> None:
    show, art = msgspec.convert(pictured.figure.show, Show), Art(pictured.pack, ("amber", "coral"))
    if show.family is not None:
        _draw_family(canvas, rect, art, art.components.families[show.family])
    elif show.compass:
        facing = pictured.seat_view.view.board.bee(0).facing
        compass.draw(canvas, rect.inflate(-16, -16), art, 0, facing)
    elif show.card or isinstance(pictured.move, Store):
        _draw_comb(canvas, rect, art, pictured, show.card)
    else:
        with canvas.clipped_to(rect.inflate(-10, -10)):
            _draw_meadow(canvas, rect, art, pictured, show)


def _draw_family(canvas: Canvas, rect: FRect, art: Art, names: list[str]) -> None:
    names = names[:6]  # A pack may have more than a page can hold.
    width, height = (rect.width - 8) / 2, (rect.height - 8) / math.ceil(len(names) / 2)
    for index, name in enumerate(names):
        corner = (rect.left + 7 + index % 2 * width, rect.top + 7 + index // 2 * height)
        card = FRect(corner, (width - 6, height - 6))
        card_art.face(canvas, card, art, art.components.cards[name], None)


def _draw_meadow(canvas: Canvas, rect: FRect, art: Art, pictured: BeezPictured, show: Show) -> None:
    board = pictured.seat_view.view.board
    bee, move = board.bees[0], pictured.move
    moves = pictured.seat_view.legal_moves if show.flights else [move] if move else []
    ends = [move.cell for move in moves if isinstance(move, Fly | Start)]
    trail = board.trails[0] if board.phase == "drop" else ()
    cells = [*show.cells, *ends, *trail, *([bee.cell] if bee else [ORIGIN] * bool(ends))]
    framed = list(CENTRES) if show.whole else [near for c in cells for near in hexes.disc(1, c)]
    lens = Lens.fitting(rect, framed, 52, 6)
    art.meadow(canvas, lens, board.tiles, 0.8 * bool(ends))
    tone = theme.BAD_ON_FELT if pictured.refusal else theme.LEGAL
    if trail:
        marks.route(canvas, [lens.point(cell) for cell in trail], theme.LEGAL, 5, dashed=True)
    for cell in ends:
        if bee:
            marks.route(canvas, [lens.point(bee.cell), lens.point(cell)], tone, 4)
        marks.outline(canvas, lens.point(cell), lens.radius, tone, 8, wash=0.3)
    if isinstance(move, Fly) and not pictured.refusal:
        for token in (token for pile in pictured.seat_view.preview(move).offer for token in pile):
            marks.halo(canvas, lens.point(token.cell), lens.radius * 0.75, "#FFFFFF")
    for token in board.nectar:
        art.tokens.paint(canvas, token, Appearance(Pose.on(lens, token.cell)))
    for seat, each in enumerate(board.bees):
        if each:
            art.bees.paint(canvas, seat, Appearance(Pose.on(lens, each.cell), each.facing))
    for cell in ends if pictured.refusal else ():
        marks.badge(canvas, "cross", lens.point(cell) + Vector2(lens.radius, 0).rotate(-30), 24)
    if isinstance(move, Start):
        way = hexes.bearing(ORIGIN, move.cell) or 0
        art.bees.paint(canvas, 0, Appearance(Pose.on(lens, move.cell), way), 0.85)
    if bee:
        in_line = tuple(cell for cell in ends if hexes.bearing(bee.cell, cell) is not None)
        distances.draw(canvas, lens, art, board, bee.cell, in_line)


def _draw_comb(
    canvas: Canvas, rect: FRect, art: Art, pictured: BeezPictured, card: str | None
) -> None:
    board = pictured.seat_view.view.board
    comb, lens = board.combs[0], comb_art.lens_for(rect.inflate(-70, -12))
    comb_art.filled(canvas, lens, art, comb)
    if card:
        scored = earned(art.components.cards[card], comb)
        comb_art.light(canvas, lens, scored.groups)
        card_art.drops(canvas, scored.points, (rect.right - 12, rect.top + 22), theme.LEGAL, 24)
        return
    comb_art.row_labels(canvas, lens, art)
    comb_art.open_slots(canvas, lens, comb, legality.free_slots(art.components, comb, board.flown))
    assert isinstance(pictured.move, Store)
    slot, token = pictured.move.slot, board.token_at(pictured.move.cell)
    tone = theme.BAD if pictured.refusal else theme.GOOD
    marks.outline(canvas, lens.point(CELLS[slot]), lens.radius * 1.05, tone, 8)
    pose = comb_art.pose_in(lens, slot, token, art)
    aside = lens.radius * 0.45 * bool(comb[slot - 1])
    art.tokens.paint(canvas, token, Appearance(pose._replace(x=pose.x + aside, y=pose.y - aside)))
