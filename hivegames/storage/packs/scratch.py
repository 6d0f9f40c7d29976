"""A file for each picture that is held in memory, since art is drawn and cached by path."""

import functools
import tempfile
from pathlib import Path


@functools.lru_cache(maxsize=1024)
def digest(data: bytes) -> str:
    import hashlib  # Late, for a quicker start.

    return hashlib.blake2b(data, digest_size=20).hexdigest()


@functools.lru_cache(maxsize=1024)
def file_of(data: bytes, suffix: str) -> Path:
    """Its name comes from its content, so a changed picture is a new file. Raises OSError."""
    path = Path(_folder().name) / f"{digest(data)}{suffix}"
    path.write_bytes(data)
    return path


@functools.cache
def _folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="hivegames-", ignore_cleanup_errors=True)
