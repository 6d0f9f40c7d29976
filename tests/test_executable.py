"""The built executable, in a real window under Xvfb, judged by what is on the screen."""

import contextlib
import functools
import itertools
import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from build_scripts.phones import Handset, Tab, chromium
from build_scripts.puppet import Puppet
from build_scripts.screen import ASIDE, SIZE, alike, virtual_screen
from build_scripts.shipping import contents, licences
from build_scripts.shipping.trials import tried, unpacked
from hivegames import catalogue, load_match, new_match
from hivegames.core.hexes import rim
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.scenes import navigation
from hivegames.scenes.launch import go_to_table, open_title
from hivegames.scenes.phones.opening import use_phones
from hivegames.scenes.saved.opening import open_game
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render import theme
from tests.quick import soak_only
from tests.saves.making import FIXTURES
from tests.storage.packing import SQUARE, edited, zipped
from tests.tools import need

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 60

pytestmark = soak_only  # CI runs this part of the soak.


@pytest.fixture(scope="module")
def executable(tmp_path_factory):
    need("objdump", "strip")
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build_scripts.shipping", "--into", folder]
    done = subprocess.run(command, cwd=ROOT, timeout=600, capture_output=True, text=True)
    assert done.returncode == 0 and licences.UNKNOWN not in done.stderr, done.stderr
    return folder / "hivegames"


@pytest.fixture
def screen():
    need("Xvfb", "xdotool")
    with virtual_screen() as started:
        started.point_aside()
        yield started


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
        "HIVEGAMES_PHONES": "127.0.0.1",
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
                [executable, *arguments],
                stdout=subprocess.PIPE,
                text=True,
                stderr=file,
                start_new_session=True,
                **elsewhere,
            )
        try:
            yield Program(process, screen, errors)
            process.terminate()  # SDL turns this into a request to quit.
            assert (process.wait(PATIENCE), errors.read_text()) == (0, "")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            process.stdout.close()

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


def reds(picture, rect):
    return pygame.mask.from_threshold(picture.subsurface(rect), theme.BAD, (12, 12, 12)).count()


def find_deal():
    """A seed, its first tile, and a second tile with a cell that it fits and one that it cannot."""
    for seed in range(100):
        match = new_match("honeycombs", 2, "race", seed, {"tiles": 7, "rounds": 1})
        opener = match.view(0)["tray"][0]
        match.play(0, Place(opener, (0, 0), 0))
        places = [move for move in match.legal_moves(0) if isinstance(move, Place)]
        fits = {(move.tile, move.cell) for move in places}
        unturned = sorted((move.tile, move.cell) for move in places if move.turn == 0)
        for (tile, good), bad in itertools.product(unturned, rim([(0, 0)])):
            if (tile, bad) not in fits:
                return seed, opener, tile, good, bad
    raise AssertionError("every tile fits everywhere")


def rehearse(puppet, seed, opener, tile, good, bad):
    """A first tile, a wrong drop, and a right drop of the tile that was refused."""
    go_to_table(
        puppet.app, load_pack(catalogue.spec("honeycombs")), "race", ["human", "easy"], seed
    )
    session = puppet.app.scenes[-1].session

    def rect(spot_id):
        return pygame.Rect(puppet.app.controls.hotspots[spot_id].rect)

    def settled():
        puppet.move(ASIDE)
        puppet.wait(1000)
        return puppet.picture()

    def drop(tile, cell):
        source, target = rect(f"tile:{tile}"), rect(cell_id(cell))
        puppet.drag(source.center, target.center)
        after = settled()
        refused = puppet.app.controls.callout
        return SimpleNamespace(
            source=source,
            target=target,
            after=after,
            rule=refused and refused.refusal.rule,
            lies=rect("callout" if refused else f"tile:{tile}"),
            left=len(session.port().seat_view.view.tray),
        )

    puppet.wait_for(lambda: not session.port().covered)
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


def test_the_download_plays_every_game_and_leaves_nothing_behind(executable, tmp_path):
    need("Xvfb", "xdotool")
    start = unpacked(executable.with_name("hivegames-linux.tar.gz"), tmp_path)
    assert len(list(tried(start, tmp_path))) == len(catalogue.GAMES) + 6


def test_the_download_installs_itself_in_the_menu(executable, tmp_path):
    unpacked(executable.with_name("hivegames-linux.tar.gz"), tmp_path)
    home = tmp_path / "my home"
    environment = {"PATH": os.defpath, "HOME": str(home)}
    subprocess.run(tmp_path / "hivegames/install.sh", env=environment, check=True, cwd="/")
    entry = (home / ".local/share/applications/hivegames.desktop").read_text()
    assert re.findall('^Exec="(.*)" %f$', entry, re.MULTILINE) == [f"{home}/.local/bin/hivegames"]
    assert os.access(home / ".local/bin/hivegames", os.X_OK)
    assert (home / ".local/share/icons/hicolor/256x256/apps/hivegames.png").is_file()
    assert "%k" not in (tmp_path / "hivegames/hivegames.desktop").read_text()


@pytest.mark.parametrize("name", ["a game.hivesave", "my-beez.hivepack"])
def test_the_desktop_then_opens_saves_and_packs_with_it(executable, tmp_path, name):
    need("gio", "update-mime-database", "update-desktop-database", "desktop-file-validate")
    unpacked(executable.with_name("hivegames-linux.tar.gz"), tmp_path)
    home, file, heard = tmp_path / "my $home", tmp_path / name, tmp_path / "heard"
    run = functools.partial(subprocess.run, env={"PATH": os.defpath, "HOME": str(home)}, check=True)
    run(tmp_path / "hivegames/install.sh")
    run(["desktop-file-validate", home / ".local/share/applications/hivegames.desktop"])
    (home / ".local/bin/hivegames").write_text(f'#!/bin/sh\nprintf %s "$1" >"{heard}"\n')
    file.write_bytes(b"PK\x03\x04" if name.endswith("pack") else b'{"format": 1}')
    run(["gio", "open", file])
    deadline = time.monotonic() + PATIENCE
    while not (heard.exists() and heard.read_text()) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert heard.read_text() == str(file)


def test_all_that_it_carries_is_pinned(executable):
    text = executable.with_name("THIRD-PARTY-LICENCES.txt").read_text()
    carried = set(re.findall(r"^=+\n([\w.-]+) (\d[\d.]*)\b.*\n=+$", text, re.MULTILINE))
    pins = contents.PINS.read_text().lower().replace("_", "-").splitlines()
    packages = [f"{name}=={number}".lower().replace("_", "-") for name, number in carried]
    assert len(packages) > 10
    assert [one for one in packages if one not in pins and not one.startswith("python=")] == []


def test_it_draws_a_zips_svg_and_prints_it_with_no_display(executable, elsewhere):
    files = {"components.yaml": edited("honeycombs/crown.svg", "own.svg"), "own.svg": SQUARE}
    zipped(elsewhere["cwd"] / "my.hivepack", files)
    for call in ("check my.hivepack", "print honeycombs my.html --pack my.hivepack"):
        command = [executable, *call.split()]
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE, **elsewhere)
        assert (done.returncode, done.stderr) == (0, b"")
    assert "Tile 52" in (elsewhere["cwd"] / "my.html").read_text("utf-8")


def test_it_carries_the_licences(executable):
    text = executable.with_name("THIRD-PARTY-LICENCES.txt").read_text()
    titles = " ".join(re.findall(r"^=+\n(.+)\n=+$", text, re.MULTILINE))
    assert all(name in titles for name in ("Python 3", "pygame-ce", "sdl2", "msgspec", "Nunito"))
    assert b"hivegames/data/THIRD-PARTY-LICENCES.txt" in executable.read_bytes()


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_game_has_its_lessons_inside(start, puppet, game):
    navigation.lessons(puppet.app, game)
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


def rehearse_a_race(puppet, browser):
    """Returns where the computer is clicked, and the phone's touches for each thing it does."""
    pack = load_pack(catalogue.spec("honeycombs"))
    go_to_table(puppet.app, pack, "race", ["human", "easy"], 1)
    session = puppet.app.scenes[-1].session
    use_phones(puppet.app)
    phone, steps, seen = Handset(browser, puppet, density=1), [], []
    phone.join("Ann")
    phone.click("seat:0")
    for spot_id in ("allow:1", "done"):
        puppet.wait(1100)
        seen.append((puppet.app.canvas.places[spot_id], puppet.picture()))
        puppet.click(spot_id)
        puppet.move(ASIDE)
    puppet.wait_for(lambda: session.under_way)
    for move in [None, *pack.spec.plan(session.seat_view(0), "hard", random.Random(0))]:
        phone.settle()
        if move:
            phone.perform(phone.gesture_for(move))
        steps.append([*phone.touched])
        phone.touched.clear()
    return seen, steps


def test_a_phone_races_to_the_results(start, screen, puppet, elsewhere):
    need("chromium")
    saves = Path(elsewhere["env"]["HIVEGAMES_HOME"], "saves")

    def saved():
        return next((load_match(path) for path in saves.glob("*.hivesave")), None)

    def placed():
        return sum(move.seat == 0 for move in match.history) if (match := saved()) else 0

    def touch(touches):
        tab.page.wait_for_timeout(400)
        for kind, fingers in touches:
            tab.touch(kind, *fingers)
            tab.page.wait_for_timeout(60)

    call = ["play", "honeycombs", "--variant", "race", "--seats", "human,easy", "--seed", "1"]
    with chromium() as browser, start(*call, "--phones", "127.0.0.1") as program:
        seen, (sit, first, *rest, shout) = rehearse_a_race(puppet, browser)
        link, tab = program.process.stdout.readline().strip(), Tab(browser, density=1)
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", link)
        tab.open(link, "Ann")
        tab.page.wait_for_function("() => document.title === 'Honeycombs'")
        touch(sit)
        for place, wanted in seen:
            program.wait_to_see("a button", lambda shot: alike(shot, wanted, place))  # noqa: B023
            time.sleep(1.2)  # Or the second would be taken for a doubled click.
            screen.click(place)
        # It is refused until the countdown is over.
        program.wait_to_see("the first tile", lambda _: touch(first) or time.sleep(1) or placed())
        for made, touches in enumerate(rest, 2):
            touch(touches)
            program.wait_to_see(f"tile {made}", lambda _: placed() == made)  # noqa: B023
        touch(shout)
        program.wait_to_see("the score", lambda _: saved().result)
        assert saved().result.winners == [0] and not tab.errors
