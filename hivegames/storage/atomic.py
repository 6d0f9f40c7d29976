"""Writing a file so that a crash leaves the old one or the new one, and never half of either."""

import contextlib
import itertools
import os
import shutil
import threading
import time
from collections.abc import Callable
from pathlib import Path


def write(path: Path, data: bytes, previous: Path | None = None, flush: bool = True) -> None:
    """What was there is kept as `previous`. `flush` waits for the disk. Raises OSError."""
    draft = _draft(path)
    try:
        draft.write_bytes(data)
        if flush:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        if previous and path.exists():
            copy(path, previous)
        _replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def create(path: Path, data: bytes) -> None:
    """Never overwrites, and leaves nothing if it fails. Raises OSError."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise


def back_up(data: bytes, numbered: Callable[[int], Path]) -> Path:
    """In the first of these files that is free, or that holds it already. Raises OSError."""
    for path in map(numbered, itertools.count(1)):
        try:
            create(path, data)
        except FileExistsError:
            if not path.is_file() or path.read_bytes() != data:
                continue
        break
    return path


def copy(source: Path, target: Path) -> None:
    """For files that are replaced and never changed, so that a link is as good as a copy."""
    draft = _draft(target)
    try:
        draft.unlink(missing_ok=True)
        try:
            os.link(source, draft)
        except OSError:  # Some disks have no links.
            shutil.copyfile(source, draft)
        _replace(draft, target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner briefly does."""
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _draft(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.getpid()}-{threading.get_native_id()}.new")
