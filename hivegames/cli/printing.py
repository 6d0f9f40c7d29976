"""`hivegames print`. It needs no display."""

import argparse
import os


def print_game(call: argparse.Namespace) -> str:
    """Returns what to say. Raises FileProblem."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from hivegames.scenes.printing.page import Printout
    from hivegames.scenes.setup.checking import check_pictures
    from hivegames.ui.render import fonts

    check_pictures(call.pack)
    pygame.display.set_mode((1, 1))  # Pictures take their format from it.
    pygame.font.init()
    try:
        for _ in Printout(call.pack).write(call.file):
            pass
    finally:
        fonts.forget()
        pygame.quit()
    return f"Wrote {call.file}. Open it in a browser, and print from there."
