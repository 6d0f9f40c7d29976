"""Writing a file so that a crash leaves the old one or the new one, and never half of either."""

import contextlib
import os
import shutil
import threading
import time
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
