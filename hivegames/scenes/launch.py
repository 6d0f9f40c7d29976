"""The ways into the program. Scenes beyond the title are imported late, for a quicker start."""

import functools
from collections.abc import Sequence
from pathlib import Path

from hivegames.scenes import navigation
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.scene import Scene
from hivegames.scenes.title import TitleScene
from hivegames.storage.packs.finding import looks_like_a_pack
from hivegames.storage.packs.pack import Pack
from hivegames.storage.packs.photos import looks_like_a_picture


def open_title(size: tuple[int, int] | None = None) -> App:
    """Raises NoDisplay."""
    app = App(size)
    app.push(TitleScene(app))
    app.on_drop = functools.partial(_take_dropped, app)
    app.on_help = functools.partial(navigation.controls, app)
    return app


def _take_dropped(app: App, path: Path) -> None:
    from hivegames.scenes.play.scene import GameScene
    from hivegames.scenes.setup.packs import offer_pack

    under = next(scene for scene in reversed(app.scenes) if not scene.overlay)
    if isinstance(under, Scene) and (use := under.use_for(path)):
        while app.scenes[-1] is not under:
            app.scenes[-1].close()
        use()
        return
    if looks_like_a_picture(path):
        detail = "Open a pack under Your own components, and drop the picture on a component there."
        app.push(Question(app, "A picture goes in a pack", detail))
        return
    is_pack = looks_like_a_pack(path)
    take = functools.partial(offer_pack if is_pack else navigation.saved_game, app, path)
    game = next((scene for scene in app.scenes if isinstance(scene, GameScene)), None)
    leave_and_take = functools.partial(app.go_home, take)
    if game is None:
        take()
    elif game.session.match.result is not None or game.session.save_now():
        leave_and_take()  # If the game is not saved, that asks.
    else:
        detail = f"{path.name} was dropped here. The game on the table is saved."
        app.push(Question(app, "Leave this game?", detail, "Open it", leave_and_take))


def go_to_table(
    app: App,
    pack: Pack,
    variant: str,
    kinds: Sequence[str],
    seed: int | None,
    side_by_side: bool = False,
) -> None:
    """The setup goes on the stack too, so that the results can lead back to it."""
    from hivegames.scenes.play.scene import GameScene, deal_game
    from hivegames.scenes.setup.form import Form
    from hivegames.scenes.setup.scene import SetupScene

    form = Form.with_seats(pack, variant, kinds)
    form.choices.side_by_side = side_by_side
    app.push(SetupScene(app, form))
    app.push(GameScene(app, deal_game(pack, form.snapshot(), form.setup(), seed)))
