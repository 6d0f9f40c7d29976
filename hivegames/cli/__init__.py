"""The `hivegames` command."""

import sys
from collections.abc import Sequence

from hivegames.cli.arguments import parse
from hivegames.files.problem import FileProblem

OK, BAD_FILE, BAD_CALL, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        call = parse(argv)
        if call.command == "simulate":
            from hivegames.cli.simulate import simulate

            simulate(call)
            return OK
        from hivegames.cli.window import open_window

        if problem := open_window(call):
            print(f"hivegames: {problem}", file=sys.stderr)
            return BAD_CALL
    except FileProblem as problem:
        print(f"hivegames: {problem}", file=sys.stderr)
        return BAD_FILE
    except KeyboardInterrupt:
        return INTERRUPTED
    return OK
