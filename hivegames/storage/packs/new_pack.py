"""Starts a pack, as a copy of a game's built-in components."""

import contextlib
import errno
import itertools
import os
from pathlib import Path

from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import atomic, folders
from hivegames.storage.packs.pack import COMPONENTS_FILE, FILE_NAMES
from hivegames.storage.problem import FileProblem

_HEADER = """\
# Your own components for {title}. They start as a copy of the built-in ones.
#
# 1. Change what you like below, in any text editor, and save. Indent with spaces, not tabs.
#    Put a name in "quotes" if it has a colon, a comma or a # in it.
# 2. Check it: `hivegames check FOLDER` gives the line and the remedy for each fault.
# 3. Play it: drop this folder on the window, or pick it under Components in the setup.
#    It is read again at every Start.
#
# For pictures of your own, put SVG or PNG files in this folder and name them after `sprite:`.
# Every field and limit is in docs/components.md. Text after a # is a comment.

"""


def user_packs() -> Path:
    return folders.home() / "packs"


def write_pack(spec: AnyRulesSpec, folder: Path) -> Path:
    """Returns the file to edit. Raises FileProblem, and never overwrites."""
    built_in = (folders.DATA / spec.name / COMPONENTS_FILE).read_text(encoding="utf-8")
    path = folder / COMPONENTS_FILE
    text = (_HEADER.format(title=spec.title) + built_in).replace("\n", os.linesep)
    new_folders = [one for one in (folder, *folder.parents) if not os.path.lexists(one)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for there in (one for one in folder.iterdir() if one.name.lower() in FILE_NAMES):
            raise FileProblem(there, "is already there, and was left alone. Name another folder.")
        atomic.create(path, text.encode())
    except OSError as error:
        for made in new_folders:
            with contextlib.suppress(OSError):
                made.rmdir()
        remedy = "Make room on the disk" if error.errno == errno.ENOSPC else "Name another folder"
        raise FileProblem(folder, f"cannot be written ({error.strerror}). {remedy}.") from None
    return path


def write_user_pack(spec: AnyRulesSpec) -> Path:
    """As `write_pack`, in a new folder among the user's packs."""
    names = (f"my-{spec.name}" + f"-{number}" * (number > 1) for number in itertools.count(1))
    taken = {folder.name.lower() for folder in folders_of_user()}
    return write_pack(spec, user_packs() / next(name for name in names if name not in taken))


def folders_of_user() -> list[Path]:
    try:
        return sorted(user_packs().iterdir())
    except OSError:
        return []
