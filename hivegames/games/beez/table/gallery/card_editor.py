"""Changes one card: its pattern is drawn on a comb, and the rest is picked from lists."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import CELLS
from hivegames.games.beez.rules.patterns import Better, Card, Place, Shape
from hivegames.games.beez.table import comb_art
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art, diagrams
from hivegames.games.beez.table.gallery import drawing
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Bench, ComponentEditor
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

Choices = Sequence[tuple[Any, str, str]]
Field = tuple[str, Callable[[Canvas, FRect], None]]

_KINDS: Choices = (
    (Shape, "A shape", "Draw it. It may lie anywhere, turned or mirrored."),
    (Place, "A fixed place", "Draw it. Only those very cells count."),
    (patterns.Single, "A token", "Large or small, and perhaps next to another."),
    (patterns.Set, "A set of tokens", "So many, wherever they lie."),
    (patterns.Colour, "A colour held", "Each colour that you hold so many times."),
    (patterns.Commonest, "Commonest colour", "Each token of the colour that you hold most."),
    (patterns.Cluster, "Largest patch", "Each token of your largest patch of one colour."),
)
_MIXES: Choices = (
    ("same", "All the same", ""),
    ("different", "All different", ""),
    ("any", "Any", ""),
)
_SIZES: Choices = (("any", "Large or small", ""), ("large", "Large", ""), ("small", "Small", ""))
_NEIGHBOURS: Choices = (
    (None, "It does not matter", ""),
    ("large", "A large token", ""),
    ("small", "A small token", ""),
    ("same", "Its own colour", ""),
    ("different", "Another colour", ""),
    ("any", "Any token", ""),
)
_HOW = Sentence("{Click} the cells to draw it.")
_MOST_POINTS, _PITCH = 99, 62


class CardEditor(ComponentEditor):
    table, noun = "cards", "card"

    def __init__(self, bench: Bench, step: str) -> None:
        super().__init__(bench, step)
        self._place = 0  # Which of the card's places is being drawn.

    @staticmethod
    def new(components: Any) -> tuple[str, Any]:
        ids = (f"card-{number}" for number in itertools.count(1))
        name = next(name for name in ids if name not in components.cards)
        family = components.cards[min(components.families, key=len)[0]].family
        card = {"name": name.replace("card-", "My card "), "family": family, "points": 3}
        return name, card | {"each": msgspec.to_builtins(drawing.first(Shape, None))}

    @property
    def _card(self) -> Card:
        card: Card = self.bench.pack.components.cards[self.step]
        return card

    def draw(self, canvas: Canvas, room: FRect) -> None:
        art, card = Art(self.bench.pack, ()), self._card
        well = room.move_to(width=room.height)
        if isinstance(card.each, Shape | Place):
            self._draw_comb(canvas, well, card.each)
        else:
            diagrams.draw(canvas, well, art, card)
        side = FRect(well.right + 22, room.top, room.right - well.right - 22, room.height)
        card_art.face(canvas, side.move_to(height=116), art, card, None)
        width = (side.width + 10) / 3
        for index, (label, draw) in enumerate(self._fields(card)):
            row, column = divmod(index, 3)
            rect = FRect(
                side.left + column * width, side.top + 146 + row * _PITCH * 1.3, width - 10, 42
            )
            canvas.text(label, (rect.left + 2, rect.top - 11), theme.LABEL, room=rect.width)
            draw(canvas, rect)

    def _draw_comb(self, canvas: Canvas, well: FRect, each: Shape | Place) -> None:
        canvas.panel(well, theme.FELT_WELL.rounded(14))
        groups = drawing.groups_of(each)
        foot = FRect(well.left + 10, well.bottom - 50, well.width - 20, 40)
        self._place = min(
            self._place, len(groups) - (len(groups) >= len(CELLS) or isinstance(each, Shape))
        )
        drawn = groups[self._place] if self._place < len(groups) else ()
        lens = comb_art.lens_for(FRect(well.left, well.top + 34, well.width, well.height - 88))
        comb_art.wax(canvas, lens)
        for slot, cell in CELLS.items():
            at, spot_id = lens.point(cell), f"slot:{slot}"
            if slot in drawn:
                marks.outline(canvas, at, lens.radius, "#FFFFFF", 6, wash=0.75)
                canvas.icon("tick", at, lens.radius * 0.8, theme.GOOD)
            elif any(slot in group for group in groups):
                marks.outline(canvas, at, lens.radius * 0.6, "#FFFFFF", 3, wash=0.3)
            if canvas.hovered(spot_id):
                marks.outline(canvas, at, lens.radius, theme.HALO, 5)
            toggle, rect = functools.partial(self._toggle, slot), marks.hex_rect(at, lens.radius)
            canvas.offer(Hotspot(spot_id, rect, toggle, hexagonal=True, repeats=True))
        light = theme.BODY.inked(theme.CREAM)
        canvas.text(phrased(_HOW, canvas.controls), (well.centerx, well.top + 20), light, "centre")
        if isinstance(each, Place):
            places = [(n, f"Place {n + 1} of {len(groups)}", "") for n in range(len(groups))]
            places += [(len(groups), "A new place", "")] * (len(groups) < len(CELLS))
            choose = functools.partial(setattr, self, "_place")
            self.bench.dropdown(canvas, "place", foot.inflate(-170, 0), places, self._place, choose)
        else:
            canvas.text("It counts anywhere, turned or mirrored.", foot.center, light, "centre")

    def _fields(self, card: Card) -> Iterator[Field]:
        each, cards = card.each, self.bench.pack.components.cards.values()
        families = [(name, name, "") for name in dict.fromkeys(one.family for one in cards)]
        yield self._words("Name", "name", card.name, lambda name: self._write("name", name))
        yield self._pick(
            "Family (one of each is dealt)",
            "family",
            families,
            card.family,
            lambda f: self._write("family", f),
        )
        most = _MOST_POINTS - bool(isinstance(each, Place) and each.better)
        yield _number("Points", "points", card.points, range(1, most + 1), self._set_points)
        yield self._pick("For each", "kind", _KINDS, type(each), self._set_kind)
        if isinstance(each, Shape | Place):
            yield self._words("Which is called", "called", each.called, self._setter("called"))
        if isinstance(each, Shape | Place | patterns.Set):
            yield self._pick("In colours", "colours", _MIXES, each.colours, self._setter("colours"))
        match each:
            case patterns.Set(size):
                yield _number("Tokens", "size", size, range(1, 20), self._setter("size"))
            case patterns.Colour(least, most):
                yield _number(
                    "Fewest tokens", "least", least, range(1, most + 1), self._setter("least")
                )
                yield _number("Most tokens", "most", most, range(least, 20), self._setter("most"))
            case patterns.Single(which, next_to):
                yield self._pick("Its size", "which", _SIZES, which, self._setter("which"))
                yield self._pick(
                    "Next to", "next-to", _NEIGHBOURS, next_to, self._setter("next_to")
                )
            case Place():
                yield from self._fields_of_place(each, card.points)

    def _fields_of_place(self, each: Place, points: int) -> Iterator[Field]:
        def set_better(mix: Any) -> None:
            self._setter("better")(mix and Better(mix, better.points if better else points + 1))

        def set_points(points: int) -> None:
            self._setter("better")(better and replace(better, points=points))

        better, fewer = each.better, range(1, max(map(len, each.places)))
        needs = [(None, "Every cell", ""), *((n, f"{n} or more", "") for n in fewer)]
        yield self._pick("Tokens needed", "needs", needs, each.least, self._setter("least"))
        bonuses = [(None, "Never", ""), *_MIXES[: 2 * (points < _MOST_POINTS)]]
        yield self._pick(
            "It pays more if", "better", bonuses, better and better.colours, set_better
        )
        if better:
            allowed = range(points + 1, _MOST_POINTS + 1)
            yield _number("Points then", "better-points", better.points, allowed, set_points)

    def _words(self, label: str, spot_id: str, text: str, take: Callable[[str], object]) -> Field:
        def ask() -> None:
            self.bench.ask_name(label, "It is written on the card.", text, take)

        return label, lambda c, rect: elements.button(
            c, spot_id, rect, text, ask, icon="pencil", size=16
        )

    def _pick(
        self,
        label: str,
        spot_id: str,
        choices: Choices,
        chosen: Any,
        choose: Callable[[Any], object],
    ) -> Field:
        def draw(canvas: Canvas, rect: FRect) -> None:
            values = {
                str(getattr(value, "__name__", value)).lower(): value for value, *_ in choices
            }
            rows = [(key, *choice[1:]) for key, choice in zip(values, choices, strict=True)]
            now = next((key for key, value in values.items() if value == chosen), str(chosen))
            self.bench.dropdown(canvas, spot_id, rect, rows, now, lambda key: choose(values[key]))

        return label, draw

    def _write(self, key: str, value: Any) -> None:
        self.bench.change((self.table, self.step, key), value)

    def _setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self._set_each(replace(self._card.each, **{key: value}))

    def _set_each(self, each: patterns.Pattern) -> None:
        self._write("each", msgspec.to_builtins(each))

    def _set_kind(self, kind: type[patterns.Pattern]) -> None:
        if not isinstance(each := self._card.each, kind):
            self._set_each(drawing.first(kind, each))

    def _set_points(self, points: int) -> None:
        """What pays more must go on doing so."""
        card = self._card
        if (
            isinstance(card.each, Place)
            and (better := card.each.better)
            and better.points <= points
        ):
            each = replace(card.each, better=replace(better, points=points + 1))
            whole = msgspec.to_builtins(replace(card, points=points, each=each))
            self.bench.change((self.table, self.step), whole)
        else:
            self._write("points", points)

    def _toggle(self, slot: int) -> None:
        each = self._card.each
        assert isinstance(each, Shape | Place)
        self._set_each(drawing.toggled(each, self._place, slot))


def _number(
    label: str, spot_id: str, value: int, allowed: range, take: Callable[[int], object]
) -> Field:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PAPER_WELL)
        canvas.text(str(value), rect.center, theme.HEADING.sized(20), "centre")
        for icon, to, left in (
            ("minus", value - 1, rect.left),
            ("plus", value + 1, rect.right - 48),
        ):
            why_not = None if to in allowed else f"It can be from {allowed[0]} to {allowed[-1]}."
            button, step = FRect(left, rect.top, 48, rect.height), functools.partial(take, to)
            elements.button(
                canvas,
                f"{spot_id}:{icon}",
                button,
                "",
                step,
                icon=icon,
                why_not=why_not,
                repeats=True,
            )

    return label, draw
