"""The `hivegames` command."""

import os
import sys
from collections.abc import Sequence

from hivegames.cli.arguments import parse
from hivegames.cli.console import somewhere_to_print
from hivegames.storage.problem import FileProblem, PackProblem

OK, BAD_FILE, BAD_CALL, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with somewhere_to_print():
        try:
            return _run(argv)
        finally:
            _wait_for_tracker()


def _wait_for_tracker() -> None:
    """Spawning a process also starts multiprocessing's resource tracker. An executable deletes
    its unpacked files as it exits, so a tracker that was still starting would crash."""
    if getattr(sys, "frozen", False) and os.name == "posix":
        from multiprocessing import active_children, resource_tracker

        for child in active_children():  # The tracker outlives every one of them.
            child.kill()
        resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]


def _run(argv: Sequence[str] | None) -> int:
    try:
        call = parse(argv)
        if call.command == "simulate":
            from hivegames.cli.simulate import simulate

            simulate(call)
            return OK
        if call.command == "review":
            from hivegames.cli.review import review

            review(call)
            return OK
        if call.command in ("check", "new-pack"):
            from hivegames.cli import packs

            print(packs.check(call.folder) if call.command == "check" else packs.new_pack(call))
            return OK
        if call.command == "print":
            from hivegames.cli.printing import print_game

            print(print_game(call))
            return OK
        from hivegames.cli.window import open_window

        if problem := open_window(call):
            print(f"hivegames: {problem}", file=sys.stderr)
            return BAD_CALL
    except PackProblem as problem:
        print(problem, file=sys.stderr)  # Bare, so that an editor can jump to each FILE:LINE.
        return BAD_FILE
    except FileProblem as problem:
        print(f"hivegames: {problem}", file=sys.stderr)
        return BAD_FILE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from hivegames.storage.error_log import log_error

        where = f"the details are in {log}" if (log := log_error(error)) else repr(error)
        print(f"hivegames: something went wrong, by a fault of its own; {where}", file=sys.stderr)
        return BAD_FILE
    return OK
