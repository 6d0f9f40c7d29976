from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

MOST_FAULTS = 1000  # More than every edge of every tile.


class FileProblem(Exception):
    """A file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self._message = f"{path}: {cause}"

    def __str__(self) -> str:
        return self._message


class Fault(NamedTuple):
    line: int  # From 1, or 0 for the file as a whole.
    field: str
    what: str
    remedy: str

    @property
    def told(self) -> str:
        """Without its place."""
        return f"{self.what}. {self.remedy}{'' if self.remedy.endswith('?') else '.'}"


class PackProblem(FileProblem):
    """The first faults of a pack, each on a line: `FILE:LINE: FIELD: what is wrong. Remedy.`"""

    def __init__(self, path: Path, faults: Sequence[Fault]) -> None:
        super().__init__(path, "")
        self.args = (path, faults)  # So that it survives a trip from another process.
        self.path = path
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.line)[:MOST_FAULTS]
        self._message = "\n".join(
            f"{path}:{f.line}: {f.field}: {f.told}" if f.line else f"{path}: {f.told}"
            for f in self.faults
        )

    @classmethod
    def whole(cls, path: Path, what: str, remedy: str) -> Self:
        """A fault that is on no one line."""
        return cls(path, [Fault(0, "", what, remedy)])

    @classmethod
    def unreadable(cls, path: Path, error: OSError) -> Self:
        return cls.whole(path, f"cannot be read ({error.strerror})", "See that you may open it")
