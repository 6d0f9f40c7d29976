"""The phones at one table: who is let in, and which seat each has."""

import itertools
import time
from collections.abc import Mapping, Sequence

from hivegames.phones.addresses import Address
from hivegames.phones.invitation import Invitation, same
from hivegames.phones.messages import Hello
from hivegames.phones.phone import NEW_SEAT, Phone
from hivegames.phones.server import Connection, Server
from hivegames.session.seats import Seat

MOST_PHONES = 12
_SHARE_OF_FRAME = 0.008  # Seconds. Phones that are not reached in that time go first in the next.
_BOTH, _NAME, _COLOUR = slice(2), slice(1), slice(1, 2)  # Of a person.
_OLD_LINK = "This link is no longer good. Scan the code on the computer again."
_WRONG_CODE = "That is not the code on the computer."
_NO_TRIES = "There have been too many wrong codes. Press New code on the computer."
_TAKEN = "The computer has taken your seat back. You can ask for it again."
_GIVEN_AWAY = "Your seat has been given to another phone, which now shows all that yours did."
_LENT = "A bot has your seat for now. If it goes back to a person, it comes back to this phone."
_GONE = "Your seat has been changed at the computer, and is no longer on this phone."
_REFUSED = "The computer said no. You can ask again."
_FULL = "Too many phones have joined. Close one of them, and try again."
Who = tuple[str, str]  # A person's name and colour.


class Group:
    def __init__(self, address: Address) -> None:
        """It listens until it is closed. Raises OSError."""
        self._server = Server(address)
        self.address = self._server.address
        self.invitation = Invitation()
        self.phones: list[Phone] = []
        self._numbers = itertools.count(1)
        self._seats: list[tuple[str, str] | None] = []  # Each person's name and colour.

    @property
    def link(self) -> str:
        """A browser sends what follows the # to no server, so it reaches no log or preview."""
        return f"http://{self.address}/#{self.invitation.key}"

    def close(self) -> None:
        self._server.close()
        self.phones.clear()

    def receive(self) -> None:
        for connection, message in self._server.received():
            phone = next((one for one in self.phones if one.connection is connection), None)
            if isinstance(message, Hello):
                self._greet(connection, message)
            elif phone and message:
                phone.handle(message)
            elif phone:
                phone.disconnect()
        for phone in self.phones:
            phone.drop_if_stalled()

    def draw(self) -> None:
        """Those that await an answer come first, and otherwise they take turns."""
        until = time.monotonic() + _SHARE_OF_FRAME
        for phone in sorted(self.phones, key=lambda phone: not phone.screen.stale):
            if phone.is_due and time.monotonic() < until:
                phone.draw()
                self.phones.remove(phone)
                self.phones.append(phone)

    def _greet(self, connection: Connection, hello: Hello) -> None:
        phone = next((one for one in self.phones if same(hello.own_key, one.key)), None)
        if phone is None and (why_not := self._why_not_admit(hello)):
            connection.turn_away(why_not)
            return
        if phone is None:
            # One that lost its seat while it slept has yet to be told so.
            self.phones = [p for p in self.phones if p.seat is not None or p.news or not p.away]
            self.phones.append(phone := Phone(next(self._numbers), hello))
        phone.connect(connection, hello.size)

    def _why_not_admit(self, hello: Hello) -> str | None:
        if not same(hello.key, self.invitation.key):
            if not hello.code:
                return _OLD_LINK
            if not self.invitation.try_code(hello.code):
                return _WRONG_CODE if self.invitation.tries_left else _NO_TRIES
        staying = sum(one.seat is not None or not one.away for one in self.phones)
        return _FULL if staying >= MOST_PHONES else None

    def at(self, seat: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.seat == seat), None)

    def seat(self, phone: Phone, seat: int) -> None:
        """Whichever phone had it goes back to choosing."""
        self.take_back(seat, _GIVEN_AWAY)
        for other in (other for other in self.phones if other.asks_for == seat):
            self.refuse(other)
        phone.asks_for = None
        _seat(phone, seat)

    def take_back(self, seat: int, news: str = _TAKEN) -> None:
        if phone := self.at(seat):
            _unseat(phone, news)

    def refuse(self, phone: Phone) -> None:
        phone.asks_for, phone.news = None, _REFUSED

    def follow(self, seats: Sequence[Seat], same_table: bool) -> None:
        """A phone keeps to its person, whose seat may be moved, renamed or given to a bot.

        At another table it keeps a seat only for the same name and colour.
        """
        old, self._seats = self._seats, [(s.name, s.colour) if s.is_person else None for s in seats]
        if old == self._seats:
            return
        wanted = {p: who for p in self.phones if p.seat is not None and (who := old[p.seat])}
        # Or a trip to a bot and back would bring a phone's secrets to the computer.
        wanted |= {phone: phone.lent for phone in self.phones if phone.lent}
        for phone in self.phones:
            phone.seat = None
            if (asked := phone.asks_for) is not None and asked != NEW_SEAT:
                phone.asks_for = asked if same_table and self._is_same(asked, old) else None
        self._seat_again(wanted, same_table)
        bots = {seat.colour for seat in seats if same_table and not seat.is_person}
        for phone in (phone for phone in wanted if phone.seat is None):
            phone.lent = wanted[phone] if wanted[phone][1] in bots else None
            _unseat(phone, _LENT if phone.lent else _GONE)

    def _is_same(self, seat: int, old: Sequence[Who | None]) -> bool:
        """A seat that is renamed is the same seat."""
        was, now = old[seat], self._seats[seat] if seat < len(self._seats) else None
        return bool(was and now and was[_COLOUR] == now[_COLOUR])

    def _seat_again(self, wanted: Mapping[Phone, Who], same_table: bool) -> None:
        free = {index: who for index, who in enumerate(self._seats) if who}
        for part in (_BOTH, _NAME, _COLOUR) if same_table else (_BOTH,):
            for phone in (phone for phone in wanted if phone.seat is None):
                by = _COLOUR if phone.lent and same_table else part
                alike = (index for index, who in free.items() if who[by] == wanted[phone][by])
                if (found := next(alike, None)) is not None:
                    _seat(phone, found)
                    del free[found]


def _seat(phone: Phone, seat: int) -> None:
    phone.seat, phone.lent, phone.news = seat, None, ""


def _unseat(phone: Phone, news: str) -> None:
    phone.seat, phone.news, phone.screen.buzz = None, news, True
