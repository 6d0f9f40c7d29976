"""The arrows, rings and tags that show a turn on its table."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from hivegames.core.hexes import Cell
from hivegames.core.text.words import capital, ordinal
from hivegames.scenes.review import arrows
from hivegames.scenes.review.arrows import Arrow, Path
from hivegames.scenes.review.mark_places import (
    SIGN,
    Obstacles,
    TagPlacer,
    leader_for,
)
from hivegames.session.log.turn import Route
from hivegames.teaching.review.commentary import InIt, Labels, OnIt, Unwritten
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks
from hivegames.ui.widgets.marks import is_hex

PLAYED, BETTER, RICHEST = "#FF9A3D", "#5CF09A", "#7FD4FF"
_SIGNS = {PLAYED: "cross", BETTER: "tick"}
_MOST_NUMBERED = 3  # Of a way's arrows. More tags than that hide the board.
_SPACE = 58  # The height of the largest space for a worker.
_RING = 7  # Its width.
_STYLE, _LINE = theme.STRONG.sized(14), 15


class Marks(NamedTuple):
    """Of one way to play the turn."""

    name: str  # Blank where it is the only way on show.
    tone: str
    mentions: Labels
    routes: Sequence[Route] = ()
    labels: Labels = {}  # Of its moves.
    unsigned: Collection[Cell | str] = ()  # Those that get a ring, but no tick or cross.


class _Tag(NamedTuple):
    about: FRect
    words: str
    tone: str
    may_cover: bool = False  # It lies on what it is about.

    def lines(self) -> list[str]:
        return self.words.replace(": ", ":\n").split("\n") if self.may_cover else [self.words]

    def rect_at(self, canvas: Canvas, at: Point) -> FRect:
        width = max(canvas.width_of(line, _STYLE) for line in self.lines())
        return around(at, width + (8 if self.may_cover else 14), 7 + _LINE * len(self.lines()))


@dataclass
class _Wanted:
    """One frame's marks that have yet to find a place, and what is in their way."""

    obstacles: Obstacles
    paths: list[Path] = field(default_factory=list)
    signs: list[tuple[FRect, str]] = field(default_factory=list)  # A ring, and its tone.
    tags: list[_Tag] = field(default_factory=list)


class _Placed(NamedTuple):
    arrows: list[Arrow]
    signs: list[tuple[FRect, str]]
    tags: list[tuple[_Tag, FRect]]


class Marking:
    def __init__(self) -> None:
        self._kept: tuple[_Wanted, _Placed] | None = None

    def draw(self, canvas: Canvas, ways: Sequence[Marks], common: Labels, made: bool) -> None:
        """The first is drawn boldest. What is `common` to both ways is ringed once, in white.

        Once the moves have been `made`, tiles lie where tags could have.
        """
        wanted = _Marker(canvas, made).mark(ways, dict(ways[0].labels.items() & common.items()))
        placed = self._places_for(canvas, wanted)
        _draw_lines(canvas, placed)
        for rect, tone in placed.signs:
            marks.badge(canvas, _SIGNS[tone], rect.center, SIGN)
        for tag, rect in placed.tags:
            if tag.may_cover:
                canvas.rub_out(
                    [text for text in canvas.texts if rect.contains(text.rect.scale_by(0.5))]
                )
                canvas.hide_text(rect)
            canvas.panel(rect, theme.Look(tag.tone, tag.tone, 11, border=theme.INK, shadow=3))
            canvas.block(tag.lines(), rect.center, _STYLE, _LINE, "centre")

    def _places_for(self, canvas: Canvas, wanted: _Wanted) -> _Placed:
        """They do not dodge a piece that is still on its way."""
        if self._kept:
            last, placed = self._kept
            moving = canvas.motion.wake_at <= canvas.motion.now
            if last == (replace(wanted, obstacles=last.obstacles) if moving else wanted):
                return placed
        self._kept = (wanted, _place(canvas, wanted))
        return self._kept[1]


class _Marker:
    """Draws the rings, and lists the other marks."""

    def __init__(self, canvas: Canvas, made: bool) -> None:
        self._canvas, self._made = canvas, made
        self._wanted = _Wanted(Obstacles.on(canvas))
        self._done = set[tuple[str, tuple[float, float]]]()
        self._disputed = set[Cell | str]()

    def mark(self, ways: Sequence[Marks], shared: Labels) -> _Wanted:
        marked = Counter(place for way in ways for place in {*way.labels, *way.mentions})
        self._disputed = {place for place in marked if marked[place] > 1 and place not in shared}
        both = [route for route in ways[0].routes if ways[1:] and route in ways[1].routes]
        ways = [way._replace(routes=[r for r in way.routes if r not in both]) for way in ways]
        for way in ways:  # With some moves left out, numbers would mislead.
            self._add_routes(way, bold=way is ways[0], numbered=way is ways[0] and not both)
        self._add_routes(Marks("Both", theme.CREAM, {}, both), bold=False, numbered=False)
        for way in reversed(ways):
            rivals = (one for one in ways if one is not way and not way.routes)
            others = {words for one in rivals for words in one.labels.values()}
            self._ring_places(way, shared, others, leading=way is ways[0])
        for place in (place for place in ways[0].labels if place in shared):
            self._ring(place, _after("Both", shared[place]), theme.CREAM, shared[place])
        return self._wanted

    def _ring_places(
        self, way: Marks, shared: Labels, others: Collection[str], leading: bool
    ) -> None:
        """So that colour is not the only sign, its first tag has its name or a number.

        So has any that would read like one of the `others`, which are the other way's, unless
        it has an arrow to go by.
        """
        tags = self._wanted.tags
        first, has_arrow = len(tags), any(path.tone == way.tone for path in self._wanted.paths)
        for place, words in way.labels.items():
            if place not in shared:
                named = (has_arrow or len(tags) > first) and words and words not in others
                tag = capital(words) if named else _after(way.name, words)
                self._ring(place, tag, way.tone, words, with_sign=place not in way.unsigned)
        # Two sets of arrows are enough to read.
        for place, words in way.mentions.items() if leading or not way.routes else ():
            self._ring(place, capital(words), way.tone, words, dashed=True)

    def _ring(
        self,
        place: Cell | str,
        words: str,
        tone: str,
        label: str,
        dashed: bool = False,
        with_sign: bool = True,
    ) -> None:
        canvas, name = self._canvas, place if isinstance(place, str) else cell_id(place)
        wanted, obstacles = self._wanted, self._wanted.obstacles
        for rect in canvas.locate(name)[:1]:
            is_common = tone == theme.CREAM
            if (tone, rect.center) in self._done or (is_common and rect in obstacles.ringed):
                continue  # A piece has been moved to its place, or several share one.
            self._done.add((tone, rect.center))
            again = obstacles.ringed.count(rect)  # Then it goes round the other ring.
            obstacles.ringed.append(rect)
            unwritten = isinstance(label, Unwritten)
            outline = rect.inflate(wider := 8 * again + 5 * unwritten, wider)
            # A tile's VP and price lie on its tips, so only its sides are drawn.
            sides = outline.inflate(12, -0.4 * rect.height)
            has_tile = unwritten or (self._made and isinstance(label, OnIt) and not label)
            if has_tips := has_tile and _is_tile(rect):
                tip = around(rect.center, 0.7 * rect.width, 30)
                obstacles.tips += [tip.move_to(centery=y) for y in (rect.top, rect.bottom)]
            with canvas.clipped_to(sides if has_tips else canvas.rect):
                _outline(canvas, outline, is_hex(rect), tone, dashed)
            width = canvas.width_of(label, _STYLE)
            fits = isinstance(label, OnIt) and 0 < width < rect.width - 12
            signed = isinstance(label, OnIt | Unwritten) and not dashed
            if signed and with_sign and tone in _SIGNS:  # It takes the place of the way's name.
                wanted.signs.append((rect, tone))
            if fits and not (signed and self._made):
                wanted.tags.append(_on(rect, label, tone, place in self._disputed))
            elif words and not (signed or unwritten):
                wanted.tags.append(_Tag(rect, words, tone))

    def _add_routes(self, way: Marks, bold: bool, numbered: bool) -> None:
        found = ((one, self._canvas.locate(*map(cell_id, one.cells))) for one in way.routes)
        shown = [(route, cells) for route, cells in found if cells[1:]]
        named = next((n for n, (route, _) in enumerate(shown, 1) if not route.handed_on), 1)
        for number, (route, cells) in enumerate(shown, 1):
            words = way.name * (number == named)
            if numbered and 1 < len(shown) <= _MOST_NUMBERED:
                words = _after(ordinal(number), route.label)
            landed = self._made and not route.handed_on
            self._wanted.paths.append(Path(cells, way.tone, bold, route.handed_on, landed, words))


def _place(canvas: Canvas, wanted: _Wanted) -> _Placed:
    obstacles = wanted.obstacles
    laid = arrows.lay(wanted.paths, obstacles.pieces + obstacles.ringed)
    dots = [dot for arrow in laid for dot in arrow.dots]
    on_places = [(t, t.rect_at(canvas, t.about.center)) for t in wanted.tags if t.may_cover]
    taken, signs = [rect for _, rect in on_places], list[tuple[FRect, str]]()
    for rect, tone in wanted.signs:
        signs.append((obstacles.sign_for(rect, tone == BETTER, taken + dots), tone))
        taken.append(signs[-1][0])
    named = (arrow for arrow in laid if arrow.path.words)
    tags = [_Tag(around(one.middle, 8), one.path.words, one.path.tone) for one in named]
    tags += [tag for tag in wanted.tags if not tag.may_cover]
    placer = TagPlacer(obstacles, taken, dots, [arrow.path.cells[-1] for arrow in laid])
    for tag in tags:
        side = tag.about.midtop if tag.tone == PLAYED else tag.about.midbottom
        on_places.append((tag, placer.place(tag.rect_at(canvas, side), tag.about)))
    return _Placed(laid, signs, on_places)


def _draw_lines(canvas: Canvas, placed: _Placed) -> None:
    """Over the rings, but under the figures on the pieces that they cross."""
    legs: list[Sequence[Point]] = []
    for tag, rect in placed.tags:
        if leader := leader_for(tag.about, rect):
            marks.route(canvas, leader, tag.tone, 2)
            legs.append(leader)
    for path, stops, _ in reversed(placed.arrows):
        marks.route(canvas, stops, path.tone, 6 if path.bold else 4, path.dashed)
        marks.arrow_head(canvas, stops[-2], stops[-1], path.tone)
        legs += itertools.pairwise(stops)
    near = ((text, text.rect.inflate(20, 20)) for text in canvas.texts)
    canvas.bring_to_front([text for text, rect in near if any(rect.clipline(*leg) for leg in legs)])


def _on(rect: FRect, label: str, tone: str, disputed: bool) -> _Tag:
    """On a space, or a cell that both ways label, each has its own side."""
    span = around(rect.center, 22 * disputed) if isinstance(label, InIt) else rect
    about = rect.move_to(height=22, centery=span.top if tone == PLAYED else span.bottom)
    return _Tag(about, label, tone, may_cover=True)


def _after(lead: str, words: str) -> str:
    return ": ".join(filter(None, (lead, words)))


def _is_tile(rect: FRect) -> bool:
    return is_hex(rect) and rect.height > _SPACE


def _outline(canvas: Canvas, rect: FRect, hexagonal: bool, tone: str, dashed: bool) -> None:
    """On the piece's own edge, which is clear of what is written on it and beside it."""
    width, height = round(rect.width), round(rect.height)
    body = ""
    for stroke in (
        svg.stroke(theme.SHADOW, _RING, opacity=0.85),
        svg.stroke(tone, 3.5, 6 * dashed),
    ):
        box = (-width / 2, -height / 2, width, height, 9)
        body += svg.hexagon(height / 2, stroke) if hexagonal else svg.rect(*box, stroke)
    canvas.line_art(body, rect.center, (width + 10, height + 10))
