"""Where the baked files go."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SPRITES = ROOT / "sprites"
DATA = ROOT / "data"


def output(path: Path) -> Path:
    """Makes room for a file that is about to be written, and names it on the terminal."""
    path.parent.mkdir(parents=True, exist_ok=True)
    print(path.relative_to(ROOT).as_posix())
    return path
