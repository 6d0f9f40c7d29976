"""The licences of all that an executable carries, as one text.

pygame-ce's wheels leave out those of the libraries inside them, so `licences/` keeps copies.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

from build_scripts.shipping.contents import HERE, ROOT
from hivegames.core.version import VERSION

UNKNOWN = "No licence is on file for"
_PACKAGES = (
    *("PyYAML", "msgspec", "platformdirs", "tqdm", "charset-normalizer", "filelock"),
    *("websockets", "segno", "ifaddr"),
    *("typing_extensions", "colorama", "resvg_py", "ruamel.yaml"),
)
_COMPILED_IN = {"sdl_gfx", "resvg", "expat"}
_UNDER_LGPL = ("asound", "fluidsynth", "mpg123", "sndfile")
# Libraries whose licence is filed under another name.
_FILED_AS = {
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
    **dict.fromkeys(("sharpyuv", "webpdemux"), "webp"),
    **dict.fromkeys(("brotlicommon", "brotlidec"), "brotli"),
    **{"z": "zlib", "zlib1": "zlib", "png16": "png", "porttime": "portmidi"},
}
_PREFACE = f"""Hive Games {VERSION} carries the work of others, under the licences below.

pygame-ce, and some libraries inside it, are under the GNU LGPL. They are unchanged, and their
source is published by their makers. To use other versions of them, run Hive Games from its source.
Portions of this software are copyright The FreeType Project. It is based in part on the work of
the Independent JPEG Group. On Windows it carries Microsoft's redistributable C runtime.
"""


def gathered(binaries: Iterable[str]) -> str:
    parts = (
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in _all(binaries)
    )
    return "\n".join([_PREFACE, *parts])


def _all(binaries: Iterable[str]) -> Iterator[tuple[str, str]]:
    for font in sorted((ROOT / "data/fonts").glob("*-OFL.txt")):
        yield f"The font {font.name.removesuffix('-OFL.txt')}", _read(font)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(path for home in homes for path in sorted(home.glob("LICENSE*.txt")))
    yield f"Python {sys.version.split()[0]}", _read(python)
    for package in (*_PACKAGES, "pyinstaller"):
        for found in metadata.distributions(name=package):
            yield f"{found.name} {found.version}", _licence_of(found, "LICEN|COPYING")
            break
    libraries = {name for binary in binaries if (name := _library(binary))}
    pygame = metadata.distribution("pygame-ce")
    lesser = [f"pygame-ce {pygame.version}", *sorted(libraries.intersection(_UNDER_LGPL))]
    yield ", ".join(lesser), _licence_of(pygame, "LGPL")
    for name in sorted(libraries.difference(_UNDER_LGPL) | _COMPILED_IN):
        if (path := HERE / "licences" / f"{name}.txt").exists():
            yield name, _read(path)
        else:
            print(f"{UNKNOWN} {name}: add it to {path.parent}", file=sys.stderr)


def _library(binary: str) -> str | None:
    """None for an extension module, and for Python's own runtime."""
    file = PurePath(binary).name.lower()
    if re.search(r"\.cpython-|\.abi3\.|\.pyd$|^(lib)?python|^vcruntime|^msvcp", file):
        return None
    name = re.split(r"[-.]", file.removeprefix("lib"))[0]
    return _FILED_AS.get(name, name)


def _licence_of(package: metadata.Distribution, pattern: str) -> str:
    files = (file for file in package.files or () if re.match(pattern, file.name))
    return "\n".join(_read(Path(str(file.locate()))) for file in files)


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace").replace("\f", "")
