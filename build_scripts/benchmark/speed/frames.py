"""How long frames take: while a piece is dragged, and at the moments when one might stall."""

import math
import random
import statistics
import time
from collections.abc import Callable

import pygame
from pygame import Event, Surface, Vector2

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet, in_points
from hivegames import catalogue
from hivegames.scenes.play.scene import GameScene

_TICK = 1000 / 60
_DRAG_FRAMES = 300
_BOT_SECONDS = 6
_MOST_TIMES, _LONGEST = 2.5, 50


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    drags, stalls = [], []
    redraw = _reference(puppet.app.window.native)
    for game in catalogue.GAMES:
        spec = catalogue.spec(game)
        scene = windows.full_table(puppet, game, spec.levels[-1])
        lifting = lift(puppet, scene)
        drags.append(_drag_row(spec.title, drag(puppet), redraw))
        stalls.append(_stall_row(f"{spec.title}: a piece is lifted", lifting))
        what = f"{spec.title}: {spec.levels[-1]} bots think and move, with autosaves"
        stalls.append(_stall_row(what, play_on(puppet, scene)))
    scene = windows.race(puppet)
    stalls.append(_stall_row("a race: a piece is lifted", lift(puppet, scene)))
    drags.append(_drag_row("a race", drag(puppet), redraw))
    return drags + stalls


def _drag_row(table: str, frames: list[float], redraw: Callable[[], None]) -> Row:
    reference = statistics.median(_timed(redraw) for _ in range(100))
    slow = statistics.quantiles(frames, n=100)[-1]
    return Row(
        f"99th-percentile frame of a drag, {table}",
        f"{slow:.1f} ms (median {statistics.median(frames):.1f})",
        f"reference redraw {reference:.1f} ms",
        f"at most {_MOST_TIMES} times",
        slow <= _MOST_TIMES * reference,
    )


def _stall_row(what: str, frames: list[float]) -> Row:
    longest = max(frames)
    target = f"under {_LONGEST} ms"
    return Row(f"Longest frame, {what}", f"{longest:.0f} ms", "", target, longest < _LONGEST)


def _reference(window: pygame.Window) -> Callable[[], None]:
    """A plain full redraw: a backdrop, 150 alpha sprites of 120 pixels, and 40 texts."""
    surface, rng = window.get_surface(), random.Random(0)
    backdrop, sprite = surface.copy(), Surface((120, 120), pygame.SRCALPHA).convert_alpha()
    pygame.draw.aacircle(sprite, "gold", (60, 60), 58)
    font = pygame.Font(None, 28)
    places = [(rng.randrange(1800), rng.randrange(960)) for _ in range(190)]

    def redraw() -> None:
        surface.blit(backdrop, (0, 0))
        for place in places[:150]:
            surface.blit(sprite, place)
        for place in places[150:]:
            surface.blit(font.render("Four board games", True, "white"), place)
        window.flip()

    return redraw


def lift(puppet: Puppet, scene: GameScene) -> list[float]:
    """Takes up the first piece that will come, and holds it while it rises."""
    controls = puppet.app.controls
    for spot in [spot for spot in controls.hotspots.values() if spot.piece]:
        start = Vector2(spot.rect.center)
        puppet.move(start)
        frames = [_timed(lambda at=start: puppet.press(at))]  # type: ignore[misc]
        frames += [move_pointer(puppet, start - (0, 8 + step)) for step in range(20)]
        if controls.hands.grips:
            return frames
        puppet.release()
        controls.callout = None  # It may lie over the next piece.
    session = scene.session  # Something else comes first, such as a roll of the die.
    session.port().play(
        session.pack.spec.plan(session.port().seat_view, "easy", random.Random(0))[0]
    )
    windows.settle(puppet)
    return lift(puppet, scene)


def drag(puppet: Puppet) -> list[float]:
    """Sweeps the piece in hand to and fro over the table, and puts it back."""
    room = puppet.app.canvas.rect
    frames = []
    for step in range(_DRAG_FRAMES):
        turn = 2 * math.pi * step / _DRAG_FRAMES
        sway = (0.4 * room.width * math.sin(3 * turn), 0.35 * room.height * math.sin(4 * turn))
        frames.append(move_pointer(puppet, Vector2(room.center) + sway))
    assert puppet.app.controls.hands.grips, "the piece was dropped on the way"
    puppet.app.controls.let_go()
    puppet.release()
    windows.settle(puppet)
    return frames


def play_on(puppet: Puppet, scene: GameScene) -> list[float]:
    """Ends the person's turn, and watches the bots in real time, with the pointer moving."""
    session, rng, clock = scene.session, random.Random(0), pygame.Clock()
    frames: list[float] = []
    deadline = time.monotonic() + _BOT_SECONDS
    while time.monotonic() < deadline and session.match.result is None:
        moving = 0.0
        if session.port().why_not_now() is None:
            move = session.pack.spec.plan(session.port().seat_view, "easy", rng)[0]
            moving = _timed(lambda move=move: session.port().play(move))  # type: ignore[misc]
        frames.append(moving + move_pointer(puppet, Vector2(4 + len(frames) % 2, 400)))
        clock.tick(60)
    return frames


def move_pointer(puppet: Puppet, point: Vector2) -> float:
    x, y = in_points(puppet.app, point)
    motion = Event(pygame.MOUSEMOTION, pos=(round(x), round(y)), rel=(0, 0), buttons=(1, 0, 0))
    pygame.event.post(motion)
    return _timed(lambda: puppet.app.frame(_TICK))


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)
