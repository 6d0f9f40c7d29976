"""The part of the table that all variants share: the felt with a comb on it, and the tray."""

import functools
from abc import abstractmethod
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from pygame import FRect

from hivegames.core import hexes
from hivegames.core.game import Event
from hivegames.core.sentence import Sentence
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.moves import Lift, Move, Place
from hivegames.games.honeycombs.table import comb_marks, landmarks
from hivegames.games.honeycombs.table.guides import Guides
from hivegames.games.honeycombs.table.move_input import Handling
from hivegames.games.honeycombs.table.tile_art import TileArt
from hivegames.games.honeycombs.table.tray import LABEL_WIDTH, Tray, tray_height
from hivegames.games.honeycombs.text import log
from hivegames.session.base import AnyPort
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Camera, Lens, cell_id
from hivegames.ui.board.floaters import Floaters
from hivegames.ui.board.piece_layer import IN_HAND, PieceLayer, PiecePlace, Pose, handled
from hivegames.ui.board.table_parts import COLUMN_WIDTH, MARGIN
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.table import AnyTable, Gesture
from hivegames.ui.widgets import marks

_LARGEST = 68
_HOMEWARD = 280
_SHOW_IT_ALL = Gesture("felt:fit")


class BuildingTable(AnyTable):
    # Room at the right end of the tray, for a variant's own use.
    tray_end = 0

    def __init__(self, port: AnyPort, host: Host, marking: bool) -> None:
        """With `marking` off, nothing on the felt tells a right edge from a wrong one."""
        super().__init__(port, host)
        self.art = TileArt(port.pack)
        self.layer = PieceLayer[int](self.art)
        self.camera = Camera("felt", _LARGEST, crop=0.4)
        self.floaters = Floaters()
        self.handling = Handling(port, host, self.art, self.camera, lambda: self.comb)
        self.tray = Tray()
        self.tray_rect = FRect()
        self._guides = Guides(self.handling, self.art, port.choices.glow, marking)
        self._marking = marking

    @property
    @abstractmethod
    def comb(self) -> Comb:
        """The comb on the felt."""

    @property
    @abstractmethod
    def hand(self) -> Sequence[int]:
        """The tiles in the tray."""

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

    def tell(self, event: Event) -> Prompt | None:
        return log.tell(event, self.port.seats)

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        if isinstance(move, Lift) and move.tile not in self.hand:
            return self.carry(move.tile, "tray", spots)
        if not isinstance(move, Place):
            return None
        if self._out_of_view(move.cell) and move.cell in hexes.rim(p.cell for p in self.comb):
            return _SHOW_IT_ALL
        return self.carry(move.tile, cell_id(move.cell), spots, self._turn_for(move))

    def carry(
        self, tile: int, target: str, spots: Collection[str], turn: int | None = None
    ) -> Gesture | None:
        """Drags a tile, or first brings it into view."""
        if any(placed.tile == tile and self._out_of_view(placed.cell) for placed in self.comb):
            return _SHOW_IT_ALL
        own = tile in self.hand or any(placed.tile == tile for placed in self.comb)
        if not own or target not in spots:
            return None
        if f"tile:{tile}" in spots:
            return Gesture(f"tile:{tile}", target, turn)
        return Gesture("tray:page") if "tray:page" in spots else None

    def _out_of_view(self, cell: hexes.Cell) -> bool:
        return self.camera.cell_under(self.camera.point(cell)) is None

    def _turn_for(self, move: Place) -> int | None:
        """None if the tile will turn itself just so, from the way that it lies in the tray."""
        if move.tile not in self.hand or not self.port.choices.auto_turn:
            return move.turn
        lying = self.handling.turns.get(move.tile, 0)
        aim = self.handling.targets_of(move.tile).aim(move.cell, lying, auto_turn=True)
        return None if aim.place == move else move.turn

    def draw(self, canvas: Canvas) -> None:
        width = canvas.rect.width - COLUMN_WIDTH - 3 * MARGIN
        well_width = width - LABEL_WIDTH - 10 - self.tray_end
        height = tray_height(well_width, len(self.hand))
        tray = self.tray_rect = FRect(MARGIN, canvas.rect.height - 6 - height, width, height)
        well = FRect(tray.left + LABEL_WIDTH, tray.top + 9, well_width, height - 22)
        felt = FRect(MARGIN, theme.BAR_HEIGHT + 4, width, tray.top - theme.BAR_HEIGHT - 4)

        def background() -> None:
            table_parts.wood(canvas)
            table_parts.felt(canvas, FRect(felt.topleft, (width, tray.bottom - 40 - felt.top)))

        canvas.layer("honeycombs", background)
        table_parts.tray(canvas, tray, well)
        self.handling.begin_frame(canvas, tray)
        self.draw_column(
            canvas,
            FRect(tray.right + MARGIN, felt.top + 8, COLUMN_WIDTH, tray.bottom - felt.top - 8),
        )
        self.draw_felt(canvas, felt)
        self._guides.draw_legend(canvas, felt)
        self.camera.draw_buttons(canvas, (felt.left + 20, felt.bottom - 10))
        self.draw_tray(canvas, tray, well)

    def draw_above(self, canvas: Canvas) -> None:
        self.layer.draw_airborne(canvas)
        with canvas.clipped_to(self.camera.lens.rect):
            self._guides.draw_over_tiles(canvas, self.camera.lens)
        for grip in canvas.controls.hands.grips.values():
            if not grip.dragged and (spot := canvas.hotspots.get(f"tile:{grip.piece.key}")):
                table_parts.turn_buttons(canvas, grip, spot.rect)
        self.floaters.draw(canvas)

    def holding_prompt(self, canvas: Canvas) -> Prompt | None:
        grip = canvas.controls.hands.first
        if grip is None:
            return None
        seat, targets = self.port.seat_view.seat, self.handling.targets(grip)
        verb = Sentence("{Drop} it on") if grip.dragged else Sentence("{Click}")
        glow = self.port.choices.glow
        if not targets.others:
            lead = Sentence("{verb} the felt.", verb=verb)
            return Prompt(seat, lead, "The first tile can go anywhere.")
        if glow and not targets.turns:
            return Prompt(seat, "This tile fits nowhere yet.", "Put it back, and try another.")
        where = "a glowing cell" if glow else "a cell beside the comb"
        lead = Sentence("{verb} {where}.", verb=verb, where=where)
        return Prompt(seat, lead, Sentence("{R, the wheel or a right click} turns it."))

    def draw_felt(self, canvas: Canvas, felt: FRect) -> None:
        cells = [placed.cell for placed in self.comb]
        rim = hexes.rim(cells) or [hexes.ORIGIN]
        lens = self.camera.look(canvas, felt, [*cells, *rim])
        with canvas.clipped_to(felt), canvas.hurrying(self.camera.settling):
            for cell in rim:
                centre = lens.point(cell)
                marks.outline(canvas, centre, lens.radius, "#CFE8D8", 1, 0.16 if cells else 0.5)
                self.camera.offer_cell(canvas, cell)
            landmarks.mark(canvas, self.camera, dict.fromkeys(cells), rim)
            self._guides.draw_under_tiles(canvas, lens)
            landed = self.layer.lay(canvas, [self._on_felt(canvas, lens, p) for p in self.comb])
            if self._marking and not self.comb_is_covered():
                still = {placed.cell for placed in self.comb if placed.tile in landed}
                comb_marks.stars(canvas, lens, combs.cores(still))
            self.draw_on_comb(canvas, lens, landed)

    def _on_felt(self, canvas: Canvas, lens: Lens, placed: Place) -> PiecePlace[int]:
        by_hand = placed.tile == self.handling.last_dropped
        piece_place = PiecePlace(
            placed.tile,
            placed.cell,
            Pose.on(lens, placed.cell),
            placed.turn,
            not self.comb_is_covered(),
            self.origin(placed.tile),
            theme.DROP if by_hand else theme.TRAVEL,
            by_hand,
        )
        canvas.rather_clear += [marks.hex_rect(piece_place.pose.point, lens.radius)] * 3
        return self._handled(canvas, piece_place, in_comb=True)

    def draw_tray(self, canvas: Canvas, tray: FRect, well: FRect) -> None:
        stays = functools.partial(self.handling.allows, well) if self.port.covered else None
        scroll = self.tray.turn_page
        canvas.offer(Hotspot("tray", tray, takes_drops=True, scroll=scroll, refuse_drag=stays))
        piece_places = [
            PiecePlace(
                tile,
                pose,
                pose,
                self.handling.turns.get(tile, 0),
                not self.port.covered,
                self.origin(tile),
                _HOMEWARD,
            )
            for tile, pose in self.tray.arrange(well, self.hand).items()
        ]
        self.layer.lay(
            canvas,
            [self._handled(canvas, piece_place, in_comb=False) for piece_place in piece_places],
        )
        self.draw_on_tray(canvas, well)

    def _handled(
        self, canvas: Canvas, piece_place: PiecePlace[int], in_comb: bool
    ) -> PiecePlace[int]:
        """Offers a tile to the pointers, and returns where it is if one of them has it."""
        if not piece_place.face_up:
            return piece_place
        tile, home = piece_place.piece, piece_place.pose
        rect = marks.hex_rect(home.point, home.radius)
        piece = self.handling.piece(tile, int(piece_place.turn), rect)
        tip = self.art.tip(
            tile, int(piece_place.turn), "In the comb" if in_comb else "Ready to place"
        )
        spot = Hotspot(f"tile:{tile}", rect, tip=tip, piece=piece, hexagonal=True)
        canvas.offer(self.camera.on_board(spot) if in_comb else spot)
        piece_place = handled(canvas, piece_place, spot.id, max(34, self.camera.lens.radius * 1.1))
        grip = canvas.controls.hands.holding(tile)
        if grip is None or piece_place.place != IN_HAND:
            return piece_place
        marks.outline(canvas, home.point, home.radius, theme.MUTED, 1.6, 0.7, dashed=True)
        if not in_comb and home.radius > 32:
            canvas.text("In hand", home.point, theme.LABEL.sized(13).inked(theme.MUTED), "centre")
        return replace(piece_place, turn=self.handling.turn_shown(grip))
