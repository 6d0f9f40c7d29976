"""Plays a finished program as a user would: in a real window, from an unrelated folder.

A copy that runs from source, out of sight, makes each click first. That tells where things lie and
how the screen should look. What happened in a game is read from its autosave.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar
from unittest import mock

import msgspec
import pygame

from build_scripts.puppet import Puppet
from build_scripts.screen import ASIDE, SIZE, Screen, roughly_alike
from hivegames import FileProblem, catalogue, load_match, new_match
from hivegames.core.match import Played
from hivegames.core.setup import FIRST
from hivegames.scenes.launch import open_title
from hivegames.scenes.play.scene import GameScene
from hivegames.storage.settings import HUMAN, Choices, SeatChoice, Settings
from hivegames.ui.input.repeats import REPEAT_WITHIN

T = TypeVar("T")
PATIENCE = 90  # Seconds.
PERSON, BOT = 0, 1
_CONTINUED = "nectar"  # Its first moves are plain drags.
_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'


class Failure(Exception):
    pass


class Start(NamedTuple):
    """How a download is started."""

    typed: list[str]
    clicked: list[str] = []  # If a double click does it another way.
    variables: Mapping[str, str] = {}  # They may name the user's folder again, as it needs.


class Trial:
    def __init__(self, screen: Screen, folder: Path, start: Start) -> None:
        self._screen, self._folder, self._start = screen, folder, start
        self._elsewhere = folder / "un related é"
        self._home, self._errors = folder / "home", folder / "errors.txt"
        self._last_click: tuple[float, float] = ASIDE
        self._variables = {
            "PATH": os.defpath,
            "HOME": str(folder),
            "TMPDIR": str(folder / "temporary"),
            "HIVEGAMES_HOME": str(self._home),
            "HIVEGAMES_PHONES": "127.0.0.1",
            "DISPLAY": screen.display,
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            **start.variables,
        }
        for part in ("home", "temporary", self._elsewhere.name):
            (folder / part).mkdir()
        (self._home / "settings.json").write_bytes(msgspec.json.encode(_settings()))

    def play(self) -> Iterator[str]:
        """Yields each thing that it has seen. Raises Failure."""
        with self._running():
            for game in sorted(catalogue.GAMES, key=_CONTINUED.__eq__):
                self._click(f"play:{game}", "start")
                self._wait_for(f"a bot's move in {game}", lambda g=game: self._moves(g, BOT))  # type: ignore[misc]
                if not any(
                    "--multiprocessing-fork" in c or "spawn_main" in c for c in self._left()
                ):
                    raise Failure("the bots are not thinking in a process of their own")
                self._click("menu", "leave")
                yield f"{game} opened, and a bot moved"
        yield "Quit left no process"
        saved = self._moves(_CONTINUED)
        with self._running():
            self._click("resume")
            self._make_a_move()
            self._wait_for("the person's move", lambda: self._moves(_CONTINUED, PERSON))
            self._wait_for("the bot's reply", lambda: self._moves(_CONTINUED)[-1].seat == BOT)
            if self._moves(_CONTINUED)[: len(saved)] != saved:
                raise Failure("the game did not go on from where it was saved")
            self._click("menu", "leave")
            yield f"{_CONTINUED} was saved, and went on after a restart with a drag and a reply"
        yield "Quit left no process, and no file in the temporary folder"

    def type_commands(self) -> Iterator[str]:
        """Yields each thing that it has seen. Raises Failure."""
        self._type("new-pack", "honeycombs", "mine")
        pack = self._elsewhere / "mine"
        (pack / "own.svg").write_text(_SQUARE)
        components = pack / "components.yaml"
        text = components.read_text("utf-8").replace("honeycombs/crown.svg", "own.svg")
        components.write_text(text, "utf-8")
        shutil.make_archive(str(pack), "zip", pack)
        self._type("check", "mine.zip")
        self._type("print", "honeycombs", "mine.html", "--pack", "mine.zip")
        if "data:image/" not in (self._elsewhere / "mine.html").read_text("utf-8"):
            raise Failure("the printed page has no pictures")
        yield "a zipped pack with an SVG was checked and printed"

        match = new_match("honeycombs", 2, "shared", 1)
        while not match.result:
            match.play(seat := match.to_move[0], match.legal_moves(seat)[0])
        match.save(self._elsewhere / "lost.hivesave")
        seats = json.loads(self._type("review", "lost.hivesave", "--json"))["seats"]
        if not any(seat["turning_points"] for seat in seats):
            raise Failure("the review found no fault in a careless game")
        yield "a finished game was reviewed"

        with self._typed("play", "honeycombs", "--phones", "127.0.0.1") as process:
            assert process.stdout
            link = process.stdout.readline().decode().strip()
            if not link.startswith("http://127.0.0.1:"):
                raise Failure(f"it printed {link!r} for the phones' link")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(link) as page:
                if b"<canvas" not in page.read():
                    raise Failure("it did not serve the phones' page")
        yield "the phones' page was served"

    def _type(self, *arguments: str) -> bytes:
        with self._typed(*arguments) as process:
            said, errors = process.communicate(timeout=PATIENCE)
        if process.returncode:
            raise Failure(f"{arguments[0]} ended with code {process.returncode}: {errors!r}")
        return said

    @contextlib.contextmanager
    def _typed(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(
            [*self._start.typed, *arguments],
            cwd=self._elsewhere,
            env=self._variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            try:
                yield process
            finally:
                self._end_all()

    def _end_all(self) -> None:
        for pid in self._processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        rehearsal = self._folder / "rehearsal"
        shutil.rmtree(rehearsal, ignore_errors=True)
        shutil.copytree(self._home, rehearsal)
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        self._screen.point_aside()
        with self._errors.open("wb") as errors:
            self._process = subprocess.Popen(
                self._start.clicked or self._start.typed,
                cwd=self._elsewhere,
                env=self._variables,
                stdin=subprocess.DEVNULL,
                stdout=errors,
                stderr=errors,
            )
        try:
            with (
                mock.patch.dict(os.environ, unseen | {"HIVEGAMES_HOME": str(rehearsal)}),
                contextlib.closing(open_title(SIZE)) as app,
            ):
                self._puppet = Puppet(app)
                yield
                self._click("quit")
            self._check_it_has_gone()
        finally:
            self._end_all()
            self._process.wait()

    def _check_it_has_gone(self) -> None:
        deadline = time.monotonic() + PATIENCE / 3
        while self._process.poll() is None or self._left():
            if time.monotonic() > deadline:
                raise Failure(f"after Quit, these are still running: {self._left()}")
            time.sleep(0.1)
        litter = [*self._home.glob("logs/*"), *self._folder.rglob("_MEI*")]
        if self._process.returncode or litter or self._errors.read_bytes():
            said = self._errors.read_text(errors="replace")
            raise Failure(f"it ended with code {self._process.returncode}, left {litter}: {said}")

    def _click(self, *spot_ids: str) -> None:
        for spot_id in spot_ids:
            place = self._see(spot_id)
            if place.inflate(60, 60).collidepoint(self._last_click):
                # It would be taken for a doubled click. A busy program's clock runs slow.
                time.sleep(3 * REPEAT_WITHIN / 1000)
            self._last_click = place.center
            self._screen.click(place)
            self._puppet.click(spot_id)

    def _see(self, spot_id: str) -> pygame.FRect:
        """Waits until that thing looks as it does in the rehearsal."""
        self._puppet.move(ASIDE)
        self._puppet.wait(1000)
        place, wanted = self._puppet.app.canvas.places[spot_id], self._puppet.picture()
        self._wait_for(f"{spot_id!r}", lambda: roughly_alike(self._screen.picture(), wanted, place))
        return place

    def _make_a_move(self) -> None:
        scene = self._puppet.app.scenes[-1]
        assert isinstance(scene, GameScene)
        gesture = scene.table.gesture(scene.session.port().seat_view.legal_moves[0], ())
        assert gesture is not None and gesture.target is not None
        self._screen.drag(self._see(gesture.source), self._puppet.app.canvas.places[gesture.target])

    def _moves(self, game: str, seat: int | None = None) -> list[Played]:
        with contextlib.suppress(FileProblem, StopIteration):
            moves = load_match(next(self._home.glob(f"saves/{game}-*.hivesave"))).history
            return [move for move in moves if seat in (None, move.seat)]
        return []

    def _wait_for(self, what: str, seen: Callable[[], T]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (found := seen()):
            if self._process.poll() is not None or time.monotonic() > deadline:
                pygame.image.save(self._screen.picture(), kept := self._folder / "last.png")
                said = self._errors.read_text(errors="replace")
                raise Failure(f"never saw {what}; the screen is in {kept}. {said}")
            time.sleep(0.1)
        return found

    def _processes(self) -> dict[int, str]:
        """Those that were started for this trial, known by their environment, however orphaned."""
        mark, found = f"TMPDIR={self._variables['TMPDIR']}\0".encode(), {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if mark in (folder / "environ").read_bytes():
                    found[int(folder.name)] = (folder / "cmdline").read_text(errors="replace")
        return found

    def _left(self) -> list[str]:
        """Wine's own services are not the program's."""
        commands = (command.replace("\0", " ") for command in self._processes().values())
        return [
            c for c in commands if not c.lower().startswith("c:\\windows") and "wineserver" not in c
        ]


def _settings() -> Settings:
    """A person and a bot in every game. The bot moves first."""
    seats, setups = [SeatChoice(HUMAN, "amber"), SeatChoice("hard", "sky")], {}
    for game in catalogue.GAMES:
        variant = catalogue.spec(game).usual_variant(2, 1)
        setups[game] = Choices(variant, seats, {variant: {FIRST: BOT}})
    return Settings(tips=False, setups=setups)
