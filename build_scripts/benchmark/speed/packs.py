"""A race with a pack of 19 MB: what each move writes, and the longest frame. And a costly SVG."""

import io
import random
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import pygame
from pygame import Vector2

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.frames import move_pointer
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.setup.checking import checked_pack
from hivegames.scenes.setup.form import Form
from hivegames.storage import atomic, folders
from hivegames.storage.packs import shelf
from hivegames.storage.packs.open_pack import OpenPack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.storage.problem import FileProblem
from hivegames.ui.render.svg_process import MOST_SECONDS

_SIDE, _SECONDS, _FRAMES_A_MOVE = 889, 12, 30  # Eight pictures of noise this large make 19 MB.
_MOST_BYTES, _LONGEST = 200_000, 50
_NOISE = '<feTurbulence baseFrequency="1" numOctaves="200"/>' * 50
_COSTLY = (
    f'<svg viewBox="0 0 9 9"><filter id="f">{_NOISE}</filter><circle r="9" filter="url(#f)"/></svg>'
)


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    spec = catalogue.spec("honeycombs")
    files, rng = OpenPack(spec, shelf.new(spec)), random.Random(0)
    assert files.pack is not None
    for _, place in [*sprites_named(files.pack.components)]:
        noise = pygame.image.frombytes(rng.randbytes(3 * _SIDE**2), (_SIDE, _SIDE), "RGB")
        pygame.image.save(noise, file := io.BytesIO(), "png")
        files.change([*map(str, place)], files.add_picture("noise.png", file.getvalue()))
    pack = checked_pack(spec, files.folder)
    size = f"{sum(map(len, pack.pictures.values())) / 1e6:.1f} MB"
    form = Form.with_seats(pack, "race", ["human", "normal"])
    scene = GameScene(puppet.app, deal_game(pack, form.snapshot(), form.setup(), 2))
    puppet.app.push(scene)
    puppet.wait_for(lambda: scene.session.port().why_not_now() is None)
    time.sleep(3)  # The countdown, which the puppet's clock has hurried through.
    saves: list[int] = []
    with mock.patch.object(atomic, "write", _noting(atomic.write, saves)):
        frames = _race(puppet, scene)
    once = sum(path.stat().st_size for path in (folders.saves() / "pictures").iterdir())

    files.change(["back", "sprite"], files.add_picture("costly.svg", _COSTLY.encode()))
    began = time.perf_counter()
    try:
        checked_pack(spec, files.folder)
        refusal = float("inf")
    except FileProblem:
        refusal = time.perf_counter() - began
    return [
        Row(
            f"Most that a move writes, in {_SECONDS} s of a race with a pack of {size}",
            f"{max(saves) / 1000:.0f} kB ({len(saves)} saves)",
            f"its pictures, at the deal: {once / 1e6:.1f} MB",
            f"under {_MOST_BYTES // 1000} kB",
            max(saves) < _MOST_BYTES,
        ),
        Row(
            "Longest frame of that race",
            f"{max(frames):.0f} ms",
            "",
            f"under {_LONGEST} ms",
            max(frames) < _LONGEST,
        ),
        Row(
            "Refusing an SVG that is too costly",
            f"{refusal:.1f} s",
            "",
            f"under {MOST_SECONDS + 1} s",
            refusal < MOST_SECONDS + 1,
        ),
    ]


def _noting(write: Callable[..., None], written: list[int]) -> Callable[..., None]:
    def noted(path: Path, data: bytes, *more: object, **named: object) -> None:
        written.append(len(data))
        write(path, data, *more, **named)

    return noted


def _race(puppet: Puppet, scene: GameScene) -> list[float]:
    """In real time, with a tile laid every half second and the pointer moving."""
    port, clock, frames = scene.session.port(), pygame.Clock(), list[float]()
    moves, rng = list[object](), random.Random(0)
    for frame in range(60 * _SECONDS):
        moves = moves or port.pack.spec.plan(port.seat_view, "normal", rng)
        began = time.perf_counter()
        if frame % _FRAMES_A_MOVE == 0:
            port.play(moves.pop(0))
        playing = 1000 * (time.perf_counter() - began)
        frames.append(playing + move_pointer(puppet, Vector2(4 + frame % 2, 400)))
        clock.tick(60)
    return frames
