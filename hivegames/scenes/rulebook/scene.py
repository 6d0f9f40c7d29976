"""The rulebook: a list of pages, and the open one."""

import functools

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.scenes import navigation
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.scenes.rulebook import figures, summary
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.pictured import picture_somehow
from hivegames.teaching.rulebook import Page, credit, load_rulebook
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

SUMMARY = "summary"  # In place of a rule's id, it opens the turn on one page.
_LIST_WIDTH, _MOST_ROWS, _GAP = 232, 19, 14
_OURS = theme.Look("#E3EFF7", "#DAE9F3", 9, border="#9DBFD6")
_WAYS = {pygame.K_DOWN: 1, pygame.K_RIGHT: 1, pygame.K_UP: -1, pygame.K_LEFT: -1}
_TEXT, _CAPTION = theme.BODY.sized(17), theme.BODY.sized(15)


class RulebookScene(Dialog):
    own_keys = _WAYS
    first_focus = ("next",)

    def __init__(
        self, app: App, pack: Pack, variant: str | None = None, rule: str | None = None
    ) -> None:
        super().__init__(app)
        self._pack, self._teacher = pack, catalogue.teacher(pack.spec.name)
        book = load_rulebook(pack, self._teacher)
        self._summary = book.summary(variant)
        self._pages = [Page("At a glance", (), (SUMMARY,)), *book.pages]
        self._first_row = 0
        wanted = rule or variant
        self._turn_to(next((n for n, page in enumerate(self._pages) if wanted in page.rules), 1))

    @property
    def page(self) -> Page:
        return self._pages[self._open]

    def key(self, event: Event) -> None:
        if event.key in _WAYS:
            self._turn_to(self._open + _WAYS[event.key])
        elif event.key in (pygame.K_t, pygame.K_F1):
            self._turn_to(0) if self._open else self.close()
        super().key(event)

    def draw(self, canvas: Canvas) -> None:
        spec = self._pack.spec
        room = self.card(canvas, f"How to play {spec.title}", 1160, 700)
        self._draw_contents(canvas, FRect(room.topleft, (_LIST_WIDTH, room.height)))
        left = room.left + _LIST_WIDTH + 26
        canvas.text(self.page.title, (left, room.top + 14), theme.TITLE.sized(23))
        sheet = FRect(left, room.top + 36, room.right - left, room.height - 58)
        if self._open:
            self._draw_page(canvas, sheet)
        else:
            summary.draw(canvas, sheet, self._summary)
        for icon, way in (("previous", -1), ("next", 1)):
            at_end = not 0 <= self._open + way < len(self._pages)
            elements.button(
                canvas,
                icon,
                FRect(room.right - 124 + 23 * way, room.top - 55, 40, 40),
                "",
                functools.partial(self._turn_to, self._open + way),
                icon=icon,
                why_not="There are no more pages that way." if at_end else None,
                tip=Tip(f"The {icon} page"),
            )
        for spot_id, label, icon, left, width, go in (
            ("components", "Components", "box", room.right - 448, 164, navigation.gallery),
            ("print", "Print", "print", room.right - 276, 112, navigation.printing),
        ):
            rect = FRect(left, room.top - 55, width, 40)
            leave = functools.partial(go, self.app, self._pack)
            elements.button(canvas, spot_id, rect, label, leave, icon=icon)
        at = (sheet.left, room.bottom - 3)
        canvas.text(credit(spec), at, theme.LABEL.sized(13), room=sheet.width)

    def _draw_contents(self, canvas: Canvas, well: FRect) -> None:
        canvas.panel(well, theme.PAPER_WELL)
        canvas.offer(Hotspot("contents", well, scroll=lambda n: self._scroll(-2 * round(n))))
        rows = min(_MOST_ROWS, len(self._pages))
        pitch = min(40, (well.height - 10) / rows)
        for place in range(rows):
            index = self._first_row + place
            row = FRect(well.x + 5, well.y + 5 + place * pitch, well.width - 16, pitch)
            if index == self._open or canvas.hovered(f"page:{index}"):
                canvas.panel(row, theme.CHOSEN_ROW if index == self._open else theme.HOVERED_ROW)
            title, style = self._pages[index].title, canvas.reading(theme.HEADING.sized(16))
            canvas.text(title, (row.left + 12, row.centery), style, room=row.width - 18)
            canvas.offer(Hotspot(f"page:{index}", row, functools.partial(self._turn_to, index)))
        if rows < len(self._pages):
            each = (well.height - 16) / len(self._pages)
            thumb = FRect(well.right - 9, well.top + 8 + self._first_row * each, 5, rows * each)
            canvas.panel(thumb, theme.Look("#B8975E", "#B8975E", 9))

    def _draw_page(self, canvas: Canvas, sheet: FRect) -> None:
        page, y = self.page, sheet.top
        taken = 7 * len(page.text) + 70 * bool(page.ours) + 280 * bool(self._pictures)
        text = [phrased(paragraph, canvas.controls) for paragraph in page.text]
        style = canvas.largest_reading(_TEXT, text, sheet.width, sheet.height - taken)
        for paragraph in text:
            y = canvas.paragraph(paragraph, (sheet.left, y), sheet.width, style) + 7
        if page.ours:
            ours = page.ours[0].upper() + page.ours[1:]
            height = canvas.height_of(ours, _CAPTION, sheet.width - 116) + 10
            canvas.panel(FRect(sheet.left, y, sheet.width, height), _OURS)
            canvas.text(
                "Our ruling", (sheet.x + 12, y + 15), theme.STRONG.sized(15).inked(theme.LINK)
            )
            canvas.paragraph(ours, (sheet.left + 104, y + 5), sheet.width - 116, _CAPTION)
            y += height + 5
        if not self._pictures:
            return
        each = (sheet.width + _GAP) / sum(figure.share for figure in page.figures)
        widths = [each * figure.share - _GAP for figure in page.figures]
        captions = [figures.caption(pictured, self._pack) for pictured in self._pictures]
        below = max(canvas.height_of(c, _CAPTION, w) for c, w in zip(captions, widths, strict=True))
        height, left = min(400 if text else 600, sheet.bottom - y - below - 12), sheet.left
        for pictured, caption, width in zip(self._pictures, captions, widths, strict=True):
            rect = FRect(left, y + 5, width, height)
            figures.draw(canvas, rect, pictured)
            canvas.paragraph(caption, (left, rect.bottom + 5), width, _CAPTION, "centre")
            left += width + _GAP

    def _turn_to(self, index: int) -> None:
        self._open = max(0, min(len(self._pages) - 1, index))
        self._pictures = [picture_somehow(f, self._pack, self._teacher) for f in self.page.figures]
        # A row on either side stays in view, so that clicks alone reach every page.
        row = self._open - self._first_row
        self._scroll(min(0, row - 2) + max(0, row + 3 - _MOST_ROWS))

    def _scroll(self, rows: int) -> None:
        self._first_row = max(0, min(len(self._pages) - _MOST_ROWS, self._first_row + rows))
