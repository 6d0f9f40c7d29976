"""The setup's choice of components, and its way to the shelf."""

import functools
import os
from pathlib import Path

from pygame import FRect

from hivegames.core.text.words import abridged
from hivegames.scenes import navigation
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, Question
from hivegames.scenes.packs.listing import known_packs
from hivegames.scenes.setup.checking import checked_pack
from hivegames.scenes.setup.faults import FaultsDialog
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs import shelf
from hivegames.storage.packs.finding import is_gone
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.problem import FileProblem
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.widgets import elements

_BUILT_IN = "Built-in"
_MORE = "*more"
_ROWS = 11  # Packs in the list at once. With its two other rows, that fills the window.


class PackRow:
    def __init__(self, app: App, form: Form) -> None:
        self._app, self._form = app, form
        self.remembered = ""  # A folder that is not looked at until the setup is on show.

    def draw(self, canvas: Canvas, row: FRect) -> None:
        face = FRect(row.topleft, (row.width - 138, row.height))
        label = _name(self._form.choices.pack) or f"{_BUILT_IN} components"
        elements.dropdown_face(canvas, "pack", face, label, lambda: self._list(face, 0), None)
        tip = Tip("Your own components", "Make a pack, change it, or import a friend’s.")
        button = FRect(face.right + 8, row.top, 130, row.height)
        show = functools.partial(navigation.packs, self._app, self._form.spec.name)
        elements.button(canvas, "packs", button, "Your packs", show, icon="box", tip=tip)

    def follow_move(self, old: Path, new: Path | None) -> None:
        """A pack has been renamed or removed. Start will read it."""
        if self._form.choices.pack == str(old):
            self._form.use(load_pack(self._form.spec))
            self.expect(str(new or ""))

    def changes(self) -> list[str]:
        pack = self._form.choices.pack
        return [f"Components: {_name(pack)}"] * bool(pack)

    def choose(self, folder: str) -> bool:
        """Reads the pack and puts it to use, or shows its faults. Either way it is the choice, so
        that Start never deals other components than those that the row names."""
        form = self._form
        self.expect(folder)
        try:
            pack = checked_pack(form.spec, Path(folder), form.pack) if folder else None
            form.use(pack or load_pack(form.spec))
        except FileProblem as problem:
            self._app.push(FaultsDialog(self._app, problem, lambda: self._retry(folder)))
            return False
        return True

    def expect(self, folder: str) -> None:
        """Makes it the choice without reading it, which Start will do."""
        self._form.choices.pack, self.remembered = folder, ""

    def recall(self) -> None:
        """Takes up the pack that was last played with. One that has gone is told of once."""
        if not (folder := self.remembered):
            return
        if not is_gone(Path(folder)):
            self.choose(folder)
            return
        self.expect("")
        self._app.settings.setups[self._form.spec.name].pack = ""
        self._app.save_settings()
        detail = (
            f"The pack that you last played with is no longer at {folder}, so the built-in "
            "components are chosen. If it has moved, drop its folder on this window."
        )
        self._app.push(Question(self._app, "That pack has gone", detail))

    def read_afresh(self) -> bool:
        folder = self.remembered or self._form.choices.pack
        return not folder or self.choose(folder)

    def _retry(self, folder: str) -> None:
        if self.choose(folder):
            detail = f"{_name(folder)} has no faults now, and is the one that you will play with."
            self._app.push(Question(self._app, "This pack is ready", detail))

    def _list(self, face: FRect, first: int) -> None:
        """The folders are looked at only as the list opens, so a new one shows at once."""
        chosen = self._form.choices.pack
        known = known_packs(self._app.settings, [chosen])
        # One too faulty to name its game is listed too, so that its faults can be seen.
        game = self._form.spec.name
        packs = [
            os.path.realpath(one.path) for one in known if one.path and one.game in (game, None)
        ]
        choices = [("", _BUILT_IN, "The components that come with the game.")]
        choices += [(one, _name(one), _tail(one, 64)) for one in packs[first : first + _ROWS]]
        if len(packs) > _ROWS:
            choices.append((_MORE, "More packs", f"There are {len(packs)} in all."))

        def pick(folder: str) -> None:
            if folder == _MORE:
                self._list(face, first + _ROWS if first + _ROWS < len(packs) else 0)
            else:
                self.choose(folder)

        self._app.push(PickList(self._app, face, choices, chosen, pick))


def _name(folder: str) -> str:
    return abridged(shelf.name_of(Path(folder)), 22)


def _tail(text: str, most: int) -> str:
    return text if len(text) <= most else f"…{text[1 - most :]}"
