"""With several people at the screen, shows in their colour who is to decide."""

from pygame import FRect

from hivegames.session.seats import Seat
from hivegames.session.turns import TurnSession
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.render import theme
from hivegames.ui.render.motion import Cue, ease_out

_FLASH = 1800  # Milliseconds.
_FRAME, _WIDEST = 4, 8


class WhoseTurn:
    def __init__(self, session: TurnSession, host: Host) -> None:
        self._session, self._host = session, host
        self._last: int | None = None
        self._flash = Cue(0)

    @property
    def seat(self) -> Seat | None:
        """None while a bot plays, and for a person who plays alone."""
        person = self._session.person_to_move
        several = len(self._session.people) > 1
        return self._session.seats[person] if several and person is not None else None

    def update(self) -> None:
        if self.seat and self._session.person_to_move != self._last:
            if self._last is not None:
                self._host.sound("go")
            self._last, self._flash = self._session.person_to_move, Cue(_FLASH)

    def draw(self, canvas: Canvas) -> None:
        """The top bar floods with their colour, and a frame of it stays round the table."""
        if not (seat := self.seat):
            return
        tone, whole = theme.PLAYER_COLOURS[seat.colour], canvas.rect
        fresh = ease_out(1 - self._flash.progress(canvas.motion, fade=True))
        if fresh:
            bar = FRect(0, 0, whole.width, theme.BAR_HEIGHT)
            canvas.panel(bar, theme.Look(tone, tone, 0), fresh)
        width = _FRAME + round((_WIDEST - _FRAME) * fresh)
        top = theme.BAR_HEIGHT - _FRAME
        for side in (
            FRect(0, top, whole.width, _FRAME),
            FRect(0, whole.bottom - _FRAME, whole.width, _FRAME),
            FRect(0, top, width, whole.height - top),
            FRect(whole.right - width, top, width, whole.height - top),
        ):
            canvas.bar(side, tone)
