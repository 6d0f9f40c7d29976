"""Left to itself, glibc keeps the memory of pictures that are gone. Elsewhere these do nothing."""

import contextlib
import gc
import sys

_M_MMAP_THRESHOLD, _LARGE_PICTURE = -3, 256 * 1024  # A setting of glibc, and bytes.


def map_large_pictures() -> None:
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE_PICTURE)


def tidy() -> None:
    """It takes a frame or two, so call it where a fade hides the pause."""
    gc.collect()
    trim()


def trim() -> None:
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):  # Another C library.
            import ctypes

            getattr(ctypes.CDLL(None), function)(*arguments)
