"""What the window's measurements share: a screen of their own, and full tables."""

import contextlib
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple, TypeVar
from unittest import mock

from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from build_scripts.screen import virtual_screen
from hivegames import catalogue
from hivegames.core.match import Match
from hivegames.scenes.launch import open_title
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs.pack import load_pack

T = TypeVar("T")
SIZE = (1920, 1080)
_SEED = 2


@contextlib.contextmanager
def screen(size: tuple[int, int] = SIZE) -> Iterator[None]:
    """An Xvfb and an empty home, for the processes that are started meanwhile."""
    if not shutil.which("Xvfb"):
        sys.exit("The window is measured under Xvfb: install xvfb.")
    with tempfile.TemporaryDirectory() as home, virtual_screen(size) as made:
        variables = {
            "DISPLAY": made.display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "HIVEGAMES_HOME": home,
        }
        with mock.patch.dict(os.environ, variables):
            yield


def in_a_window(measure: Callable[[Puppet], list[Row]]) -> list[Row]:
    """Measures in a new process, whose memory and caches owe nothing to other measurements."""
    with screen():
        return in_a_process(measure)


def in_a_process(measure: Callable[[Puppet], T]) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_from_the_title, measure).result()


def _from_the_title(measure: Callable[[Puppet], T]) -> T:
    app = open_title(SIZE)
    app.settings.tips = False
    try:
        return measure(Puppet(app))
    finally:
        app.close()


class _PlayOut(NamedTuple):
    game: str
    match: Match
    seed: int

    def answer(self) -> list[Any]:
        match, rng = self.match, random.Random(self.seed)
        while match.result is None:
            seat = match.to_move[0]
            for move in catalogue.spec(self.game).plan(match.seat_view(seat), "easy", rng):
                match.play(seat, move)
        return [(step.seat, str(step.move)) for step in match.steps]


def full_table(
    puppet: Puppet, game: str, rivals: str = "easy", seed: int = _SEED, turns_left: int = 2
) -> GameScene:
    """As many seats as the game takes, on one of the last turns of the person in the first."""
    spec = catalogue.spec(game)
    pack = load_pack(spec)
    variant = max((v for v in spec.variants if not v.racing), key=lambda v: v.players[-1])
    form = Form.with_seats(pack, variant.name, ["human", *[rivals] * (variant.players[-1] - 1)])
    record = deal_game(pack, form.snapshot(), form.setup(), seed)
    match = record.match
    # Bots think in the worker, as they always do, so that their caches are not the window's.
    pending = puppet.app.worker.ask(_PlayOut(game, match, seed))
    puppet.wait_for(lambda: pending.answer)
    turns, last = [], None
    for seat, move in pending.answer or []:
        if seat == 0 and last != 0:
            turns.append(len(match.steps))
        match.play(seat, move)
        last = seat
    while len(match.steps) > turns[-min(turns_left, len(turns))]:
        match.undo()
    scene = GameScene(puppet.app, record)
    puppet.app.go_home()
    puppet.app.push(scene)
    settle(puppet)
    return scene


def race(puppet: Puppet) -> GameScene:
    """A race of as many seats as it takes, with all but one of the person's tiles laid."""
    spec = catalogue.spec("honeycombs")
    pack = load_pack(spec)
    kinds = ["human", *["easy"] * (spec.variant("race").players[-1] - 1)]
    form = Form.with_seats(pack, "race", kinds)
    form.set_help(0, "full")  # The glow is the most that a frame has to draw.
    scene = GameScene(puppet.app, deal_game(pack, form.snapshot(), form.setup(), _SEED))
    puppet.app.go_home()
    puppet.app.push(scene)
    session = scene.session
    puppet.wait_for(lambda: session.port().why_not_now() is None)
    for move in spec.plan(session.port().seat_view, "normal", random.Random(_SEED)):
        if len(session.port().seat_view.view.tray) > 1:
            session.port().play(move)
            puppet.wait(100)
    settle(puppet)
    return scene


def settle(puppet: Puppet) -> None:
    for _ in range(3):
        puppet.wait(1000)
