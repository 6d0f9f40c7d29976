"""The rulebook's pictures. Their flights and points come from the rules."""

from typing import Any

import msgspec
from msgspec import Struct
from pygame import FRect

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.files.packs import Pack
from hivegames.games.beez import flight, legality
from hivegames.games.beez.comb import CELLS, Token
from hivegames.games.beez.flight import Bee
from hivegames.games.beez.meadow import Tile, centre_of
from hivegames.games.beez.scoring import earned
from hivegames.games.beez.table import card_art, comb_art
from hivegames.games.beez.table.art import Art
from hivegames.ui import marks, theme
from hivegames.ui.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.stage import Pose, Showing

_FACES = ("purple", "pink", "blue", None, "orange", "white", "pink")
_TILES = [
    Tile(centre_of(place), "flower" if colour else "leaf", colour)
    for place, colour in zip((ORIGIN, *hexes.neighbours(ORIGIN)), _FACES, strict=True)
]
_NECTAR = [
    Token(ORIGIN, "orange", large=True),
    *(Token(c, t.colour) for t in _TILES if t.colour for c in hexes.neighbours(t.centre)[::2]),
]
_CELLS = [cell for tile in _TILES for cell in hexes.disc(1, tile.centre)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    # A corner of the meadow: a bee with all its flights, or else making these.
    bee: Bee | None = None
    flights: tuple[Cell, ...] = ()
    rival: Cell | None = None
    # A comb, with the rows of a flight or the tokens of a card lit.
    comb: dict[int, str] | None = None
    flown: int | None = None
    card: str | None = None
    family: int | None = None  # All the cards of one family.


def draw_figure(canvas: Canvas, rect: FRect, pack: Pack, position: dict[str, Any]) -> None:
    figure, art = msgspec.convert(position, Position), Art(pack)
    if figure.bee:
        _draw_flights(canvas, rect, art, figure, figure.bee)
    elif figure.comb:
        _draw_comb(canvas, rect, art, figure, figure.comb)
    else:
        width, height = (rect.width - 8) / 3, (rect.height - 8) / 2
        for index, name in enumerate(art.components.families[figure.family or 0]):
            corner = (rect.left + 7 + index % 3 * width, rect.top + 7 + index // 3 * height)
            card = FRect(corner, (width - 6, height - 6))
            card_art.face(canvas, card, art, art.components.cards[name], None)


def _draw_flights(canvas: Canvas, rect: FRect, art: Art, figure: Position, bee: Bee) -> None:
    lens, flights = Lens.fitting(rect, _CELLS, 40, 6), art.components.flights
    others = [figure.rival] if figure.rival else []
    art.meadow(canvas, lens, _TILES, 0.8)
    legs = [(bee, to.cell) for to in flight.landings(flights, bee, others) if to.cell in _CELLS]
    if figure.flights:
        legs, now = [], bee
        for cell in figure.flights:
            legs.append((now, cell))
            now = Bee(cell, hexes.bearing(now.cell, cell) or 0)
        for token in (token for pile in flight.offer_at(_NECTAR, now.cell) for token in pile):
            if not flight.check_flight(flights, legs[-1][0], others, now.cell):
                marks.halo(canvas, lens.point(token.cell), lens.radius * 0.75, "#FFFFFF")
    for start, cell in legs:
        refused = flight.check_flight(flights, start, others, cell)
        line = [lens.point(start.cell), lens.point(cell)]
        marks.route(canvas, line, "#FF7A6B" if refused else theme.LEGAL, 3)
        marks.outline(
            canvas, line[1], lens.radius, theme.BAD if refused else theme.LEGAL, 7, wash=0.3
        )
    for token in _NECTAR if figure.flights else ():
        art.tokens.paint(canvas, token, Showing(Pose.on(lens, token.cell)))
    for seat, cell in enumerate([bee.cell, *others]):
        art.bees.paint(canvas, seat, Showing(Pose.on(lens, cell), bee.facing))
    if not figure.flights:
        art.dial(canvas, lens.point(bee.cell), lens.radius, bee.facing)
    for start, cell in legs:
        if (far := hexes.distance(start.cell, cell)) > 1:
            art.chip(canvas, far, lens.point(cell) + (0, lens.radius * 0.8))


def _draw_comb(
    canvas: Canvas, rect: FRect, art: Art, figure: Position, held: dict[int, str]
) -> None:
    comb = tuple(Token(ORIGIN, held[slot]) if slot in held else None for slot in CELLS)
    lens = comb_art.lens_for(rect.inflate(-70, -12))
    comb_art.still(canvas, lens, art, comb)
    if figure.card:
        scored = earned(art.components.cards[figure.card], comb)
        comb_art.light(canvas, lens, scored.groups)
        card_art.drops(canvas, scored.points, (rect.right - 12, rect.top + 22), theme.LEGAL, 24)
        return
    comb_art.row_labels(canvas, lens, art)
    comb_art.open_slots(
        canvas, lens, comb, legality.free_slots(art.components, comb, figure.flown or 0)
    )
