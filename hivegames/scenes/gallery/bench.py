"""Hosts a game's editor for one component after another. Each change is written at once."""

import functools
from collections.abc import Callable
from typing import Any

from pygame import Event, FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, dropdown
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.gallery import detail, undoing
from hivegames.scenes.gallery.workshop import WHOLE, Workshop
from hivegames.storage.packs.pack import Pack
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import ComponentEditor, Place
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_SAVED = "Every change is saved in the pack at once, and can be undone."
_WARNING = theme.BODY.inked(theme.BAD_INK)


class BenchScene(Dialog):
    def __init__(
        self,
        app: App,
        shop: Workshop,
        kind: type[ComponentEditor],
        step: str | int,
        show: Callable[[Place], object],
    ) -> None:
        """`show` is told where the editing ended."""
        super().__init__(app)
        self._shop, self._kind, self._show = shop, kind, show
        self.dropdown: Callable[..., None] = functools.partial(dropdown, app)
        self._editor = kind(self, step)

    @property
    def pack(self) -> Pack:
        assert self._shop.files.pack is not None
        return self._shop.files.pack

    @property
    def _steps(self) -> list[Any]:
        table = getattr(self.pack.components, self._kind.table)
        return [*table] if isinstance(table, dict) else [*range(len(table))]

    @property
    def _place(self) -> Place:
        """Undoing, or a text editor, may have taken away the one that was open."""
        if self._editor.step not in (steps := self._steps):
            self._editor = self._kind(self, steps[-1])
        return self._kind.table, self._editor.step

    @property
    def _is_editable(self) -> bool:
        is_sound = self._kind.takes_faulty or not self._shop.faults_of(self._place)
        return self._shop.files.is_current and is_sound

    @property
    def _warning(self) -> str | None:
        find = self.pack.spec.warnings
        return find and next(iter(find(self.pack.components)), None)

    def change(self, place: Place, value: Any, joined: bool = False) -> None:
        self._shop.do(functools.partial(self._shop.files.change, place, value, joined))

    def ask_name(self, title: str, about: str, name: str, take: Callable[[str], object]) -> None:
        self.app.push(NameDialog(self.app, title, name, lambda typed: typed and take(typed), about))

    def update(self, elapsed: float) -> None:
        self._shop.update(elapsed)

    def key(self, event: Event) -> None:
        undoing.key(self._shop, event)
        if self._place and self._is_editable:
            self._editor.typed(getattr(event, "unicode", ""))
        super().key(event)

    def close(self) -> None:
        super().close()
        self._show(self._place)

    def draw(self, canvas: Canvas) -> None:
        noun, place, steps = self._kind.noun, self._place, self._steps
        title = f"{noun.title()} {steps.index(place[1]) + 1} of {len(steps)}"
        room = self.card(canvas, title, 1090, 660)
        bench = room.move_to(height=room.height - 124)
        faults = [*self._shop.faults_of(place), *self._shop.faults_of(WHOLE)]
        if self._is_editable:
            self._editor.draw(canvas, bench)
        below = FRect(room.left, bench.bottom + 10, room.width, 60) if self._is_editable else bench
        if faults:
            detail.draw_faults(canvas, below, faults)
        elif warning := self._warning:
            canvas.text(f"Beware: {warning}", below.midleft, _WARNING, room=below.width)
        else:
            canvas.text(_SAVED, below.midleft, theme.BODY.inked(theme.SOFT_INK))
        row = FRect(room.left, room.bottom - 46, 0, 46)
        undoing.draw(canvas, row, self._shop)
        for spot_id, label, icon, left, width, action in (
            ("add", f"New {noun}", "plus", 124, 140, self._add),
            ("remove", "Remove it", "bin", 272, 140, self._remove),
            ("earlier", "Previous", "previous", room.width - 456, 136, lambda: self._go(-1)),
            ("later", f"Next {noun}", "next", room.width - 312, 164, lambda: self._go(1)),
            ("done", "Done", "tick", room.width - 140, 140, self.close),
        ):
            rect = FRect(room.left + left, row.top, width, row.height)
            look = theme.MAIN if spot_id == "later" else theme.PLAIN_BUTTON
            repeats = spot_id in ("earlier", "later")
            why_not = self._shop.why_unchanging if spot_id in ("add", "remove") else None
            elements.button(
                canvas, spot_id, rect, label, action, look, icon, why_not=why_not, repeats=repeats
            )

    def _go(self, way: int) -> None:
        steps = self._steps
        self._editor = self._kind(self, steps[(steps.index(self._place[1]) + way) % len(steps)])

    def _add(self) -> None:
        step, value = self._kind.new(self.pack.components)
        self.change((self._kind.table, step), value)
        self._editor = self._kind(self, step)

    def _remove(self) -> None:
        index = self._steps.index(self._place[1])
        self._editor.remove()
        self._editor = self._kind(self, self._steps[min(index, len(self._steps) - 1)])
