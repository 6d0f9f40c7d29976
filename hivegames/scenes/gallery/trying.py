"""A practice game with one component in play."""

import functools

from pygame import FRect

from hivegames.core.setup import FIRST
from hivegames.scenes.app import App
from hivegames.scenes.play.scene import GameScene, begin_game
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs.pack import Pack
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import HUMAN
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, Trial
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements


def draw_try_button(
    app: App,
    canvas: Canvas,
    rect: FRect,
    pack: Pack,
    component: Component,
    why_not: str | None = None,
) -> None:
    begin = functools.partial(_begin, app, pack, component.trial)
    elements.button(canvas, "try", rect, "Try it", begin, theme.MAIN, "play", 19, why_not)


def _begin(app: App, pack: Pack, trial: Trial) -> None:
    def table(app: App, dealt: Record) -> GameScene:
        if trial.arrange:
            dealt.match.state = trial.arrange(dealt.match.state)
        scene = GameScene(app, dealt.with_metadata(practice=True))
        where = f"At the start: {trial.where} " * bool(trial.where)
        app.notify(f"{where}Leaving by the menu goes back to the pack.", scene, warns=False)
        return scene

    form = set_up(pack, trial)
    begin_game(app, pack, form.snapshot(), form.setup(), scene_for=table)


def set_up(pack: Pack, trial: Trial) -> Form:
    variants = pack.spec.variants
    variant = pack.spec.variant(trial.variant or min(variants, key=lambda one: one.racing).name)
    bots = ["easy"] * ((trial.players or variant.players[0]) - 1)
    form = Form.with_seats(pack, variant.name, [HUMAN, *bots])
    for option in (option for option in form.options if option.name == FIRST):
        form.set_value(option, None, 0)
    return form
