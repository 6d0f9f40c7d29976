"""The commands that open the window."""

import argparse
from typing import TYPE_CHECKING

from hivegames import catalogue
from hivegames.cli import console
from hivegames.storage.packs.finding import looks_like_a_pack
from hivegames.storage.saves.library import open_save

if TYPE_CHECKING:
    from hivegames.phones.addresses import Address
    from hivegames.scenes.app import App


def open_window(call: argparse.Namespace) -> str | None:
    """Runs the program until it is closed. Returns the reason if it cannot open."""
    from hivegames.scenes import navigation
    from hivegames.scenes.crash_recovery import run_carefully
    from hivegames.scenes.launch import go_to_table, open_title
    from hivegames.ui.render.window import NoDisplay

    # First, so that a bad file is told in the terminal, with its exit code.
    is_pack = call.command == "open" and looks_like_a_pack(call.file)
    in_terminal = call.command == "open" and not is_pack and not console.unheard()
    if call.command == "play":
        from hivegames.scenes.setup.checking import check_pictures

        check_pictures(call.pack)
    opened = open_save(call.file, catalogue.spec) if in_terminal else None
    try:
        app = open_title()
    except NoDisplay as error:
        return f"there is no display to open a window on ({error})"
    try:
        if call.command == "play":
            go_to_table(
                app, call.pack, call.variant, call.seats, call.seed, call.phones is not False
            )
            if call.phones is not False and (why_not := _serve_phones(app, call.phones)):
                return why_not
        elif call.command == "learn":
            navigation.lessons(app, call.game)
        elif opened:
            from hivegames.scenes.saved.opening import sit_down

            sit_down(app, call.file, *opened)
        elif call.command == "open":
            app.on_drop(call.file)
        run_carefully(app)
    finally:
        app.close()
    return None


def _serve_phones(app: "App", address: "Address | None") -> str | None:
    from hivegames.scenes.phones.opening import listen, use_phones

    try:
        print(listen(app, address).group.link, flush=True)
    except ValueError as error:
        return str(error)
    use_phones(app)
    return None
