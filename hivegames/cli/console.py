"""The Windows executable has no console of its own, and so nowhere to print."""

import contextlib
import io
import sys
from collections.abc import Iterator


def unheard() -> bool:
    """True if nobody will read what is printed until the program ends."""
    return isinstance(sys.stderr, _Kept)


class _Kept(io.StringIO):
    pass


@contextlib.contextmanager
def somewhere_to_print() -> Iterator[None]:
    """It borrows the console that it was started from. With none, it shows a message box."""
    if sys.stdout is not None and sys.stderr is not None:
        yield
        return
    before, borrowed = (sys.stdout, sys.stderr), _borrow_console()
    stream = borrowed or _Kept()
    sys.stdout, sys.stderr = (given or stream for given in before)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before
        if isinstance(stream, _Kept) and stream.getvalue().strip():
            _show(stream.getvalue().strip())
        stream.close()


def _borrow_console() -> io.TextIOWrapper | None:
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):  # That of the parent process.
            with contextlib.suppress(OSError):
                return open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123
    return None


def _show(words: str) -> None:
    import pygame

    with contextlib.suppress(pygame.error):
        pygame.display.message_box("Hive Games", words)
