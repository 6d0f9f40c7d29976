"""The gallery of a game's built-in components, away from any game under way."""

from pygame import FRect

from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes.app import App
from hivegames.scenes.gallery.scene import GalleryScene
from hivegames.scenes.gallery.trying import draw_try_button
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.canvas import Canvas


class BuiltInScene(GalleryScene):
    def __init__(self, app: App, spec: AnyRulesSpec) -> None:
        super().__init__(app, f"{spec.title}: built-in", load_pack(spec))

    def _draw_foot(self, canvas: Canvas, row: FRect, side: FRect) -> None:
        super()._draw_foot(canvas, row, side)
        if self._pack and self.chosen:
            rect = FRect(side.left, row.top, side.width, row.height)
            draw_try_button(self.app, canvas, rect, self._pack, self.chosen)
