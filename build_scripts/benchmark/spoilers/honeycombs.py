"""Racers who never read a tile. They work the real table by input events, with its default help."""

import functools
import os
import tempfile
from collections.abc import Callable, Iterator
from unittest import mock

import pygame

from build_scripts.benchmark.spoilers.spoiler import Spoiler
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.bots.worker import Job, PendingResult, Worker
from hivegames.core import hexes
from hivegames.core.game import Result
from hivegames.core.hexes import Cell
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.state import RaceView
from hivegames.scenes.launch import open_title
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.setup.form import Form
from hivegames.session.race import RaceSession
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.input.controls import CALLOUT

_TILES = 13
_BEAT = 1000 / 3  # Milliseconds from one click or key to the next.
_UNSEEN = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

Look = Callable[[], RaceView]
# Makes one click or presses one key, and yields. Moving the pointer is free.
Habit = Callable[[Puppet, Look], Iterator[None]]


class _Hand(Puppet):
    """All the events of one click go into one frame, since drawing is what takes the time."""

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))


class _AtOnce(Worker):
    """The bot makes the same plan, without a process being started for each race."""

    def ask(self, job: Job) -> PendingResult:
        return PendingResult(job, job.answer())


def pressing_space(puppet: Puppet, look: Look) -> Iterator[None]:
    while True:
        puppet.key(pygame.K_SPACE if look().tray else pygame.K_e)
        yield


def trying(turns: int, nooks_first: bool, puppet: Puppet, look: Look) -> Iterator[None]:
    """Each tile goes on cell after cell, in so many rotations, until the referee lets it lie."""
    while look().tray:
        for tile in look().tray:
            cells = _cells(look(), nooks_first)
            for cell, turn in ((cell, turn) for cell in cells for turn in range(turns)):
                if tile not in look().tray:
                    break
                while not puppet.app.controls.hands.grips:  # A press may be taken as doubled.
                    _lift(puppet, f"tile:{tile}", turned=turn > 0)
                    yield
                _click(puppet, "cell:" + hexes.cell_text(cell))
                yield
    _click(puppet, "call")
    yield


def _cells(view: RaceView, nooks_first: bool) -> list[Cell]:
    """As one reads. A nook between just two tiles is the likeliest fit that can be called."""
    taken = {placed.cell for placed in view.comb}
    cells = sorted(hexes.rim(taken) or [hexes.ORIGIN], key=lambda cell: cell[::-1])
    if nooks_first and len(taken) > 1:
        return [cell for cell in cells if len(combs.touching(taken, cell)) == 2]
    return cells


def _lift(puppet: Puppet, spot_id: str, turned: bool) -> None:
    if turned:
        _clear_way(puppet, spot_id)
        puppet.move(spot_id)
        puppet.right_click()  # It lifts the tile, and turns it on from the last try.
    else:
        _click(puppet, spot_id)


def _click(puppet: Puppet, spot_id: str) -> None:
    _clear_way(puppet, spot_id)
    puppet.press(spot_id)
    puppet.release()


def _clear_way(puppet: Puppet, spot_id: str) -> None:
    """A refusal that lies in the way goes for free, so that it is not what beats the spoiler."""
    if puppet.app.controls.under(puppet.where(spot_id))[0].id.startswith(CALLOUT):
        puppet.app.controls.dismiss_callout()
        puppet.app.motion.wake_in(0)  # Until the table is redrawn, the card still takes clicks.
        puppet.wait(0)


def race(habit: Habit, seed: int, seat: int = 0, level: str = "normal") -> Result:
    """One round against a bot."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, _UNSEEN, HIVEGAMES_HOME=home),
    ):
        pack = load_pack(catalogue.spec("honeycombs"))
        form = Form.with_seats(pack, "race", [level, "human"] if seat else ["human", level])
        form.choices.options["race"] = {"tiles": _TILES, "rounds": 1}
        app = open_title((640, 360))  # The same table, with fewer pixels to paint.
        try:
            app.settings.tips, app.worker = False, _AtOnce()
            app.push(scene := GameScene(app, deal_game(pack, form.snapshot(), form.setup(), seed)))
            puppet, session = _Hand(app), scene.session
            assert isinstance(session, RaceSession)
            puppet.wait_for(lambda: session.under_way, step=3000)
            puppet.wait(0)
            for _ in habit(puppet, lambda: scene.port.view):
                app.frame(_BEAT)
                if wait := scene.port.wait_left:
                    app.frame(wait)  # It goes on at the very moment that it may.
                if not session.under_way:
                    break
            puppet.wait_for(lambda: session.match.result, step=20_000)
            assert session.match.result is not None
            return session.match.result
        finally:
            app.close()


def _share_of_win(habit: Habit, seed: int, seat: int, level: str) -> float:
    winners = race(habit, seed, seat, level).winners
    return (seat in winners) / len(winners)


HABITS: dict[str, Habit] = {
    "Presses Space, and calls when the tray is empty": pressing_space,
    "Drops each tile on cell after cell": functools.partial(trying, 1, False),
    "Tries every rotation on every cell": functools.partial(trying, 6, False),
    "Tries every rotation in every nook": functools.partial(trying, 6, True),
}
SPOILERS = tuple(
    Spoiler(name, 0.1, functools.partial(_share_of_win, habit), strictly_under=True)
    for name, habit in HABITS.items()
)
