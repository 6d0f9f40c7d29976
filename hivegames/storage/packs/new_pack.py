"""Starts a pack, as a copy of a game's built-in components."""

import contextlib
import errno
import os
from pathlib import Path

from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import atomic, folders
from hivegames.storage.packs.finding import COMPONENTS_FILE, FILE_NAMES
from hivegames.storage.problem import FileProblem

_HEADER = """\
# Your own components for {title}. They start as a copy of the built-in ones.
#
# 1. Open this pack in Hive Games: "Your own components", at the foot of the title.
# 2. Change what you like below, in a plain text editor, and save. Indent with spaces, not tabs.
#    Put a name in "quotes" if it has a colon, a comma or a # in it. Text after a # is a comment.
# 3. The window follows each save, and shows any fault beside its component.
#
# For a picture of your own, press Picture beside its component in that window. Or put an SVG,
# PNG or JPEG file in this folder, and name it after `sprite:`.

"""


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
