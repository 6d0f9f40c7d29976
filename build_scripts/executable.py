"""Packs the program into one file, with PyInstaller."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hivegames import catalogue

ROOT = Path(__file__).resolve().parent.parent

# PyInstaller finds these behind optional imports. Each would bring megabytes that never run.
_UNUSED = (
    *("numpy", "setuptools", "pkg_resources", "rich", "tkinter"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_decimal", "readline"),
    *("asyncio", "pydoc", "unittest", "xml", "xmlrpc", "pyexpat"),
)


def build(folder: Path) -> Path:
    # The catalogue imports these by name, where PyInstaller cannot see it.
    parts = (".box", ".table", ".teaching")
    lazy = [f"hivegames.games.{game}{part}" for game in catalogue.GAMES for part in parts]
    with tempfile.TemporaryDirectory() as scratch:
        options = [
            *("--name=hivegames", "--onefile", "--noconfirm", "--noupx", "--log-level=WARN"),
            *(f"--distpath={folder}", f"--workpath={scratch}", f"--specpath={scratch}"),
            *(f"--add-data={ROOT / part}:hivegames/{part}" for part in ("data", "sprites")),
            *(f"--hidden-import={module}" for module in lazy),
            *(f"--exclude-module={module}" for module in _UNUSED),
            *(["--strip"] if sys.platform == "linux" else []),
        ]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "main.py")],
            env=os.environ | {"PYINSTALLER_CONFIG_DIR": scratch},
            check=True,
        )
    return folder / ("hivegames.exe" if os.name == "nt" else "hivegames")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument(
        "--into", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    folder = parser.parse_args().into.resolve()
    if sys.platform == "linux" and not all(map(shutil.which, ("objdump", "strip"))):
        sys.exit("The build needs objdump and strip: install binutils.")
    try:
        built = build(folder)
    except subprocess.CalledProcessError:
        sys.exit("The build failed; PyInstaller's reason is above.")
    print(f"{built}: {built.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
