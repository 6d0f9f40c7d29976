"""A Windows Python under Wine, to build and try the Windows executable from Linux."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from build_scripts.screen import virtual_screen
from build_scripts.shipping.contents import PINS, ROOT

TOOLS = ("wine", "micromamba", "Xvfb")
LINKER = "x86_64-w64-mingw32-ld"
FOLDER = ROOT / "build/windows"
_PYTHON = FOLDER / "python"
# pip picks dependencies for the system that it runs on, so Windows's own are named here.
_BUILDING = ("pyinstaller>=6", "pefile", "pywin32-ctypes", "colorama")


def variables(prefix: Path) -> dict[str, str]:
    """Wine asks for neither .NET nor a browser, and adds nothing to the desktop's menus."""
    unwanted = "mscoree,mshtml,winemenubuilder.exe="
    return {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": unwanted}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def add_missing_library(prefix: Path) -> None:
    """resvg takes random bytes from a library that Windows has, and that Wine 8 lacks."""
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        exports = prefix / "exports.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run([LINKER, "--shared", "--entry=0", "-o", library, exports], check=True)


def build(folder: Path) -> list[Path]:
    _install_python()
    with virtual_screen() as screen:
        search = ";".join(map(windows_path, (_PYTHON, _PYTHON / "Library/bin")))
        environment = os.environ | variables(FOLDER / "prefix")
        environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment |= {"DISPLAY": screen.display, "WINEPATH": search}
        command = [_PYTHON / "python.exe", "-m", "build_scripts.shipping", "--into"]
        try:
            # Wine cannot lend a Windows program a terminal or a file, but it can lend a pipe.
            done = subprocess.run(
                ["wine", *map(str, command), windows_path(folder)],
                cwd=ROOT,
                env=environment,
                input=b"",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        finally:
            subprocess.run(["wineserver", "--wait"], env=environment)
    for line in done.stdout.decode(errors="replace").splitlines():
        if not line.endswith(" MB"):  # The caller gives the size.
            print(line, file=sys.stderr)
    done.check_returncode()
    return [folder / "hivegames.exe"]


def _install_python() -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    stamp = FOLDER / "installed.txt"
    digest = hashlib.sha256(project + PINS.read_bytes()).hexdigest()
    if stamp.is_file() and stamp.read_text() == digest:
        return
    shutil.rmtree(_PYTHON, ignore_errors=True)
    conda = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(_PYTHON)]
    subprocess.run([*create, *conda, "python=3.11"], check=True)
    needs = [*tomllib.loads(project.decode())["project"]["dependencies"], *_BUILDING]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    target = ["--target", str(_PYTHON / "Lib/site-packages"), "--upgrade"]
    system = ["--platform", "win_amd64", "--python-version", "3.11"]
    subprocess.run([*pip, *target, *system, "--constraint", PINS, *needs], check=True)
    stamp.write_text(digest)
