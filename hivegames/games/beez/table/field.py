"""The meadow on the felt, with its nectar and its bees."""

import functools

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, cell_text
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.meadow import CENTRES, drops
from hivegames.games.beez.rules.moves import Stay, Store
from hivegames.games.beez.table import flight_guides, sentences
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.move_input import Handling
from hivegames.ui.board import table_parts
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
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_FLIGHT = 700


class Field:
    def __init__(self, handling: Handling, art: Art, tokens: PieceLayer[Token]) -> None:
        self._handling, self._art, self._tokens = handling, art, tokens
        self._camera = handling.camera
        self.bees = PieceLayer[int](art.bees)
        self._landed: set[int] = set()

    def draw(self, canvas: Canvas, felt: FRect) -> None:
        handling, board = self._handling, self._handling.board
        lens = self._camera.look(canvas, felt, list(CENTRES))
        planning = flight_guides.planning(canvas, handling)
        with canvas.clipped_to(felt), canvas.hurrying(self._camera.settling):
            storing = any(isinstance(move, Store) for move in handling.moves)
            dusk = canvas.motion.ease((self, "dusk"), float(planning or storing), 200)
            self._art.meadow(canvas, lens, board.tiles, dusk)
            for cell in CENTRES:
                self._camera.offer_cell(canvas, cell, sentences.cell_tip(board.tiles, cell))
            canvas.landmark("hive", around(lens.point(ORIGIN), 5.2 * lens.radius))
            self._draw_trails(canvas)
            if planning:
                flight_guides.draw_flights(canvas, handling)
                for cell in drops(board.tiles):  # A glow would hide them.
                    self._art.drop(canvas, lens.point(cell), lens.radius)
            under_bees = set(board.others(-1))
            self._lay_tokens(canvas, [t for t in board.nectar if t.cell not in under_bees])
            self._lay_bees(canvas, felt)
            self._lay_tokens(canvas, [t for t in board.nectar if t.cell in under_bees])
            if planning:
                flight_guides.draw_distances(canvas, handling, self._art)
        if board.phase != "discard":  # The cards lie over them.
            self._camera.draw_buttons(canvas, (felt.left + 12, felt.bottom - 10))
        if Stay() in handling.moves:
            rect = FRect(felt.right - 152, felt.bottom - 62, 138, 48)
            stay = functools.partial(handling.attempt, Stay(), rect)
            tip = Tip("Stay here", "End your turn on this drop, without flying again.")
            elements.button(canvas, "stay", rect, "Stay here", stay, theme.MAIN, size=19, tip=tip)

    def _draw_trails(self, canvas: Canvas) -> None:
        for seat, trail in zip(self._handling.port.seats, self._handling.board.trails, strict=True):
            if trail:
                points = [self._camera.point(cell) for cell in trail]
                marks.route(canvas, points, theme.PLAYER_COLOURS[seat.colour], 5, dashed=True)

    def _lay_tokens(self, canvas: Canvas, tokens: list[Token]) -> None:
        handling, lens = self._handling, self._camera.lens
        takeable = {move.cell for move in handling.moves if isinstance(move, Store)}
        under_bees, piece_places = {bee.cell: bee for bee in handling.board.bees if bee}, []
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
            size = self._art.tokens.size(token, pose.radius)
            rect, spot_id = around(pose.point, size), f"nectar:{cell_text(token.cell)}"
            if offered:
                pose, rect = pose._replace(radius=pose.radius * 1.16), rect.inflate(10, 10)
                grip = canvas.controls.hands.holding(token)
                if not (grip and grip.dragged):
                    marks.halo(canvas, pose.point, size * 0.66)
                canvas.keep_clear.append(rect)
                canvas.landmark(f"offer:{cell_text(token.cell)}", rect)
            tip = sentences.token_tip(self._art, token)
            spot = Hotspot(spot_id, rect, tip=tip, piece=handling.token(token, rect))
            # While one token is selected, a click on another must choose it, and not be a drop.
            canvas.offer(spot if offered else self._camera.on_board(spot, hexagonal=False))
            piece_place = PiecePlace(
                token, ("meadow", offered, token.cell in under_bees), pose, duration=280
            )
            piece_places.append(handled(canvas, piece_place, spot_id, max(30, pose.radius)))
        self._tokens.lay(canvas, piece_places)

    def _lay_bees(self, canvas: Canvas, felt: FRect) -> None:
        dock = Pose.at(table_parts.dock_point(felt), 32)
        handling, board, piece_places = self._handling, self._handling.board, []
        for seat, bee in enumerate(board.bees):
            if bee:
                pose, by_hand = Pose.on(self._camera.lens, bee.cell), handling.by_hand == seat
                duration = 280 if by_hand else _FLIGHT
                piece_place = PiecePlace(
                    seat, bee.cell, pose, bee.facing, origin=dock, duration=duration
                )
            elif board.phase == "start" and seat == board.turn:
                table_parts.dock(canvas, felt, "To place")
                piece_place = PiecePlace(seat, "dock", dock, -1.5)
            else:
                continue
            piece_places.append(self._offered(canvas, piece_place, on_meadow=bee is not None))
        self._landed = self.bees.lay(canvas, piece_places)

    def draw_dial(self, canvas: Canvas) -> None:
        board, landed = self._handling.board, self._landed
        flier = board.bees[board.turn]
        if flier and board.phase in ("fly", "drop") and not board.ending:
            held = canvas.controls.hands.holding(board.turn)
            if board.turn == self._handling.view.seat:
                canvas.landmark("dial", around(self._camera.point(flier.cell), 112))
            if board.turn in landed or held:
                lens = self._camera.lens
                self._art.dial(canvas, lens.point(flier.cell), lens.radius, flier.facing)

    def _offered(
        self, canvas: Canvas, piece_place: PiecePlace[int], on_meadow: bool
    ) -> PiecePlace[int]:
        handling, seat, home = self._handling, piece_place.piece, piece_place.pose
        rect = marks.hex_rect(home.point, home.radius)
        tip = sentences.bee_tip(
            self._art, handling.port.seats[seat], seat, handling.board.bees[seat]
        )
        spot = Hotspot(f"bee:{seat}", rect, tip=tip, piece=handling.bee(seat, rect))
        canvas.offer(self._camera.on_board(spot) if on_meadow else spot)
        if seat == handling.board.turn and handling.can_act and handling.board.phase != "store":
            marks.halo(canvas, home.point, home.radius * 1.15)
            canvas.keep_clear.append(rect.inflate(24, 20))
        moved = handled(canvas, piece_place, spot.id, home.radius * 1.1)
        grip = canvas.controls.hands.holding(seat)
        if grip is None or moved.place != IN_HAND:
            return moved
        self._art.bees.paint(canvas, seat, Appearance(home, piece_place.turn), 0.55)
        way = grip.point - (home.point if on_meadow else self._camera.point((0, 0)))
        turn = heading(way) if way.length() > home.radius else piece_place.turn
        # It flies above the pointer, so that the nectar under it stays in view.
        above = moved.pose._replace(y=moved.pose.y - home.radius * 1.3, radius=home.radius * 0.85)
        return PiecePlace(seat, IN_HAND, above, turn, duration=theme.LIFT)
