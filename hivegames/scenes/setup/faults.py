"""The card that lists a pack's faults."""

import functools

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PADDING, Dialog
from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_WIDTH, _MOST_HEIGHT, _GAP = 820, 420, 8
_INSIDE = _WIDTH - 2 * PADDING - 28


class FaultsDialog(Dialog):
    def __init__(self, app: App, problem: FileProblem, retry: Action) -> None:
        super().__init__(app)
        self._retry, self._page = retry, 0
        self._file, self._faults = "", [("", str(problem))]
        if isinstance(problem, PackProblem):
            self._file = str(problem.path)
            self._faults = [_in_words(fault, problem.path.name) for fault in problem.faults]

    def draw(self, canvas: Canvas) -> None:
        pages = self._pages(canvas)
        self._page = min(self._page, len(pages) - 1)
        tallest = max(sum(height + _GAP for *_, height in page) for page in pages)
        room = self.card(canvas, "This pack cannot be used yet", _WIDTH, tallest + 190)
        file = self._file if len(self._file) < 96 else f"…{self._file[-94:]}"
        canvas.text(file, (room.left, room.top + 4), theme.LABEL, room=room.width)
        y = room.top + 24
        for place, told, height in pages[self._page]:
            canvas.panel(FRect(room.left, y, room.width, height), theme.PAPER_WELL)
            canvas.text(
                place, (room.left + 14, y + 19), theme.STRONG.inked(theme.BAD), room=_INSIDE
            )
            canvas.paragraph(told, (room.left + 14, y + 31), _INSIDE, theme.BODY)
            y += height + _GAP
        again = FRect(room.right - 226, room.bottom - 46, 226, 46)
        elements.button(canvas, "again", again, "Check again", self._again, theme.MAIN, size=19)
        if len(pages) > 1:
            self._draw_pager(canvas, FRect(room.left, again.top, 46, 46), len(pages))
        else:
            note = "Mend the file and save it, or choose other components."
            canvas.text(note, (room.left, again.centery), theme.LABEL)

    def _draw_pager(self, canvas: Canvas, rect: FRect, pages: int) -> None:
        for icon, way in (("previous", -1), ("next", 1)):
            turn = functools.partial(setattr, self, "_page", (self._page + way) % pages)
            elements.button(canvas, icon, rect.move(80 + 80 * way, 0), "", turn, icon=icon)
        at = (rect.centerx + 80, rect.centery)
        canvas.text(f"Page {self._page + 1} of {pages}", at, theme.LABEL, "centre")

    def _pages(self, canvas: Canvas) -> list[list[tuple[str, str, float]]]:
        pages: list[list[tuple[str, str, float]]] = [[]]
        for place, told in self._faults:
            height = 40 + canvas.height_of(told, theme.BODY, _INSIDE)
            if pages[-1] and sum(h + _GAP for *_, h in pages[-1]) + height > _MOST_HEIGHT:
                pages.append([])
            pages[-1].append((place, told, height))
        return pages

    def _again(self) -> None:
        self.close()
        self._retry()


def _in_words(fault: Fault, file: str) -> tuple[str, str]:
    return (f"Line {fault.line}: {fault.field}" if fault.line else file), fault.told
