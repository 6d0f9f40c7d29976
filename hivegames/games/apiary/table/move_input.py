"""Offers pieces, places and buttons to the pointers, and turns gestures into moves."""

import functools
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.games.apiary.rules import moves, storage, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, Player, View
from hivegames.games.apiary.table import gestures
from hivegames.games.apiary.table.packing import Packer
from hivegames.session.base import AnyPort
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Hotspot, Piece, Tip
from hivegames.ui.render import theme

Paint = Callable[[Canvas, Vector2], None]


class Handling(MoveInput[Any, Any, Any, View]):
    def __init__(self, port: AnyPort, host: Host) -> None:
        super().__init__(port, host)
        self.packer = Packer(port.pack.components)
        self.rects: dict[str, FRect] = {}  # Where things were last drawn, for what flies between.
        self.by_hand = False
        self._places: dict[str, Hotspot] = {}
        self._in_air: list[tuple[Paint, Vector2]] = []
        self._legal: tuple[object, frozenset[Move]] = (None, frozenset())

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def me(self) -> Player:
        return self.board.players[self.view.seat]

    @property
    def task(self) -> tasks.Task | None:
        """The decision that the player is to make."""
        return self.board.agenda[0] if self.can_act else None

    @property
    def pending(self) -> tasks.Task | None:
        """The decision that is due, whoever is to make it."""
        return next(iter(self.board.agenda), None)

    @property
    def legal(self) -> frozenset[Move]:
        if not self.can_act:
            return frozenset()
        if self._legal[0] is not self.port.seat_view:
            self._legal = (self.port.seat_view, frozenset(self.port.seat_view.legal_moves))
        return self._legal[1]

    def begin_frame(self) -> None:
        self._places, self._in_air = {}, []

    def holding(self, canvas: Canvas) -> str:
        grip = canvas.controls.hands.first
        return str(grip.piece.key) if grip else ""

    def under(self, point: Vector2) -> str:
        return next((id_ for id_, spot in reversed(self._places.items()) if spot.holds(point)), "")

    def aimed(self, canvas: Canvas, rect: FRect) -> bool:
        return any(rect.collidepoint(grip.point) for grip in canvas.controls.aiming())

    def meant(self, piece: str, place: str, turn: int = 0) -> tuple[Move, ...]:
        task = self.pending
        # Once a dance is chosen, its second token can go nowhere else.
        if isinstance(task, tasks.Fill) and place != f"dance:{task.dance}":
            return ()
        return gestures.dragged(piece, place, turn, self.board.ship, isinstance(task, tasks.Fill))

    def place(
        self,
        canvas: Canvas,
        spot_id: str,
        rect: FRect,
        tip: Tip | None = None,
        click: Move | None = None,
        hexagonal: bool = False,
        likeliest: bool = False,
    ) -> bool:
        """Somewhere to drop a piece, or to click for a move. Returns whether it should glow."""
        grip = canvas.controls.hands.first
        act = functools.partial(self.press, click, rect) if click and not grip else None
        if grip:
            piece = str(grip.piece.key)
            wanted = next(iter(self.meant(piece, spot_id, grip.turn)), None)
            if gestures.is_shortcut(piece, spot_id):
                wanted = None
            idle = wanted is None and not gestures.is_packing(piece, spot_id)
        else:
            wanted, idle = click, click is not None and click not in self.legal
        spot = Hotspot(spot_id, rect, act, tip, hexagonal=hexagonal, takes_drops=True, idle=idle)
        canvas.offer(replace(spot, repeats=True) if isinstance(click, moves.Make) else spot)
        self._places[spot_id], self.rects[spot_id] = spot, rect
        lit = self.port.choices.glow and wanted in self.legal
        if lit:
            canvas.light(rect, 2 + likeliest)
        return lit

    def cover(self, canvas: Canvas, rect: FRect) -> None:
        """A sheet that lies over the board, so that nothing under it can be reached."""
        canvas.offer(spot := Hotspot(f"sheet:{round(rect.top)}", rect))
        self._places[spot.id] = spot

    def piece(
        self,
        canvas: Canvas,
        spot_id: str,
        rect: FRect,
        paint: Paint,
        tip: Tip | None,
        tries: list[Move],
        turns: bool = False,
    ) -> None:
        """Something to lift, if any of `tries` is legal. With none, it can always be lifted."""
        grip = canvas.controls.hands.holding(spot_id)
        lift = functools.partial(self.allows, rect, *tries)
        drop = functools.partial(self._drop, rect)
        other = self.holding(canvas)
        # With a piece selected, one of another kind is only a part of the place that it lies on.
        if (
            not other
            or other.split(":")[0] == spot_id.split(":")[0] != "stored"
            or other == spot_id
        ):
            # Stores can always be rearranged, but no decision asks for that.
            ready = not self.legal.isdisjoint(tries) if tries else not spot_id.startswith("stored:")
            piece = Piece(spot_id, lift, drop, 0 if turns else None, ready)
            canvas.offer(Hotspot(spot_id, rect, tip=tip, piece=piece))
        self.rects[spot_id] = rect
        canvas.rather_clear += [rect] * 3
        if grip and grip.dragged:
            ghost = theme.Look(
                "#000000", "#000000", min(rect.size) / 3, border=theme.MUTED, opacity=0.25
            )
            if not turns:
                canvas.panel(rect.inflate(-6, -6), ghost)
            # A card would hide the small boxes that it can be dropped on.
            over_desk = spot_id.startswith("card:") and self.rects["desk"].collidepoint(grip.point)
            rise = 112 * canvas.motion.ease((spot_id, "clear"), float(over_desk))
            self._in_air.append((paint, grip.point - (0, rise)))
            return
        if grip and not turns:
            canvas.panel(
                rect.inflate(4, 4),
                theme.Look(
                    "#FFFFFF", "#FFFFFF", 12, border="#FFFFFF", border_width=2.5, opacity=0.25
                ),
            )
        rise = 4 * canvas.motion.ease(
            (spot_id, "rise"), float(bool(grip) or canvas.hovered(spot_id))
        )
        paint(canvas, Vector2(rect.center) - (0, rise))

    def draw_in_air(self, canvas: Canvas) -> None:
        for paint, at in self._in_air:
            canvas.hide_text(FRect(at - (60, 82), (120, 164)))
            paint(canvas, at)

    def press(self, move: Move, anchor: FRect) -> None:
        self.by_hand = False
        self.attempt(move, anchor)

    def end_turn(self, anchor: FRect) -> None:
        spare = self.packer.spare(self.me)
        usual = storage.usual_overflow(self.port.pack.components, self.me)
        self.press(moves.End() if spare == usual else moves.Overflow(spare), anchor)

    def _drop(self, home: FRect, grip: Grip) -> None:
        piece, place = str(grip.piece.key), self.under(grip.point)
        anchor = self._places[place].rect if place else FRect(grip.point - (9, 9), (18, 18))
        if gestures.is_packing(piece, place):
            if why := self.packer.move(self.me, piece, place):
                self.decline(anchor, why, "storage")
            else:
                self.host.sound("drop")
        elif made := self.meant(piece, place, grip.turn):
            self.by_hand = grip.dragged
            if self.allows(anchor, made[0], dropped=True):
                after = self.port.seat_view.supposing(made[0]) if made[1:] else None
                self.port.play(
                    made[0], *(move for move in made[1:] if after and not after.refusal(move))
                )
        elif not home.inflate(24, 24).collidepoint(grip.point):
            self.decline(anchor, *gestures.BELONGS[piece.split(":")[0]])
