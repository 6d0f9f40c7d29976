"""The share of a core that each screen takes when it is left alone."""

import time
from collections.abc import Iterator

import pygame

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue

_LEFT_FOR = 12  # Seconds, on the puppet's clock, in which a ghost hand finishes its showings.
_WATCHED = 2  # Real seconds.
_MOST = 0.02


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    bare = f"a bare loop {_share(None):.1%}"
    found = []
    for screen in _screens(puppet):
        for _ in range(_LEFT_FOR):
            puppet.wait(1000)
        share = _share(puppet)
        target = f"under {_MOST:.0%}"
        found.append(Row(f"CPU at rest, {screen}", f"{share:.1%}", bare, target, share < _MOST))
    return found


def _screens(puppet: Puppet) -> Iterator[str]:
    """Goes to each screen, and names it."""
    yield "title"
    for game in catalogue.GAMES:
        scene = windows.full_table(puppet, game)
        yield f"{scene.session.pack.spec.title} on a person's turn"
    scene.hints.ask()
    puppet.wait_for(lambda: scene.hints.advice)
    yield "a hint on show"
    puppet.key(pygame.K_F1)
    assert puppet.app.scenes[-1] is not scene, "the rulebook did not open"
    yield "rulebook"
    windows.race(puppet)
    yield "a race"
    for screen, clicks in (
        ("setup", ["play:apiary"]),
        ("settings", ["settings"]),
        ("saved games", ["games"]),
        ("list of lessons", ["learn:beez"]),
        ("a lesson", ["learn:beez", "lesson:4", "speech:next"]),
    ):
        puppet.app.go_home()
        for target in clicks:
            windows.settle(puppet)
            puppet.click(target)
        yield screen
    windows.race(puppet)
    puppet.send(pygame.WINDOWMINIMIZED)
    yield "minimised"


def _share(puppet: Puppet | None) -> float:
    clock = pygame.Clock()
    began, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - began < _WATCHED:
        elapsed = clock.tick(puppet.app.frame_rate if puppet else 60)
        if puppet:
            puppet.app.frame(elapsed)
        else:
            pygame.event.get()
    return (time.process_time() - used) / (time.perf_counter() - began)
