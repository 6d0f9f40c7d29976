"""The commands that open the window."""

import argparse
import os


def open_window(call: argparse.Namespace) -> str | None:
    """Runs the program until it is closed. Returns the reason if it cannot open."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from hivegames.scenes.launch import go_to_table, open_title
    from hivegames.ui.window import NoDisplay

    try:
        app = open_title()
    except NoDisplay as error:
        return f"there is no display to open a window on ({error})"
    try:
        if call.command == "play":
            go_to_table(app, call.pack, call.variant, call.seats, call.seed)
        app.run()
    finally:
        app.close()
    return None
