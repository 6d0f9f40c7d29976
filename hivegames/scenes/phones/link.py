"""Ties the phones to whichever scene has seats, and stops serving them when none has."""

import time

from hivegames.phones.addresses import Address
from hivegames.phones.group import Group
from hivegames.phones.phone import NEW_SEAT, Phone
from hivegames.scenes.app import App
from hivegames.scenes.phones.lobby import Lobby
from hivegames.scenes.phones.seating import Seating


class PhoneLink:
    def __init__(self, app: App, address: Address) -> None:
        """Raises OSError."""
        self._app, self.group = app, Group(address)
        self.opened_at = time.monotonic()
        self.seating: Seating | None = None
        self._shown: object = None

    @property
    def seated(self) -> list[Phone]:
        return [phone for phone in self.group.phones if phone.seat is not None]

    @property
    def asking(self) -> list[Phone]:
        """In the order of asking, so that the question does not change under the pointer."""
        asking = (phone for phone in self.group.phones if phone.asks_for is not None)
        return sorted(asking, key=lambda phone: phone.asked_at)

    def follow(self) -> None:
        """Before anything is drawn, so that the computer never shows a secret that a phone has."""
        seatings = (scene.seating for scene in reversed(self._app.scenes) if scene.seating)
        if (seating := next(seatings, None)) is None:
            self.close()
            return
        self.group.follow(seating.seats, seating is self.seating)
        self.seating = seating
        seating.follow(self.seated)
        for phone in self.group.phones:
            phone.screen.motion.now = self._app.motion.now
            if phone.asks_for == NEW_SEAT and not seating.can_add_seat:
                phone.asks_for = None
            page = "" if phone.seat is None else seating.page_for(phone)
            if isinstance(page, str):
                old = phone.screen.page
                stays = isinstance(old, Lobby) and (old.seating, old.waiting) == (seating, page)
                page = old if old and stays else Lobby(self.group, seating, phone, page)
            phone.screen.show(page)

    def receive(self) -> None:
        """Touches go to the pages of the present, so none reaches a game that has been paused."""
        self.follow()
        scene = self._app.scenes[-1]
        before = scene.context()
        self.group.receive()
        if scene.context() != before and not scene.crowded:
            self._app.controls.let_go()  # What the computer's hand holds may have been moved.
            self._app.controls.dismiss_callout()

    def draw(self) -> None:
        self.follow()
        self.group.draw()
        phones = {(one.number, one.seat, one.asks_for, one.away) for one in self.group.phones}
        if (shown := (phones, self.group.invitation.tries_left)) != self._shown:
            self._shown = shown
            self._app.redraw()

    def allow(self, phone: Phone) -> None:
        seating, seat = self.seating, phone.asks_for
        if seating is None or seat is None:  # It has thought better of it.
            return
        if seat == NEW_SEAT:
            seat = seating.add_seat()
            self.follow()
        self.group.seat(phone, seat)
        seating.welcome(seat, phone.name)
        self.follow()

    def close(self) -> None:
        if self._app.phones is not self:
            return
        self._app.phones = None
        self.group.close()
        for seating in (scene.seating for scene in self._app.scenes if scene.seating):
            seating.follow([])
