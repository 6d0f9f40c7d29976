"""The part of the table that all variants share: the felt with a comb on it, and the tray."""

import functools
from abc import abstractmethod
from collections.abc import Collection

from msgspec.structs import replace
from pygame import FRect

from hivegames.core import hexes
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Move, Place
from hivegames.games.honeycombs.rules.state import State, View
from hivegames.games.honeycombs.table import comb_marks, demonstrate, key, landmarks
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.guides import Guides
from hivegames.games.honeycombs.table.move_input import HoneycombsPort, Tile, TileInput
from hivegames.games.honeycombs.table.tray import LABEL_WIDTH, Tray, rooms_beside, tray_height
from hivegames.games.honeycombs.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Camera, Lens
from hivegames.ui.board.floaters import Floaters
from hivegames.ui.board.piece_layer import IN_HAND, PieceLayer, PiecePlace, Pose, handled
from hivegames.ui.board.table_parts import COLUMN_WIDTH, MARGIN
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.table import Gesture, Table
from hivegames.ui.widgets import info_panel, marks

_HOMEWARD = 280
_PANEL_WIDTH = 280
_GUTTER = 48  # For the zoom buttons.


class HoneycombsTable(Table[Components, State, Move, View]):
    # Room at the right end of the tray, for a variant's own use.
    tray_end = 0
    largest = 68  # The radius of a tile on the felt.
    tiles_stay = False  # Once laid. Then they do not rise under the pointer.
    turning_room: FRect | None = None  # For the turn buttons, if they have a fixed place.

    def __init__(self, port: HoneycombsPort, host: Host, marking: bool) -> None:
        """With `marking` off, nothing on the felt tells a right edge from a wrong one."""
        super().__init__(port, host)
        self.art = TileArt(port.pack)
        self.layer = PieceLayer[int](self.art)
        self.camera = Camera("felt", self.largest)
        self.floaters = Floaters()
        self.input = TileInput(port, host, self.art, self.camera)
        self.tray = Tray()
        self.tray_rect = FRect()
        self._beside_tiles = list[FRect]()  # Free places in the tray, for the turn buttons.
        self._guides = Guides(self.input, self.art, marking)
        self._marking = marking

    @property
    def view(self) -> View:
        return self.port.view

    @abstractmethod
    def draw_on_comb(self, canvas: Canvas, lens: Lens, landed: set[int]) -> None:
        """This variant's marks, over the tiles that have landed."""

    @abstractmethod
    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None: ...

    @abstractmethod
    def draw_column(self, canvas: Canvas, column: FRect) -> None: ...

    def origin(self, tile: int) -> Pose | None:
        """Where a tile that was not on screen comes from."""
        return None

    def comb_is_covered(self) -> bool:
        return False

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self.input, move, spots)

    def draw(self, canvas: Canvas) -> None:
        width = canvas.rect.width - COLUMN_WIDTH - 3 * MARGIN
        well_width = width - LABEL_WIDTH - 10 - self.tray_end
        height = tray_height(well_width, len(self.view.tray))
        tray = self.tray_rect = FRect(MARGIN, canvas.rect.height - 6 - height, width, height)
        well = FRect(tray.left + LABEL_WIDTH, tray.top + 9, well_width, height - 22)
        top = theme.BAR_HEIGHT + 4
        panel = FRect(MARGIN, top + 8, _PANEL_WIDTH, tray.top - top - 18)
        felt = FRect(panel.right + MARGIN, top, tray.right - panel.right - MARGIN, tray.top - top)

        def background() -> None:
            table_parts.wood(canvas)
            table_parts.felt(canvas, FRect(felt.topleft, (felt.width, tray.bottom - 40 - top)))

        canvas.layer("honeycombs", background)
        info_panel.reserve(canvas, key.draw(canvas, panel, self.art))
        table_parts.tray(canvas, tray, well)
        self.input.begin_frame(canvas, tray)
        self.draw_column(
            canvas,
            FRect(tray.right + MARGIN, felt.top + 8, COLUMN_WIDTH, tray.bottom - felt.top - 8),
        )
        self.draw_felt(canvas, FRect(felt.x + _GUTTER, felt.y, felt.width - _GUTTER, felt.height))
        self._guides.draw_legend(canvas)
        self.camera.draw_buttons(canvas, (felt.left + 6, felt.bottom - 10))
        self.draw_tray(canvas, tray, well)

    def draw_felt_and_tray(self, canvas: Canvas, felt: FRect, tray: FRect) -> None:
        """Where there is room for nothing else, as in a lane or on a phone."""
        self.tray_rect = tray
        well = FRect(tray.left + 6, tray.top + 6, tray.width - 12, tray.height - 16)
        tucked = 20 * (tray.top > felt.centery)  # Under the tray's round corners.
        canvas.texture("felt", felt.move_to(height=felt.height + tucked), 12)
        table_parts.tray(canvas, tray, well)
        self.input.begin_frame(canvas, tray)
        self.draw_felt(canvas, felt)
        self.draw_tray(canvas, tray, well)

    def asks_in_secret(self) -> bool:
        return True

    def draw_above(self, canvas: Canvas) -> None:
        self.layer.draw_airborne(canvas)
        with canvas.clipped_to(self.camera.lens.rect):
            self._guides.draw_over_tiles(canvas, self.camera.lens)
        for grip in canvas.controls.hands.grips.values():
            if not (grip.dragged or grip.twist) and (
                spot := canvas.hotspots.get(str(grip.piece.key))
            ):
                room = self.turning_room or self._free_beside(spot.rect)
                table_parts.turn_buttons(canvas, grip, spot.rect, room)
        self.floaters.draw(canvas)

    def _free_beside(self, tile: FRect) -> FRect | None:
        free = self._beside_tiles if self.tray_rect.collidepoint(tile.center) else []
        return min(free, key=lambda room: abs(room.centerx - tile.centerx), default=None)

    def holding_prompt(self, canvas: Canvas) -> Prompt | None:
        grip = canvas.controls.hands.first
        if grip is None:
            return None
        targets, glow = self.input.targets(grip), self.input.glows
        first, fits = not targets.others, bool(targets.turns)
        return prompts.holding(
            self.port.seat, grip.dragged, first, glow, fits, self.input.turns_to_fit
        )

    def draw_felt(self, canvas: Canvas, felt: FRect) -> None:
        cells = [placed.cell for placed in self.view.comb]
        rim = hexes.rim(cells) or [hexes.ORIGIN]
        lens = self.camera.look(canvas, felt, [*cells, *rim])
        with canvas.clipped_to(felt), canvas.hurrying(self.camera.settling):
            for cell in rim:
                centre = lens.point(cell)
                marks.outline(canvas, centre, lens.radius, "#CFE8D8", 1, 0.16 if cells else 0.5)
                self.camera.offer_cell(canvas, cell)
            landmarks.mark(canvas, self.camera, dict.fromkeys(cells), rim)
            self._guides.draw_under_tiles(canvas, lens)
            landed = self.layer.lay(
                canvas, [self._on_felt(canvas, lens, p) for p in self.view.comb]
            )
            if self._marking and not self.comb_is_covered():
                settled = {placed.cell for placed in self.view.comb if placed.tile in landed}
                comb_marks.stars(canvas, lens, combs.cores(settled))
            self.draw_on_comb(canvas, lens, landed)

    def _on_felt(self, canvas: Canvas, lens: Lens, placed: Place) -> PiecePlace[int]:
        by_hand = placed.tile == self.input.last_dropped
        place = PiecePlace(
            placed.tile,
            placed.cell,
            Pose.on(lens, placed.cell),
            placed.turn,
            not self.comb_is_covered(),
            self.origin(placed.tile),
            theme.DROP if by_hand else theme.TRAVEL,
            by_hand,
        )
        canvas.rather_clear += [marks.hex_rect(place.pose.point, lens.radius)] * 6
        place = self._handled(canvas, place, in_comb=True)
        return replace(place, hovered=False) if self.tiles_stay else place

    def draw_tray(self, canvas: Canvas, tray: FRect, well: FRect) -> None:
        canvas.keep_clear += [well] * 4  # A player reads a callout with the next tile in mind.
        face_down = self.port.covered or self.port.on_phone
        stays = functools.partial(self.input.allows, well) if face_down else None
        scroll = self.tray.turn_page
        canvas.offer(Hotspot("tray", tray, takes_drops=True, scroll=scroll, refuse_drag=stays))
        places = [
            PiecePlace(
                tile,
                pose,
                pose,
                self.input.turns.get(tile, 0),
                not face_down,
                self.origin(tile),
                _HOMEWARD,
            )
            for tile, pose in self.tray.arrange(well, self.view.tray).items()
        ]
        self.layer.lay(canvas, [self._handled(canvas, place, in_comb=False) for place in places])
        self._beside_tiles = rooms_beside(well, [place.pose for place in places])
        self.draw_on_tray(canvas, well)

    def _handled(self, canvas: Canvas, place: PiecePlace[int], in_comb: bool) -> PiecePlace[int]:
        """Offers a tile to the pointers, and returns where it is if one of them has it."""
        if not place.face_up:
            return place
        tile, home = place.piece, place.pose
        rect = marks.hex_rect(home.point, home.radius)
        piece = self.input.piece(tile, int(place.turn), rect)
        tip = self.art.tip(tile, int(place.turn), "In the comb" if in_comb else "Ready to place")
        name = Tile(tile)
        spot = Hotspot(str(name), rect, tip=tip, piece=piece, key=name, hexagonal=True)
        canvas.offer(self.camera.on_board(spot) if in_comb else spot)
        grip, lens = canvas.controls.hands.holding(name), self.camera.lens
        # Over a comb with small cells, a large tile would hide the edges that it must match.
        least = 20 if grip and lens.rect.collidepoint(grip.point) else 34
        place = handled(canvas, place, spot.id, max(least, lens.radius * 1.1))
        if grip is None or place.place != IN_HAND:
            return place
        marks.outline(canvas, home.point, home.radius, theme.MUTED, 1.6, 0.7, dashed=True)
        if not in_comb and home.radius > 32:
            canvas.text("In hand", home.point, theme.LABEL.sized(13).inked(theme.MUTED), "centre")
        return replace(place, turn=self.input.turn_shown(grip))
