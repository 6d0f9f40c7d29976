"""Starts Hive Games."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # First, so that a packaged bot worker opens no window.
    from hivegames.cli import main

    sys.exit(main())
