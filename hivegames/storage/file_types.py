"""Has Windows open saves and packs with this executable, for this user alone.

On Linux `install.sh` does that, and on macOS the app's own description.
"""

import contextlib
import sys

CAN_CLAIM = sys.platform == "win32" and getattr(sys, "frozen", False)
_CLASSES = r"Software\Classes"
_TYPES = {
    ".hivesave": ("HiveGames.Save", "Hive Games saved game"),
    ".hivepack": ("HiveGames.Pack", "Hive Games pack"),
}


def _entries() -> dict[str, str]:
    """A key comes before those inside it."""
    entries: dict[str, str] = {}
    for suffix, (kind, name) in _TYPES.items():
        entries |= {
            suffix: kind,
            kind: name,
            rf"{kind}\DefaultIcon": f"{sys.executable},0",
            rf"{kind}\shell": "open",
            rf"{kind}\shell\open": "",
            rf"{kind}\shell\open\command": f'"{sys.executable}" "%1"',
        }
    return {rf"{_CLASSES}\{key}": value for key, value in entries.items()}


def are_claimed() -> bool:
    """False too once the executable has been moved."""
    if sys.platform != "win32":
        return False
    import winreg

    with contextlib.suppress(OSError):
        user = winreg.HKEY_CURRENT_USER
        return all(winreg.QueryValue(user, key) == value for key, value in _entries().items())
    return False


def claim(wanted: bool) -> None:
    """Or gives them up. Raises OSError."""
    if sys.platform != "win32":
        return
    import ctypes
    import winreg

    if wanted:
        for key, value in _entries().items():
            winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)
    else:
        for key in reversed(_entries()):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
    associations_changed = 0x08000000
    ctypes.windll.shell32.SHChangeNotify(associations_changed, 0, None, None)
