"""The user's settings and last setups, kept as versioned JSON."""

import contextlib
import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from hivegames.core.setup import Value
from hivegames.files import folders

SETTINGS_VERSION = 1
HUMAN, TEAM = "human", "team"

Speed = Literal["slow", "normal", "fast"]


class SeatChoice(Struct):
    kind: str  # HUMAN, TEAM or a bot's level.
    colour: str
    name: str = ""  # Blank for the default. A team's names are parted by commas.
    options: dict[str, Value] = field(default_factory=dict)

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, TEAM)


class Choices(Struct):
    """All that the setup scene sets for one game."""

    variant: str
    seats: list[SeatChoice]
    options: dict[str, dict[str, Value]] = field(default_factory=dict)  # By variant.
    glow: bool = True
    auto_turn: bool = True
    open_hands: bool = False
    slow_bots: bool = False
    races_first: int = 0
    pack: str = ""  # The folder of the components. Blank for the built-in ones.


class Settings(Struct):
    version: int = SETTINGS_VERSION
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    full_screen: bool = False
    setups: dict[str, Choices] = field(default_factory=dict)  # By game.
    packs: list[str] = field(default_factory=list)  # Folders that were dropped on the window.
    tips: bool = True
    tips_seen: dict[str, list[str]] = field(default_factory=dict)  # By game.
    lessons_done: dict[str, list[str]] = field(default_factory=dict)  # By game.


class _Header(Struct):
    version: int


class SettingsFile:
    """Never raises: what went wrong is left in `notice`, to be shown on screen."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.json"
        self.notice: str | None = None
        self._writable = True
        self.settings = self._read()

    def save(self) -> None:
        if not self._writable:
            return
        # Written aside and then swapped in, so that a crash cannot leave half a file.
        draft = self.path.with_name(f"{self.path.name}.{os.getpid()}.new")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(self.settings)))
            draft.replace(self.path)
        except OSError as error:
            self.notice = f"Settings cannot be saved in {self.path.parent} ({error.strerror})."
            with contextlib.suppress(OSError):
                draft.unlink()

    def _read(self) -> Settings:
        try:
            raw = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf")
            if msgspec.json.decode(raw, type=_Header).version <= SETTINGS_VERSION:
                return msgspec.json.decode(raw, type=Settings)
            self._leave_alone("are from a newer version of Hive Games")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(f"cannot be read ({error.strerror})")
        except (msgspec.DecodeError, ValueError, RecursionError):
            self._set_aside(self.path.with_name("settings.damaged.json"))
        return Settings()

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self.notice = f"Your settings {why}. The defaults are in use, and the file is left alone."

    def _set_aside(self, kept: Path) -> None:
        try:
            self.path.replace(kept)
            self.notice = f"Your settings were damaged, so the defaults are in use. See {kept}."
        except OSError:
            self._leave_alone("are damaged")
