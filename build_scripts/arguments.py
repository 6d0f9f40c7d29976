"""For the scripts that take a list of names, and do them all by default."""

import argparse
from collections.abc import Collection


def add_names(parser: argparse.ArgumentParser, known: Collection[str], metavar: str) -> None:
    """They come back as `names`. argparse's own `choices` would refuse an empty list."""

    def check(name: str) -> str:
        if name not in known:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(known)}")
        return name

    about = f"{', '.join(known)} (default: all)"
    parser.add_argument(
        "names", nargs="*", type=check, default=list(known), metavar=metavar, help=about
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="default: every core")
