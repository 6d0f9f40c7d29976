"""What the two halves of the editor share: workers and tiles, which pass between them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.editing import board, edited, holdings
from hivegames.games.apiary.rules.editing.holdings import LANDING, POOL
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema.pieces import Planet, Seed, Tile
from hivegames.games.apiary.rules.state import STRONGEST, State, Worker
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import tiles
from hivegames.games.apiary.text.components import describe
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice, Edit, Menu, Thing
from hivegames.ui.input.hotspots import Illustration


class Things:
    def __init__(self, art: Art, state: State, seat: int) -> None:
        self.art, self.components, self.state, self.seat = art, art.components, state, seat
        self.board, self.player = state.board, state.board.players[seat]

    def edit(self, change: Callable[..., None], *how: Any) -> Edit:
        return partial(edited, self.components, self.state, change, *how)

    def icon(self, name: str) -> Illustration:
        return lambda canvas, rect: self.art.token(canvas, name, rect.center, rect.width * 0.9)

    def worker(self, place: str, worker: Worker, where: str | None) -> Thing:
        move = partial(self.edit, holdings.move_worker, worker, where)

        def targets() -> dict[str, Edit]:
            spaces = placing.spaces(Transaction(self.components, self.state))
            docks = (POOL, LANDING) if worker.seat == self.seat else ()
            return {str(keys.Space(s)): move(s) for s in spaces} | {at: move(at) for at in docks}

        def picture(canvas: Canvas, rect: FRect) -> None:
            self.art.worker(canvas, worker.seat, worker.strength, rect.center, rect.width)

        if where is None:
            return Thing(place, "Worker", (), picture, targets)
        strengths = [Choice(f"Strength {n}", move(where, n)) for n in range(1, STRONGEST + 1)]
        return Thing(place, "A worker", strengths, picture, targets, move(None))

    def tile(self, place: str, name: str, remove: Edit | None = None) -> Thing:
        piece, components = self.components.tiles[name], self.components
        alike = {other: components.tiles[other] for other in components.of_kind(piece.kind)}

        def targets() -> dict[str, Edit]:
            on_offer = [one for row in (*self.board.market, self.board.carvings) for one in row]
            found = {
                str(keys.Tile(one)): self.edit(board.exchange, name, one) for one in on_offer if one
            }
            build = partial(self.edit, holdings.build, self.seat, name)
            return found | {
                str(keys.Hex(c)): build(c) for c in hive.ground(components, self.player)
            }

        menu = self.others(f"Another {piece.kind}", name, alike)
        return Thing(place, piece.name, [menu], partial(self._draw_tile, name), targets, remove)

    def others(self, label: str, name: str, pieces: Mapping[str, Tile | Seed | Planet]) -> Menu:
        def choices() -> list[Choice]:
            return [
                Choice(piece.name, self.edit(board.exchange, name, other), describe(piece))
                for other, piece in sorted(pieces.items(), key=lambda one: one[1].name)
            ]

        return Menu(label, choices)

    def _draw_tile(self, name: str, canvas: Canvas, rect: FRect) -> None:
        tiles.tile(canvas, self.art, name, rect.center, 46)
