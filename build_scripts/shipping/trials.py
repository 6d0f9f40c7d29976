"""Builds each kind of download, and plays every game from it."""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

from build_scripts.arguments import add_names
from build_scripts.screen import virtual_screen
from build_scripts.shipping import executable, wine
from build_scripts.shipping.contents import ROOT
from build_scripts.shipping.trial import Failure, Start, Trial

MOST_BYTES = 30_000_000


def unpacked(download: Path, folder: Path) -> Start:
    with tarfile.open(download) as archive:
        archive.extractall(folder, filter="data")
    return Start([str(_small(folder / "hivegames/hivegames"))])


def _linux(folder: Path) -> Start:
    return unpacked(executable.build(ROOT / "dist")[1], folder)


def _windows(folder: Path) -> Start:
    """In a Wine of its own, which has never seen a Python."""
    program = shutil.copy(_small(wine.build(ROOT / "dist")[0]), folder)
    home, temporary = (wine.windows_path(folder / part) for part in ("home", "temporary"))
    variables = wine.variables(folder / "prefix") | {"HIVEGAMES_HOME": home, "LANG": "C.UTF-8"}
    for command in (["wineboot", "--init"], ["wineserver", "--wait"]):
        subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
    wine.add_missing_library(folder / "prefix")
    # `start` gives it no console and no streams, as a double click does.
    clicked = ["wine", "start", "/wait", "/unix", str(program)]
    return Start(["wine", str(program)], clicked, variables | {"TMP": temporary})


def _wheel(folder: Path) -> Start:
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--wheel-dir", folder, ROOT], check=True)
    return _installed(str(next(folder.glob("*.whl"))), folder)


def _git(folder: Path) -> Start:
    """It installs the last commit."""
    return _installed(f"git+{ROOT.as_uri()}", folder)


def _installed(source: str, folder: Path) -> Start:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", source], check=True)
    return Start([str(folder / "venv/bin/hivegames")])


def _small(program: Path) -> Path:
    if (size := program.stat().st_size) >= MOST_BYTES:
        raise Failure(f"{program.name} is {size / 1e6:.1f} MB")
    return program


def tried(start: Start, folder: Path) -> Iterator[str]:
    with virtual_screen() as screen:
        trial = Trial(screen, folder, start)
        yield from trial.play()
        yield from trial.type_commands()


def main() -> None:
    kinds = {"linux": _linux, "windows": _windows, "wheel": _wheel, "git": _git}
    parser = argparse.ArgumentParser(prog="run.py trial", description=__doc__)
    add_names(parser, kinds, "KIND")
    chosen = parser.parse_args().names
    tools = ["Xvfb", "xdotool", "objdump", *(*wine.TOOLS, wine.LINKER) * ("windows" in chosen)]
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"The trial needs {' and '.join(missing)}: see docs/building.md.")
    for kind in chosen:
        folder = Path(tempfile.mkdtemp(prefix="trial-"))
        try:
            for seen in tried(kinds[kind](folder), folder):
                print(f"{kind}: {seen}", flush=True)
        except (Failure, subprocess.CalledProcessError) as failure:
            sys.exit(f"{kind}: FAILED: {failure}")
        shutil.rmtree(folder)


if __name__ == "__main__":
    main()
