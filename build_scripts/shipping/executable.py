"""Runs PyInstaller, and wraps what it makes in the way that each system expects."""

import gzip
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from build_scripts.shipping.contents import HERE, ICON, LICENCES

_EPOCH = 1_700_000_000  # Any fixed time.
_REPEATABLE = {"PYTHONHASHSEED": "1", "SOURCE_DATE_EPOCH": str(_EPOCH)}


def build(folder: Path) -> list[Path]:
    """Returns the files that it has made, the program first."""
    with tempfile.TemporaryDirectory() as scratch:
        options = [f"--distpath={folder}", f"--workpath={scratch}", "--log-level=WARN", "-y"]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, str(HERE / "hivegames.spec")],
            env=os.environ | _REPEATABLE | {"PYINSTALLER_CONFIG_DIR": scratch},
            check=True,
        )
        licences = Path(shutil.copy(Path(scratch, "hivegames", LICENCES), folder))
    if sys.platform == "win32":
        return [folder / "hivegames.exe"]
    if sys.platform == "darwin":
        archive, app = folder / "hivegames-macos.zip", folder / "Hive Games.app"
        # Unlike zipfile, it keeps the bundle's links.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
        return [archive]
    return [folder / "hivegames", _linux_download(folder, licences)]


def _linux_download(folder: Path, licences: Path) -> Path:
    """An archive keeps the program's right to run, which a browser's download would lose."""
    parts = {
        "hivegames": (folder / "hivegames", 0o755),
        "hivegames.desktop": (HERE / "hivegames.desktop", 0o644),
        "hivegames.xml": (HERE / "hivegames.xml", 0o644),
        "hivegames.png": (ICON, 0o644),
        "install.sh": (HERE / "install.sh", 0o755),
        LICENCES: (licences, 0o644),
    }
    path = folder / "hivegames-linux.tar.gz"
    with (
        gzip.GzipFile(path, "wb", compresslevel=1, mtime=_EPOCH) as packed,
        tarfile.open(fileobj=packed, mode="w") as archive,
    ):
        for name, (source, mode) in parts.items():
            entry = tarfile.TarInfo(f"hivegames/{name}")
            entry.size, entry.mtime = source.stat().st_size, _EPOCH
            entry.mode = mode
            with source.open("rb") as file:
                archive.addfile(entry, file)
    return path
