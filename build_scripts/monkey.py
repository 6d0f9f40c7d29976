"""Throws seeded random input at each game, and stops at the first crash or stuck drag."""

import argparse
import contextlib
import dataclasses
import functools
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import pygame
from pygame import Event, Vector2

from build_scripts.arguments import add_names
from build_scripts.puppet import in_points
from hivegames import catalogue
from hivegames.bots.worker import BotJob, Job, PendingResult, Worker
from hivegames.scenes import navigation
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.file_browser import Browser
from hivegames.scenes.editor.opening import open_editor
from hivegames.scenes.gallery.pack_scene import PackScene
from hivegames.scenes.launch import open_title
from hivegames.scenes.play.lanes_table import LanesTable
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.review.opening import open_review
from hivegames.scenes.setup.form import Form
from hivegames.session.race import Phase, RaceSession
from hivegames.storage import folders
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import Record
from hivegames.ui.input.controls import KEYBOARD, MOUSE, TOUCH, Controls, kind_of

_KEYS = [
    *[pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, pygame.K_SPACE] * 4,
    *(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_e, pygame.K_r, pygame.K_h, pygame.K_z, pygame.K_y, pygame.K_MINUS, pygame.K_EQUALS),
    *(pygame.K_t, pygame.K_F2),
]
_MODS = [0] * 7 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]
_AT_PACKS = 0.15
_LONG_RUN = 20_000  # Events, after which it is led once to each screen that chance may pass over.
_REVIEWED = 14  # Moves.
_AWAY, _AT_ONE_TABLE = 120, 4000  # Events, after which it is led to a new table.


class StuckDrag(Exception):
    pass


class _AtOnce(Worker):
    """It answers in this process, and briefly, so that a run does not depend on a worker's pace."""

    def ask(self, job: Job) -> PendingResult:
        if isinstance(job, BotJob):
            job = dataclasses.replace(job, seconds=0)
        return PendingResult(job, job.answer())


class Monkey:
    def __init__(self, app: App, game: str, rng: random.Random, at_packs: float) -> None:
        """`at_packs` is how often it is led to the packs, and not to a table."""
        self._at_packs = at_packs
        self._app, self._spec, self._rng = app, catalogue.spec(game), rng
        self.counts = Counter[str]()
        self._down = False
        self._fingers: set[int] = set()
        self._seated_at = self._last_at_table = -_AT_ONE_TABLE
        self._asides = [self._open_players, self._open_review, self._open_puzzle, self._edit]
        self._due = [*self._asides, self._open_a_pack]

    def run(self, events: int) -> None:
        rng, devices = self._rng, [self._mouse, self._keyboard, self._gamepad, self._touch]
        favourite = self._mouse
        while self.counts["events"] < events:
            self._stay_near_the_table()
            # It keeps to one device for a while, or no drag would last.
            favourite = rng.choice([self._mouse, *devices]) if rng.random() < 0.06 else favourite
            acts = (favourite, rng.choice(devices), self._legal_move, self._disturbance)
            for act in rng.choices(acts, (85, 8, 5, 2), k=4):
                act()
            self._frame()

    def _frame(self) -> None:
        app, scene = self._app, self._app.scenes[-1]
        moves = len(scene.session.shown.steps) if isinstance(scene, TableScene) else 0
        elapsed = self._rng.choice((16, 16, 60, 250))
        race = scene.session if isinstance(scene, TableScene) else None
        # Each menu starts the countdown again, so at its usual pace it would never get to race.
        counting = isinstance(race, RaceSession) and race.phase is Phase.COUNTDOWN
        app.frame(elapsed * (12 if counting else 1))
        app.running = True
        self.counts[type(scene).__name__] += 1
        if isinstance(scene, TableScene):
            self.counts["moves"] += max(0, len(scene.session.shown.steps) - moves)
        self.counts["frames in lanes"] += bool(app.controls.lanes)
        for controls in self._all_controls():
            for who, grip in controls.hands.grips.items():
                held = {MOUSE: self._down, TOUCH: bool(self._fingers)}.get(kind_of(who))
                self.counts["frames with a drag"] += grip.dragged
                if grip.dragged and not held:
                    raise StuckDrag(f"{who} has let go of {grip.piece.key}")

    def _all_controls(self) -> list[Controls]:
        return [self._app.controls, *(lane.controls for lane in self._app.controls.lanes)]

    def _post(self, kind: int, **details: Any) -> None:
        self.counts["events"] += 1
        pygame.event.post(Event(kind, details))

    def _somewhere(self) -> Vector2:
        """In pixels. It is mostly on a hotspot, and now and then outside the window."""
        rng, room = self._rng, self._app.canvas.rect
        spots = list(rng.choice(self._all_controls()).hotspots.values())
        if rng.random() < 0.4:
            spots = [spot for spot in spots if spot.piece and spot.piece.ready] or spots
        area = rng.choice(spots).rect if spots and rng.random() < 0.85 else room.inflate(80, 80)
        point = Vector2(rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom))
        return in_points(self._app, point)

    def _mouse(self) -> None:
        roll = self._rng.random()
        self._move_mouse(at := self._somewhere())
        if roll < 0.4:
            self._button(at)
            if roll < 0.15:
                self._button(at)
        elif roll < 0.47:
            self._post(pygame.MOUSEBUTTONDOWN, pos=_pixel(at), button=self._rng.choice((2, 3, 3)))
        elif roll < 0.55:
            self._post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-3, 3))

    def _move_mouse(self, at: Vector2) -> None:
        self._post(pygame.MOUSEMOTION, pos=_pixel(at), rel=(0, 0), buttons=(self._down, 0, 0))

    def _button(self, at: Vector2) -> None:
        self._down = not self._down
        kind = pygame.MOUSEBUTTONDOWN if self._down else pygame.MOUSEBUTTONUP
        self._post(kind, pos=_pixel(at), button=pygame.BUTTON_LEFT)

    def _keyboard(self) -> None:
        key = self._rng.choice(_KEYS)
        self._post(pygame.KEYDOWN, key=key, mod=self._rng.choice(_MODS))
        if self._rng.random() < 0.1:
            self._post(pygame.TEXTINPUT, text=self._rng.choice(("a", " ", ",", "é", "蜂", "{x}")))
        if self._rng.random() < 0.95:
            self._post(pygame.KEYUP, key=key, mod=0)

    def _gamepad(self) -> None:
        rng, pad = self._rng, self._rng.randrange(2)
        if rng.random() < 0.25:
            axis = rng.randrange(6)
            for value in (rng.randint(-32768, 32767), *[0] * (rng.random() < 0.8)):
                self._post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
            return
        button = rng.choice([*range(15), *[pygame.CONTROLLER_BUTTON_A] * 6, *range(9, 15)])
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._post(kind, instance_id=pad, button=button)

    def _touch(self) -> None:
        rng, (width, height) = self._rng, self._app.window.surface.size
        finger, at = rng.choice((0, 0, 0, 0, 1, 2)), self._somewhere()
        if finger not in self._fingers:
            kinds = [pygame.FINGERDOWN, *[pygame.FINGERUP] * (rng.random() < 0.4 + 0.2 * finger)]
        else:
            kinds = [pygame.FINGERMOTION, *[pygame.FINGERUP] * (rng.random() < 0.6)]
        for kind in kinds:
            self._post(kind, touch_id=1, finger_id=finger, x=at.x / width, y=at.y / height)
        self._fingers = self._fingers - {finger} if kinds[1:] else self._fingers | {finger}

    def _legal_move(self) -> None:
        """By the mouse, so that games get somewhere. Some are left in mid-air."""
        scene, places = self._app.scenes[-1], self._app.canvas.places
        if not isinstance(scene, TableScene) or self._down:
            return
        table = scene.table
        if isinstance(table, LanesTable):
            seat = next((s for s, lane in table.lanes.items() if MOUSE in lane.devices), 0)
            spots = table.lanes[seat].controls.hotspots
            table, places = table.tables[seat], {name: spot.rect for name, spot in spots.items()}
        moves = [] if table.port.why_not_now() else table.port.seat_view.legal_moves
        gesture = table.gesture(self._rng.choice(moves), places) if moves else None
        if gesture and gesture.source in places:
            source = places[gesture.source]
            for place in (source, places.get(gesture.target or "", source)):
                self._move_mouse(at := in_points(self._app, place.center))
                if self._down and gesture.target and self._rng.random() < 0.25:
                    return
                self._button(at)

    def _disturbance(self) -> None:
        rng = self._rng
        common = ["lost focus", "mouse left", "button lost", "pad lost"]
        what = rng.choice(common * 6 + ["resize", "resize", "full screen"])
        self.counts[what] += 1
        if what == "mouse left":
            self._post(pygame.WINDOWLEAVE)
        elif what == "button lost":  # It came up where the window could not see.
            self._down = False
            self._move_mouse(self._somewhere())
        elif what == "pad lost":
            self._post(pygame.CONTROLLERDEVICEREMOVED, instance_id=rng.randrange(2))
        else:
            self._take_the_window(what)

    def _take_the_window(self, what: str) -> None:
        """Whatever takes the window from under a hand must empty that hand."""
        app, rng = self._app, self._rng
        if rng.random() < 0.5:
            self._lift_a_piece()
        self._frame()
        size, held = app.window.surface.size, self._holding
        if what == "resize":
            app.window.native.size = (rng.randint(640, 1300), rng.randint(360, 800))
            self._post(pygame.WINDOWSIZECHANGED)
        elif what == "full screen":
            self._post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
            app.frame(0)
        else:
            self._post(pygame.WINDOWFOCUSLOST)
        app.frame(0)
        if what != "lost focus" and app.window.surface.size == size:
            if not app.settings.full_screen:
                raise AssertionError(f"the window kept its size through a {what}")
            self.counts["resize ignored in full screen"] += 1
            self.counts["ignored with a piece in hand"] += held
        elif self._holding:
            raise StuckDrag(f"a piece is still in hand after a {what}")
        else:
            self.counts["hands emptied"] += held

    def _lift_a_piece(self) -> None:
        spots = self._app.controls.hotspots.values()
        if not self._down and (ready := [s for s in spots if s.piece and s.piece.ready]):
            self._move_mouse(at := in_points(self._app, self._rng.choice(ready).rect.center))
            self._button(at)
            self._move_mouse(self._somewhere())

    @property
    def _holding(self) -> bool:
        return any(controls.hands.grips for controls in self._all_controls())

    def _stay_near_the_table(self) -> None:
        app, rng, now = self._app, self._rng, self.counts["events"]
        scene = app.scenes[-1]
        at_table = isinstance(scene, TableScene) and scene.session.pack.spec is self._spec
        if at_table and self._at_packs < 1:
            self._last_at_table = now
        elif scene.overlay and rng.random() < 0.3:
            self._post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        if now - self._last_at_table < _AWAY and now - self._seated_at < _AT_ONE_TABLE:
            return
        self._seated_at = self._last_at_table = now
        app.go_home()
        if now > _LONG_RUN and self._due:
            self._due.pop()()
        elif (roll := rng.random()) < 0.15:
            navigation.lessons(app, self._spec.name)
        elif roll < 0.15 + self._at_packs:
            self._open_a_pack()
        elif roll < 0.4 + self._at_packs:
            rng.choice(self._asides)()
        else:
            app.push(self._new_table())
        app.frame(0)

    def _open_players(self) -> None:
        navigation.players(self._app)

    def _open_review(self) -> None:
        """Of a game that was stopped early, since judging a whole one takes seconds."""
        app, record = self._app, self._deal()
        match = record.match
        for _ in range(_REVIEWED):
            match.play(seat := match.to_move[0], self._rng.choice(match.legal_moves(seat)))
        match.stop()
        open_review(app, record, lambda one: app.push(GameScene(app, one)))

    def _open_puzzle(self) -> None:
        navigation.puzzles(self._app, self._spec.name)

    def _edit(self) -> None:
        app = self._app
        open_editor(app, self._deal(), 0, lambda one: app.push(GameScene(app, one)))

    def _deal(self) -> Record:
        pack, variant = load_pack(self._spec), min(self._spec.variants, key=lambda one: one.racing)
        form = Form.with_seats(pack, variant.name, ["human", "easy"])
        return deal_game(pack, form.snapshot(), form.setup(), self._rng.getrandbits(32))

    def _open_a_pack(self) -> None:
        """By chance, it would seldom get as far as an editor or a picture."""
        app, folder = self._app, shelf.new(self._spec)
        navigation.packs(app)
        if self._rng.random() < 0.75:
            app.push(PackScene(app, self._spec, folder))
            app.frame(0)
            change = app.controls.hotspots.get("change")
            if change and change.click and self._rng.random() < 0.6:
                change.click()
            elif self._rng.random() < 0.5:
                self._post(pygame.DROPFILE, file=str(folders.SPRITES / "title/icon.png"))

    def _new_table(self) -> GameScene:
        rng, pack = self._rng, load_pack(self._spec)
        variant = rng.choice(self._spec.variants)
        rivals = rng.choices(("human", "easy"), k=rng.choice(variant.players) - 1)
        form = Form.with_seats(pack, variant.name, ["human", *rivals])
        form.choices.side_by_side = rng.random() < 0.7
        record = deal_game(pack, form.snapshot(), form.setup(), rng.getrandbits(32))
        self.counts["side by side"] += form.snapshot().side_by_side
        scene = GameScene(self._app, record)
        if scene.lanes_table and rng.random() < 0.8:  # By chance, it would seldom seat everyone.
            devices = [MOUSE, KEYBOARD, TOUCH, TOUCH]
            for lane, device in zip(scene.lanes_table.lanes.values(), devices, strict=False):
                lane.devices = [device]
        return scene


def _pixel(at: Vector2) -> tuple[int, int]:
    return round(at.x), round(at.y)


def _kept_within(home: Path) -> Callable[[Browser, Path], None]:
    enter = Browser._enter
    return lambda browser, folder: enter(browser, folder if folder.is_relative_to(home) else home)


@contextlib.contextmanager
def _caged(rng: random.Random) -> Iterator[App]:
    """With no window, no other program, and no way to reach a file outside a temporary folder."""
    with tempfile.TemporaryDirectory() as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with (
            mock.patch.dict(
                os.environ,
                unseen | {"HIVEGAMES_HOME": home, "HOME": home, "HIVEGAMES_PHONES": "127.0.0.1"},
            ),
            mock.patch("hivegames.scenes.play.scene.fresh_seed", lambda: rng.getrandbits(32)),
            mock.patch.object(Browser, "_enter", _kept_within(Path(home))),
            mock.patch("hivegames.scenes.desktop.launch"),
            mock.patch("hivegames.scenes.printing.dialog._SLICE", -1),  # One part in each frame.
            # A bot waits for the last save, so the disk's pace would change the run.
            mock.patch.object(
                Autosaver, "ready", functools.partialmethod(Autosaver.ready, wait=True)
            ),
            mock.patch("hivegames.storage.saves.autosaver._PATIENCE", 60),
            mock.patch("hivegames.session.replay.fresh_seed", lambda: 0),
            contextlib.closing(open_title((960, 540))) as app,
        ):
            app.worker = _AtOnce()
            yield app


def run(game: str, events: int, seed: int, at_packs: float = _AT_PACKS) -> Counter[str]:
    rng = random.Random(f"{game}/{seed}")
    with _caged(rng) as app:
        monkey = Monkey(app, game, rng, at_packs)
        try:
            monkey.run(events)
        except Exception as error:
            error.add_note(f"{game}, seed {seed}, after {monkey.counts['events']} events")
            raise
    return monkey.counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py monkey", description=__doc__)
    add_names(parser, catalogue.GAMES, "GAME")
    parser.add_argument("--events", type=int, default=100_000, metavar="N", help="for each game")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--packs", action="store_true", help="keep to the packs' screens")
    call = parser.parse_args()
    for game in call.names:
        counts = run(game, call.events, call.seed, 1 if call.packs else _AT_PACKS)
        print(f"{game}: {', '.join(f'{n:,} {what}' for what, n in counts.most_common() if n)}")


if __name__ == "__main__":
    main()
