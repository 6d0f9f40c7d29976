"""A game's rulebook, as read from data/<game>/rulebook.yaml."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hivegames.core.spec import AnyRulesSpec
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.sentences import Filler
from hivegames.teaching.teacher import AnyTeacher


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    """A picture of a real position."""

    caption: str
    table: TableSetup = TableSetup()
    move: str | None = None  # A move that is being tried there, which the rules judge.
    verdict: Literal["right", "wrong"] | None = None
    refused: str | None = None  # The rule that a wrong move breaks.
    # The parts of the real table to picture, side by side. Each is the ids of what it takes in.
    parts: tuple[tuple[str, ...], ...] = ()
    ring: tuple[str, ...] = ()  # Places in those parts to point out.
    show: dict[str, Any] = {}  # With no `parts`, the game's `draw_figure` draws, and reads this.
    share: float = 1  # Of the page's width, against the other figures'.

    def __post_init__(self) -> None:
        if (self.verdict and not self.move) or bool(self.refused) != (self.verdict == "wrong"):
            raise ValueError("a verdict needs a `move`, and a wrong one the rule that is `refused`")


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: tuple[str, ...]
    rules: tuple[str, ...] = ()  # The ids of the rules that lead here.
    ours: str = ""  # What on this page is this project's ruling, not the designer's.
    figures: tuple[Figure, ...] = ()


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    sprite: str


class Summary(Struct, frozen=True, forbid_unknown_fields=True):
    """A whole turn on one page."""

    goal: str
    points: tuple[Point, ...]  # At most nine.
    end: str
    variants: tuple[str, ...] = ()  # With none, it is for every variant that has no other.


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    pages: tuple[Page, ...]
    summaries: tuple[Summary, ...]

    def summary(self, variant: str | None) -> Summary:
        return next((s for s in self.summaries if variant in s.variants), self.summaries[0])


def credit(spec: AnyRulesSpec) -> str:
    return (
        f"{spec.title} was designed by {spec.info.designer}. This edition is unofficial: "
        "its words, art and components are our own."
    )


def load_rulebook(pack: Pack, teacher: AnyTeacher, with_common: bool = True) -> Rulebook:
    """The game's own pages, and then those that all games share, which are about the screen."""
    path, shared = folders.DATA / pack.spec.name / "rulebook.yaml", folders.DATA / "table.yaml"
    book, fill = convert(path, read_yaml(path), Rulebook), Filler(pack.components, teacher)
    own = {rule for page in book.pages for rule in page.rules}
    common = [
        replace(page, rules=tuple(rule for rule in page.rules if rule not in own))
        for page in convert(shared, read_yaml(shared), tuple[Page, ...])
    ]
    pages = [
        replace(page, text=tuple(map(fill, page.text)), ours=fill(page.ours))
        for page in (*book.pages, *common * with_common)
    ]
    summaries = [
        replace(
            summary,
            goal=fill(summary.goal),
            points=tuple(replace(point, text=fill(point.text)) for point in summary.points),
            end=fill(summary.end),
        )
        for summary in book.summaries
    ]
    return Rulebook(tuple(pages), tuple(summaries))
