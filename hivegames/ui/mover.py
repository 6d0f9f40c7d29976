"""What every game's handling of pieces is built on."""

from typing import Any, Generic, TypeVar

from pygame import FRect

from hivegames.core.refusal import Refusal
from hivegames.core.side import AnySide
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Callout
from hivegames.ui.table import Host, Sitting

V = TypeVar("V")  # A game’s view.


class Mover(Generic[V]):
    """Makes the moves that gestures stand for, or shows why not."""

    def __init__(self, sitting: Sitting, host: Host) -> None:
        self.sitting = sitting
        self.host = host
        self._tried: tuple[Callout | None, Any] = (None, None)
        self._previews: tuple[AnySide | None, dict[Any, Any]] = (None, {})

    @property
    def view(self) -> V:
        view: V = self.sitting.side.view
        return view

    @property
    def can_act(self) -> bool:
        return self.sitting.why_not_now() is None

    @property
    def moves(self) -> list[Any]:
        """What the player can do now."""
        return self.sitting.side.legal_moves if self.can_act else []

    def preview(self, move: Any) -> Any:
        """Kept, since every frame asks."""
        side = self.sitting.side
        if self._previews[0] is not side:
            self._previews = (side, {})
        if move not in self._previews[1]:
            self._previews[1][move] = side.preview(move)
        return self._previews[1][move]

    def refused(self, canvas: Canvas) -> Any:
        """The move whose refusal is on show, if there is one."""
        callout, move = self._tried
        return move if callout and callout is canvas.controls.callout else None

    def allows(self, anchor: FRect, *moves: Any, dropped: bool = False) -> bool:
        """Whether the player may act now, and make any of these moves. If not, it says why."""
        reason, side = self.sitting.why_not_now(), self.sitting.side
        refusals = [Refusal("", reason)] if reason else [side.refusal(move) for move in moves]
        if refusals and refusals[0] and all(refusals):
            callout = self.host.refuse(refusals[0], lambda: anchor)
            self._tried = (callout, moves[0] if moves and dropped and not reason else None)
            return False
        return True

    def attempt(self, move: Any, anchor: FRect) -> bool:
        allowed = self.allows(anchor, move, dropped=True)
        if allowed:
            self.sitting.play(move)
        return allowed

    def decline(self, anchor: FRect, reason: str, rule: str = "") -> bool:
        """For a gesture that stands for no move at all. Always False, as `Piece.lift` needs."""
        self.host.refuse(Refusal(rule, reason), lambda: anchor)
        return False

    def not_yours(self, anchor: FRect, owner: int, piece: str) -> bool:
        whose = self.sitting.seats[owner].whose
        return self.allows(anchor) and self.decline(anchor, f"Not yours: that is {whose} {piece}.")

    def face_down(self, anchor: FRect, piece: str) -> bool:
        why = f"That {piece} is face down: look at your hand first, while the others look away."
        return self.allows(anchor) and self.decline(anchor, why)

    def peek(self, anchor: FRect) -> None:
        if self.allows(anchor):
            self.sitting.peek()
