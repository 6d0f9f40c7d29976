"""Printing from the window: where to put the page, the wait, and opening it."""

import functools
import time
from pathlib import Path

from pygame import FRect

from hivegames.scenes import desktop
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, Question
from hivegames.scenes.dialogs.file_browser import FileKind, WriteDialog
from hivegames.scenes.printing.page import Printout
from hivegames.storage import folders
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import Pack
from hivegames.storage.problem import FileProblem
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

_PAGES = FileKind("Save a page to print", "page", (".html",))
_SLICE = 0.04  # Seconds of work between two frames.


def ask_where(app: App, pack: Pack) -> None:
    begin = functools.partial(PrintingDialog, app, pack)
    name = (
        pack.spec.title if pack.folder.is_relative_to(folders.DATA) else shelf.name_of(pack.folder)
    )
    app.push(WriteDialog(app, _PAGES, f"{name} rules", begin))


class PrintingDialog(Dialog):
    def __init__(self, app: App, pack: Pack, path: Path) -> None:
        super().__init__(app)
        self._path, self._work, self._done = path, Printout(pack).write(path), 0.0

    def update(self, elapsed: float) -> None:
        app, until = self.app, time.monotonic() + _SLICE
        app.redraw()
        try:
            for done in self._work:
                self._done = done
                if time.monotonic() > until:
                    return
        except FileProblem as problem:
            told = Question(app, "It could not be saved there", str(problem))
        else:
            detail = (
                f"The player aid, the rules and the components are in {self._path}. "
                "Open it in your browser, and print from there."
            )
            show = functools.partial(desktop.show, app, self._path)
            told = Question(app, "Ready to print", detail, "Open it", show, "Later", harmless=True)
        self.close()
        app.push(told)

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, "Drawing the pages", 520, 150)
        track = FRect(room.left, room.centery - 10, room.width, 20)
        canvas.panel(track, theme.PAPER_WELL)
        with canvas.clipped_to(track.move_to(width=max(1, track.width * self._done))):
            canvas.panel(track, theme.CHOSEN_ROW)
