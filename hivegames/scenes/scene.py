"""A scene, with the app that holds it."""

from pathlib import Path

from hivegames.scenes.app import App
from hivegames.scenes.base import BaseScene
from hivegames.ui.input.hotspots import Action, Hotspot


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        self.app = app

    def main_button(self) -> Hotspot | None:
        spots = reversed(self.app.controls.hotspots.values())
        return next((spot for spot in spots if spot.main), None)

    def use_for(self, dropped: Path) -> Action | None:
        """What it does with this file, if it has a use of its own for it."""
        return None

    def close(self) -> None:
        self.app.remove(self)
