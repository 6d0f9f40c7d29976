"""A pack that is dropped on the window."""

import os
from pathlib import Path

from hivegames import catalogue
from hivegames.scenes.app import App
from hivegames.scenes.setup.faults import FaultsDialog
from hivegames.scenes.setup.scene import SetupScene, open_setup
from hivegames.storage.packs.finding import is_gone, pack_folder
from hivegames.storage.packs.pack import game_of
from hivegames.storage.problem import FileProblem


def offer_pack(app: App, path: Path) -> None:
    """Opens its game's setup with the pack chosen, or shows its faults."""
    folder = os.path.realpath(pack_folder(path))
    under = next(scene for scene in reversed(app.scenes) if not scene.overlay)
    try:
        spec = catalogue.spec(game_of(Path(folder), catalogue.GAMES))
    except FileProblem as problem:
        if isinstance(under, SetupScene) and not is_gone(Path(folder)):
            under.pack_row.expect(folder)  # Too faulty to name its game, so it is taken for this.
        app.push(FaultsDialog(app, problem, lambda: offer_pack(app, path)))
        return
    app.settings.packs = [folder, *(other for other in app.settings.packs if other != folder)]
    app.save_settings()
    if isinstance(under, SetupScene):
        under.close()  # Or each drop would leave one more setup for Back to go through.
    open_setup(app, spec, folder)
