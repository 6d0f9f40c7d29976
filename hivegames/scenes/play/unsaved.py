"""The question that stands in every way out of a game that could not be saved."""

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PADDING, Dialog
from hivegames.scenes.dialogs.file_browser import SaveDialog
from hivegames.storage.saves.record import Record
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_WIDTH = 620


class UnsavedDialog(Dialog):
    first_focus = ("no",)

    def __init__(self, app: App, record: Record, trouble: str, leave: Action) -> None:
        super().__init__(app)
        self._record, self._leave = record, leave
        self._copying: SaveDialog | None = None
        self._detail = (
            f"This game could not be saved: {trouble}. If you leave it will be lost, unless you "
            "save a copy somewhere else."
        )

    def draw(self, canvas: Canvas) -> None:
        style = canvas.reading(theme.BODY.sized(17))
        copied = self._copying is not None and self._copying.saved
        detail = "Your copy holds the whole game, so nothing is lost." if copied else self._detail
        height = 170 + canvas.height_of(detail, style, _WIDTH - 2 * PADDING)
        room = self.card(
            canvas, "Leave now?" if copied else "Leave without saving?", _WIDTH, height
        )
        canvas.paragraph(detail, room.topleft, room.width, style)
        for index, (spot_id, label, action, look) in enumerate(
            (
                ("yes", "Leave" if copied else "Leave anyway", self._leave, theme.PLAIN_BUTTON),
                ("save-as", "Save a copy", self._save_a_copy, theme.PLAIN_BUTTON),
                ("no", "Stay", self.close, theme.MAIN),
            )
        ):
            rect = FRect(room.left + index * 194, room.bottom - 46, 180, 46)
            elements.button(canvas, spot_id, rect, label, action, look, size=19)

    def _save_a_copy(self) -> None:
        self._copying = SaveDialog(self.app, self._record)
        self.app.push(self._copying)
