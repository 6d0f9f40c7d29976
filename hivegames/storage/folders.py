"""Where the program's own files and the user's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or an executable keeps them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = _ROOT / "data"
SPRITES = _ROOT / "sprites"
LICENCES = DATA / "THIRD-PARTY-LICENCES.txt"  # Only an executable has it.


def home() -> Path:
    """The user's folder for this program. It may not exist yet."""
    if chosen := os.environ.get("HIVEGAMES_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Only the window needs it, so `import hivegames` need not wait for it.

    return platformdirs.user_data_path("hivegames", appauthor=False)


def saves() -> Path:
    return home() / "saves"
