"""The computer's side of joining: the code to scan, and who has which seat."""

import contextlib
import functools
import time

import pygame
import segno
from pygame import FRect, Surface

from hivegames.phones import addresses
from hivegames.phones.phone import NEW_SEAT
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, Question, dropdown
from hivegames.scenes.phones.link import PhoneLink
from hivegames.scenes.phones.opening import try_to_listen
from hivegames.scenes.phones.seating import Seating
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

HELP_AFTER = 20  # Seconds with no phone.
_CODE, _ROW, _FOOT = 320, 48, 132
_PAPER = theme.Look("#FFFFFF", "#FFFFFF", 14, border="#D8C08E")
_HOW = (
    "Each phone holds its player’s tiles or secret cards. A tablet or a laptop shows the whole "
    "table. There is nothing to install, but all must be on this computer’s Wi-Fi."
)
_HELP = (
    "Does the page not open? If a firewall asks, allow private networks. A guest network keeps "
    "devices apart: use the main Wi-Fi, or join everything to one phone’s hotspot. If this "
    "computer has several addresses, try another. The link is plain HTTP, for a home network."
)


class PhonesScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._helping = False
        self._addresses = []
        with contextlib.suppress(ValueError):  # The command line has named one regardless.
            self._addresses = addresses.on_offer()

    def update(self, elapsed: float) -> None:
        link = self.app.phones
        lonely = link and not link.group.phones and time.monotonic() - link.opened_at > HELP_AFTER
        if bool(lonely) != self._helping:
            self._helping = bool(lonely)
            self.app.redraw()

    def context(self) -> Context:
        """Or a doubled press would allow the next phone too."""
        asking = self.app.phones.asking[:1] if self.app.phones else []
        return Context(self, None, asking)

    def draw(self, canvas: Canvas) -> None:
        link = self.app.phones
        room = self.card(canvas, "Use phones", 960, 632)
        if link is None or link.seating is None:
            return
        self._draw_invitation(canvas, FRect(room.topleft, (_CODE, room.height)), link)
        right = room.move(_CODE + 36, 0).clip(room)
        for seat in range(len(link.seating.seats)):
            row = FRect(right.left, right.top + seat * _ROW, right.width, _ROW - 6)
            self._draw_seat(canvas, row, link, link.seating, seat)
        foot = FRect(right.left, right.bottom - 60 - _FOOT, right.width, _FOOT)
        if link.asking:
            self._draw_question(canvas, foot, link, link.seating)
        else:
            canvas.panel(foot, theme.LIT_ROW if self._helping else theme.PAPER_WELL)
            words, style = (_HELP, theme.BODY.sized(15)) if self._helping else (_HOW, theme.BODY)
            lines = canvas.wrap(words, style, foot.width - 28)
            canvas.block(lines, (foot.left + 14, foot.centery), style, style.size * 1.36)
        stop = FRect(right.left, right.bottom - 46, 220, 46)
        elements.button(canvas, "stop-phones", stop, "Stop using phones", self._stop, icon="cross")
        look = theme.PLAIN_BUTTON if link.asking else theme.MAIN
        done = FRect(right.right - 180, stop.top, 180, 46)
        elements.button(canvas, "done", done, "Done", self.close, look, size=19)

    def _draw_invitation(self, canvas: Canvas, room: FRect, link: PhoneLink) -> None:
        group, square = link.group, FRect(room.topleft, (_CODE, _CODE))
        canvas.panel(square, _PAPER)
        make = functools.partial(_qr_code, group.link, canvas.pixels(_CODE - 12))
        canvas.blit(canvas.art.get(group.link, make), square.center)
        canvas.landmark("qr-code", square)
        x, y = square.midbottom
        canvas.text("Scan this with the camera.", (x, y + 20), theme.STRONG, "centre")
        canvas.text("Or type this address in a browser:", (x, y + 50), theme.LABEL, "centre")
        canvas.text(group.address, (x, y + 76), theme.TITLE.sized(24), "centre", room.width)
        invitation = group.invitation
        if invitation.tries_left:
            code = f"{invitation.code[:3]} {invitation.code[3:]}"
            canvas.text("and then this code:", (x, y + 104), theme.LABEL, "centre")
            canvas.text(code, (x, y + 132), theme.TITLE.sized(30), "centre")
        else:
            warning = theme.LABEL.inked(theme.BAD_INK)
            canvas.text("Too many wrong codes were typed.", (x, y + 104), warning, "centre")
            button = around((x, y + 136), 160, 40)
            elements.button(canvas, "new-code", button, "New code", invitation.renew_code)
        host = group.address.partition(":")[0]
        if others := [one for one in self._addresses if one.host != host]:
            choices = [(None, "Change address", "Phones will have to scan again.")]
            offered = [*choices, *((one, one.host, one.network) for one in others)]
            rect = FRect(room.left, room.bottom - 44, room.width, 44)
            dropdown(self.app, canvas, "address", rect, offered, None, self._move_to)

    def _draw_seat(
        self, canvas: Canvas, row: FRect, link: PhoneLink, seating: Seating, seat: int
    ) -> None:
        who, phone = seating.seats[seat], link.group.at(seat)
        elements.emblem(canvas, who.colour, (row.left + 16, row.centery), 30)
        canvas.text(who.name, (row.left + 40, row.centery), theme.HEADING, room=150)
        words, ink = who.level or "At this computer", theme.SOFT_INK
        if phone:
            words = f"Phone {phone.number} is asleep" if phone.away else f"On phone {phone.number}"
            ink = theme.WARNING if phone.away else theme.GOOD
            canvas.icon("phone", (row.left + 208, row.centery), 22, ink)
            back = functools.partial(self._take_back, link, seat, who.whose)
            button = row.move_to(width=140)
            button.right = row.right
            elements.button(canvas, f"take-back:{seat}", button, "Take it back", back, size=16)
        canvas.text(words, (row.left + 226, row.centery), theme.BODY.inked(ink))

    def _draw_question(
        self, canvas: Canvas, card: FRect, link: PhoneLink, seating: Seating
    ) -> None:
        phone = link.asking[0]
        assert phone.asks_for is not None
        wanted = "a new" if phone.asks_for == NEW_SEAT else seating.seats[phone.asks_for].whose
        bot = seating.giving_way if phone.asks_for == NEW_SEAT else None
        instead = "" if bot is None else f", in place of {seating.seats[bot].name}"
        if sleeper := link.group.at(phone.asks_for):
            instead = f", in place of phone {sleeper.number}"
        canvas.panel(card, theme.PICKED)
        at, words = (card.centerx, card.top + 28), f"{phone.label} asks for {wanted} seat{instead}."
        canvas.text(words, at, theme.HEADING.sized(20), "centre", card.width - 28)
        if more := len(link.asking) - 1:
            canvas.text(
                f"{more} more waiting", (card.centerx, card.top + 51), theme.LABEL, "centre"
            )
        refuse = FRect(card.centerx - 190, card.bottom - 66, 180, 48)
        turn_down = functools.partial(link.group.refuse, phone)
        elements.button(canvas, f"refuse:{phone.number}", refuse, "Refuse", turn_down, size=19)
        allow, spot_id = functools.partial(link.allow, phone), f"allow:{phone.number}"
        elements.button(
            canvas, spot_id, refuse.move(200, 0), "Allow", allow, theme.MAIN, "tick", 19
        )

    def _take_back(self, link: PhoneLink, seat: int, whose: str) -> None:
        take, phone = functools.partial(link.group.take_back, seat), link.group.at(seat)
        if phone and not phone.away:
            detail = (
                f"All that is on {whose} phone can then be seen here, and the phone is told so."
            )
            self.app.push(Question(self.app, "Take this seat back?", detail, "Take it back", take))
        else:
            take()

    def _move_to(self, address: addresses.Address | None) -> None:
        if address:
            try_to_listen(self.app, address)

    def _stop(self) -> None:
        self.close()
        if self.app.phones:
            self.app.phones.close()


def _qr_code(link: str, pixels: int) -> Surface:
    """Each of its squares is a whole number of pixels, or a camera might misread it."""
    rows = [bytes(row) for row in segno.make_qr(link, error="m").matrix_iter()]
    picture = pygame.image.frombytes(b"".join(rows), (len(rows), len(rows)), "P")
    picture.set_palette([(255, 255, 255), (0, 0, 0)])
    return pygame.transform.scale_by(picture, pixels // len(rows))
