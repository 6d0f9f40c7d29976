"""Soft sounds. With no audio device, the game is simply silent."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Literal

import pygame

from hivegames.storage import folders

# The files in data/sounds.
Sound = Literal["alert", "click", "drop", "go", "lift", "refuse", "score", "tick", "turn", "win"]


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._works: bool | None = None  # The device is opened at the first sound.
        self._loaded: dict[str, pygame.Sound] = {}

    def play(self, name: Sound) -> None:
        if not self.volume or not self._open():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.Sound(folders.DATA / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume(self.volume)
        self._loaded[name].play()

    def _open(self) -> bool:
        if self._works is None:
            try:
                with _hushed():
                    pygame.mixer.init()
                self._works = True
            except pygame.error:
                self._works = False
        return self._works


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a screenful to standard error when there is no sound card."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
