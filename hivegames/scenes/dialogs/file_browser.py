"""Choosing a file to open, or a place to save one."""

import functools
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import platformdirs
from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, Question
from hivegames.scenes.dialogs.naming import TypingDialog
from hivegames.storage import file_names
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.layout import SUFFIX
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import reason, write_save
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_ROWS, _PITCH = 10, 34


class FileKind(NamedTuple):
    title: str  # Of the dialog.
    noun: str
    suffixes: tuple[str, ...]  # A new file is given the first.


_OPENING = FileKind("Open a saved game", "saved game", (SUFFIX,))
_SAVING = _OPENING._replace(title="Save a copy of this game")


def _places() -> dict[str, Path]:
    places = {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path(os.path.expanduser("~")),  # noqa: PTH111 (never raises)
    }
    drives = (Path(f"{letter}:\\") for letter in "CDEFGH" if os.name == "nt")
    places |= {drive.drive: drive for drive in drives}
    return {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112


class Browser(Dialog):
    def __init__(self, app: App, kind: FileKind) -> None:
        super().__init__(app)
        self._kind = kind
        self._places: dict[str, Path] | None = None  # The disk is not read until it is shown.
        self.folder = Path()

    def choose(self, path: Path) -> None:
        """A file in the list was clicked."""

    def draw_foot(self, canvas: Canvas, row: FRect) -> None:
        """What lies under the list."""

    def draw(self, canvas: Canvas) -> None:
        if self._places is None:
            self._places = _places()
            last = self.app.settings.last_folder
            usable = last and os.path.isdir(last)  # noqa: PTH112
            self._enter(Path(last) if usable else next(iter(self._places.values()), Path("/")))
        room = self.card(canvas, self._kind.title, 860, 224 + _ROWS * _PITCH)
        for index, (name, path) in enumerate(list(self._places.items())[:8]):
            rect = FRect(room.left, room.top + 49 * index, 150, 42)
            look = theme.MAIN if path == self.folder else theme.PLAIN_BUTTON
            elements.button(
                canvas, f"place:{name}", rect, name, functools.partial(self._enter, path), look
            )
        left = room.left + 166
        top = None if self.folder.parent != self.folder else "This is the outermost folder."
        up = functools.partial(self._enter, self.folder.parent)
        rect, tip = FRect(left, room.top, 42, 42), Tip("The folder above")
        elements.button(canvas, "up", rect, "", up, icon="up", why_not=top, tip=tip)
        where = _tail(canvas, file_names.readable(str(self.folder)), room.right - left - 56)
        canvas.text(where, (left + 54, room.top + 20), theme.STRONG)
        self._draw_list(canvas, FRect(left, room.top + 50, room.right - left, _ROWS * _PITCH + 10))
        self.draw_foot(canvas, FRect(room.left, room.bottom - 48, room.width, 46))

    def _draw_list(self, canvas: Canvas, well: FRect) -> None:
        canvas.panel(well, theme.PAPER_WELL)
        canvas.offer(Hotspot("files", well, scroll=lambda n: self._scroll(-2 * round(n))))
        if not self._items:
            canvas.text(self._empty, well.center, theme.BODY, "centre", well.width - 30)
        for index, (is_file, name) in enumerate(self._items[self._first :][:_ROWS]):
            row = FRect(well.left + 5, well.top + 5 + index * _PITCH, well.width - 58, _PITCH)
            spot_id, path = f"{'file' if is_file else 'folder'}:{name}", self.folder / name
            if canvas.hovered(spot_id):
                canvas.panel(row, theme.HOVERED_ROW)
            if is_file:
                canvas.sprite("title/badge.svg", (row.left + 18, row.centery), 26)
            else:
                canvas.icon("folder", (row.left + 18, row.centery), 22, theme.SOFT_INK)
            shown = file_names.readable(name)
            canvas.text(shown, (row.left + 40, row.centery), theme.BODY, room=row.width - 48)
            action = functools.partial(self.choose if is_file else self._enter, path)
            canvas.offer(Hotspot(spot_id, row, action))
        for icon, way, y in (("up", -1, well.top + 6), ("down", 1, well.bottom - 46)):
            if len(self._items) > _ROWS:
                scroll = functools.partial(self._scroll, way * (_ROWS - 1))
                rect = FRect(well.right - 46, y, 40, 40)
                elements.button(canvas, f"scroll:{icon}", rect, "", scroll, icon=icon, repeats=True)

    def _enter(self, folder: Path) -> None:
        self.folder, self._first = folder, 0
        self._items: list[tuple[bool, str]] = []
        self._empty = f"There are no folders or {self._kind.noun}s here."
        try:
            with os.scandir(folder) as found:
                items = [(not os.path.isdir(one), one.name) for one in found]  # noqa: PTH112
        except OSError as error:
            self._empty = f"This folder cannot be read ({reason(error)})."
            return
        self._items = sorted(
            (
                (is_file, name)
                for is_file, name in items
                # Bytes that are no text in this system's encoding cannot be shown or remembered.
                if name[0] != "." and not re.search("[\ud800-\udfff]", name)
                if not is_file or name.lower().endswith(self._kind.suffixes)
            ),
            key=lambda item: (item[0], item[1].casefold()),
        )

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(len(self._items) - _ROWS, self._first + rows))

    def remember_folder(self) -> None:
        self.app.settings.last_folder = str(self.folder)
        self.app.save_settings()


class OpenDialog(Browser):
    def __init__(self, app: App, open_: Callable[[Path], None], kind: FileKind = _OPENING) -> None:
        super().__init__(app, kind)
        self._open = open_

    def choose(self, path: Path) -> None:
        self.remember_folder()
        self.close()
        self._open(path)

    def draw_foot(self, canvas: Canvas, row: FRect) -> None:
        words = Sentence(
            "{Click} a {noun} to open it. You can also drop one on this window.",
            noun=self._kind.noun,
        )
        canvas.text(
            phrased(words, canvas.controls), row.center, theme.BODY.inked(theme.SOFT_INK), "centre"
        )


class WriteDialog(Browser, TypingDialog):
    first_focus = ("save",)

    def __init__(
        self, app: App, kind: FileKind, name: str, write: Callable[[Path], Dialog]
    ) -> None:
        """`write` gives the dialog that is to follow, or raises FileProblem."""
        super().__init__(app, kind)
        self.saved, self._fresh = False, True
        self._name, self._write_to = name, write

    def choose(self, path: Path) -> None:
        self._name = path.stem

    def draw_foot(self, canvas: Canvas, row: FRect) -> None:
        canvas.text("Name", (row.left + 150, row.centery), theme.BODY, "right")
        field = FRect(row.left + 166, row.top, row.width - 338, row.height - 2)
        rename = functools.partial(setattr, self, "_name")
        self._fields.draw(canvas, "name", field, self._name, "Type a name", rename, self._fresh)
        self._fresh = False
        rect = FRect(row.right - 160, row.top, 160, row.height)
        elements.button(canvas, "save", rect, "Save", self.submit, theme.MAIN, "save", 19)

    def submit(self) -> None:
        self._fields.leave()
        suffix = self._kind.suffixes[0]
        name = re.sub(rf"(?i){re.escape(suffix)}$", "", self._name.strip()).rstrip()
        if detail := file_names.fault_in(name):
            self.app.push(Question(self.app, "Choose another name", detail))
            return
        path = self.folder / (name + suffix)
        write = functools.partial(self._write, path)
        if os.path.lexists(path):
            detail = f"{path.name} is in this folder already."
            self.app.push(Question(self.app, "Replace that file?", detail, "Replace", write))
        else:
            write()

    def _write(self, path: Path) -> None:
        try:
            following = self._write_to(path)
        except FileProblem as problem:
            self.app.push(Question(self.app, "It could not be saved there", str(problem)))
            return
        self.saved = True
        self.remember_folder()
        self.close()
        self.app.push(following)


class SaveDialog(WriteDialog):
    def __init__(self, app: App, record: Record) -> None:
        def write(path: Path) -> Dialog:
            write_save(path, record)
            return Question(app, "Saved", f"A copy of this game is in {path}")

        name = f"{record.pack.spec.title} {time.strftime('%Y-%m-%d %H.%M')}"
        super().__init__(app, _SAVING, name, write)


def _tail(canvas: Canvas, path: str, room: float) -> str:
    """The end of a path says most."""
    while canvas.width_of(path, theme.STRONG) > room:
        path = "…" + path[4:]
    return path
