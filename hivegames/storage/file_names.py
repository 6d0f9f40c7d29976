"""Names for files, which must suit every system, since people pass their saves on."""

import re
import unicodedata

_DEVICE = re.compile(r"(?i)CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]")
_MOST_BYTES = 220  # Disks allow 255, and the name of a file's draft is longer than its own.


def fault_in(name: str) -> str | None:
    """Why this name, with a suffix still to come, will not do."""
    if not name or name[0] == "." or re.search(r'[\\/:*?"<>|\x00-\x1f\ud800-\udfff]', name):
        return 'A file needs a name, with no dot at its start and none of \\ / : * ? " < > |'
    if name[-1] == ".":
        return "Windows does not allow a name that ends in a dot."
    if _DEVICE.fullmatch(first := name.partition(".")[0].rstrip()):
        return f"Windows keeps the name {first.upper()} for a device, so no file can have it."
    if len(name.encode()) > _MOST_BYTES:
        return "That name is too long for a disk. Shorten it."
    return None


def readable(name: str) -> str:
    """For the screen: every kind of space is a plain one, and what has no shape is left out."""
    spaced = re.sub(r"\s", " ", name)
    return "".join(one for one in spaced if unicodedata.category(one) not in ("Cc", "Cf", "Cs"))
