"""Has normal bots play a game many times, and prints how its components fare."""

import argparse
import importlib
import importlib.util

from hivegames import catalogue


def main() -> None:
    games = [name for name in catalogue.GAMES if importlib.util.find_spec(f"{__package__}.{name}")]
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: 200")
    call = parser.parse_args()
    if call.games < 1:
        parser.error("--games must be 1 or more")
    importlib.import_module(f"{__package__}.{call.game}").report(call.games)


if __name__ == "__main__":
    main()
