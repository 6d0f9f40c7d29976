"""How long an expert thinks over a turn in the window, and how smooth the table is meanwhile."""

import random
import time
from collections import Counter

import pygame

from build_scripts.benchmark.expert.strength import variant_of
from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from build_scripts.screenshots import sit_down
from hivegames import catalogue

_ROUNDS, _TURN, _FRAME = 8, 3, 50  # Rounds that are played, seconds and milliseconds.


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    return [row for game in catalogue.GAMES for row in _of_game(puppet, game)]


def _of_game(puppet: Puppet, game: str) -> list[Row]:
    """The pauses that let a person follow its moves are skipped, so only thinking is timed."""
    app, rng, clock = puppet.app, random.Random(0), pygame.Clock()
    session = sit_down(puppet, game, variant_of(game, 2), ["human", "expert"], 1)
    port, spec, match = session.port(), session.pack.spec, session.match
    windows.settle(puppet)
    turns, frames = Counter[int](), list[float]()  # In milliseconds.
    while match.result is None and match.round <= _ROUNDS:
        if port.why_not_now() is None:
            port.play(spec.plan(port.seat_view, "easy", rng)[0])
            clock.tick()
        session.skip()
        app.redraw()
        thinking, round_ = match.to_move == (1,), match.round
        elapsed, began = clock.tick(60), time.perf_counter()
        app.frame(elapsed)
        if thinking:
            turns[round_] += elapsed
            frames.append(1000 * (time.perf_counter() - began))
    app.go_home()
    turn, frame = max(turns.values()) / 1000, max(frames)
    return [
        Row(
            f"An expert’s longest turn, {spec.title}",
            f"{turn:.1f} s",
            "",
            f"{_TURN} s",
            turn <= _TURN,
        ),
        Row(
            f"Its longest frame, {spec.title}",
            f"{frame:.0f} ms",
            "",
            f"{_FRAME} ms",
            frame < _FRAME,
        ),
    ]
