"""A game's seats, for phones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivegames.core.game import Event
from hivegames.core.text.words import listed, number
from hivegames.scenes.phones.seating import Seating
from hivegames.scenes.play.lanes_table import LanesTable
from hivegames.scenes.scene import Scene
from hivegames.session.live import LiveSession
from hivegames.session.seats import Seat

if TYPE_CHECKING:
    from hivegames.phones.phone import Phone
    from hivegames.scenes.phones.seat_page import SeatPage

_PAUSED = "The game is paused at the computer."


class GameSeating(Seating):
    def __init__(self, scene: Scene, session: LiveSession, lanes: LanesTable | None) -> None:
        self.title = session.pack.spec.title
        self._scene, self._session, self._lanes = scene, session, lanes
        self._pages: dict[Phone, SeatPage] = {}

    @property
    def seats(self) -> Sequence[Seat]:
        return self._session.seats

    def welcome(self, seat: int, name: str) -> None:
        if name and not self._session.choices.seats[seat].name:
            self._session.rename_seat(seat, name)

    def follow(self, phones: "Sequence[Phone]") -> None:
        away = {phone.seat: phone.away for phone in phones if phone.seat is not None}
        self._session.put_on_phones(set(away), {seat for seat in away if away[seat]})
        for gone in self._pages.keys() - set(phones):
            self._pages.pop(gone).hints.dismiss()

    def page_for(self, phone: "Phone") -> "SeatPage | str":
        from hivegames.scenes.phones.hand_page import HandPage
        from hivegames.scenes.phones.table_page import TablePage

        app, page = self._scene.app, self._pages.get(phone)
        if self._session.to_score:
            return self._outcome
        if not app.is_running(self._scene):
            return _PAUSED
        kind: type[HandPage | TablePage] = TablePage if phone.screen.shows_table else HandPage
        if not (isinstance(page, kind) and page.seat == phone.seat):
            assert phone.seat is not None
            page = kind(app, self._session, self._lanes, phone.screen, phone.seat)
            page.update(0, ())
            self._pages[phone] = page
        return page

    @property
    def _outcome(self) -> str:
        if (result := self._session.match.result) is None:
            return "The round is over. The scores are on the computer."
        scores = zip(self.seats, result.scores, strict=True)
        each = (f"{who.does('have', 'has')} {number(score)}" for who, score in scores)
        won = result.is_decided and len(result.winners) == 1
        verdict = self.seats[result.winners[0]].does("win", "wins") if won else "The game is over"
        return f"{verdict}. {listed(each)}."

    def update(self, elapsed: float, news: Sequence[Event]) -> None:
        """What a sleeping phone has missed is not acted out for it later."""
        for phone, page in self._pages.items():
            page.update(elapsed, () if phone.away else news)
