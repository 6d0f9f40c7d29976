"""The user's settings and last setups, kept as versioned JSON."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from hivegames.core.setup import Value
from hivegames.files import atomic, folders

SETTINGS_VERSION = 1
HUMAN, TEAM = "human", "team"
_DAMAGE = (msgspec.DecodeError, ValueError, RecursionError)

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
    side_by_side: bool = False  # Several people race at once, and not in turn.
    pack: str = ""  # The folder of the components. Blank for the built-in ones.


class Settings(Struct):
    version: int = SETTINGS_VERSION
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    larger_text: bool = False
    full_screen: bool = False
    setups: dict[str, Choices] = field(default_factory=dict)  # By game.
    packs: list[str] = field(default_factory=list)  # Folders that were dropped on the window.
    last_folder: str = ""  # Where a game was last opened from, or saved to.
    tips: bool = True
    tips_seen: dict[str, list[str]] = field(default_factory=dict)  # By game.
    lessons_done: dict[str, list[str]] = field(default_factory=dict)  # By game.


class _Header(Struct):
    version: int


class _Newer(Exception):
    pass


class SettingsFile:
    """Never raises: what went wrong is left in `notice`, to be shown on screen."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.json"
        self.notice: str | None = None
        self._writable = True
        self.settings = self._read()
        self._known = msgspec.to_builtins(self.settings)  # As of the last read or write.

    def save(self) -> None:
        if not self._writable:
            return
        ours = msgspec.to_builtins(self.settings)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            merged = _merged(self._known, ours, self._theirs())
            atomic.write(self.path, msgspec.json.format(msgspec.json.encode(merged)), flush=False)
            self._known = ours
        except OSError as error:
            self.notice = f"Settings cannot be saved in {self.path.parent} ({error.strerror})."
        except _Newer:
            self._leave_alone("are from a newer version of Hive Games")

    def _theirs(self) -> Any:
        """What the file holds now, since another copy of the program may have written it."""
        try:
            return msgspec.to_builtins(self._decode())
        except (OSError, *_DAMAGE):
            return self._known

    def _decode(self) -> Settings:
        raw = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        if msgspec.json.decode(raw, type=_Header).version > SETTINGS_VERSION:
            raise _Newer
        return msgspec.json.decode(raw, type=Settings)

    def _read(self) -> Settings:
        try:
            return self._decode()
        except _Newer:
            self._leave_alone("are from a newer version of Hive Games")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(f"cannot be read ({error.strerror})")
        except _DAMAGE:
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


def _merged(known: Any, ours: Any, theirs: Any, depth: int = 0) -> Any:
    """Our changes since `known`, made to theirs. One game's setup is changed as a whole."""
    if ours == known:
        return theirs
    if isinstance(ours, dict) and depth < 2:
        known, theirs = known or {}, theirs or {}
        keys = (key for key in {**theirs, **ours} if key in ours or key not in known)
        merged = {k: _merged(known.get(k), ours.get(k), theirs.get(k), depth + 1) for k in keys}
        return {key: value for key, value in merged.items() if value is not None}
    if isinstance(ours, list):
        known, theirs = known or [], theirs or []
        kept = [name for name in theirs if name in ours or name not in known]
        return kept + [name for name in ours if name not in known and name not in theirs]
    return ours
