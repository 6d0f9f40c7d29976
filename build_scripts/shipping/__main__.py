"""Makes the download for this system, or from Linux the one for Windows."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from build_scripts.shipping import executable, wine
from build_scripts.shipping.contents import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument(
        "--into", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    parser.add_argument("--windows", action="store_true", help="build hivegames.exe, under Wine")
    call = parser.parse_args()
    under_wine = call.windows and sys.platform != "win32"
    needed = wine.TOOLS if under_wine else ("objdump", "strip") * (sys.platform == "linux")
    if missing := [tool for tool in needed if not shutil.which(tool)]:
        sys.exit(f"The build needs {' and '.join(missing)}: see docs/building.md.")
    try:
        made = (wine.build if under_wine else executable.build)(call.into.resolve())
    except subprocess.CalledProcessError:
        sys.exit("The build failed; the reason is above.")
    for path in made:
        print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
