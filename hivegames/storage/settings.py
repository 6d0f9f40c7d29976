"""The user's settings and last setups, kept as versioned JSON."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from hivegames.core.parts import COLOURS
from hivegames.core.setup import Help, Value
from hivegames.core.spec import Routine
from hivegames.core.text.words import listed
from hivegames.storage import atomic, folders, settings_migrations, typed_text
from hivegames.storage.salvage import salvage
from hivegames.storage.yaml.outline import item_of, key_of

SETTINGS_VERSION = 2
HUMAN, TEAM = "human", "team"
# For the keys that have no default. The setup replaces a blank variant, and fills empty seats.
_STAND_INS = {"variant": "", "seats": [], "kind": HUMAN, "colour": ""}
_MOST_NAMED = 5

Speed = Literal["slow", "normal", "fast"]


class SeatChoice(Struct):
    kind: str  # HUMAN, TEAM or a bot's level.
    colour: str
    name: str = ""  # Blank for the default. A team's names are parted by commas.
    options: dict[str, Value] = field(default_factory=dict)
    help: dict[str, Help] = field(default_factory=dict)  # By variant.
    coach: bool = False  # It offers this person a turn back, if that throws much away.
    person: str = ""  # Their id among the players. Blank for a guest or a bot.
    bee: str = ""  # That person's portrait.

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, TEAM)


class Choices(Struct):
    """All that the setup scene sets for one game."""

    variant: str
    seats: list[SeatChoice]
    options: dict[str, dict[str, Value]] = field(default_factory=dict)  # By variant.
    glow: bool = True
    open_hands: bool = False
    slow_bots: bool = False
    races_first: int = 0
    side_by_side: bool = False  # Several people race at once, and not in turn.
    pack: str = ""  # The folder of the components. Blank for the built-in ones.


_Points = Annotated[int, Meta(ge=-100_000, le=100_000)]


class Placement(Struct):
    """The window, as it was when neither maximised nor full screen."""

    left: _Points = 0
    top: _Points = 0
    width: _Points = 1280
    height: _Points = 720
    maximised: bool = False


class Settings(Struct):
    version: int = SETTINGS_VERSION
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    larger_text: bool = False
    full_screen: bool = False
    window: Placement | None = None
    auto_end: bool = False
    auto_roll: bool = False
    setups: dict[str, Choices] = field(default_factory=dict)  # By game.
    group: list[SeatChoice] = field(default_factory=list)  # Who played last, in any game.
    learner: str = ""  # The id of the person whose lessons and puzzles are shown.
    packs: list[str] = field(default_factory=list)  # Folders that were dropped on the window.
    last_folder: str = ""  # Where a game was last opened from, or saved to.
    tips: bool = True
    answers_seen: dict[str, str] = field(default_factory=dict)  # By learner and puzzle: the day.
    # These three are the guests'.
    tips_seen: dict[str, list[str]] = field(default_factory=dict)  # By game.
    lessons_done: dict[str, list[str]] = field(default_factory=dict)  # By game.
    puzzles_solved: dict[str, list[str]] = field(default_factory=dict)  # By game.

    @property
    def automatic(self) -> set[Routine]:
        wanted: dict[Routine, bool] = {"end": self.auto_end, "roll": self.auto_roll}
        return {routine for routine, on in wanted.items() if on}


class _Newer(Exception):
    pass


class SettingsFile:
    """Never raises: what went wrong is left in `notice`, to be shown on screen."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.json"
        self.notice: str | None = None
        self._writable = True
        self.settings = Settings()
        self._known = msgspec.to_builtins(self.settings)  # As of the last read or write.
        try:
            self.settings, damaged = self._read()
        except _Newer:
            self._leave_alone("are from a newer version of Hive Games")
        except OSError as error:
            self._leave_alone(f"cannot be read ({error.strerror})")
        else:
            self._known = msgspec.to_builtins(self.settings)
            if damaged:
                self.save()  # Which keeps a copy and tells of it, so that it is told only once.

    def save(self) -> None:
        if not self._writable:
            return
        ours, told = msgspec.to_builtins(self.settings), ""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            theirs, damage = self._read()  # Another window, or a person, may have written it.
            if damage:
                told = f"{damage} "
                self.notice = f"{damage} The file as it was is kept as {self._back_up()}."
                told = f"{self.notice} "
            merged = _merged(self._known, ours, msgspec.to_builtins(theirs))
            atomic.write(self.path, msgspec.json.format(msgspec.json.encode(merged)), flush=False)
            self._known = ours
        except OSError as error:
            where = f"{self.path.parent} ({error.strerror})"
            self.notice = f"{told}Settings cannot be saved in {where}."
        except _Newer:
            self._leave_alone("are from a newer version of Hive Games")

    def _read(self) -> tuple[Settings, str | None]:
        """What is sound in the file, with the rest as it was last known; and what was not."""
        try:
            plain = msgspec.json.decode(typed_text.decode(self.path.read_bytes()), type=dict)
        except (FileNotFoundError, NotADirectoryError):
            return msgspec.convert(self._known, Settings), None
        except (ValueError, RecursionError) as error:
            cause = "it is nested too deep" if isinstance(error, RecursionError) else error
            damage = f"Your settings file was damaged, so none of it could be used ({cause})."
            return msgspec.convert(self._known, Settings), damage
        if type(version := plain.setdefault("version")) is int and version > SETTINGS_VERSION:
            raise _Newer
        if version == 1:
            settings_migrations.from_version_1(plain)
        sound, bad = salvage(plain, Settings, self._known, _STAND_INS)
        settings = msgspec.convert(sound, Settings)
        bad += _mend_colours(settings)
        return settings, unusable(bad) if bad else None

    def _back_up(self) -> Path:
        def numbered(number: int) -> Path:
            return self.path.with_stem("settings.damaged" + f"-{number}" * (number > 1))

        return atomic.back_up(self.path.read_bytes(), numbered)

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self.notice = f"Your settings {why}. The defaults are in use, and the file is left alone."


def unusable(values: list[str]) -> str:
    named = list(dict.fromkeys(values))
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED:] = [f"{len(named) - _MOST_NAMED} more"]
    return f"In your settings, {listed(named)} could not be used. All else is kept."


def _mend_colours(settings: Settings) -> list[str]:
    """A seat with no real colour gets one that nobody has. Returns the places of those."""
    bad = []
    for game, choices in settings.setups.items():
        taken = {seat.colour for seat in choices.seats}
        free = (colour for colour in COLOURS if colour not in taken)
        for index, seat in enumerate(choices.seats):
            if seat.colour not in COLOURS:
                seat.colour = next(free, COLOURS[0])
                bad.append(item_of(key_of("setups", game) + ".seats", index) + ".colour")
    return bad


def _merged(known: Any, ours: Any, theirs: Any, depth: int = 0) -> Any:
    """Our changes since `known`, made to theirs. One game's setup is changed as a whole."""
    if ours == known:
        return theirs
    if isinstance(ours, dict) and depth < 2:
        known, theirs = known or {}, theirs or {}
        keys = (key for key in {**theirs, **ours} if key in ours or key not in known)
        merged = {k: _merged(known.get(k), ours.get(k), theirs.get(k), depth + 1) for k in keys}
        return {key: value for key, value in merged.items() if value is not None}
    if isinstance(ours, list) and all(isinstance(name, str) for name in ours + (theirs or [])):
        known, theirs = known or [], theirs or []
        kept = [name for name in theirs if name in ours or name not in known]
        return kept + [name for name in ours if name not in known and name not in theirs]
    return ours
