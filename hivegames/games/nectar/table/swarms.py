"""The board on the felt: its nectar, its bees and what they carry."""

import functools
import itertools

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import threats
from hivegames.games.nectar.rules.flying import Path
from hivegames.games.nectar.rules.state import Bee, Board
from hivegames.games.nectar.table import demonstrate, guides, hover_cards, keys
from hivegames.games.nectar.table.art import FIELD_TOKEN, Art
from hivegames.games.nectar.table.keys import SCARCE, SWARM
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import cell_id, heading
from hivegames.ui.board.piece_layer import (
    IN_HAND,
    Appearance,
    PieceLayer,
    PiecePlace,
    Pose,
    handled,
)
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.motion import Cue
from hivegames.ui.widgets import marks

PER_CELL = 260  # Milliseconds.


class Swarms:
    def __init__(self, inputs: NectarInput, art: Art) -> None:
        self._inputs, self._art, self._camera = inputs, art, inputs.camera
        self._layer = PieceLayer[keys.Bee](art)
        self._facing: dict[keys.Bee, int] = {}
        self._flights: dict[keys.Bee, tuple[Path, Cue]] = {}
        self._drawn: dict[keys.Bee, Vector2] = {}
        self.arriving: dict[Cell, Cue] = {}  # Tokens that are still on their way to a field.
        self._threatened = functools.lru_cache(1)(
            functools.partial(threats.threatened, inputs.layout.terrain)
        )

    def fly(self, bee: Bee, path: Path) -> float:
        """Returns how long the flight will take to show."""
        key = keys.of(bee)
        self._facing[key] = hexes.bearing(*path[-2:]) or 0
        if self._inputs.by_hand and self._inputs.port.seats[bee.seat].is_person:
            return 0
        duration = min(900, 140 + PER_CELL * (len(path) - 1))
        self._flights[key] = (path, Cue(duration))
        return duration

    def draw(self, canvas: Canvas, felt: FRect) -> None:
        inputs, board = self._inputs, self._inputs.board
        lens = self._camera.look(canvas, felt, inputs.layout.terrain.cells)
        owners = {comb: seat for seat, comb in enumerate(board.combs) if comb}
        with canvas.clipped_to(felt), canvas.hurrying(self._camera.settling):
            self._art.board(
                canvas, lens, owners, inputs.layout.combs if board.phase == "comb" else ()
            )
            self._offer_cells(canvas)
            tone = theme.PLAYER_COLOURS[self._art.colours[board.trails_of]]
            for trail in board.trails:
                marks.route(canvas, [lens.point(cell) for cell in trail], tone, 5, dashed=True)
            guides.draw_links(canvas, lens, board, self._art.colours)
            guides.draw_targets(canvas, inputs)
            for cell, value in board.nectar:
                if cell not in self.arriving or self.arriving[cell].progress(canvas.motion) == 1:
                    self._art.token(canvas, value, lens.point(cell), lens.radius * FIELD_TOKEN)
            dock = Pose.at(table_parts.dock_point(felt), 40)
            self._layer.lay(canvas, [self._place(canvas, bee, dock) for bee in board.bees])
            for bee in board.bees:
                self._offer_load(canvas, bee)
            demonstrate.landmarks(canvas, inputs, self._threatened(board))
        self._draw_dock(canvas, felt)
        self._camera.draw_buttons(canvas, (felt.left + 12, felt.bottom - 10))

    def draw_above(self, canvas: Canvas) -> None:
        board, lens = self._inputs.board, self._camera.lens
        grips = list(canvas.controls.hands.grips.values())
        self._layer.draw_airborne(canvas)
        with canvas.clipped_to(lens.rect):
            for bee in (bee for bee in board.bees if bee.cell):
                self._draw_marks(canvas, board, bee, self._drawn[keys.of(bee)])
            guides.draw_costs(canvas, self._inputs, self._art)
        for grip in grips:
            key, bloom = grip.piece.key, self._inputs.layout.bloom(board)
            if grip.dragged and isinstance(key, keys.Load):
                self._art.token(canvas, key.value, grip.point, lens.radius)
            elif grip.dragged and key == SCARCE and bloom:
                self._art.token(canvas, bloom.token, grip.point, lens.radius * FIELD_TOKEN)
            elif grip.dragged and key == SWARM:
                self._draw_swarm(canvas, grip.point)

    def _offer_cells(self, canvas: Canvas) -> None:
        inputs = self._inputs
        idle = not canvas.controls.hands.grips and inputs.board.phase in ("comb", "put", "send")
        for cell in inputs.layout.terrain.cells:
            click = functools.partial(inputs.click, cell) if idle else None
            tip = hover_cards.of_cell(inputs, cell)
            spot = Hotspot(cell_id(cell), self._camera.rect(cell), click, tip)
            canvas.offer(self._camera.on_board(spot))

    def _place(self, canvas: Canvas, bee: Bee, dock: Pose) -> PiecePlace[keys.Bee]:
        inputs, lens, key = self._inputs, self._camera.lens, keys.of(bee)
        if bee.cell is None:
            table_parts.dock(canvas, lens.rect, "Stung!")
            marks.halo(canvas, dock.point, 34)
            place = PiecePlace(key, "dock", dock, -1.5)
        else:
            inward = heading(lens.point((0, 0)) - lens.point(bee.cell))
            at_home = bee.cell in inputs.layout.terrain.comb_at
            turn = inward if at_home else self._facing.get(key, inward)
            pose = Pose.on(lens, bee.cell)
            duration = theme.DROP if inputs.by_hand and inputs.can_act else theme.TRAVEL
            place = PiecePlace(key, bee.cell, pose, turn, origin=dock, duration=duration)
            place = self._in_flight(canvas, place, bee.cell)
        home = Pose.on(lens, bee.cell) if bee.cell else dock
        rect = marks.hex_rect(home.point, home.radius)
        canvas.rather_clear.append(rect)
        tip = hover_cards.of_bee(inputs, self._art, bee, bee.cell in self._threatened(inputs.board))
        spot = Hotspot(str(key), rect, tip=tip, piece=inputs.piece(key, rect))
        canvas.offer(self._as_target(canvas, spot, bee))
        moved = handled(canvas, place, spot.id, home.radius * 1.12)
        if moved.place == IN_HAND:
            self._art.paint(canvas, key, Appearance(home, place.turn), 0.35)
            if (way := moved.pose.point - home.point).length() > home.radius:
                moved = replace(moved, turn=heading(way))
        self._drawn[key] = moved.pose.point
        return moved

    def _as_target(self, canvas: Canvas, spot: Hotspot, bee: Bee) -> Hotspot:
        """With one bee selected, a click on its fellow selects that one instead of being a drop."""
        held = [grip.piece.key for grip in canvas.controls.hands.grips.values()]
        fellow = any(isinstance(k, keys.Bee) and k.seat == bee.seat for k in held)
        return (
            replace(spot, hexagonal=True) if fellow or not bee.cell else self._camera.on_board(spot)
        )

    def _in_flight(
        self, canvas: Canvas, place: PiecePlace[keys.Bee], cell: Cell
    ) -> PiecePlace[keys.Bee]:
        """A bee follows its path, and does not cut across those in its way."""
        path, cue = self._flights.get(place.piece, ((), None))
        if cue is None:
            return place
        done = cue.progress(canvas.motion)
        if done == 1 or path[-1] != cell:
            del self._flights[place.piece]
            return replace(place, duration=0)
        leg, share = divmod(done * (len(path) - 1), 1)
        start, end = list(itertools.pairwise(path))[int(leg)]
        point = self._camera.point(start).lerp(self._camera.point(end), share)
        pose = Pose.at(point, place.pose.radius, 0.4)
        return replace(place, pose=pose, turn=hexes.bearing(start, end) or 0, duration=0)

    def _offer_load(self, canvas: Canvas, bee: Bee) -> None:
        if bee.cell is None:
            return
        lens = self._camera.lens
        for value, _, rect in self._art.load_places(bee.load, lens.point(bee.cell), lens.radius):
            key, tip = keys.Load(bee.cell, value), hover_cards.of_load(value)
            spot = Hotspot(str(key), rect, tip=tip, piece=self._inputs.piece(key, rect))
            canvas.offer(self._camera.on_board(spot, hexagonal=False))

    def _draw_marks(self, canvas: Canvas, board: Board, bee: Bee, centre: Vector2) -> None:
        assert bee.cell is not None
        radius, load = self._camera.lens.radius, list(bee.load)
        for value, _, rect in self._art.load_places(bee.load, centre, radius):
            grip = canvas.controls.hands.holding(keys.Load(bee.cell, value))
            if grip and grip.dragged:
                load.remove(value)
            elif grip or canvas.hovered(str(keys.Load(bee.cell, value))):
                marks.halo(canvas, rect.center, radius * 0.42, "#FFFFFF")
        self._art.load(canvas, tuple(load), centre, radius)
        if bee.seat == board.turn and board.phase in ("act", "send") and not board.ending:
            self._art.step_mark(canvas, centre, radius, bee.stepped)
        if bee.cell in self._threatened(board) and not board.ending:
            self._art.warning(canvas, centre, radius)

    def _draw_dock(self, canvas: Canvas, felt: FRect) -> None:
        inputs, board = self._inputs, self._inputs.board
        bloom = inputs.layout.bloom(board)
        if board.phase not in ("comb", "put") or not inputs.can_act:
            return
        key = SWARM if board.phase == "comb" else SCARCE
        left = (board.supply or ()).count(bloom.token if bloom else 0)
        at = table_parts.dock(canvas, felt, "Your swarm" if key == SWARM else f"{left} to place")
        rect = around(at, 90, 80)
        canvas.offer(Hotspot(str(key), rect, piece=inputs.piece(key, rect)))
        grip = canvas.controls.hands.holding(key)
        if not (grip and grip.dragged):
            if key == SWARM:
                self._draw_swarm(canvas, at)
            elif bloom:
                self._art.token(canvas, bloom.token, at, 56)

    def _draw_swarm(self, canvas: Canvas, at: Vector2) -> None:
        bees = len(self._inputs.layout.start.bees)
        for number in range(bees):
            pose = Pose.at(at + Vector2(0, -19).rotate(360 * number / bees + 60), 26)
            self._art.paint(
                canvas, keys.Bee(self._inputs.board.turn, number), Appearance(pose, -1.5)
            )
