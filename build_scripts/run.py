"""Sets up .venv and runs a job in it. Needs only Python 3.11 or later.

usage: python3 build_scripts/run.py JOB [ARGUMENT ...]

  play         open the game; arguments go to `hivegames`
  test         run the tests; arguments go to pytest
  soak         run them with every long run in full
  lint         check style, types and the layers
  build        make the executable, in dist
  trial        build each download, and play every game from it
  monkey       throw random input at each game
  screenshots  make the pictures in docs/pictures
  benchmark    measure the components, the bots or the speed
  train        teach the expert bots from nothing
  puzzles      mine each game's puzzles afresh
"""

# Python 3.6 must get as far as saying that it is too old: hence plain syntax and quoted types.
import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed.txt"
LOG = VENV / "install.log"
PINS = ROOT / "build_scripts/shipping/pins.txt"

PYTHON_M = [str(PYTHON), "-m"]
# A file's tests stay in one process, since they share costly fixtures and caches.
PYTEST = [*PYTHON_M, "pytest", "--numprocesses=auto", "--dist=loadfile"]
DEVELOPER_JOBS = {
    "test": [PYTEST],
    "soak": [PYTEST],
    "lint": [
        [*PYTHON_M, "ruff", "check", "."],
        [*PYTHON_M, "ruff", "format", "--check", "."],
        [*PYTHON_M, "mypy"],
        [str(TOOLS / "lint-imports")],
    ],
    "build": [[*PYTHON_M, "build_scripts.shipping"]],
    "trial": [[*PYTHON_M, "build_scripts.shipping.trials"]],
    "monkey": [[*PYTHON_M, "build_scripts.monkey"]],
    "screenshots": [[*PYTHON_M, "build_scripts.screenshots"]],
    "benchmark": [[*PYTHON_M, "build_scripts.benchmark"]],
    "train": [[*PYTHON_M, "build_scripts.training"]],
    "puzzles": [[*PYTHON_M, "build_scripts.puzzles"]],
}


class SetupFailed(Exception):
    pass


def main(arguments: "list[str]") -> int:
    job, rest = (arguments or ["--help"])[0], arguments[1:]
    if job in ("-h", "--help"):
        print(__doc__)
        return 0
    if job != "play" and job not in DEVELOPER_JOBS:
        return _complain(f"there is no job {job!r}: choose play, {', '.join(DEVELOPER_JOBS)}", 2)
    if job == "lint" and rest:
        return _complain("lint takes no arguments", 2)
    try:
        _set_up(developer=job != "play")
    except SetupFailed as problem:
        return _complain(str(problem), 1)
    except OSError as error:
        return _complain(f"cannot set up {VENV} ({error})", 1)
    if job == "play":
        # In the caller's folder, so that a relative --pack is found.
        return _run([str(PYTHON), str(ROOT / "main.py"), *rest], Path.cwd())
    if job == "soak":
        os.environ["HIVEGAMES_SOAK"] = "1"
    # Every check runs, so that one pass shows all the faults.
    codes = [_run([*command, *rest], ROOT) for command in DEVELOPER_JOBS[job]]
    return next(filter(None, codes), 0)


def _set_up(developer: bool) -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*v) for v in (OLDEST_PYTHON, sys.version_info))
        raise SetupFailed(f"Hive Games needs Python {needed} or later, and this is {found}")
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()).hexdigest()
    target = ".[dev]" if developer else "."
    stamp = STAMP.read_text() if STAMP.is_file() and PYTHON.exists() else None
    if stamp in (f"{digest} {target}", f"{digest} .[dev]"):
        return
    print(f"Setting up {VENV}, which may take a minute...", file=sys.stderr)
    if not (PYTHON.exists() and any(TOOLS.glob("pip*"))):
        _make_venv()
    STAMP.unlink(missing_ok=True)
    pinned = ["--constraint", str(PINS)] * developer  # Only a developer builds an executable.
    _logged([*PYTHON_M, "pip", "install", *pinned, "--editable", target], "the install failed")
    STAMP.write_text(f"{digest} {target}")


def _make_venv() -> None:
    if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
        raise SetupFailed(
            "this Python has no working venv module; on Debian or Ubuntu, install python3-venv"
        )
    for link in TOOLS.glob("python*"):
        link.unlink()  # They may lead to a Python that has since been removed.
    VENV.mkdir(exist_ok=True)
    _logged([sys.executable, "-m", "venv", str(VENV)], "making the virtual environment failed")


def _logged(command: "list[str]", failure: str) -> None:
    with LOG.open("wb") as log:
        code = subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    if code:
        raise SetupFailed(f"{failure}; the reason is in {LOG}")


def _run(command: "list[str]", folder: Path) -> int:
    quiet = dict(os.environ, PYGAME_HIDE_SUPPORT_PROMPT="1")
    with subprocess.Popen(command, cwd=folder, env=quiet) as child:
        # Ctrl+C reaches the child too, which is left to finish in its own way.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        code = child.wait()
    signal.signal(signal.SIGINT, before)
    return code if code >= 0 else 128 - code


def _complain(problem: str, code: int) -> int:
    print(f"run.py: {problem}", file=sys.stderr)
    return code


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
