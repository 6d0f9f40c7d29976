"""The arrows, rings and tags that show a turn on its table."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.hexes import Cell
from hivegames.core.text.words import capital, ordinal
from hivegames.scenes.review.mark_places import (
    RING,
    SIGN,
    TagPlacer,
    head_for,
    is_hex,
    leader_for,
    ring_for,
    sign_for,
)
from hivegames.session.log.turn import Route
from hivegames.teaching.review.commentary import InIt, Labels, OnIt, Unwritten
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import info_panel, marks

PLAYED, BETTER = "#FF9A3D", "#5CF09A"
_SIGNS = {PLAYED: "cross", BETTER: "tick"}
_TAIL, _HEAD = 0.27, 0.38  # Of a cell's width, between its middle and each end of an arrow.
_HEAD_ONCE_MADE = 0.85  # Clear of the piece that has landed, and of what lies behind it.
_MOST_NUMBERED = 3  # Of a way's arrows. More tags than that hide the board.
_SPACE = 58  # The height of the largest space for a worker.
_PIECE = 130  # The widest thing that is taken for one.
_STYLE, _LINE = theme.STRONG.sized(14), 15


class Marks(NamedTuple):
    """Of one way to play the turn."""

    name: str  # Blank where it is the only way on show.
    tone: str
    mentions: Labels
    routes: Sequence[Route] = ()
    labels: Labels = {}  # Of its moves.


class _Tag(NamedTuple):
    about: FRect
    words: str
    tone: str
    may_cover: bool = False  # It lies on what it is about.

    def lines(self) -> list[str]:
        return self.words.replace(": ", ":\n").split("\n") if self.may_cover else [self.words]


class _Arrow(NamedTuple):
    stops: list[Vector2]
    tone: str
    width: float
    dashed: bool


class Marking:
    def __init__(self) -> None:
        self._placed: tuple[object, list[FRect], list[FRect]] = (None, [], [])

    def draw(self, canvas: Canvas, ways: Sequence[Marks], common: Labels, made: bool) -> None:
        """The first is drawn boldest. What is `common` to both ways is ringed once, in white.

        Once the moves have been `made`, tiles lie where tags could have.
        """
        shared = dict(ways[0].labels.items() & common.items())
        marked = Counter(place for way in ways for place in {*way.labels, *way.mentions})
        sheet = _Sheet(canvas, made, {p for p in marked if marked[p] > 1 and p not in shared})
        if both := [route for route in ways[0].routes if ways[1:] and route in ways[1].routes]:
            sheet.add_routes(Marks("Both", theme.CREAM, {}, both), leading=False)
            ways = [way._replace(routes=[r for r in way.routes if r not in both]) for way in ways]
            sheet.numbering = False  # With some moves left out, numbers would mislead.
        for way in reversed(ways):
            rivals = (one for one in ways if one is not way and not way.routes)
            others = {words for one in rivals for words in one.labels.values()}
            sheet.mark(way, shared, others, leading=way is ways[0])
        for place in (place for place in ways[0].labels if place in shared):
            sheet.ring(place, _after("Both", shared[place]), theme.CREAM, shared[place])
        rings = [rect.inflate(2 * RING, 2 * RING) for rect in sheet.ringed]
        canvas.bring_to_front([text for text in canvas.texts if text.rect.collidelist(rings) >= 0])
        if self._placed[0] != (key := (sheet.tags, sheet.signs, sheet.words)):
            signs = sheet.places_for_signs()
            self._placed = (key, signs, sheet.places_for_tags(signs))
        placed = [*zip(sheet.tags, self._placed[2], strict=True)]
        _draw_lines(canvas, sheet.arrows, [(leader_for(t.about, at), t.tone) for t, at in placed])
        for (_, tone), rect in zip(sheet.signs, self._placed[1], strict=True):
            marks.badge(canvas, _SIGNS[tone], rect.center, SIGN)
        for tag, rect in placed:
            if tag.may_cover:
                canvas.rub_out(
                    [text for text in canvas.texts if rect.contains(text.rect.scale_by(0.5))]
                )
                canvas.hide_text(rect)
            canvas.panel(rect, theme.Look(tag.tone, tag.tone, 11, border=theme.INK, shadow=3))
            canvas.block(tag.lines(), rect.center, _STYLE, _LINE, "centre")


class _Sheet:
    """One frame's marks."""

    def __init__(self, canvas: Canvas, made: bool, disputed: Collection[Cell | str]) -> None:
        self._canvas, self._made, self._disputed = canvas, made, disputed
        self.tags, self.numbering = list[_Tag](), True
        self._done = set[tuple[str, tuple[float, float]]]()
        self.words = [text.rect for text in canvas.texts]
        self.signs = list[tuple[FRect, str]]()  # The rings that have one, and their tones.
        self.arrows, self.ringed = list[_Arrow](), list[FRect]()
        self._heads, self._landings, self._tips = list[FRect](), list[FRect](), list[FRect]()

    def mark(self, way: Marks, shared: Labels, others: Collection[str], leading: bool) -> None:
        """So that colour is not the only sign, its first tag has its name or a number.

        So has any that would read like one of the `others`, which are the other way's, unless
        it has an arrow to go by.
        """
        first = len(self.tags)
        self.add_routes(way, leading)
        for place, words in way.labels.items():
            if place not in shared:
                named = len(self.tags) > first and words and words not in others
                tag = capital(words) if named else _after(way.name, words)
                self.ring(place, tag, way.tone, words)
        # Two sets of arrows are enough to read.
        for place, words in way.mentions.items() if leading or not way.routes else ():
            self.ring(place, capital(words), way.tone, words, dashed=True)

    def ring(
        self, place: Cell | str, words: str, tone: str, label: str, dashed: bool = False
    ) -> None:
        canvas, name = self._canvas, place if isinstance(place, str) else cell_id(place)
        for rect in canvas.locate(name)[:1]:
            if (tone, rect.center) in self._done or (tone not in _SIGNS and rect in self.ringed):
                continue  # A piece has been moved to its place, or several share one.
            self._done.add((tone, rect.center))
            again = self.ringed.count(rect)  # Then it goes round the other ring.
            self.ringed.append(rect)
            unwritten = isinstance(label, Unwritten)
            outline = ring_for(rect, 8 * again + 5 * unwritten, self.words)
            # A tile's VP and price lie on its tips, so only its sides are drawn.
            sides = outline.inflate(12, -0.4 * rect.height)
            has_tile = unwritten or (self._made and isinstance(label, OnIt) and not label)
            if has_tips := has_tile and _is_tile(rect):
                tip = around(rect.center, 0.7 * rect.width, 30)
                self._tips += [tip.move_to(centery=y) for y in (rect.top, rect.bottom)]
            with canvas.clipped_to(sides if has_tips else canvas.rect):
                _outline(canvas, outline, is_hex(rect), tone, dashed)
            width = canvas.width_of(label, _STYLE)
            fits = isinstance(label, OnIt) and 0 < width < rect.width - 12
            signed = isinstance(label, OnIt | Unwritten) and not dashed
            if signed and tone in _SIGNS:  # It takes the place of the way's name.
                self.signs.append((rect, tone))
            if fits and not (signed and self._made):
                self.tags.append(_on(rect, label, tone, place in self._disputed))
            elif words and not (signed or unwritten):
                self.tags.append(_Tag(rect, words, tone))

    def add_routes(self, way: Marks, leading: bool) -> None:
        canvas = self._canvas
        found = ((route, canvas.locate(*map(cell_id, route.cells))) for route in way.routes)
        paths = [(route, path) for route, path in found if path[1:]]
        numbered = leading and self.numbering and 1 < len(paths) <= _MOST_NUMBERED
        for number, (route, path) in enumerate(paths, 1):
            stops = [Vector2(rect.center) for rect in path]
            self._landings.append(path[-1].scale_by(0.6))
            # Each keeps to its right, so that a way back is not hidden, and stops short of pieces.
            aside = (stops[1] - stops[0]).normalize().rotate(90) * (6 if leading else -8)
            stops = [stop + aside for stop in stops]
            middle = around(stops[0].lerp(stops[1], 0.5), 8)
            is_long = stops[-1].distance_to(stops[-2]) > 1.5 * path[-1].width
            head = _HEAD_ONCE_MADE if self._made and is_long and not route.handed_on else _HEAD
            for end, beside, clear in ((0, 1, _TAIL), (-1, -2, head)):
                stops[end].move_towards_ip(stops[beside], clear * path[end].width)
            stops[-1] = head_for(stops[-2], stops[-1], self.words)
            self.arrows.append(_Arrow(stops, way.tone, 6 if leading else 4, route.handed_on))
            self._heads.append(around(stops[-1].move_towards(stops[-2], 6), 20))
            self._heads.append(around(stops[-2].lerp(stops[-1], 0.4), 10))
            if numbered:
                self.tags.append(_Tag(middle, _after(ordinal(number), route.label), way.tone))
            elif number == 1 and way.name:
                self.tags.append(
                    _Tag(around(stops[-2].lerp(stops[-1], 0.6), 8), way.name, way.tone)
                )

    def places_for_signs(self) -> list[FRect]:
        taken, found = [*self.words, *self._tips, *self._covering_tags()], list[FRect]()
        pieces = self._pieces() + [rect.scale_by(0.7) for rect in self.ringed]
        for rect, tone in self.signs:
            sign = sign_for(rect, tone == BETTER, taken + found, pieces)
            found.append(sign.clamp(self._canvas.rect.inflate(-4, -4)))
        return found

    def places_for_tags(self, signs: Sequence[FRect]) -> list[FRect]:
        canvas, found = self._canvas, list[FRect]()
        panel = canvas.places[info_panel.INFO_PANEL]
        placer = TagPlacer(
            room=canvas.rect.clip(canvas.rect.move(0, theme.BAR_HEIGHT)),
            words=[*self.words, *self._covering_tags()],
            taken=[*self._heads, *signs, panel],
            ringed=[rect.scale_by(0.6) for rect in self.ringed] + self._landings,
            pieces=self._pieces(),
            lines=[*_legs(self.arrows)],
        )
        for tag in self.tags:
            if tag.may_cover:
                found.append(self._rect_of(tag, tag.about.center))
            else:
                side = tag.about.midtop if tag.tone == PLAYED else tag.about.midbottom
                found.append(placer.place(self._rect_of(tag, side), tag.about))
        return found

    def _pieces(self) -> list[FRect]:
        canvas = self._canvas
        # A tip marks a tile or a card, unless it is on a cell of a board that pans.
        spots = (s for s in canvas.hotspots.values() if s.piece or (s.tip and not s.pan))
        pieces = [spot.rect.inflate(-12, -12) for spot in spots if max(spot.rect.size) < _PIECE]
        return pieces + [rect.scale_by(0.8) for rect in canvas.rather_clear if is_hex(rect)]

    def _covering_tags(self) -> list[FRect]:
        return [self._rect_of(tag, tag.about.center) for tag in self.tags if tag.may_cover]

    def _rect_of(self, tag: _Tag, at: Point) -> FRect:
        width = max(self._canvas.width_of(line, _STYLE) for line in tag.lines())
        return around(at, width + (8 if tag.may_cover else 14), 7 + _LINE * len(tag.lines()))


def _legs(arrows: Sequence[_Arrow]) -> list[tuple[Vector2, Vector2]]:
    return [leg for arrow in arrows for leg in itertools.pairwise(arrow.stops)]


def _draw_lines(
    canvas: Canvas, arrows: Sequence[_Arrow], leaders: Sequence[tuple[list[Point], str]]
) -> None:
    """Over the rings, but under the figures on the pieces that they cross."""
    legs = _legs(arrows)
    for stops, tone, width, dashed in arrows:
        marks.route(canvas, stops, tone, width, dashed)
        marks.arrow_head(canvas, stops[-2], stops[-1], tone)
    for leader, tone in leaders:
        if leader:
            marks.route(canvas, leader, tone, 2)
            legs.append((Vector2(leader[0]), Vector2(leader[1])))
    near = ((text, text.rect.inflate(20, 20)) for text in canvas.texts)
    canvas.bring_to_front([text for text, rect in near if any(map(rect.clipline, legs))])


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
    for stroke in (svg.stroke(theme.SHADOW, RING, opacity=0.85), svg.stroke(tone, 3.5, 6 * dashed)):
        box = (-width / 2, -height / 2, width, height, 9)
        body += svg.hexagon(height / 2, stroke) if hexagonal else svg.rect(*box, stroke)
    canvas.shape(body, rect.center, (width + 10, height + 10))
