"""Offers pieces, places and buttons to the pointers, and turns gestures into moves."""

import contextlib
import functools
from collections.abc import Callable, Iterator

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import abilities, storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, Player, State, View
from hivegames.games.apiary.table import drops, keys
from hivegames.games.apiary.table.packing import Packer
from hivegames.session.base import SeatPort
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Hotspot, Key, Piece, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around

ApiaryPort = SeatPort[Components, State, Move, View]
Paint = Callable[[Canvas, Vector2], None]
_SELECTED = theme.Look("#FFFFFF", "#FFFFFF", 12, border="#FFFFFF", border_width=2.5, opacity=0.25)


class ApiaryInput(MoveInput[Components, State, Move, View]):
    def __init__(self, port: ApiaryPort, host: Host) -> None:
        super().__init__(port, host)
        self.packer = Packer(self.components, lambda: self.view)
        self.rects: dict[Key, FRect] = {}  # Where things were last drawn, for what flies between.
        self.by_hand = False
        self._places: dict[str, Hotspot] = {}
        self._in_air: list[tuple[Paint, FRect]] = []
        self._legal: tuple[object, frozenset[Move]] = (None, frozenset())
        self._aims: tuple[Board | None, dict[object, tuple[Move | None, bool]]] = (None, {})
        self._could_act: bool | None = None
        self._seen: View | None = None

    @property
    def can_act(self) -> bool:
        return super().can_act if self._could_act is None else self._could_act

    @property
    def view(self) -> View:
        return self._seen or self.port.view

    @property
    def board(self) -> Board:
        return (self._seen or self.port.view).board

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

    def discount_on(self, of: str) -> int:
        """How many resources less than its price the player pays for a thing of this kind."""
        me, task = self.me, self.task
        held = abilities.abilities_of(self.components, me.faction, me.upgraded, me.tiles)
        offered = task.discount if isinstance(task, tasks.Buy) and of in task.kinds else 0
        return offered + abilities.discount_on(of, held.on_prices)

    @contextlib.contextmanager
    def drawing(self) -> Iterator[None]:
        """Nothing changes within a frame, so the port is asked only once."""
        self._places, self._in_air, self._could_act = {}, [], self.can_act
        self._seen = self.port.view
        try:
            yield
        finally:
            self._could_act = self._seen = None

    def holding(self, canvas: Canvas) -> Key | None:
        grip = canvas.controls.hands.first
        return grip.piece.key if grip and isinstance(grip.piece.key, Key) else None

    def under(self, point: Vector2) -> Hotspot | None:
        return next((spot for spot in reversed(self._places.values()) if spot.holds(point)), None)

    def aimed(self, canvas: Canvas, rect: FRect) -> bool:
        return any(rect.collidepoint(grip.point) for grip in canvas.controls.aiming())

    def place(
        self,
        canvas: Canvas,
        key: Key,
        rect: FRect,
        tip: Tip | None = None,
        click: Move | None = None,
        hexagonal: bool = False,
        likeliest: bool = False,
    ) -> bool:
        """Somewhere to drop a piece, or to click for a move. Returns whether it should glow."""
        grip = canvas.controls.hands.first
        act = functools.partial(self.press, click, rect) if click and not grip else None
        if grip and isinstance(piece := grip.piece.key, Key):
            wanted, idle = self._aim(piece, key, grip.turn)
        else:
            wanted, idle = click, click is not None and click not in self.legal
        spot = Hotspot(
            str(key), rect, act, tip, key=key, hexagonal=hexagonal, takes_drops=True, idle=idle
        )
        canvas.offer(replace(spot, repeats=True) if isinstance(click, moves.Convert) else spot)
        self._places[spot.id], self.rects[key] = spot, rect
        lit = wanted is not None and self.port.choices.glow and wanted in self.legal
        if lit:
            canvas.light(rect, 2 + likeliest)
        return lit

    def _aim(self, piece: Key, place: Key, turn: int) -> tuple[Move | None, bool]:
        """The move to glow for, and whether a drop would mean nothing. Every frame asks."""
        if self._aims[0] is not (board := self.board):
            self._aims = (board, {})
        aims, drop = self._aims[1], (piece, place, turn)
        if (aim := aims.get(drop)) is None:
            meant = () if drops.is_shortcut(piece, place) else drops.meant(board, *drop)
            idle = not (meant or drops.is_packing(piece, place))
            aim = aims[drop] = (next(iter(meant), None), idle)
        return aim

    def cover(self, canvas: Canvas, rect: FRect) -> None:
        """A sheet that lies over the board, so that nothing under it can be reached."""
        canvas.offer(spot := Hotspot(f"sheet:{round(rect.top)}", rect))
        self._places[spot.id] = spot

    def piece(
        self,
        canvas: Canvas,
        key: Key,
        rect: FRect,
        paint: Paint,
        tip: Tip | None,
        tries: list[Move],
        turns: bool = False,
    ) -> None:
        """Something to lift, if any of `tries` is legal. With none, it can always be lifted."""
        grip, held = canvas.controls.hands.holding(key), self.holding(canvas)
        lift = functools.partial(self.allows, rect, *tries)
        drop = functools.partial(self._drop, key, rect)
        stored = isinstance(key, keys.Stored)
        # With a piece selected, one of another kind is only a part of the place that it lies on.
        if not held or held == key or (keys.kind_of(held) == keys.kind_of(key) and not stored):
            # Stores can always be rearranged, but no decision asks for that.
            ready = not self.legal.isdisjoint(tries) if tries else not stored
            # A card is drawn clear of its targets, so only the pointer shows where it will drop.
            centres = isinstance(key, keys.Card | keys.Drawn)
            piece = Piece(key, lift, drop, 0 if turns else None, ready, centres=centres)
            canvas.offer(Hotspot(str(key), rect, tip=tip, piece=piece, key=key))
        self.rects[key] = rect
        canvas.rather_clear += [rect] * 3
        if grip and grip.dragged:
            ghost = theme.Look(
                "#000000", "#000000", min(rect.size) / 3, border=theme.MUTED, opacity=0.25
            )
            if not turns:
                canvas.panel(rect.inflate(-6, -6), ghost)
            # A card would hide the small targets that it can be dropped on.
            in_way = isinstance(key, keys.Card) and self.rects[keys.PANEL].collidepoint(grip.point)
            rise = 140 * canvas.motion.ease((key, "clear"), float(in_way))
            self._in_air.append((paint, around(grip.point - (0, rise), *rect.size)))
            return
        if grip and not turns:
            canvas.panel(rect.inflate(4, 4), _SELECTED)
        rise = 4 * canvas.motion.ease((key, "rise"), float(bool(grip) or canvas.hovered(str(key))))
        paint(canvas, Vector2(rect.center) - (0, rise))

    def draw_in_air(self, canvas: Canvas) -> None:
        for paint, rect in self._in_air:
            canvas.hide_text(rect.inflate(20, 20))
            with canvas.carrying():
                paint(canvas, Vector2(rect.center))

    def press(self, move: Move, anchor: FRect) -> None:
        self.by_hand = False
        self.attempt(move, anchor)

    def end_turn(self, anchor: FRect) -> None:
        spare = self.packer.spare()
        usual = storage.usual_overflow(self.components, self.me)
        self.press(moves.End() if spare == usual else moves.Overflow(spare), anchor)

    def _drop(self, piece: Key, home: FRect, grip: Grip) -> None:
        spot = self.under(grip.point)
        place = spot.key if spot else None
        anchor = spot.rect if spot else FRect(grip.point - (9, 9), (18, 18))
        if isinstance(piece, keys.Stored) and drops.is_packing(piece, place):
            if why := self.packer.move(piece, place):
                self.decline(anchor, why, "storage")
            else:
                self.host.sound("drop")
        elif made := drops.meant(self.board, piece, place, grip.turn):
            self.by_hand = grip.dragged
            if self.allows(anchor, made[0], dropped=True):
                after = self.port.seat_view.supposing(made[0]) if made[1:] else None
                self.port.play(
                    made[0], *(move for move in made[1:] if after and not after.refusal(move))
                )
        elif not home.inflate(24, 24).collidepoint(grip.point):
            self.decline(anchor, *drops.BELONGS[keys.kind_of(piece)])
        if isinstance(place, Key) and (callout := self.host.controls.callout):
            callout.anchor = lambda: self.rects[place]  # A hive that grew for the piece goes back.
