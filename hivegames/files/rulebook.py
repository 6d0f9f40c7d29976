"""A game's rulebook, as read from its rulebook.yaml."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hivegames.files import folders
from hivegames.files.packs import Pack
from hivegames.files.yaml_file import convert, read_yaml


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    caption: str
    position: dict[str, Any]  # Read by the game's own table.
    verdict: Literal["right", "wrong"] | None = None
    wide: bool = False  # It takes the page's whole width.


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: tuple[str, ...]
    rules: tuple[str, ...] = ()  # The ids of the rules that lead here.
    ours: str = ""  # What on this page is this project's ruling, not the designer's.
    figures: tuple[Figure, ...] = ()


def load_rulebook(pack: Pack) -> list[Page]:
    """In a page's sentences, `{box.points.core}` stands for that number in the components."""
    path = folders.DATA / pack.box.name / "rulebook.yaml"

    def fill(text: str) -> str:
        return text.format(box=pack.components).replace(" -", " −")

    return [
        replace(page, text=tuple(map(fill, page.text)), ours=fill(page.ours))
        for page in convert(path, read_yaml(path), list[Page])
    ]
