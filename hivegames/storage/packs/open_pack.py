"""A pack that is being worked on: it follows its files, takes changes, and can undo them."""

import contextlib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import atomic
from hivegames.storage.packs.files import MOST_ENTRIES, Folder, is_zip
from hivegames.storage.packs.finding import find_pack
from hivegames.storage.packs.pack import FaultyPack, Pack, load_pack
from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.storage.yaml.editing import Step, changed

_PICTURES = "art"


class OpenPack:
    def __init__(self, spec: AnyRulesSpec, folder: Path) -> None:
        self.spec, self.folder = spec, folder
        self.can_change = not is_zip(folder)
        self.pack: Pack | None = None  # The latest that could be shown, with or without faults.
        self.is_current = False  # That is what the file holds now.
        self.faults: Sequence[Fault] = ()
        self.earlier: list[bytes] = []
        self.later: list[bytes] = []
        self._stamp: object = None
        self._raw = b""
        self.follow()

    def follow(self) -> bool:
        """Reads it again if any of its files has changed. True if so."""
        if (stamp := self._stamp_now()) == self._stamp:
            return False
        self._stamp, self.faults = stamp, ()
        pack: Pack | None
        try:
            if (raw := find_pack(self.folder).read()) != self._raw:
                # Undoing would throw away what has been typed elsewhere.
                self._raw, self.earlier, self.later = raw, [], []
            pack = load_pack(self.spec, self.folder)
        except PackProblem as problem:
            self.faults = problem.faults
            pack = problem.draft if isinstance(problem, FaultyPack) else None
        self.pack, self.is_current = pack or self.pack, pack is not None
        return True

    def change(self, path: Sequence[Step], value: Any, joined: bool = False) -> None:
        """As `editing.changed`. If `joined`, it is undone with the last. Raises FileProblem."""
        self.follow()
        before = self._raw
        if (raw := changed(find_pack(self.folder).path, before, path, value)) != before:
            self._write(raw)
            self.earlier, self.later = self.earlier + [before] * (not joined), []

    def undo(self) -> None:
        self.follow()
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self.follow()
        self._step(self.later, self.earlier)

    def add_picture(self, name: str, data: bytes) -> str:
        """Returns its name in the pack. No other is overwritten. Raises FileProblem."""
        folder, suffix = find_pack(self.folder).files.path / _PICTURES, Path(name).suffix
        stem = re.sub(r"[^a-z0-9]+", "-", Path(name).stem.lower())[:60].strip("-")
        try:
            folder.mkdir(exist_ok=True)
            path = atomic.back_up(data, lambda number: folder / f"{stem}-{number}{suffix}")
        except OSError as error:
            raise FileProblem(folder, f"cannot be written ({error.strerror})") from None
        return f"{_PICTURES}/{path.name}"

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        if source:
            before = self._raw
            self._write(source[-1])
            source.pop()
            target.append(before)

    def _write(self, raw: bytes) -> None:
        path = find_pack(self.folder).path
        try:
            atomic.write(path, raw)
        except OSError as error:
            raise FileProblem(path, f"cannot be written ({error.strerror})") from None
        self._raw, self._stamp = raw, None
        self.follow()

    def _stamp_now(self) -> object:
        stamps = []
        with contextlib.suppress(OSError):
            inside = Folder(self.folder).walk() if self.can_change else [()]
            for steps in itertools.islice(inside, MOST_ENTRIES):
                status = self.folder.joinpath(*steps).stat()
                stamps.append((steps, status.st_size, status.st_mtime_ns))
        return stamps
