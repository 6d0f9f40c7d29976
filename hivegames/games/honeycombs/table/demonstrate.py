"""The gestures that make a move, for the ghost hand."""

from collections.abc import Collection

from hivegames.core import hexes
from hivegames.games.honeycombs.rules.comb import find
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Pass, Place, Swap
from hivegames.games.honeycombs.rules.state import RaceView, SharedView
from hivegames.games.honeycombs.table.move_input import Tile, TileInput
from hivegames.ui.board.camera import Camera, cell_id
from hivegames.ui.table import Gesture

_SHOW_IT_ALL = Gesture("felt:fit")


def gesture(tiles: TileInput, move: Move, spots: Collection[str]) -> Gesture | None:
    view = tiles.view
    if "look" in spots:
        return Gesture("look")
    match move, view:
        case Call(), RaceView():
            return Gesture("call")
        case GiveUp(), RaceView():
            return Gesture("give-up")
        case Pass(), SharedView():
            return Gesture("pass")
        case Swap(tile), SharedView():
            return _carry(tiles, tile, "stack", spots)
        case Lift(tile), _ if tile not in view.tray:
            return _carry(tiles, tile, "tray", spots)
        case Place(tile, cell) as place, _:
            if _out_of_view(tiles.camera, cell) and cell in hexes.rim(p.cell for p in view.comb):
                return _SHOW_IT_ALL
            return _carry(
                tiles, tile, cell_id(cell), spots, place.turn, _turns_itself(tiles, place)
            )
    return None


def _carry(
    tiles: TileInput,
    tile: int,
    target: str,
    spots: Collection[str],
    turn: int | None = None,
    turns_itself: bool = False,
) -> Gesture | None:
    """Drags a tile, or first brings it into view."""
    placed = find(tiles.view.comb, tile)
    if placed and _out_of_view(tiles.camera, placed.cell):
        return _SHOW_IT_ALL
    if not (placed or tile in tiles.view.tray) or target not in spots:
        return None
    if (source := str(Tile(tile))) in spots:
        return Gesture(source, target, turn, turns_itself)
    return Gesture("tray:page") if "tray:page" in spots else None


def _out_of_view(camera: Camera, cell: hexes.Cell) -> bool:
    return camera.cell_under(camera.point(cell)) is None


def _turns_itself(tiles: TileInput, move: Place) -> bool:
    """If it can, the tile is told to turn just so."""
    if move.tile not in tiles.view.tray or not tiles.turns_to_fit:
        return False
    targets = tiles.targets_of(move.tile)
    targets.advised = move
    return targets.aim(move.cell, move.turn, auto_turn=True).place == move
