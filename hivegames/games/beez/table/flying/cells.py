"""What the cells of the meadow offer to a pointer."""

import functools
from collections.abc import Collection

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Face, Fly, Start
from hivegames.games.beez.table import hover_cards, keys
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import Controls
from hivegames.ui.input.hotspots import Hotspot


def targets(inputs: BeezInput) -> Collection[Cell]:
    """Where a player may take their bee to be going. Without the glow, that is any cell."""
    cells = {inputs.target(m) for m in inputs.moves if isinstance(m, Start | Fly | Face)}
    return cells & CENTRES.keys() if inputs.port.choices.glow or not cells else CENTRES.keys()


def offer_others(canvas: Canvas, inputs: BeezInput, targets: Collection[Cell]) -> None:
    tiles, held = inputs.board.tiles, bool(canvas.controls.hands.grips)
    for cell in (cell for cell in CENTRES if cell not in targets):
        inputs.camera.offer_cell(canvas, cell, None if held else hover_cards.of_cell(tiles, cell))


def offer_targets(canvas: Canvas, inputs: BeezInput, targets: Collection[Cell]) -> None:
    """Each stands for the token on it too, so that a focus rings the whole cell."""
    for cell in targets:
        token = canvas.hotspots.get(str(keys.Nectar(cell)))
        tip = token.tip if token else hover_cards.of_cell(inputs.board.tiles, cell)
        spot = inputs.camera.on_board(Hotspot(cell_id(cell), inputs.camera.rect(cell), tip=tip))
        if not canvas.controls.hands.grips:
            select = functools.partial(_select_bee, canvas.controls, inputs.view.seat)
            spot = replace(spot, click=select, idle=True)
            if token and token.piece:
                spot = replace(spot, pan=None, refuse_drag=token.piece.lift)
        canvas.offer(spot)


def _select_bee(controls: Controls, seat: int) -> None:
    """A click on a landing shows that flight, and a second click makes it."""
    who = controls.device
    if (bee := controls.hotspots.get(str(keys.Bee(seat)))) and who in controls.pointers:
        controls.hands.lift(who, bee, controls.pointers[who].position, dragged=False)
