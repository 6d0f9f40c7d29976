"""The meadow on the felt, with its nectar and its bees."""

from collections.abc import Collection

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell, cell_text
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.meadow import CENTRES, drops
from hivegames.games.beez.rules.moves import Store
from hivegames.games.beez.table import hover_cards, keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.flying import cells, distances, flight_guides
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.ui.board.camera import heading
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
from hivegames.ui.widgets import marks

_FLIGHT = 700
_REACH = 1.5  # In cell radii. A hand this near the bee that is due is after it, and not the felt.


class Meadow:
    def __init__(self, inputs: BeezInput, art: Art, tokens: PieceLayer[Token]) -> None:
        self._inputs, self._art, self._tokens = inputs, art, tokens
        self._camera = inputs.camera
        self.bees = PieceLayer[int](art.bees)
        self._docks: dict[int, Pose] = {}

    def draw(self, canvas: Canvas, felt: FRect, docks: dict[int, Vector2]) -> None:
        """`docks` is where each seat's bee sets out from."""
        inputs, board = self._inputs, self._inputs.board
        self._docks = {seat: Pose.at(point, 36) for seat, point in docks.items()}
        lens = self._camera.look(canvas, felt, list(CENTRES))
        planning, landings = flight_guides.planning(canvas, inputs), flight_guides.landings(inputs)
        targets = cells.targets(inputs)
        with canvas.clipped_to(felt), canvas.hurrying(self._camera.settling):
            storing = any(isinstance(move, Store) for move in inputs.moves)
            dimming = canvas.motion.ease((self, "dimming"), float(planning or storing), 200)
            self._art.tiles(canvas, lens, board.tiles, dimming)
            cells.offer_others(canvas, inputs, targets)
            canvas.landmark("hive", around(lens.point(ORIGIN), 5.2 * lens.radius))
            if planning:
                flight_guides.draw_flights(canvas, inputs)
            else:
                self._draw_trails(canvas)
                flight_guides.draw_landings(canvas, inputs)
            for cell in drops(board.tiles):  # Only now, since a line or a glow would hide them.
                pose = (
                    distances.making_room(lens, cell) if cell in landings else Pose.on(lens, cell)
                )
                self._art.drop(canvas, pose.point, pose.radius)
            under_bees = set(board.others(-1))
            self._lay_tokens(
                canvas, [t for t in board.nectar if t.cell not in under_bees], landings
            )
            cells.offer_targets(canvas, inputs, targets)
            self._offer_reach(canvas)
            self._lay_bees(canvas)
            self._lay_tokens(canvas, [t for t in board.nectar if t.cell in under_bees], landings)
            if landings:
                start = board.bee(inputs.view.seat).cell
                distances.draw(canvas, lens, self._art, board, start, landings)

    def draw_waiting_bee(self, canvas: Canvas) -> None:
        """One's own, in its panel, until it is put on the meadow."""
        seat = self._inputs.view.seat
        if self._inputs.board.bees[seat] is None:
            place = PiecePlace(seat, "dock", self._docks[seat], -1.5)
            self.bees.lay(canvas, [self._offered(canvas, place, on_meadow=False)])

    def _draw_trails(self, canvas: Canvas) -> None:
        for seat, trail in zip(self._inputs.port.seats, self._inputs.board.trails, strict=True):
            if trail and self._inputs.port.shows_trails:
                points = [self._camera.point(cell) for cell in trail]
                marks.route(canvas, points, theme.PLAYER_COLOURS[seat.colour], 5, dashed=True)

    def _offer_reach(self, canvas: Canvas) -> None:
        inputs, seat = self._inputs, self._inputs.view.seat
        bee = inputs.board.bees[seat]
        if bee and inputs.bee_is_due and not canvas.controls.hands.grips:
            rect = marks.hex_rect(self._camera.point(bee.cell), self._camera.lens.radius * _REACH)
            piece = replace(inputs.bee(seat, rect), ready=False)  # Tab goes to the bee itself.
            canvas.offer(self._camera.on_board(Hotspot("beside-bee", rect, piece=piece)))

    def _lay_tokens(self, canvas: Canvas, tokens: list[Token], landings: Collection[Cell]) -> None:
        inputs, lens = self._inputs, self._camera.lens
        takeable = {move.cell for move in inputs.moves if isinstance(move, Store)}
        under_bees, places = {bee.cell: bee for bee in inputs.board.bees if bee}, []
        for token in tokens:
            pose, offered = Pose.on(lens, token.cell), token.cell in takeable
            if token.cell in under_bees:  # It sits by the bee's tail, where both can be seen.
                aside = Vector2(0.8 * lens.radius, 0).rotate(
                    60 * under_bees[token.cell].facing + 150
                )
                if hexes.step(token.cell, under_bees[token.cell].facing + 2) in takeable:
                    aside.rotate_ip(30)  # Clear of the small token that may be chosen too.
                elif hexes.step(token.cell, under_bees[token.cell].facing + 3) in takeable:
                    aside.rotate_ip(-30)
                pose = Pose.at(pose.point + aside, lens.radius * (1 if offered else 0.62))
            elif token.cell in landings:
                pose = distances.making_room(lens, token.cell, token.large)
            size = self._art.tokens.size(token, pose.radius)
            rect, spot_id = around(pose.point, size), str(keys.Nectar(token.cell))
            if offered:
                pose, rect = pose._replace(radius=pose.radius * 1.16), rect.inflate(10, 10)
                grip = canvas.controls.hands.holding(token)
                if not (grip and grip.dragged):
                    marks.halo(canvas, pose.point, size * 0.66)
                canvas.keep_clear.append(rect)
                canvas.landmark(f"offer:{cell_text(token.cell)}", rect)
            tip = hover_cards.of_token(self._art, token)
            spot = Hotspot(spot_id, rect, tip=tip, piece=inputs.token(token, rect))
            # While one token is selected, a click on another must choose it, and not be a drop.
            canvas.offer(spot if offered else self._camera.on_board(spot, token.cell in landings))
            where = ("meadow", offered, token.cell in under_bees, token.cell in landings)
            place = PiecePlace(token, where, pose, duration=280)
            places.append(handled(canvas, place, spot_id, max(30, pose.radius)))
        self._tokens.lay(canvas, places)

    def _lay_bees(self, canvas: Canvas) -> None:
        inputs, places = self._inputs, []
        for seat, bee in enumerate(inputs.board.bees):
            if bee:
                pose, dock = Pose.on(self._camera.lens, bee.cell), self._docks[seat]
                duration = 280 if inputs.by_hand == seat else _FLIGHT
                place = PiecePlace(seat, bee.cell, pose, bee.facing, origin=dock, duration=duration)
                places.append(self._offered(canvas, place, on_meadow=True))
        self.bees.lay(canvas, places)

    def _offered(self, canvas: Canvas, place: PiecePlace[int], on_meadow: bool) -> PiecePlace[int]:
        inputs, seat, home = self._inputs, place.piece, place.pose
        rect = marks.hex_rect(home.point, home.radius)
        tip = hover_cards.of_bee(self._art, inputs.port.seats[seat], seat, inputs.board.bees[seat])
        spot = Hotspot(str(keys.Bee(seat)), rect, tip=tip, piece=inputs.bee(seat, rect))
        canvas.offer(self._camera.on_board(spot) if on_meadow else spot)
        if seat == inputs.board.turn and inputs.can_act and inputs.board.phase != "store":
            marks.halo(canvas, home.point, home.radius * 1.12)
            canvas.keep_clear.append(rect.inflate(24, 20))
        moved = handled(canvas, place, spot.id, self._camera.lens.radius * 1.1)
        grip = canvas.controls.hands.holding(seat)
        if grip is None or moved.place != IN_HAND:
            return moved
        self._art.bees.paint(canvas, seat, Appearance(home, place.turn), 0.55)
        way = grip.point - (home.point if on_meadow else self._camera.point((0, 0)))
        turn = heading(way) if way.length() > home.radius else place.turn
        # It flies above the pointer, so that the nectar under it stays in view.
        radius = self._camera.lens.radius
        above = moved.pose._replace(y=moved.pose.y - radius * 1.3, radius=radius * 0.85)
        return PiecePlace(seat, IN_HAND, above, turn, duration=theme.LIFT)
