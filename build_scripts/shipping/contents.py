"""What goes into an executable."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Any

from hivegames import catalogue
from hivegames.core.version import VERSION
from hivegames.storage import folders

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ICON = ROOT / "sprites/title/icon.png"
PINS = HERE / "pins.txt"
BUNDLE = "games.hive.HiveGames"
LICENCES = folders.LICENCES.name
FOLDERS = [(str(ROOT / part), f"hivegames/{part}") for part in ("data", "sprites")]

# The catalogue imports these by name, where PyInstaller cannot see it.
LATE_IMPORTS = [f"hivegames.games.{game}.spec" for game in catalogue.GAMES]
# PyInstaller finds these behind optional imports. Each would bring megabytes that never run.
UNUSED_MODULES = [
    *("numpy", "setuptools", "pkg_resources", "rich", "tkinter"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_decimal", "readline"),
    *("pydoc", "unittest", "xmlrpc", "_uuid"),
]
# Windows 10 has its own C runtime. A Linux desktop has its own C++ and X11 libraries, and its
# graphics drivers need those and no older ones. We draw no text in pygame's font.
_NOT_NEEDED = re.compile(r"api-ms-win-|ucrtbase|libstdc\+\+|libgcc_s|libX|libxcb|freesansbold")


def is_needed(name: str) -> bool:
    return not _NOT_NEEDED.match(PurePath(name).name)


def glibc_needed(libraries: Iterable[str]) -> str:
    listing = subprocess.run(["objdump", "-p", *libraries], capture_output=True, text=True).stdout
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", listing)
    return ".".join(max(versions, key=lambda parts: tuple(map(int, parts))))


def info_plist() -> dict[str, Any]:
    """For macOS. SDL hands over a double-clicked file as if it had been dropped on the window."""
    kinds = (
        ("save", "Hive Games saved game", "hivesave", "public.data"),
        ("pack", "Hive Games pack", "hivepack", "public.archive"),
    )
    return {
        "NSPrincipalClass": "NSApplication",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can hold their players' cards.",
        "LSApplicationCategoryType": "public.app-category.board-games",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{BUNDLE}.{kind}"],
            }
            for kind, name, _, _ in kinds
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{BUNDLE}.{kind}",
                "UTTypeDescription": name,
                "UTTypeConformsTo": [parent],
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for kind, name, suffix, parent in kinds
        ],
    }


def version_resource() -> Any:
    """What Windows shows in the file's properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "ProductName": "Hive Games",
        "FileDescription": "Hive Games",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": "hivegames.exe",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*one) for one in strings.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), translation]
    )
