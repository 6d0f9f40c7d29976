"""The shelf: every pack in a list, and what can be done with the chosen one."""

import functools
import math
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.words import abridged
from hivegames.scenes import desktop, navigation, scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, Question
from hivegames.scenes.dialogs.file_browser import FileKind, OpenDialog, WriteDialog
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.gallery.built_in import BuiltInScene
from hivegames.scenes.gallery.pack_scene import PackScene
from hivegames.scenes.packs.listing import Listed, follow_move, known_packs
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.checking import checked_pack
from hivegames.scenes.setup.faults import FaultsDialog
from hivegames.scenes.setup.packs import offer_pack
from hivegames.scenes.setup.scene import SetupScene
from hivegames.storage import file_names
from hivegames.storage.packs import shelf
from hivegames.storage.packs.files import PACK_SUFFIX, ZIP_SUFFIXES, is_zip
from hivegames.storage.packs.finding import FILE_NAMES, looks_like_a_pack, pack_folder
from hivegames.storage.packs.pack import Pack, game_of, load_pack
from hivegames.storage.problem import FileProblem, PackProblem
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_ROWS, _SIDE = 6, 380
_IMPORT = FileKind("Import a pack", "pack", (*ZIP_SUFFIXES, *FILE_NAMES))
_EXPORT = FileKind("Export this pack as one file", "pack", (PACK_SUFFIX,))
_ABOUT = (
    "A pack holds your own tiles, cards and pictures for one game. Start a new one to change them."
)
Button = tuple[str, str, str, Action]


class ShelfScene(Scene):
    first_focus = ("open",)

    def __init__(self, app: App, game: str | None = None) -> None:
        """With a game, its first pack is the chosen one."""
        super().__init__(app)
        self._all, self._added = self._list(), ""
        self._chosen = next(one for one in self._all if game in (None, one.game))

    def uncovered(self) -> None:
        self._read(self._chosen.path)

    def use_for(self, dropped: Path) -> Action | None:
        return functools.partial(self._import, dropped) if looks_like_a_pack(dropped) else None

    def _list(self) -> list[Listed]:
        return known_packs(self.app.settings) + [Listed(None, game) for game in catalogue.GAMES]

    def _read(self, wanted: Path | None) -> None:
        self._all = self._list()
        kept = self._chosen if self._chosen in self._all else self._all[0]
        self._chosen = next((one for one in self._all if wanted and one.path == wanted), kept)

    def draw(self, canvas: Canvas) -> None:
        room = scenery.sheet(canvas, "Your own components")
        canvas.text(
            _ABOUT, (room.left, room.top + 58), theme.BODY.inked(theme.SOFT_INK), room=room.width
        )
        rows = FRect(room.left, room.top + 80, room.width - _SIDE - 20, room.height - 138)
        canvas.offer(Hotspot("packs", rows, scroll=lambda n: self._turn(-1 if n > 0 else 1)))
        page, pages = self._all.index(self._chosen) // _ROWS, math.ceil(len(self._all) / _ROWS)
        for index, one in enumerate(self._all[page * _ROWS :][:_ROWS]):
            pitch = rows.height / _ROWS
            self._draw_row(
                canvas, FRect(rows.left, rows.top + index * pitch, rows.width, pitch - 8), one
            )
        self._draw_side(
            canvas, FRect(room.right - _SIDE, rows.top, _SIDE, rows.height - 8), self._chosen
        )

        back = scenery.back_button(canvas, room, self.close)
        rect = back.move_to(width=164).move(152, 0)
        games = [(game, catalogue.info(game).title, "") for game in catalogue.GAMES]
        pick = PickList(self.app, rect, games, "", self._make)
        elements.button(
            canvas, "new", rect, "New pack", lambda: self.app.push(pick), icon="plus", size=19
        )
        browse = functools.partial(self.app.push, OpenDialog(self.app, self._import, _IMPORT))
        rect = rect.move_to(width=140).move(176, 0)
        elements.button(canvas, "import", rect, "Import", browse, icon="save", size=19)
        if pages > 1:
            scenery.pager(canvas, rows.right, back, page, pages, self._turn)

    def _draw_row(self, canvas: Canvas, row: FRect, one: Listed) -> None:
        choose = functools.partial(setattr, self, "_chosen", one)
        spot_id = f"pack:{one.path.name}" if one.path else f"built-in:{one.game}"
        elements.choice(canvas, spot_id, row, one == self._chosen, choose)
        cover = FRect(row.left + 6, row.top + 6, 104, row.height - 15)
        if one.game:
            scenery.cover(canvas, one.game, cover)
        else:
            canvas.icon("warn", cover.center, 40, theme.BAD)
        left, room = cover.right + 14, row.right - cover.right - 28
        canvas.text(_title(one), (left, row.top + 23), theme.HEADING.sized(21), room=room)
        canvas.text(_about(one), (left, row.top + 49), theme.LABEL.sized(15), room=room)

    def _draw_side(self, canvas: Canvas, side: FRect, one: Listed) -> None:
        canvas.panel(side, theme.PAPER_WELL)
        room = side.inflate(-32, -28)
        canvas.text(_title(one), (room.left, room.top + 16), theme.TITLE.sized(24), room=room.width)
        label = "See and change it" if one.path and not is_zip(one.path) else "See the components"
        rect = FRect(room.left, room.top + 46, room.width, 56)
        open_ = functools.partial(self._open, one)
        elements.button(canvas, "open", rect, label, open_, theme.MAIN, "eye", 21)
        for index, (spot_id, label, icon, action) in enumerate(self._buttons(one)):
            rect = FRect(room.left, room.top + 114 + index * 49, room.width, 43)
            elements.button(canvas, spot_id, rect, label, action, icon=icon, size=18)

    def _buttons(self, one: Listed) -> list[Button]:
        app, path, game = self.app, one.path, one.game or ""
        if path is None:
            pack = functools.partial(load_pack, catalogue.spec(game))
            return [
                ("copy", "Make a pack from these", "plus", lambda: self._make(game)),
                ("print", "Print", "print", lambda: navigation.printing(app, pack())),
            ]
        folder, own = path.parent if is_zip(path) else path, shelf.holds(path)
        return [
            ("play", "Play with it", "play", lambda: app.go_home(lambda: offer_pack(app, path))),
            ("export", "Export, to send it", "send", lambda: self._if_sound(path, self._export)),
            ("print", "Print", "print", lambda: self._if_sound(path, self._print)),
            *[("rename", "Rename", "pencil", lambda: self._ask_name(path))] * own,
            ("copy", "Make a copy", "copy", lambda: self._add(path)),
            ("folder", "Open its folder", "folder", lambda: desktop.show(app, folder)),
            (
                "remove",
                "Remove" if own else "Take it off this list",
                "bin",
                lambda: self._ask_to_remove(path),
            ),
        ]

    def _turn(self, way: int) -> None:
        page = self._all.index(self._chosen) // _ROWS + way
        self._chosen = self._all[page % math.ceil(len(self._all) / _ROWS) * _ROWS]

    def _try(self, title: str, work: Callable[[], object], again: Action | None = None) -> None:
        """Does the work, or says what is wrong with a file."""
        try:
            work()
        except FileProblem as problem:
            if again and isinstance(problem, PackProblem):
                self.app.push(FaultsDialog(self.app, problem, again))
            else:
                self.app.push(Question(self.app, title, str(problem)))

    def _open(self, one: Listed) -> None:
        def push() -> None:
            assert one.path is not None
            spec = catalogue.spec(game_of(one.path, catalogue.GAMES))
            self.app.push(PackScene(self.app, spec, one.path))

        self.app.withdraw(self._added)
        if one.path is None:
            self.app.push(BuiltInScene(self.app, catalogue.spec(one.game)))
        else:
            self._try("It cannot be opened", push, lambda: self._open(one))

    def _make(self, game: str) -> None:
        def make() -> None:
            self._read(path := shelf.new(catalogue.spec(game)))
            self._open(Listed(path, game))

        self._try("No pack could be made", make)

    def _import(self, path: Path) -> None:
        path = pack_folder(path)
        if shelf.holds(path) and not is_zip(path):
            self._read(path)
        else:
            self._add(path)

    def _add(self, source: Path) -> None:
        def add() -> None:
            self._read(path := shelf.add_copy(source))
            self.app.withdraw(self._added)
            self._added = f"It is on your shelf as “{shelf.name_of(path)}”."
            self.app.notify(self._added, self, warns=False)

        self._try("That pack cannot be added", add)

    def _if_sound(self, path: Path, use: Callable[[Pack], object]) -> None:
        def check() -> None:
            use(checked_pack(catalogue.spec(game_of(path, catalogue.GAMES)), path))

        self._try("This pack cannot be used yet", check, lambda: self._if_sound(path, use))

    def _print(self, pack: Pack) -> None:
        navigation.printing(self.app, pack)

    def _export(self, pack: Pack) -> None:
        def write(path: Path) -> Question:
            shelf.export(pack, path)
            detail = f"Send {path} to a friend. They import it here, on their own computer."
            return Question(self.app, "Exported", detail)

        self.app.push(WriteDialog(self.app, _EXPORT, shelf.name_of(pack.folder), write))

    def _ask_name(self, path: Path) -> None:
        def rename(name: str) -> None:
            try:
                self._moved(path, shelf.rename(path, name))
            except (ValueError, FileProblem) as error:
                self._ask_name(path)
                self.app.push(Question(self.app, "Choose another name", str(error)))

        about = "It is the name of its folder too."
        self.app.push(NameDialog(self.app, "Name this pack", shelf.name_of(path), rename, about))

    def _ask_to_remove(self, path: Path) -> None:
        def remove() -> None:
            shelf.remove(path)
            self._moved(path, None)

        if not shelf.holds(path):
            self._moved(path, None)
            return
        detail = (
            f"{shelf.name_of(path)} and all that is in its folder will be deleted, and cannot be "
            "brought back. Games that were begun with it go on as they are."
        )
        delete = functools.partial(self._try, "It could not be removed", remove)
        self.app.push(Question(self.app, "Remove this pack?", detail, "Remove", delete))

    def _moved(self, old: Path, new: Path | None) -> None:
        follow_move(self.app.settings, old, new)
        self.app.save_settings()
        for setup in (scene for scene in self.app.scenes if isinstance(scene, SetupScene)):
            setup.pack_row.follow_move(old, new)
        self._read(new)


def _title(one: Listed) -> str:
    return shelf.name_of(one.path) if one.path else catalogue.info(one.game or "").title


def _about(one: Listed) -> str:
    if one.path is None:
        return "The built-in components"
    what = f"A pack for {catalogue.info(one.game).title}" if one.game else "It has a fault"
    if not shelf.holds(one.path):
        return f"{what}, in {abridged(file_names.readable(str(one.path.parent)), 40)}"
    return f"{what}, in a zip" if one.path.suffix.lower() in ZIP_SUFFIXES else what
