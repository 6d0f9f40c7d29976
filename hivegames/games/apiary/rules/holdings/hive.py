"""The shape of a hive: its mat, its frames, and where more can go."""

import functools
from itertools import chain

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import Player

FRAME_TURNS = range(3)  # A rhombus turned half way round is the same rhombus.


def mat_cells(components: Components, player: Player) -> list[Cell]:
    """Without the faction's three."""
    return [one.at for one in components.mats[player.mat].hexes] if player.mat else []


def ground(components: Components, player: Player) -> tuple[Cell, ...]:
    """Every hex that a tile could lie on."""
    return (*mat_cells(components, player), *(cell for frame in player.frames for cell in frame))


def open_cells(components: Components, player: Player) -> list[Cell]:
    return _open(components, player.mat, player.frames, player.tiles)


@functools.lru_cache(maxsize=512)
def _open(
    components: Components,
    mat: str | None,
    frames: tuple[tuple[Cell, ...], ...],
    tiles: tuple[tuple[Cell, str], ...],
) -> list[Cell]:
    beside = set(hexes.rim([*FACTION_CELLS, *(cell for cell, _ in tiles)]))
    return [
        cell for cell in ground(components, Player(0, mat=mat, frames=frames)) if cell in beside
    ]


def frame_cells(corner: Cell, turn: int) -> tuple[Cell, ...]:
    """A rhombus, from one of its two sharp corners."""
    along = hexes.step(corner, turn)
    return (corner, along, hexes.step(corner, turn + 1), hexes.step(along, turn + 1))


@functools.lru_cache(maxsize=256)
def frame_places(cells: tuple[Cell, ...]) -> list[tuple[Cell, int]]:
    taken = [*FACTION_CELLS, *cells]
    barred = set(chain.from_iterable(map(_covering, taken)))
    touching = dict.fromkeys(chain.from_iterable(map(_covering, hexes.rim(taken))))
    return [place for place in touching if place not in barred]


@functools.lru_cache(maxsize=512)
def _covering(cell: Cell) -> list[tuple[Cell, int]]:
    """The corners and turns from which a frame would cover this cell."""
    return [
        ((cell[0] - dq, cell[1] - dr), turn)
        for turn in FRAME_TURNS
        for dq, dr in frame_cells((0, 0), turn)
    ]


def cells_of(player: Player, source: str) -> tuple[Cell, ...]:
    """Where a tile or the faction lies. Anything else lies nowhere."""
    if source == player.faction:
        return FACTION_CELLS
    return tuple(cell for cell, tile in player.tiles if tile == source)


def seed_slots(components: Components, player: Player) -> int:
    return components.numbers.seed_slots + min(components.numbers.frame_slots, len(player.frames))
