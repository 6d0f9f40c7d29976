"""Reads and checks the command line. A bad call exits with code 2."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from hivegames import catalogue
from hivegames.bots.bot import kinds_of_bot
from hivegames.core.text.words import listed
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.layout import SUFFIX
from hivegames.storage.settings import HUMAN

_Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """For `play` and `simulate`, `pack` comes back loaded and `variant` and `seats` settled."""
    parser = argparse.ArgumentParser(
        prog="hivegames",
        description="Bee board games. With no command, opens the title scene.",
        epilog="`hivegames FILE` opens a saved game.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = _game_command(commands, "play", "go straight to the table")
    play.add_argument(
        "--seats",
        type=_kinds,
        help="human, random, easy, normal, hard or expert (default: human,easy)",
    )
    play.add_argument(
        "--phones",
        nargs="?",
        type=_address,
        default=False,
        metavar="ADDRESS",
        help="let phones join, on this private address or the likeliest, and print the link",
    )

    _command(commands, "learn", "open a game's lessons")

    simulate = _game_command(commands, "simulate", "have bots play with no window")
    simulate.add_argument(
        "--seats",
        type=_kinds,
        required=True,
        help="random, easy, normal, hard or expert, as in easy,hard",
    )
    simulate.add_argument("--games", type=_positive, default=100, metavar="N", help="default: 100")
    simulate.add_argument(
        "--jobs", type=_positive, default=1, metavar="N", help="processes to use (default: 1)"
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")

    new_pack = _command(commands, "new-pack", "copy a game's components, to edit")
    new_pack.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")

    to_paper = _command(commands, "print", "write a page with the rules and the components")
    to_paper.add_argument("file", type=_page, metavar="FILE", help="the HTML file to write")
    to_paper.add_argument("--pack", metavar="DIR", help="a pack's folder or zip")

    about = "say where a finished game was won and lost"
    review = commands.add_parser("review", help=about, description=about, allow_abbrev=False)
    review.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    review.add_argument("--json", action="store_true", help="print one JSON object")

    about = "check a pack, or all built-in data, lessons and puzzles"
    check = commands.add_parser("check", help=about, description=about, allow_abbrev=False)
    check.add_argument(
        "folder", type=Path, nargs="?", metavar="DIR", help="the pack's folder or zip"
    )

    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] not in commands.choices and not words[0].startswith("-"):
        if not (os.path.isfile(words[0]) or words[0].lower().endswith(SUFFIX)):  # noqa: PTH113
            known = listed(commands.choices, "or")
            parser.error(f"{words[0]!r} is no command and no saved game: choose {known}")
        if words[1:]:
            parser.error(f"a saved game is opened alone, without {words[1]!r}")
        return argparse.Namespace(command="open", file=Path(words[0]))

    call = parser.parse_args(words)
    if call.command not in (None, "check", "review"):
        try:
            _settle(call)
        except ValueError as error:
            commands.choices[call.command].error(str(error))
    return call


def _command(commands: _Commands, name: str, about: str) -> argparse.ArgumentParser:
    command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
    command.add_argument("game", metavar="GAME", help=listed(catalogue.GAMES, "or"))
    return command


def _game_command(commands: _Commands, name: str, about: str) -> argparse.ArgumentParser:
    command = _command(commands, name, about)
    command.add_argument("--variant", metavar="V", help="default: the usual one for these seats")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")
    command.add_argument("--pack", metavar="DIR", help="a pack's folder or zip, to play with")
    return command


def _settle(call: argparse.Namespace) -> None:
    spec = call.spec = catalogue.spec(call.game)
    if call.command in ("learn", "new-pack"):
        return
    if call.command == "print":
        call.pack = load_pack(spec, call.pack)
        return
    if call.seats is None:
        fewest = spec.variant(call.variant).players[0] if call.variant else 2
        call.seats = [HUMAN, *["easy"] * (fewest - 1)]
    allowed = ((HUMAN,) if call.command == "play" else ()) + kinds_of_bot(spec)
    for kind in call.seats:
        if kind not in allowed:
            raise ValueError(f"a seat must be {listed(allowed, 'or')}, not {kind!r}")
    if call.variant is None:
        call.variant = spec.usual_variant(len(call.seats), call.seats.count(HUMAN))
    call.pack = load_pack(spec, call.pack)
    spec.setup(call.pack.components, len(call.seats), call.variant)


def _kinds(text: str) -> list[str]:
    return [kind.strip().lower() for kind in text.split(",")]


def _address(text: str) -> object:
    from hivegames.phones import addresses  # Late, for a quicker start.

    try:
        return addresses.parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _page(text: str) -> Path:
    """A browser goes by the name, and a slip must not overwrite a pack or a save."""
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(f"must end in .html, unlike {text!r}")
    return Path(text)


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
