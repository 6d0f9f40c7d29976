"""The log, in whatever room the info panel has left: the latest turns, or all of them to browse."""

import functools
import itertools
from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from hivegames.scenes.log.pages import ROUND_HEADING, Format, Line, Page, Pager
from hivegames.scenes.log.rows import Length, Row, Setter, draw_row
from hivegames.session.base import AnyPort
from hivegames.session.log.log import Log
from hivegames.session.log.turn import Turn
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, spotlight

EARLIER, LATER, CLOSE = "log:earlier", "log:later", "log:close"
_PAGING_KEYS = (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_HEAD, _BUTTONS, _MARGIN = 24, 36, 6
_LEAST = 64  # Units of height, below which not even one turn can be told.
_PIECE = 130  # Units across, at most.
_LIGHT = theme.Look(theme.HALO, theme.HALO, 999, opacity=0.24)
_OLD = theme.Look("#382414", "#382414", 8)
_NEW = theme.Look("#5A3A1A", "#4C3015", 8, border="#8F6428")
_POINTED = theme.Look("#664523", "#57391B", 8, border=theme.CREAM, border_width=1.5)
_TAG = theme.Look(theme.GOLD, theme.HONEY, 99)
_HEADING = theme.HEADING.sized(14).inked(theme.MUTED)


class LogPanel:
    def __init__(self, log: Log, port: AnyPort) -> None:
        self._log, self._port = log, port
        self.browsing = False
        self._top: Line | None = None  # While browsing. None keeps to the latest turn.
        self._opened: Turn | None = None
        self._decision: object = None
        self._scrolled = 0.0  # Rows that are yet to be gone past, upwards if below zero.
        self._reveal: int | None = None  # A turn to bring into view.
        self._focused: int | None = None
        self._rows: dict[tuple[Turn, Format], tuple[int, list[Row]]] = {}
        self._set_for: object = None
        self._kept: tuple[object, Page] | None = None

    @property
    def own_keys(self) -> tuple[int, ...]:
        """Those that would otherwise zoom the board."""
        return _PAGING_KEYS if self.browsing else ()

    def toggle(self) -> None:
        if not self.close():
            self.browsing = True

    def close(self) -> bool:
        """False if it was not being browsed."""
        was, self.browsing, self._top, self._opened = self.browsing, False, None, None
        return was

    def key(self, key: int) -> bool:
        """True if the key was for browsing."""
        page = self._kept[1] if self._kept else None
        if not self.browsing:
            return False
        if key in _PAGING_KEYS and page:
            self._turn_page(page, -1 if key == pygame.K_PAGEUP else 1)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._top = (0, 0) if key == pygame.K_HOME else None
        else:
            return key == pygame.K_ESCAPE and self.close()
        return True

    def draw(self, canvas: Canvas, watched: int | None = None) -> None:
        """A replay marks the turn being `watched`, and a game those since the viewer's last."""
        if self._decision != (decision := self._port.decision):
            self._decision = decision  # Whoever plays on will want to see the replies.
            self.close()
        room, turns = canvas.info_room, self._log.turns
        if room is None or room.height < _LEAST:
            return
        if not turns:
            style = canvas.reading(_HEADING)
            canvas.text("The game will be told here.", room.center, style, "centre", room.width)
            return
        new = self._since_own(turns) if watched is None else range(watched, watched + 1)
        head = _BUTTONS if self.browsing else _HEAD
        body = FRect(room.left, room.top + head, room.width, room.height - head - _MARGIN + 2)
        body.inflate_ip(-2 * _MARGIN, 0)
        page = self._page(canvas, body, turns, new)
        scroll, pan = self._wheel, functools.partial(self._drag, page)
        canvas.offer(Hotspot("log:panel", room.copy(), scroll=scroll, pan=pan))
        pointed = self._offer(canvas, body, page, turns)
        look = (self._kept and self._kept[0], pointed)
        canvas.repeat((self, look), lambda: self._paint(canvas, body, page, turns, new, pointed))
        self._draw_head(canvas, FRect(room.topleft, (room.width, head)), page, turns, new, watched)
        if lit := (self._opened if pointed is None else turns[pointed]):
            self._light(canvas, lit)

    def _since_own(self, turns: Sequence[Turn]) -> range:
        """They stay marked while the viewer's turn lasts."""
        port = self._port
        racing = port.pack.spec.variant(port.choices.variant).racing
        if racing or not port.seats[port.seat].is_person:
            return range(len(turns), len(turns))
        end = len(turns) - (turns[-1].seat == port.seat)
        own = (index for index in range(end - 1, -1, -1) if turns[index].seat == port.seat)
        return range(next(own, -1) + 1, end)

    def _page(self, canvas: Canvas, body: FRect, turns: Sequence[Turn], new: range) -> Page:
        set_for = (body.width, canvas.scale, turns[0])
        if set_for != self._set_for:
            self._set_for, self._rows = set_for, {}
            self._opened = self._opened if self._opened in turns else None

        def key() -> object:
            # In a race, an earlier entry may be the one that grows.
            moves = sum(len(turn.steps) for turn in turns[-8:])
            place = (self.browsing, self._top, self._opened)
            return (set_for, tuple(body), canvas.larger_text, len(turns), moves, new, place)

        moved = abs(self._scrolled) >= 1 or self._reveal is not None
        if moved or self._kept is None or self._kept[0] != key():
            pager = Pager(functools.partial(self._rows_of, canvas, body.width), turns, body.height)
            formats = _formats(canvas)
            page = self._browse(pager, formats[0]) if self.browsing else pager.latest(formats, new)
            self._kept = (key(), page)
        return self._kept[1]

    def _browse(self, pager: Pager, form: Format) -> Page:
        end = pager.top_for(form, pager.last_line(form))
        top = min(self._top or end, end)
        rows = int(self._scrolled)
        top, self._scrolled = pager.moved(form, top, rows), self._scrolled - rows
        if (index := self._reveal) is not None:
            top = min(max(top, pager.top_for(form, pager.last_line(form, index))), (index, 0))
        self._top, self._reveal = top if top < end else None, None
        return pager.page(form, min(top, end))

    def _rows_of(self, canvas: Canvas, width: float, turn: Turn, form: Format) -> list[Row]:
        form = form._replace(length=Length.OPEN) if turn is self._opened else form
        kept = self._rows.get((turn, form))
        if kept is None or kept[0] != len(turn.steps):
            setter = Setter(canvas, self._port.seats, self._log.goods, width - 16, form.size)
            kept = self._rows[turn, form] = len(turn.steps), setter.rows(turn, form.length)
        return kept[1]

    def _offer(self, canvas: Canvas, body: FRect, page: Page, turns: Sequence[Turn]) -> int | None:
        """Returns the turn that is being pointed at. Tab passes them by, unless it is browsing."""
        pointed, pan = None, functools.partial(self._drag, page)
        for entry in page.entries:
            spot_id, rect = f"log:turn:{entry.number}", entry.rect(page.format, body)
            press = functools.partial(self._open, entry.number, turns[entry.number])
            canvas.offer(Hotspot(spot_id, rect, press, pan=pan, idle=not self.browsing))
            if canvas.hovered(spot_id) and not canvas.controls.hands.grips:
                pointed = entry.number
        if self.browsing and canvas.controls.steering and pointed not in (None, self._focused):
            # A focus that comes to the edge draws the next turn into view, to step on to.
            edges = {page.entries[0].number: -1, page.entries[-1].number: 1}
            if pointed is not None and pointed in edges and len(edges) > 1:
                self._reveal = max(0, min(len(turns) - 1, pointed + edges[pointed]))
                canvas.motion.wake_in(0)
        self._focused = pointed
        return pointed

    def _open(self, index: int, turn: Turn) -> None:
        self._opened = None if turn is self._opened else turn
        if self._kept:
            self._top = self._kept[1].first
        self.browsing, self._reveal = True, index

    def _wheel(self, notches: float) -> None:
        self.browsing |= notches > 0
        self._scrolled -= 3 * notches * self.browsing

    def _drag(self, page: Page, moved: Vector2) -> None:
        self._wheel(moved.y / page.format.pitch / 3)

    def _turn_page(self, page: Page, way: int) -> None:
        self.browsing = True
        self._scrolled += way * max(1, sum(len(entry.rows) for entry in page.entries) - 2)

    def _paint(
        self,
        canvas: Canvas,
        body: FRect,
        page: Page,
        turns: Sequence[Turn],
        new: range,
        pointed: int | None,
    ) -> None:
        form = page.format
        for entry in page.entries:
            rect = entry.rect(form, body)
            if entry.heading:
                y = rect.top - ROUND_HEADING / 2 - 1
                left = canvas.text(entry.heading, (rect.left + 6, y), _HEADING).right + 8
                canvas.bar(FRect(left, y, rect.right - left - 4, 1), theme.SOFT_INK)
            lit = entry.number == pointed or turns[entry.number] is self._opened
            canvas.panel(rect, _POINTED if lit else _NEW if entry.number in new else _OLD)
            if entry.number in new:
                canvas.panel(FRect(rect.left, rect.top + 3, 4, rect.height - 6), _TAG)
            y = rect.top + form.pad - 1
            for before, row in itertools.pairwise((entry.rows[0], *entry.rows)):
                if row.detail and not before.detail:
                    canvas.bar(FRect(rect.left + 10, y, rect.width - 20, 1), theme.BRASS)
                draw_row(canvas, row, rect.left + 9, y + form.pitch / 2, rect.width - 16)
                y += form.pitch

    def _draw_head(
        self,
        canvas: Canvas,
        rect: FRect,
        page: Page,
        turns: Sequence[Turn],
        new: range,
        watched: int | None,
    ) -> None:
        y, right = rect.centery + 1, rect.right - _MARGIN
        heading = turns[page.first[0]].heading
        left = canvas.text(heading, (rect.left + _MARGIN + 6, y), _HEADING).right + 8
        if self.browsing:
            earlier, later = (functools.partial(self._turn_page, page, way) for way in (-1, 1))
            for spot_id, icon, action, why_not in (
                (CLOSE, "cross", self.close, None),
                (LATER, "down", later, "There is nothing later." if page.at_end else None),
                (EARLIER, "up", earlier, None if any(page.first) else "There is nothing earlier."),
            ):
                button, look = FRect(right - 40, rect.top + 4, 40, 29), theme.BAR_BUTTON
                elements.button(
                    canvas, spot_id, button, "", action, look, icon, 15, why_not, repeats=True
                )
                right -= 44
        elif new and watched is None:
            unseen = len(range(new.start, min(new.stop, page.first[0] + bool(page.first[1]))))
            words = f"{len(new)} new" + f", {unseen} above" * bool(unseen)
            style = theme.STRONG.sized(13)
            width = canvas.width_of(words, style) + 16
            tag = FRect(right - width, y - 9, width, 17)
            canvas.panel(tag, _TAG)
            canvas.text(words, (tag.centerx, y - 0.5), style, "centre")
            if unseen:
                earlier = functools.partial(self._open_at, new.start)
                canvas.offer(Hotspot(EARLIER, tag.inflate(8, 8), earlier, idle=True))
            right = tag.left - 4
        canvas.bar(FRect(left, y, max(1, right - left - 4), 1), theme.SOFT_INK)

    def _open_at(self, index: int) -> None:
        self.browsing, self._top = True, (index, 0)

    def places_of(self, canvas: Canvas, turn: Turn) -> list[FRect]:
        names = (
            place.name if isinstance(place.name, str) else cell_id(place.name)
            for place in turn.places
            if place.laid_for in (None, self._port.seat)
        )
        return canvas.locate(*names)

    def _light(self, canvas: Canvas, turn: Turn) -> None:
        for rect in self.places_of(canvas, turn):
            if max(rect.size) < _PIECE:  # A whole card would be washed out.
                canvas.panel(rect, _LIGHT)
            spotlight.ring(canvas, [rect])


def _formats(canvas: Canvas) -> list[Format]:
    """From the fullest to the one that takes least room."""
    size = 12 if canvas.roomy else int(canvas.reading(theme.LABEL).size)
    sizes = range(size, canvas.smallest_text - 1, -1)
    fuller = [Format(Length.FULL, size), Format(Length.BRIEF, size)]
    return [*fuller, *(Format(Length.TERSE, smaller, 3) for smaller in sizes)]
