"""The rulebook: a list of pages, and the open one."""

import functools

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.files.packs import Pack, load_pack
from hivegames.files.rulebook import Figure, Page, load_rulebook
from hivegames.scenes.app import App
from hivegames.scenes.dialogs import Dialog
from hivegames.ui import marks, theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Hotspot
from hivegames.ui.table import TableModule

_LIST_WIDTH = 232
_CHOSEN = theme.Look("#FFD960", "#F7B52C", 9)
_HOVERED = theme.Look("#FFF8E4", "#FFF8E4", 9)

_CONTROLS = Page(
    "Moving pieces",
    (
        "Drag a piece to where you want it. Or click it, and then click where it should go.",
        "Turn a tile in your hand with the wheel, a right click or R. Shift turns it the other "
        "way. A piece that you have clicked shows two buttons that do the same.",
        "Esc puts the piece back. A wrong drop costs nothing: the piece goes home, and you are "
        "told why.",
        "Rest the pointer on anything to see it larger, with a few words about it.",
        "Drag the felt to move the board. Zoom with the buttons in its corner, or hold Ctrl and "
        "use the wheel.",
        "Ctrl+Z is Undo, Ctrl+Y is Redo, F11 is full screen, and Esc opens the menu. The menu and "
        "these pages stop the clock.",
    ),
)


class RulebookScene(Dialog):
    def __init__(self, app: App, pack: Pack, rule: str | None = None) -> None:
        super().__init__(app)
        self._pack = pack
        self._pages = [*load_rulebook(pack), _CONTROLS]
        self._open = next((n for n, page in enumerate(self._pages) if rule in page.rules), 0)

    def key(self, event: Event) -> None:
        ways = {pygame.K_DOWN: 1, pygame.K_RIGHT: 1, pygame.K_UP: -1, pygame.K_LEFT: -1}
        if event.key in ways:
            self._turn_to(self._open + ways[event.key])
        super().key(event)

    def draw(self, canvas: Canvas) -> None:
        box = self._pack.box
        room = self.card(canvas, f"How to play {box.title}", 1080, 676)
        contents = FRect(room.topleft, (_LIST_WIDTH, room.height))
        canvas.panel(contents, theme.PAPER_WELL)
        pitch = min(42, (contents.height - 10) / len(self._pages))
        for index, page in enumerate(self._pages):
            row = FRect(contents.x + 5, contents.y + 5 + index * pitch, _LIST_WIDTH - 10, pitch)
            if index == self._open or canvas.hovered(f"page:{index}"):
                canvas.panel(row, _CHOSEN if index == self._open else _HOVERED)
            style = theme.HEADING.sized(16)
            canvas.text(page.title, (row.left + 12, row.centery), style, room=row.width - 20)
            canvas.offer(Hotspot(f"page:{index}", row, functools.partial(self._turn_to, index)))

        sheet = FRect(
            contents.right + 26, room.top, room.width - _LIST_WIDTH - 26, room.height - 28
        )
        self._draw_page(canvas, sheet, self._pages[self._open])
        credit = (
            f"{box.title} was designed by {box.designer}. This edition is unofficial: "
            "its words, art and components are our own."
        )
        canvas.text(credit, (sheet.left, room.bottom - 6), theme.LABEL.sized(13), room=sheet.width)

    def _draw_page(self, canvas: Canvas, sheet: FRect, page: Page) -> None:
        canvas.text(page.title, (sheet.left, sheet.top + 16), theme.TITLE.sized(23))
        y = sheet.top + 38
        for paragraph in page.text:
            y = canvas.paragraph(paragraph, (sheet.left, y), sheet.width, theme.BODY.sized(17)) + 8
        if page.ours:
            ours = f"Our ruling: {page.ours}"
            y = canvas.paragraph(ours, (sheet.left, y), sheet.width, theme.LABEL.sized(15)) + 8
        height = min(360, sheet.bottom - y - 6)
        widest = sheet.width if any(figure.wide for figure in page.figures) else 520
        width = min(widest, (sheet.width + 14) / max(1, len(page.figures)) - 14)
        for index, figure in enumerate(page.figures):
            self._draw_figure(
                canvas, FRect(sheet.left + index * (width + 14), y + 6, width, height), figure
            )

    def _draw_figure(self, canvas: Canvas, rect: FRect, figure: Figure) -> None:
        picture = FRect(rect.topleft, (rect.width, rect.height - 46))
        canvas.panel(picture, theme.FELT_WELL.rounded(14))
        module: TableModule = catalogue.table(self._pack.box.name)
        # Positions name the built-in pieces, whatever pack is in play.
        module.draw_figure(canvas, picture, load_pack(self._pack.box), figure.position)
        if figure.verdict:
            kind = "tick" if figure.verdict == "right" else "cross"
            marks.badge(canvas, kind, (picture.left + 25, picture.top + 25), 32)
        style = theme.BODY.sized(15)
        canvas.paragraph(
            figure.caption, (rect.left, picture.bottom + 5), rect.width, style, "centre"
        )

    def _turn_to(self, index: int) -> None:
        self._open = max(0, min(len(self._pages) - 1, index))
