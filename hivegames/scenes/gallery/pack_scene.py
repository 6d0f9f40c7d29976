"""The gallery of one of the user's packs, which follows its files and can change them."""

import functools
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.core.spec import AnyRulesSpec
from hivegames.core.text.words import capital, count
from hivegames.scenes import desktop
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, Question
from hivegames.scenes.dialogs.file_browser import OpenDialog
from hivegames.scenes.gallery import pictures, undoing
from hivegames.scenes.gallery.bench import BenchScene
from hivegames.scenes.gallery.scene import GalleryScene, spot_of
from hivegames.scenes.gallery.trying import draw_try_button
from hivegames.scenes.gallery.workshop import Workshop
from hivegames.scenes.setup.faults import FaultsDialog
from hivegames.storage import file_names
from hivegames.storage.packs import shelf
from hivegames.storage.packs.finding import COMPONENTS_FILE
from hivegames.storage.packs.pack import Pack
from hivegames.storage.packs.photos import looks_like_a_picture
from hivegames.storage.problem import Fault, PackProblem
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component
from hivegames.ui.input.hotspots import Action, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_NO_PICTURE = "First choose the component that it is for."


class PackScene(GalleryScene):
    def __init__(self, app: App, spec: AnyRulesSpec, folder: Path) -> None:
        self._shop, self._seen = Workshop(app, spec, folder), 0
        gallery = catalogue.table(spec.name).gallery
        self._editor = gallery.editor if gallery else None
        super().__init__(app, shelf.name_of(folder), None)
        self._catch_up()

    def faults_of(self, component: Component) -> Sequence[Fault]:
        return self._shop.faults_of(component.place)

    def update(self, elapsed: float) -> None:
        self._shop.update(elapsed)

    def paused(self) -> None:
        self._shop.stop_trial()

    def left(self) -> None:
        super().left()
        self._shop.stop_trial()

    def key(self, event: Event) -> None:
        undoing.key(self._shop, event)
        super().key(event)

    def use_for(self, dropped: Path) -> Action | None:
        return functools.partial(self._drop, dropped) if looks_like_a_picture(dropped) else None

    def _drop(self, path: Path) -> None:
        window, spots = self.app.window, self.app.controls.hotspots
        # A drop tells no place, and the window hears of no movement during one.
        at = window.in_units(pygame.Vector2(pygame.mouse.get_pos(True)) - window.native.position)
        for one in self._listed:
            if spot_of(one) in spots and spots[spot_of(one)].holds(at):
                self.show(one.place)
        self._offer_picture(path)

    def _catch_up(self) -> None:
        """It turns to what has just gone wrong, or else to what has just changed."""
        if self._seen == self._shop.version:
            return
        before = {one.place: (one.title, one.words, one.facts) for one in self._all}
        self._seen, self._all = self._shop.version, self._shop.components
        self._narrow()
        new = [
            one for one in self._all if before.get(one.place) != (one.title, one.words, one.facts)
        ]
        news = [one for one in new if self.faults_of(one)] or new
        if news and self.chosen not in news:
            self.show(news[0].place)

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        super().draw(canvas)

    def _draw_foot(self, canvas: Canvas, row: FRect, side: FRect) -> None:
        shop, chosen = self._shop, self.chosen
        undoing.draw(canvas, row, shop)
        folder = shop.files.folder if shop.files.can_change else shop.files.folder.parent
        rect = FRect(row.left + 116, row.top, 112, row.height)
        reveal = functools.partial(desktop.show, self.app, folder)
        elements.button(canvas, "folder", rect, "Folder", reveal, icon="folder")
        rect = FRect(rect.right + 8, row.top, 112, row.height)
        if shop.faults:
            words = count(len(shop.faults), "fault")
            elements.button(canvas, "faults", rect, words, self._list_faults, theme.ALARM)
        elif shop.warnings:
            told = Question(self.app, "It plays, but", " ".join(map(capital, shop.warnings[:3])))
            words, tell = count(len(shop.warnings), "warning"), lambda: self.app.push(told)
            elements.button(canvas, "warnings", rect, words, tell, theme.MAIN)
        else:
            words, icon = ("No faults", "tick") if shop.is_tried else ("Checking", None)
            style = theme.HEADING.sized(16).inked(theme.GOOD if icon else theme.SOFT_INK)
            elements.captioned(canvas, words, rect.center, style, icon, rect.width)
        if not (chosen and chosen.place and shop.files.pack):
            return
        left, middle, right = (
            FRect(side.left + 121 * n, row.top, 114, row.height) for n in range(3)
        )
        change, why_not = functools.partial(self._change, chosen, reveal), shop.why_unchanging
        tip = Tip(f"Change it, or add a {self._editor.noun}") if self._editor else None
        elements.button(
            canvas, "change", left, "Change", change, icon="pencil", why_not=why_not, tip=tip
        )
        why_not = self._why_no_picture()
        pick = functools.partial(self._pick_picture, middle, shop.files.pack, chosen)
        elements.button(canvas, "picture", middle, "Picture", pick, icon="picture", why_not=why_not)
        why_not = "A pack with faults cannot be played." if shop.faults else None
        draw_try_button(self.app, canvas, right, shop.files.pack, chosen, why_not)

    def _why_no_picture(self) -> str | None:
        return self._shop.why_unchanging or (
            None if self.chosen and self.chosen.pictures else _NO_PICTURE
        )

    def _change(self, component: Component, reveal: Action) -> None:
        app, (table, *steps) = self.app, component.place
        if self._editor and table == self._editor.table:
            app.push(BenchScene(app, self._shop, self._editor, steps[0], self.show))
            return
        key = [step for step in component.place if isinstance(step, str)][-1]
        detail = (
            f"Open {COMPONENTS_FILE} in a text editor, and look for “{key}”. "
            "The notes in that file say what can be written, and each save shows here at once. "
            f"It is in {file_names.readable(str(self._shop.files.folder))}"
        )
        app.push(Question(app, "This is changed as text", detail, "Open the folder", reveal))

    def _pick_picture(self, anchor: FRect, pack: Pack, component: Component) -> None:
        def pick(words: str) -> None:
            if words in back:
                self._shop.do(functools.partial(self._shop.files.change, *back[words]))
            else:
                self.app.push(OpenDialog(self.app, self._offer_picture, pictures.FILES))

        if back := pictures.ways_back(pack, component):
            choices = [("", "Choose another picture", "")]
            choices += [(words, "Take your picture off", words) for words in back]
            self.app.push(PickList(self.app, anchor.move(0, -200), choices, "none", pick))
        else:
            pick("")

    def _offer_picture(self, path: Path) -> None:
        if why_not := self._why_no_picture():
            self.app.push(Question(self.app, "No picture can go there", why_not))
        elif self.chosen:
            pictures.offer(self.app, self._shop, self.chosen, path)

    def _list_faults(self) -> None:
        def again() -> None:
            self._shop.do(self._shop.files.follow)
            if self._shop.faults:
                self._list_faults()

        problem = PackProblem(self._shop.files.folder, self._shop.faults)
        self.app.push(FaultsDialog(self.app, problem, again))
