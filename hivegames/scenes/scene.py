"""A scene, with the app that holds it."""

from pathlib import Path

from hivegames.scenes.app import App
from hivegames.scenes.base import BaseScene
from hivegames.ui.input.hotspots import Hotspot


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        self.app = app

    def main_button(self) -> Hotspot | None:
        spots = reversed(self.app.controls.hotspots.values())
        return next((spot for spot in spots if spot.main), None)

    def take_drop(self, path: Path) -> bool:
        """True if it has a use of its own for a file that was dropped on the window."""
        return False

    def close(self) -> None:
        self.app.remove(self)
