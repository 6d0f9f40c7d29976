"""What every game's handling of pieces is built on."""

from typing import Any, Generic

from pygame import FRect

from hivegames.core.game import C, M, S, V
from hivegames.core.refusal import Refusal
from hivegames.core.seat_view import AnySeatView
from hivegames.session.base import SeatPort
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Callout


class MoveInput(Generic[C, S, M, V]):
    """Makes the moves that gestures stand for, or shows why not."""

    def __init__(self, port: SeatPort[C, S, M, V], host: Host) -> None:
        self.port = port
        self.host = host
        self.components = port.components
        self._tried: tuple[Callout | None, M | None] = (None, None)
        self._previews: tuple[AnySeatView | None, dict[M, Any]] = (None, {})

    @property
    def view(self) -> V:
        return self.port.seat_view.view

    @property
    def can_act(self) -> bool:
        return self.port.why_not_now() is None

    @property
    def moves(self) -> list[M]:
        """What the player can do now."""
        return self.port.seat_view.legal_moves if self.can_act else []

    def preview(self, move: M) -> Any:
        """Kept, since every frame asks."""
        seat_view = self.port.seat_view
        if self._previews[0] is not seat_view:
            self._previews = (seat_view, {})
        if move not in self._previews[1]:
            self._previews[1][move] = seat_view.preview(move)
        return self._previews[1][move]

    def refused(self, canvas: Canvas) -> M | None:
        """The move whose refusal is on show, if there is one."""
        callout, move = self._tried
        return move if callout and callout is canvas.controls.callout else None

    def allows(self, anchor: FRect, *moves: M, dropped: bool = False) -> bool:
        """Whether the player may act now, and make any of these moves. If not, it says why."""
        reason, seat_view = self.port.why_not_now(), self.port.seat_view
        refusals = [Refusal("", reason)] if reason else [seat_view.refusal(move) for move in moves]
        if refusals and refusals[0] and all(refusals):
            callout = self.host.refuse(refusals[0], lambda: anchor)
            self._tried = (callout, moves[0] if moves and dropped and not reason else None)
            return False
        return True

    def attempt(self, move: M, anchor: FRect) -> bool:
        allowed = self.allows(anchor, move, dropped=True)
        if allowed:
            self.port.play(move)
        return allowed

    def decline(self, anchor: FRect, reason: str, rule: str = "") -> bool:
        """For a gesture that stands for no move at all. Always False, as `Piece.lift` needs."""
        self.host.refuse(Refusal(rule, reason), lambda: anchor)
        return False

    def not_yours(self, anchor: FRect, owner: int, piece: str) -> bool:
        whose = self.port.seats[owner].whose
        return self.allows(anchor) and self.decline(anchor, f"Not yours: that is {whose} {piece}.")

    def face_down(self, anchor: FRect, piece: str) -> bool:
        why = f"That {piece} is face down: look at your hand first, while the others look away."
        why = self._on_phone if self.port.on_phone else why
        return self.allows(anchor) and self.decline(anchor, why)

    def peek(self, anchor: FRect) -> None:
        if self.port.on_phone:
            self.decline(anchor, self._on_phone)
        elif self.allows(anchor):
            self.port.peek()

    @property
    def _on_phone(self) -> str:
        return (
            f"These stay face down here: they are on {self.port.seats[self.port.seat].whose} phone."
        )

    @property
    def peek_label(self) -> str:
        """For the back of a card."""
        return "On phone" if self.port.on_phone else "Peek" * self.can_act
