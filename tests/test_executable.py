"""The built executable, in a real window under Xvfb, judged by what is on the screen."""

import contextlib
import itertools
import json
import os
import select
import shutil
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from build_scripts.puppet import Puppet
from hivegames import catalogue, new_match
from hivegames.core.hexes import cell_text, rim
from hivegames.files.packs import load_pack
from hivegames.games.honeycombs.moves import Place
from hivegames.scenes import doors
from hivegames.scenes.launch import go_to_table, open_title
from hivegames.scenes.saved.opening import open_game
from hivegames.ui import theme
from tests.saves.making import FIXTURES

ROOT = Path(__file__).resolve().parent.parent
SIZE = (1280, 720)  # The window fills a screen of this size, and a unit is a pixel.
SEED = 7
ASIDE = (3, 716)  # Where the pointer lights nothing up.
PATIENCE = 60


def need(*tools):
    lacking = ["Linux"] if sys.platform != "linux" else [t for t in tools if not shutil.which(t)]
    if lacking:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(lacking)}")


@pytest.fixture(scope="module")
def executable(tmp_path_factory):
    need("objdump", "strip")
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build_scripts.executable", "--into", folder]
    subprocess.run(command, cwd=ROOT, check=True, timeout=600)
    return folder / "hivegames"


class Screen:
    def __init__(self, display, framebuffer):
        self.display, self._framebuffer = display, framebuffer

    def picture(self):
        """Xvfb keeps the screen in an XWD file, whose last bytes are the pixels."""
        raw = self._framebuffer.read_bytes()
        assert struct.unpack_from(">II", raw, 44) == (32, 4 * SIZE[0]), "not 4 bytes a pixel"
        bgra = pygame.image.frombytes(raw[-4 * SIZE[0] * SIZE[1] :], SIZE, "BGRA")
        return opaque(bgra)

    def drag(self, source, target):
        (x, y), (to_x, to_y) = (map(round, rect.center) for rect in (source, target))
        words = (
            f"mousemove {x} {y} mousedown 1 mousemove {x} {y - 8} "
            f"mousemove {to_x} {to_y} mouseup 1 mousemove {ASIDE[0]} {ASIDE[1]}"
        )
        self.xdotool(*words.split())

    def xdotool(self, *words):
        environment = {"PATH": os.environ["PATH"], "DISPLAY": self.display}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=PATIENCE)


@pytest.fixture
def screen(tmp_path):
    need("Xvfb", "xdotool")
    options = f"-displayfd 1 -screen 0 {SIZE[0]}x{SIZE[1]}x24 -nolisten tcp -noreset -nocursor"
    command = ["Xvfb", *options.split(), "-fbdir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            ready, _, _ = select.select([server.stdout], [], [], PATIENCE)
            number = server.stdout.readline().strip() if ready else ""
            assert number, "Xvfb did not start"
            started = Screen(f":{number}", tmp_path / "Xvfb_screen0")
            started.xdotool("mousemove", *ASIDE)
            yield started
        finally:
            server.terminate()


@pytest.fixture
def elsewhere(tmp_path):
    """How to run a child from an unrelated folder, with nothing of this process's environment."""
    folder = tmp_path / "un related é"
    folder.mkdir()
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text('{"version": 1, "tips": false}')
    environment = {
        "PATH": os.defpath,
        "HOME": str(folder),
        "HIVEGAMES_HOME": str(tmp_path / "home"),
        "SDL_AUDIODRIVER": "dummy",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    return {"cwd": folder, "env": environment}


class Program:
    def __init__(self, process, screen, errors):
        self.process, self._screen, self._errors = process, screen, errors

    def wait_to_see(self, what, seen):
        deadline = time.monotonic() + PATIENCE
        while not seen(picture := self._screen.picture()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                kept = self._errors.with_name("last.png")
                pygame.image.save(picture, kept)
                pytest.fail(
                    f"never saw {what}; the screen is in {kept}\n{self._errors.read_text()}"
                )
            time.sleep(0.05)
        return picture


@pytest.fixture
def start(screen, executable, elsewhere, tmp_path):
    @contextlib.contextmanager
    def running(*arguments):
        errors = tmp_path / "errors.txt"
        elsewhere["env"]["DISPLAY"] = screen.display
        with errors.open("w") as file:
            process = subprocess.Popen(
                [executable, *arguments], stderr=file, start_new_session=True, **elsewhere
            )
        try:
            yield Program(process, screen, errors)
            process.terminate()  # SDL turns this into a request to quit.
            assert (process.wait(PATIENCE), errors.read_text()) == (0, "")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    return running


@pytest.fixture
def puppet(screen, monkeypatch, tmp_path):
    """The same program run from source, to learn where things lie and how they should look."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("HIVEGAMES_HOME", str(tmp_path / "rehearsal"))
    with contextlib.closing(open_title(SIZE)) as app:
        app.settings.tips = False
        yield Puppet(app)


def opaque(picture):
    return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.size, "RGB")


def alike(picture, other, rect):
    parts = [pygame.image.tobytes(p.subsurface(rect), "RGB") for p in (picture, other)]
    return sum(abs(a - b) > 24 for a, b in zip(*parts, strict=True)) < len(parts[0]) / 100


def reds(picture, rect):
    return pygame.mask.from_threshold(picture.subsurface(rect), theme.BAD, (12, 12, 12)).count()


def workers_under(pid):
    """What multiprocessing has spawned in the session that this process leads."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.getsid(int(folder.name)) == pid:
                found += [folder] * (b"--multiprocessing-fork" in (folder / "cmdline").read_bytes())
    return found


def find_deal():
    """A seed, its first tile, and a second tile with a cell that it fits and one that it cannot."""
    for seed in range(100):
        match = new_match("honeycombs", 2, "race", seed, {"tiles": 7, "rounds": 1})
        opener = match.view(0)["tray"][0]
        match.play(0, Place(opener, (0, 0), 0))
        fits = sorted((m.tile, m.cell) for m in match.legal_moves(0) if isinstance(m, Place))
        for (tile, good), bad in itertools.product(fits, rim([(0, 0)])):
            if (tile, bad) not in fits:
                return seed, opener, tile, good, bad
    raise AssertionError("every tile fits everywhere")


def rehearse(puppet, seed, opener, tile, good, bad):
    """A first tile, a wrong drop, and a right drop of the tile that was refused."""
    go_to_table(puppet.app, load_pack(catalogue.box("honeycombs")), "race", ["human", "easy"], seed)
    session = puppet.app.scenes[-1].session

    def rect(spot_id):
        return pygame.Rect(puppet.app.controls.hotspots[spot_id].rect)

    def settled():
        puppet.move(ASIDE)
        puppet.wait(1000)
        return puppet.picture()

    def drop(tile, cell):
        source, target = rect(f"tile:{tile}"), rect(f"cell:{cell_text(cell)}")
        puppet.drag(source.center, target.center)
        after = settled()
        refused = puppet.app.controls.callout
        return SimpleNamespace(
            source=source,
            target=target,
            after=after,
            rule=refused and refused.refusal.rule,
            lies=rect("callout" if refused else f"tile:{tile}"),
            left=len(session.side.view.tray),
        )

    puppet.wait_for(lambda: not session.covered)
    dealt = settled()
    first, wrong, right = drop(opener, (0, 0)), drop(tile, bad), drop(tile, good)
    assert [(d.rule, d.left) for d in (first, wrong, right)] == [
        (None, 6),
        ("edges-match", 6),
        (None, 5),
    ]
    return dealt, first, wrong, right


def test_a_wrong_drop_is_refused_and_a_right_drop_is_placed(start, screen, puppet):
    seed, *drops = find_deal()
    dealt, first, wrong, right = rehearse(puppet, seed, *drops)
    slot, callout = wrong.source, wrong.lies
    with start("play", "honeycombs", "--seed", str(seed)) as program:
        program.wait_to_see("the tiles turned up", lambda p: alike(p, dealt, first.source))
        # A race goes on without its worker if that dies, so only the process shows that it works.
        assert len(workers_under(program.process.pid)) == 1

        screen.drag(first.source, first.target)
        before = program.wait_to_see(
            "the first tile on the felt",
            lambda p: alike(p, first.after, first.lies) and alike(p, first.after, wrong.target),
        )
        assert not alike(before, dealt, first.source)

        screen.drag(wrong.source, wrong.target)
        refused = program.wait_to_see(
            "the callout, and the tile back in the tray",
            lambda p: alike(p, wrong.after, callout) and alike(p, before, slot),
        )
        assert reds(refused, callout) > reds(before, callout) + 200

        screen.drag(right.source, right.target)
        placed = program.wait_to_see(
            "the tile on its cell, and the callout gone",
            lambda p: all(alike(p, right.after, rect) for rect in (right.lies, slot, callout)),
        )
        for rect in (right.lies, slot, callout):
            assert not alike(placed, refused, rect)


def test_it_opens_a_saved_game(start, puppet):
    fixture = next(path for path in FIXTURES if path.stem == "beez")
    open_game(puppet.app, fixture)
    puppet.wait(1000)
    puppet.wait(1000)
    table, comb = puppet.picture(), pygame.Rect(puppet.app.controls.hotspots["comb"].rect)
    with start(fixture) as program:
        program.wait_to_see("the saved comb", lambda p: alike(p, table, comb))


def test_it_opens_on_the_title(start, puppet):
    puppet.wait(1000)
    title, middle = puppet.picture(), pygame.Rect(440, 0, 400, 600)
    with start() as program:
        shown = program.wait_to_see("the title", lambda p: alike(p, title, middle))
    assert alike(shown, title, title.get_rect())


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_game_has_its_table_inside(start, puppet, game):
    box = catalogue.box(game)
    go_to_table(puppet.app, load_pack(box), box.usual_variant(2, 1), ["human", "easy"], SEED)
    puppet.wait(1000)
    table, menu = puppet.picture(), pygame.Rect(puppet.app.controls.hotspots["menu"].rect)
    with start("play", game, "--seed", str(SEED)) as program:
        program.wait_to_see("the table's top bar", lambda p: alike(p, table, menu))


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_game_has_its_lessons_inside(start, puppet, game):
    doors.lessons(puppet.app, game)
    puppet.wait(1000)
    lessons, first = puppet.picture(), pygame.Rect(puppet.app.controls.hotspots["lesson:1"].rect)
    with start("learn", game) as program:
        program.wait_to_see("the first lesson", lambda p: alike(p, lessons, first))


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_it_simulates_in_two_processes_as_the_source_does_in_one(executable, elsewhere, game):
    call = ["simulate", game, "--seats", "easy,easy", "--games", "2", "--seed", "1", "--json"]
    run = {"capture_output": True, "text": True, "timeout": 5 * PATIENCE, **elsewhere}
    packed = subprocess.run([executable, *call, "--jobs", "2"], **run)
    source = subprocess.run([sys.executable, ROOT / "main.py", *call], **run)
    assert (packed.returncode, packed.stderr) == (0, "")
    assert json.loads(packed.stdout) == json.loads(source.stdout)


def test_with_no_display_it_says_so_in_one_line(executable, elsewhere):
    done = subprocess.run(executable, capture_output=True, text=True, timeout=PATIENCE, **elsewhere)
    assert done.returncode == 2
    assert done.stderr.startswith("hivegames: there is no display")
    assert done.stderr.count("\n") == 1
