from pathlib import Path


class FileProblem(Exception):
    """A file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self._message = f"{path}: {cause}"

    def __str__(self) -> str:
        return self._message
