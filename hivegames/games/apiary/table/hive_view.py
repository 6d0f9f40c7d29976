"""A hive: its mat, frames and tiles, with the resources on their spots."""

import functools
import math
from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import listed
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.holdings import hive, storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

FRAME_RIM = "#8FD8C8"
_CLEAR_GAIN = 1.12  # In the size of its tiles, for which a hive is worth turning.
_LARGEST = 62
_USUAL_ROOM = FRect(0, 0, 470, 305)


class HiveLens:
    """The hive is turned the way that shows it largest, in a room that is wider than it is high."""

    def __init__(self, art: Art, player: Player, rect: FRect, also: Sequence[Cell] = ()) -> None:
        mat = (*FACTION_CELLS, *hive.mat_cells(art.components, player))
        self.turn = _best_turn(mat, player.frames)
        if art.hive_turns is not None:
            self.turn = art.hive_turns.setdefault(player.faction, self.turn)
        cells = [*FACTION_CELLS, *hive.ground(art.components, player), *also]
        self.cells = cells
        self._lens = Lens.fitting(
            rect, [hexes.turned(cell, self.turn) for cell in cells], _LARGEST, 2
        )
        self.radius = self._lens.radius

    def point(self, cell: Cell) -> Vector2:
        return self._lens.point(hexes.turned(cell, self.turn))

    def rect(self, cell: Cell) -> FRect:
        return marks.hex_rect(self.point(cell), self.radius)


@functools.lru_cache(maxsize=64)
def _best_turn(mat: tuple[Cell, ...], frames: tuple[tuple[Cell, ...], ...]) -> int:
    """It depends on no window, and a new frame changes it only for a clear gain."""
    cells = [*mat, *(cell for frame in frames for cell in frame)]
    before = _best_turn(mat, frames[:-1]) if frames else None

    def size(turn: int) -> float:
        turned = [hexes.turned(cell, turn) for cell in cells]
        radius = Lens.fitting(_USUAL_ROOM, turned, math.inf, 0).radius
        return radius * (_CLEAR_GAIN if turn == before else 1)

    return max(range(3), key=size)


def draw(
    canvas: Canvas,
    art: Art,
    player: Player,
    lens: HiveLens,
    fired: Sequence[str] = (),
    kinds_only: bool = False,
) -> None:
    """Without its resources."""
    lies = (*lens.point((0, 0)), lens.radius, lens.turn)
    holds = (player.mat, player.faction, player.upgraded, player.tiles, player.frames)
    canvas.repeat(
        (draw, art, lies, holds, kinds_only),
        lambda: _draw_hexes(canvas, art, player, lens, kinds_only),
    )
    if cells := [cell for source in fired for cell in hive.cells_of(player, source)]:
        draw_rims(canvas, art, player, lens, cells, "#FFFFFF", 0.5 + canvas.motion.breath() / 2)


def draw_rims(
    canvas: Canvas,
    art: Art,
    player: Player,
    lens: HiveLens,
    cells: Sequence[Cell],
    colour: str,
    alpha: float = 1,
) -> None:
    """They pass under the tiles' kinds and VP."""
    for cell in cells:
        marks.outline(canvas, lens.point(cell), lens.radius * 1.04, colour, 5, alpha)
    crossed = {*cells, *hexes.rim(cells)}
    for cell, name in player.tiles:
        if cell in crossed:
            faces.heading_again(canvas, art, name, lens.point(cell), lens.radius)


def _draw_hexes(canvas: Canvas, art: Art, player: Player, lens: HiveLens, kinds_only: bool) -> None:
    radius, built = lens.radius, dict(player.tiles)
    if player.mat and (picture := art.picture_of(art.components.mats[player.mat])):
        first, *others = map(lens.rect, (*FACTION_CELLS, *hive.mat_cells(art.components, player)))
        elements.backdrop(canvas, picture, first.unionall(others), radius / 3)
    for frame in player.frames:
        for cell in frame:
            socket(canvas, lens.point(cell), radius, FRAME_RIM, "#24463E")
    for one in art.components.mats[player.mat].hexes if player.mat else ():
        socket(canvas, lens.point(one.at), radius)
        if one.benefit is not None and one.at not in built:
            faces.mat_benefit(canvas, art, one.benefit, lens.point(one.at), radius)
    head, body, store = map(lens.point, FACTION_CELLS)
    if player.faction:
        faces.faction(canvas, art, player.faction, player.upgraded, (head, body, store), radius)
    else:
        for at in (head, body, store):
            socket(canvas, at, radius, faces.TONES["faction"], "#3A2A58")
    for cell in sorted(built, key=lambda cell: lens.point(cell).y):
        faces.tile(canvas, art, built[cell], lens.point(cell), radius, True, 0, kinds_only)


def spot_places(art: Art, player: Player, lens: HiveLens) -> Iterator[tuple[Vector2, float]]:
    """Where each storage spot is, and its size, in the order of `storage.spots_of`."""
    own = len(art.components.factions[player.faction].spots) if player.faction else 0
    yield from faces.faction_spots(own, lens.point(FACTION_CELLS[-1]), lens.radius)
    for cell, name in player.tiles:
        if farm := art.components.farms.get(name):
            yield from faces.farm_spots(len(farm.spots), lens.point(cell), lens.radius)


def draw_stores(
    canvas: Canvas, art: Art, player: Player, lens: HiveLens, inputs: ApiaryInput | None
) -> None:
    """With `inputs`, the resources can be dragged from spot to spot."""
    spots = storage.spots_of(art.components, player)
    packing = inputs.packer.packing() if inputs else storage.best_packing(player.stock, spots)
    held = inputs.holding(canvas) if inputs else None
    for index, (at, size) in enumerate(spot_places(art, player, lens)):
        kind, size = packing[index], round(size)
        faces.storage_spot(canvas, art, spots[index], at, size)
        rect = around(at, size)
        if inputs:
            canvas.landmark(str(keys.Store(index)), rect)
        if inputs and isinstance(held, keys.Stored):
            inputs.place(canvas, keys.Store(index), rect)
            if held.kind in spots[index]:
                marks.halo(canvas, at, size * 0.55)
        if not kind:
            continue
        paint = art.token_painter(kind, size)
        if inputs and isinstance(inputs.task, tasks.Turn):
            words = Sentence(
                "This spot takes {kinds}. {Drag} it to rearrange your stores.",
                kinds=listed(spots[index], "or"),
            )
            inputs.piece(
                canvas, keys.Stored(kind, index), rect, paint, Tip(kind.title(), words), []
            )
        else:
            paint(canvas, at)


def tip_of(art: Art, player: Player, cell: Cell) -> Tip | None:
    if name := dict(player.tiles).get(cell):
        return faces.tile_tip(art, name)
    if cell in FACTION_CELLS:
        return faces.faction_tip(art, player) if player.faction else None
    numbers = art.components.numbers
    for one in art.components.mats[player.mat].hexes if player.mat else ():
        if one.at == cell:
            benefit = f"When you cover it, {texts.of_effect(one.benefit)}. " if one.benefit else ""
            return Tip("An empty hex", f"{benefit}A full mat scores {numbers.full_mat} VP.")
    if any(cell in frame for frame in player.frames):
        return Tip("An empty hex of a frame", f"A full frame scores {numbers.full_frame} VP.")
    return None


def offer_tips(canvas: Canvas, art: Art, player: Player, lens: HiveLens) -> None:
    for cell in lens.cells:
        tip = tip_of(art, player, cell)
        canvas.offer(Hotspot(f"their:{cell_text(cell)}", lens.rect(cell), tip=tip, hexagonal=True))


def offer_own(canvas: Canvas, art: Art, inputs: ApiaryInput, lens: HiveLens) -> None:
    player, task, holding = inputs.me, inputs.task, inputs.holding(canvas)
    mat = art.components.mats[player.mat].hexes if player.mat else ()
    printed, to_click = {one.at for one in mat if one.benefit}, list[Cell]()
    for cell in lens.cells:
        name, rect = dict(player.tiles).get(cell), lens.rect(cell)
        click: Move | None = None
        if name:
            canvas.landmark(f"built:{name}", rect)
        if name and isinstance(task, tasks.Collect | tasks.Repeat):
            click = moves.Collect(name) if isinstance(task, tasks.Collect) else moves.Repeat(name)
        lit = inputs.place(canvas, keys.Hex(cell), rect, tip_of(art, player, cell), click, True)
        if lit and click:
            to_click.append(cell)
        elif lit and isinstance(holding, keys.Tile):
            marks.glow(canvas, rect.center, lens.radius, 3, cell in printed)
    if to_click:
        pulse = 0.6 + canvas.motion.breath() * 0.4
        draw_rims(canvas, art, player, lens, to_click, theme.HALO, pulse)
