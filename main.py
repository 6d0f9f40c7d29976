"""Starts Hive Games."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # First, so that a packaged bot worker opens no window.
    from hivegames.cli import main

    sys.exit(main())
