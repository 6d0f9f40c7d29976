"""Cards that lie over another scene: a question, and a list to pick from."""

import math
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.scene import Scene
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

T = TypeVar("T")

PADDING = 26


class Dialog(Scene):
    overlay = True

    def card(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """Dims the scene below and draws a titled card. Returns the room left inside it."""
        canvas.veil(0.55)
        canvas.offer(Hotspot("outside", canvas.rect, self.close))
        rect = around(canvas.rect.center, width, height)
        canvas.panel(rect, theme.SHEET)
        canvas.offer(Hotspot("card", rect))
        heading = theme.TITLE.sized(26)
        canvas.text(title, (rect.left + PADDING, rect.top + 38), heading, room=width - 110)
        corner = FRect(rect.right - PADDING - 40, rect.top + 19, 40, 40)
        elements.button(canvas, "close", corner, "", self.close, icon="cross", size=20)
        return FRect(rect.left + PADDING, rect.top + 74, width - 2 * PADDING, height - 78 - PADDING)

    def done_button(self, canvas: Canvas, room: FRect) -> FRect:
        rect = FRect(room.right - 180, room.bottom - 46, 180, 46)
        elements.button(canvas, "done", rect, "Done", self.close, theme.MAIN, size=19)
        return rect


class Question(Dialog):
    """Asks before an action. With no action, it only tells."""

    def __init__(
        self,
        app: App,
        question: str,
        detail: str,
        yes: str = "OK",
        action: Action | None = None,
        no: str = "Cancel",
        harmless: bool = False,
        instead: Action | None = None,
    ) -> None:
        """Enter answers only a `harmless` question. `instead` is what `no` does, if anything."""
        super().__init__(app)
        self._question, self._detail, self._yes, self._action = question, detail, yes, action
        self._no, self._harmless, self._instead = no, harmless or not action, instead
        self.first_focus = ("yes" if self._harmless else "no",)

    def draw(self, canvas: Canvas) -> None:
        width, style = 520, canvas.reading(theme.BODY.sized(17))
        height = 170 + canvas.height_of(self._detail, style, width - 2 * PADDING)
        room = self.card(canvas, self._question, width, height)
        canvas.paragraph(self._detail, room.topleft, room.width, style)
        yes = FRect(room.right - 226, room.bottom - 46, 226, 46)
        elements.button(canvas, "yes", yes, self._yes, self._agree, theme.MAIN, size=19)
        if self._action:
            elements.button(
                canvas, "no", yes.move_to(left=room.left), self._no, self._decline, size=19
            )

    def main_button(self) -> Hotspot | None:
        return super().main_button() if self._harmless else None

    def _decline(self) -> None:
        self.close()
        if self._instead:
            self._instead()

    def _agree(self) -> None:
        self.close()
        if self._action:
            self._action()


class PickList(Scene, Generic[T]):
    """The open list of a dropdown. Each choice is a value, a label and what it means."""

    overlay = True

    def __init__(
        self,
        app: App,
        anchor: FRect,
        choices: Sequence[tuple[T, str, str]],
        chosen: T,
        choose: Callable[[T], object],
    ) -> None:
        super().__init__(app)
        self._anchor, self._choices, self._chosen, self._choose = anchor, choices, chosen, choose
        self.first_focus = (f"pick:{chosen}",)

    def draw(self, canvas: Canvas) -> None:
        canvas.offer(Hotspot("outside", canvas.rect, self.close))
        row_height = 50 if any(about for _, _, about in self._choices) else 39
        widest = max(
            max(canvas.width_of(label, theme.HEADING), canvas.width_of(about, theme.LABEL))
            for _, label, about in self._choices
        )
        across = math.ceil(len(self._choices) / ((canvas.rect.height - 32) // row_height))
        down = math.ceil(len(self._choices) / across)
        width = min(max(self._anchor.width, widest + 66) - 12, (canvas.rect.width - 32) / across)
        size = (width * across + 12, row_height * down + 15)
        rect = FRect((self._anchor.left, self._anchor.bottom + 2), size)
        rect.clamp_ip(canvas.rect.inflate(-16, -16))
        canvas.panel(rect, _LIST)
        for index, (value, label, about) in enumerate(self._choices):
            column, line = divmod(index, down)
            row = FRect(
                rect.x + 6 + column * width, rect.y + 6 + line * row_height, width, row_height
            )
            if canvas.hovered(f"pick:{value}"):
                canvas.panel(row, theme.LIT_ROW)
            if value == self._chosen:
                canvas.icon("tick", (row.left + 18, row.centery), 18, theme.GOOD)
            y = row.centery - (9 if about else 0)
            canvas.text(label, (row.left + 38, y), theme.HEADING.sized(17), room=width - 42)
            canvas.text(about, (row.left + 38, y + 19), theme.LABEL)
            canvas.offer(Hotspot(f"pick:{value}", row, self._picking(value)))

    def _picking(self, value: T) -> Action:
        def pick() -> None:
            self.app.sounds.play("click")
            self.close()
            self._choose(value)

        return pick


class PickColour(Scene):
    overlay = True

    def __init__(
        self, app: App, anchor: FRect, chosen: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._anchor, self._chosen, self._choose = anchor, chosen, choose
        self.first_focus = (f"pick:{chosen}",)

    def draw(self, canvas: Canvas) -> None:
        canvas.offer(Hotspot("outside", canvas.rect, self.close))
        rect = FRect(self._anchor.bottomleft, (400, 108)).clamp(canvas.rect.inflate(-16, -16))
        canvas.panel(rect, _LIST)
        canvas.text("Choose a colour", (rect.left + 14, rect.top + 19), theme.HEADING.sized(17))
        row = FRect(rect.left + 10, rect.top + 36, rect.width - 16, 62)
        elements.swatches(canvas, "pick", row, self._chosen, self._pick)

    def _pick(self, colour: str) -> None:
        self.close()
        self._choose(colour)


def dropdown(
    app: App,
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    choices: Sequence[tuple[T, str, str]],
    chosen: T,
    choose: Callable[[T], object],
    icon: str | None = None,
) -> None:
    label = next((label for value, label, _ in choices if value == chosen), str(chosen).title())
    picks = PickList(app, rect, choices, chosen, choose)
    elements.dropdown_face(canvas, spot_id, rect, label, lambda: app.push(picks), icon)


_LIST = theme.Look("#FFFFFF", "#FFFAEC", 12, side="#B8975E", depth=3, border="#D8C08E", shadow=12)
