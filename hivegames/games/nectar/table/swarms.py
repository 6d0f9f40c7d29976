"""The board on the felt: its nectar, its bees and what they carry."""

import functools

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules.state import Bee, Tokens
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import demonstrate, guides, hover_cards, keys
from hivegames.games.nectar.table.art import FIELD_TOKEN, UPRIGHT, Art
from hivegames.games.nectar.table.flights import Flights
from hivegames.games.nectar.table.keys import SCARCE, SWARM
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import cell_id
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


class Swarms:
    def __init__(self, inputs: NectarInput, art: Art, flights: Flights) -> None:
        self._inputs, self._art, self._flights = inputs, art, flights
        self._camera = inputs.camera
        self._layer = PieceLayer[keys.Bee](art)
        self._aloft: dict[keys.Bee, Vector2] = {}  # The bees that are off their bases.
        self._takers: list[Cell] = []  # Those that could take the load of the bee in hand.
        self._taking: Cell | None = None  # The one of them that it is held over.
        self.arriving: dict[Cell, Cue] = {}  # Tokens that are still on their way to a field.

    def draw(self, canvas: Canvas, felt: FRect) -> None:
        inputs, board, grip = self._inputs, self._inputs.board, canvas.controls.hands.first
        lens = self._camera.look(canvas, felt, inputs.layout.terrain.cells)
        owners = {comb: seat for seat, comb in enumerate(board.combs) if comb}
        a_bee = grip and isinstance(grip.piece.key, keys.Bee)
        self._takers = inputs.takers(grip.piece.key) if grip and a_bee else []
        _, aimed = guides.aimed(canvas, inputs)
        self._taking = aimed if aimed in self._takers else None
        self._flights.follow(canvas)
        with canvas.clipped_to(felt), canvas.hurrying(self._camera.settling):
            self._art.board(
                canvas, lens, owners, inputs.layout.combs if board.phase == "comb" else ()
            )
            self._offer_cells(canvas)
            if canvas.roomy:
                self._label_fields(canvas)
            if inputs.port.shows_trails and not grip:
                guides.draw_trails(canvas, lens, board, self._art.colours[board.trails_of])
            guides.draw_targets(canvas, inputs)
            self._art.bases(canvas, lens, self._flights.standing())
            for cell, value in (*board.nectar, *self._flights.not_yet_picked()):
                if cell not in self.arriving or self.arriving[cell].progress(canvas.motion) == 1:
                    self._art.token(canvas, value, lens.point(cell), lens.radius * FIELD_TOKEN)
            dock = Pose.at(table_parts.dock_point(felt), 40)
            self._aloft.clear()
            self._layer.lay(canvas, [self._place(canvas, bee, dock) for bee in board.bees])
            demonstrate.landmarks(canvas, inputs)
            for bee in board.bees:
                self._offer_load(canvas, bee)
        self._draw_dock(canvas, felt)
        self._camera.draw_buttons(canvas, (felt.left + 12, felt.bottom - 10))

    def draw_above(self, canvas: Canvas) -> None:
        board, lens = self._inputs.board, self._camera.lens
        resting = [bee for bee in board.bees if bee.cell and keys.of(bee) not in self._aloft]
        # A selected bee has risen, yet belongs under its tokens. One that is aloft passes over all.
        if not self._aloft:
            self._layer.draw_airborne(canvas)
        with canvas.clipped_to(lens.rect):
            for bee in resting:
                self._draw_marks(canvas, bee)
        self._layer.draw_airborne(canvas)
        for bee in board.bees:
            if (centre := self._aloft.get(keys.of(bee))) is not None:
                self._art.load(canvas, arts.stacks(self._flights.load_of(bee), centre, lens.radius))
        with canvas.clipped_to(lens.rect):
            guides.draw_costs(canvas, self._inputs, self._art)
        for grip in canvas.controls.hands.grips.values():
            key, bloom = grip.piece.key, self._inputs.layout.bloom(board)
            if grip.dragged and isinstance(key, keys.Load):
                self._art.token(canvas, key.value, grip.point, lens.radius)
            elif grip.dragged and key == SCARCE and bloom:
                self._art.token(canvas, bloom.token, grip.point, lens.radius * FIELD_TOKEN)
            elif grip.dragged and key == SWARM:
                self._draw_swarm(canvas, grip.point)

    def _label_fields(self, canvas: Canvas) -> None:
        """Each empty field shows the faces of the die that would fill it."""
        layout, board, lens = self._inputs.layout, self._inputs.board, self._camera.lens
        faces: dict[Cell, list[int]] = {}
        for face, bloom in sorted(layout.die.items()):
            for cell in layout.components.cells_of(bloom):
                faces.setdefault(cell, []).append(face)
        size = round(lens.radius * 0.36)
        for cell in faces.keys() - dict(board.nectar) - {bee.cell for bee in board.bees}:
            for index, face in enumerate(faces[cell]):
                aside = (index - (len(faces[cell]) - 1) / 2) * (size + 1)
                arts.die(canvas, face, lens.point(cell) + (aside, lens.radius * 0.56), size)

    def _offer_cells(self, canvas: Canvas) -> None:
        inputs = self._inputs
        held = bool(canvas.controls.hands.grips)  # Then nothing is explained.
        idle = not held and inputs.board.phase in ("comb", "put", "send")
        for cell in inputs.layout.terrain.cells:
            click = functools.partial(inputs.click, cell) if idle else None
            tip = None if held else hover_cards.of_cell(inputs, cell)
            spot = Hotspot(cell_id(cell), self._camera.rect(cell), click, tip)
            canvas.offer(self._camera.on_board(spot))

    def _place(self, canvas: Canvas, bee: Bee, dock: Pose) -> PiecePlace[keys.Bee]:
        inputs, lens, key = self._inputs, self._camera.lens, keys.of(bee)
        if bee.cell is None:
            table_parts.dock(canvas, lens.rect, "Stung!")
            marks.halo(canvas, dock.point, 34)
            rect, place = marks.hex_rect(dock.point, dock.radius), PiecePlace(key, "dock", dock)
        else:
            loaded = bool(self._flights.load_of(bee)) or bee.cell in self._takers
            room = canvas.motion.ease((self, key, "loaded"), float(loaded))
            pose = arts.standing(lens.point(bee.cell), lens.radius, room)
            duration = theme.DROP if inputs.by_hand and inputs.can_act else theme.TRAVEL
            rect = self._camera.rect(bee.cell)
            place = PiecePlace(key, bee.cell, pose, origin=dock, duration=duration)
        place = replace(place, turn=UPRIGHT)
        canvas.rather_clear.append(rect)
        tip = hover_cards.of_bee(inputs, self._art, bee)
        spot = Hotspot(str(key), rect, tip=tip, piece=inputs.piece(key, rect))
        canvas.offer(self._as_target(canvas, spot, bee))
        if flying := self._flights.place_of(place):
            self._aloft[key] = flying.pose.point + rect.center - place.pose.point
            return flying
        moved = handled(canvas, place, spot.id, place.pose.radius * 1.25)
        if moved.selected or (moved.hovered and bee.cell):
            marks.outline(canvas, rect.center, rect.height / 2, "#FFFFFF", 3.5)
        if moved.place != IN_HAND:
            return moved
        if self._taking:  # Only its load would go.
            return replace(place, duration=0)
        self._art.paint(canvas, key, Appearance(place.pose, UPRIGHT), 0.35)
        self._aloft[key] = moved.pose.point
        pose = moved.pose._replace(y=moved.pose.y + place.pose.y - rect.centery)
        return replace(moved, pose=pose)

    def _as_target(self, canvas: Canvas, spot: Hotspot, bee: Bee) -> Hotspot:
        """With one bee selected, a click on its fellow selects that one instead of being a drop."""
        held = [grip.piece.key for grip in canvas.controls.hands.grips.values()]
        fellow = any(isinstance(k, keys.Bee) and k.seat == bee.seat for k in held)
        return (
            replace(spot, hexagonal=True) if fellow or not bee.cell else self._camera.on_board(spot)
        )

    def _offer_load(self, canvas: Canvas, bee: Bee) -> None:
        if bee.cell is None:
            return
        centre, radius = self._camera.point(bee.cell), self._camera.lens.radius
        if bee.cell in self._takers:
            spot = Hotspot(str(keys.Taker(bee.cell)), self._camera.rect(bee.cell))
            with canvas.clipped_to(arts.load_rect(centre, radius)):
                canvas.offer(self._camera.on_board(spot))
            return
        for index, (value, _, rect) in enumerate(stacks := arts.stacks(bee.load, centre, radius)):
            key, tip = keys.Load(bee.cell, value), hover_cards.of_load(value)
            spot = Hotspot(str(key), rect, tip=tip, piece=(piece := self._inputs.piece(key, rect)))
            if index and stacks[index - 1].value == value:  # Tab need not stop at both.
                spot = replace(spot, id=f"{key}:{index}", piece=replace(piece, ready=False))
            canvas.offer(self._camera.on_board(spot, hexagonal=False))

    def _draw_marks(self, canvas: Canvas, bee: Bee) -> None:
        assert bee.cell is not None
        board, hands = self._inputs.board, canvas.controls.hands
        centre, radius = self._camera.point(bee.cell), self._camera.lens.radius
        load = self._load_shown(canvas, bee)
        if bee.cell in self._takers:
            guides.draw_taker(canvas, centre, radius, empty=not load)
        stacks = arts.stacks(load, centre, radius)
        for value in dict.fromkeys(load):
            index = [stack.value for stack in stacks].index(value)
            key, stack = keys.Load(bee.cell, value), stacks[index]
            grip = hands.holding(key)
            if grip and grip.dragged:
                stacks[index] = stack._replace(times=stack.times - 1)
            elif grip or (canvas.hovered(str(key)) and not hands.grips):
                marks.halo(canvas, stack.rect.center, stack.rect.height * 0.52)
        self._art.load(canvas, [stack for stack in stacks if stack.times])
        if board.ending:
            return
        if bee.seat == board.turn and board.phase in ("act", "send"):
            arts.step_mark(canvas, centre, radius, bee.stepped)
        if load and bee.cell in self._inputs.threatened(board):
            arts.warning(canvas, centre, radius)

    def _load_shown(self, canvas: Canvas, bee: Bee) -> Tokens:
        """While one bee is held over another, its load is shown where it would go."""
        grip = canvas.controls.hands.first
        if not (grip and self._taking):
            return bee.load
        giver = next(one for one in self._inputs.board.bees if keys.of(one) == grip.piece.key)
        if bee.cell == self._taking:
            return tuple(sorted(bee.load + giver.load))
        return () if bee is giver else bee.load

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
                canvas, keys.Bee(self._inputs.board.turn, number), Appearance(pose, UPRIGHT)
            )
