"""Who made the games, which version this is, and the licences of what it carries."""

import functools
import textwrap

from pygame import FRect

from hivegames import catalogue
from hivegames.core.version import VERSION
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.storage import folders
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.scroll import Scroll

_OURS = "This edition is unofficial. Its words, art and sounds are our own, as are {parts}."
_WIDTH = 640


class AboutScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        style = canvas.reading(theme.BODY.sized(17))
        infos = list(map(catalogue.info, catalogue.GAMES))
        *parts, last = (info.our_part for info in infos if info.our_part)
        ours = _OURS.format(parts=", ".join([*parts, f"and {last}"]))
        height = 190 + 32 * len(infos) + canvas.height_of(ours, style, _WIDTH - 52)
        room = self.card(canvas, f"Hive Games {VERSION}", _WIDTH, height)
        y = room.top + 12
        for info in infos:
            canvas.text(info.title, (room.left, y), theme.HEADING.sized(20))
            canvas.text(f"designed by {info.designer}", (room.left + 150, y), style)
            y += 32
        canvas.paragraph(ours, (room.left, y), room.width, style)
        left = FRect(room.left, room.bottom - 46, 180, 46)
        show = functools.partial(self.app.push, LicencesScene(self.app))
        elements.button(canvas, "licences", left, "Licences", show, icon="log", size=19)
        self.done_button(canvas, room)


class LicencesScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = Scroll(22, 20)

    @functools.cached_property
    def _lines(self) -> list[str]:
        """Only an executable carries libraries. Otherwise they came with their own licences."""
        files = [folders.LICENCES] * folders.LICENCES.exists() or folders.DATA.glob("fonts/*.txt")
        text = "\n\n".join(file.read_text("utf-8") for file in sorted(files))
        paragraphs = (long for long in text.splitlines() if not long.startswith("====="))
        return [line for long in paragraphs for line in textwrap.wrap(long, 110) or [""]]

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, "Licences", 940, self._scroll.height + 160)
        for line, row in self._scroll.draw(canvas, room, self._lines):
            canvas.text(
                line, (row.left + 14, row.centery), theme.BODY.sized(14), room=row.width - 28
            )
