"""A phone that has been let in: its seat, its screen, and how often that is drawn."""

import time
from typing import TYPE_CHECKING

from hivegames.phones.allowance import Allowance
from hivegames.phones.invitation import new_key
from hivegames.phones.messages import Hello, Message, Shown, Size, Touch, Turn
from hivegames.phones.screen import Screen

if TYPE_CHECKING:
    from hivegames.phones.server import Connection

NEW_SEAT = -1  # Asked for in the setup, by someone who has none there yet.
STALLED = 8  # Seconds for which a frame may go unanswered.
_AHEAD = 3  # Frames on their way at once. More would only queue up, and arrive late.
_DRAWING = (0.2, 0.25)  # Seconds of the computer's time: in each second, and in a burst.
_LONGEST_NAME = 16


class Phone:
    def __init__(self, number: int, hello: Hello) -> None:
        self.number, self.key = number, new_key()
        words = "".join(letter for letter in hello.name if letter.isprintable()).split()
        self.name = " ".join(words)[:_LONGEST_NAME].strip()
        self.seat: int | None = None
        self.asks_for: int | None = None
        self.asked_at = 0.0
        self.lent: tuple[str, str] | None = None  # Its person's name and colour, while a bot plays.
        self.news = ""  # Why it has no seat, if the computer has had a hand in that.
        self.screen = Screen(hello.size)
        self.connection: Connection | None = None
        self._unanswered: list[float] = []  # When each frame was sent.
        self._drawing = Allowance(*_DRAWING)

    @property
    def label(self) -> str:
        """With its number, since two may give the same name."""
        return f"{self.name} (phone {self.number})" if self.name else f"Phone {self.number}"

    @property
    def away(self) -> bool:
        return self.connection is None

    def ask_for(self, seat: int) -> None:
        self.asks_for, self.asked_at = seat, time.monotonic()

    def connect(self, connection: "Connection", size: Size) -> None:
        if self.connection:
            self.connection.turn_away("This seat is now open in another tab.")
        self.connection, self._unanswered = connection, []
        connection.send(self.key)
        self.screen.resize(size)

    def disconnect(self) -> None:
        """A piece in hand goes back."""
        self.connection = self.asks_for = None
        self.screen.let_go()

    def handle(self, message: Message) -> None:
        match message:
            case Shown():
                del self._unanswered[:1]
            case Size() if message != self.screen.reported:  # Else it would only spoil a touch.
                self.screen.resize(message)
            case Touch() | Turn():
                self.screen.handle(message)

    def drop_if_stalled(self) -> None:
        if self.connection and any(time.monotonic() - at > STALLED for at in self._unanswered):
            self.connection.drop()
            self.disconnect()

    @property
    def is_up_to_date(self) -> bool:
        return not (self.away or self.screen.stale or self.screen.stirred or self._unanswered)

    @property
    def is_due(self) -> bool:
        screen = self.screen
        if self.connection is None or len(self._unanswered) >= _AHEAD or self._drawing.used_up:
            return False
        moving = screen.stirred or screen.motion.now >= screen.motion.wake_at
        return screen.stale or (moving and not self.connection.sent.used_up)

    def draw(self) -> None:
        assert self.connection is not None
        began = time.thread_time()
        if frame := self.screen.draw():
            self.connection.send(frame)
            self._unanswered.append(time.monotonic())
        self._drawing.spend(time.thread_time() - began)
