"""Writes the page. All of its words go through `_tag`, which escapes them."""

import functools
import html
import itertools
import string
from collections.abc import Callable, Iterator
from pathlib import Path

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.sentence import worded
from hivegames.core.text.words import capital, listed
from hivegames.scenes.gallery.contents import components_of
from hivegames.scenes.printing.photographer import Photographer, as_address
from hivegames.scenes.rulebook import figures
from hivegames.storage import atomic, folders
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.writing import reason
from hivegames.teaching.pictured import picture_somehow
from hivegames.teaching.rulebook import Page, Summary, credit, load_rulebook
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component
from hivegames.ui.input.controls import MOUSE
from hivegames.ui.render import theme

_ROW, _FIGURE, _LONE_FIGURE = 850, 300, 560  # Units, as the rulebook's own page has them.


class _Markup(str):
    """It is HTML already."""


def _tag(name: str, *inside: str, **attributes: str) -> _Markup:
    given = "".join(f' {key.rstrip("_")}="{html.escape(v)}"' for key, v in attributes.items())
    parts = (p if isinstance(p, _Markup) else html.escape(worded(p, MOUSE)) for p in inside)
    return _Markup(f"<{name}{given}>{''.join(parts)}" + f"</{name}>\n" * (name != "img"))


class Printout:
    """It takes seconds, so it is made a part at a time."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._teacher = pack, catalogue.teacher(pack.spec.name)
        self._camera = Photographer()
        book = load_rulebook(pack, self._teacher, with_common=False)
        self._with_own_aid = {name for one in book.summaries for name in one.variants}
        self._jobs: list[Callable[[], _Markup]] = [
            *(functools.partial(self._aid, summary) for summary in book.summaries),
            functools.partial(_tag, "h1", f"How to play {pack.spec.title}", class_="part"),
            *(functools.partial(self._rules, page) for page in book.pages),
            functools.partial(_tag, "h1", "The components", class_="part"),
        ]
        for group, same in itertools.groupby(components_of(pack), lambda one: one.group):
            self._jobs.append(functools.partial(_tag, "h2", group))
            members = [*same]
            rows = (members[start : start + 2] for start in range(0, len(members), 2))
            self._jobs += (functools.partial(self._components, row) for row in rows)

    def write(self, path: Path) -> Iterator[float]:
        """Yields the share that is done. Raises FileProblem."""
        parts = []
        for job in self._jobs:
            parts.append(job())
            yield len(parts) / len(self._jobs)
        spec, fonts = self._pack.spec, folders.DATA / "fonts"
        text = string.Template((folders.DATA / "print.html").read_text("utf-8")).substitute(
            title=html.escape(spec.title),
            body="".join([*parts, _tag("footer", credit(spec))]),
            **{
                name: as_address("font/ttf", (fonts / f"{face}.ttf").read_bytes())
                for name, face in (("display", theme.DISPLAY), ("plain", theme.PLAIN))
            },
        )
        try:
            atomic.write(path, text.encode(errors="replace"))
        except (OSError, ValueError) as error:
            raise FileProblem(path, f"cannot be written ({reason(error)})") from None

    def _image(self, width: float, height: float, draw: Callable[..., object], alt: str) -> _Markup:
        return _tag("img", src=self._camera.picture(width, height, draw), alt=alt)

    def _aid(self, summary: Summary) -> _Markup:
        def draw(sprite: str, canvas: Canvas, rect: FRect) -> None:
            canvas.sprite(own.get(sprite) or sprite, rect.center, rect.width)

        pack, spec = self._pack, self._pack.spec
        own = replaced_sprites(pack)
        others = self._with_own_aid
        ways = [v.title for v in spec.variants if v.name in (summary.variants or {v.name} - others)]
        about = [listed(ways)] * bool(others)
        about += [f"with {shelf.name_of(pack.folder)}"] * (pack.folder != folders.DATA / spec.name)
        points = (
            _tag(
                "li",
                self._image(110, 110, functools.partial(draw, point.sprite), ""),
                _tag("div", _tag("h3", point.title), _tag("p", point.text)),
            )
            for point in summary.points
        )
        return _tag(
            "section",
            _tag("h1", f"{spec.title} at a glance", _tag("small", capital(", ".join(about)))),
            _tag("p", summary.goal, class_="lead"),
            _tag("ul", *points, class_="many" if len(summary.points) > 6 else "few"),
            _tag("p", summary.end, class_="lead"),
            class_="aid",
        )

    def _rules(self, page: Page) -> _Markup:
        shown, shares = [], sum(figure.share for figure in page.figures)
        for figure in page.figures:
            pictured = picture_somehow(figure, self._pack, self._teacher)
            width, height = _ROW * figure.share / shares, _FIGURE if page.text else _LONE_FIGURE
            draw = functools.partial(figures.draw, pictured=pictured)
            caption = _tag("figcaption", figures.caption(pictured, self._pack))
            image = self._image(width, height, draw, "")
            shown.append(_tag("figure", image, caption, style=f"flex: {figure.share}"))
        ours = [_tag("p", _tag("b", "Our ruling"), capital(page.ours), class_="ours")]
        return _tag(
            "section",
            _tag("h2", page.title),
            *(_tag("p", paragraph) for paragraph in page.text),
            *ours * bool(page.ours),
            _tag("div", *shown, class_="figures"),
            class_="rule",
        )

    def _components(self, row: list[Component]) -> _Markup:
        cards = (
            _tag(
                "article",
                self._image(190, 190, one.draw, one.title),
                _tag(
                    "div",
                    _tag("h3", one.title),
                    _tag("p", one.words),
                    *(_tag("p", _tag("b", label), fact) for label, fact in one.facts),
                ),
            )
            for one in row
        )
        return _tag("div", *cards, class_="row")


def replaced_sprites(pack: Pack) -> dict[str, Path]:
    """The pack's picture for each built-in one whose place it has taken."""
    theirs = {place: name for name, place in sprites_named(pack.components)}
    ours = sprites_named(load_pack(pack.spec).components)
    return {name: pack.sprite(theirs[place]) for name, place in ours if place in theirs}
