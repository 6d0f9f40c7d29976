"""Pieces in hand. A grip belongs to a pointer, so several can be under way at once."""

from collections.abc import Callable, Hashable

from pygame import Vector2

from hivegames.ui.input.hotspots import Grip, Hotspot
from hivegames.ui.render.sound import Sound


class Hands:
    """Dragging and click-then-click share one path: both end in `drop`."""

    def __init__(self, play_sound: Callable[[Sound], None]) -> None:
        self.grips: dict[str, Grip] = {}
        self._play_sound = play_sound

    @property
    def first(self) -> Grip | None:
        """The piece in hand, where only one player has a hand on the table."""
        return next(iter(self.grips.values()), None)

    def holding(self, key: Hashable) -> Grip | None:
        return next((grip for grip in self.grips.values() if grip.piece.key == key), None)

    def lift(self, pointer: str, spot: Hotspot, at: Vector2, dragged: bool) -> Grip | None:
        piece = spot.piece
        assert piece is not None
        held = self.grips.pop(pointer, None)
        if self.holding(piece.key) or not piece.lift():
            return None
        turn = held.turn if held and held.piece.key == piece.key else piece.turn or 0
        offset = Vector2(spot.rect.center) - at if dragged else Vector2()
        self.grips[pointer] = Grip(pointer, piece, turn, Vector2(at), dragged, offset)
        self._play_sound("lift")
        return self.grips[pointer]

    def click(self, pointer: str, spot: Hotspot | None, at: Vector2) -> None:
        """Selects a piece, drops the selected one, or puts it back."""
        grip = self.grips.get(pointer)
        if grip and spot and spot.piece and spot.piece.key == grip.piece.key:
            if spot.takes_drops and grip.turn != (grip.piece.turn or 0):
                self.drop(pointer)  # Turned where it lies.
            else:
                self.put_back(pointer)
        elif grip and spot and spot.takes_drops:
            self.drop(pointer)
        elif spot and spot.piece:
            self.lift(pointer, spot, at, dragged=False)
        elif not (spot and spot.keeps_grip):
            self.put_back(pointer)

    def turn(self, grip: Grip, sixths: int) -> None:
        if grip.piece.turn is not None:
            grip.turn = (grip.turn + sixths) % 6
            grip.turned_at = grip.point
            self._play_sound("turn")

    def drop(self, pointer: str) -> None:
        grip = self.grips.pop(pointer)
        grip.piece.drop(grip)

    def put_back(self, pointer: str) -> None:
        self.grips.pop(pointer, None)
