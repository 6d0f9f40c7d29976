"""A card's diagram, drawn from its pattern."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.hexes import ORIGIN
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import CELLS, Token
from hivegames.games.beez.rules.patterns import Mix
from hivegames.games.beez.table import comb_art
from hivegames.games.beez.table.art import Art
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.widgets import elements, marks

# A token in a diagram is the number of a colour, or None for "any".
Example = int | None
_NARROW = 120  # Then a pattern needs most of the room.


def draw(canvas: Canvas, rect: FRect, art: Art, card: patterns.Card) -> None:
    """A pack's picture takes its place, or lies beside it where words cannot tell the pattern."""
    canvas.panel(rect, theme.FELT_WELL)
    if card.sprite:
        drawn = isinstance(card.each, patterns.Shape | patterns.Place)
        share = 0.44 if rect.width > _NARROW else 0.3
        room = rect.move_to(width=rect.width * share) if drawn else rect
        elements.picture(canvas, art.sprite(card.sprite), room.inflate(-4, -4))
        if not drawn:
            return
        rect = rect.clip(rect.move(room.width - 4, 0))
    match card.each:
        case patterns.Single():
            _single(canvas, rect, art, card.each)
        case patterns.Colour(1, _):
            _heaps(canvas, rect, art, [[0], [1], [3]], 3)
        case patterns.Colour(least, most):
            too_many = [[4] * (most + 1)] if most < 5 else []
            _heaps(canvas, rect, art, [[0] * least, [3] * least, *too_many], 2)
        case patterns.Set(size, colours):
            firsts = (1, 4) if colours == "same" else (0,)
            _heaps(canvas, rect, art, [_mixed(colours, size, first) for first in firsts], 2)
        case patterns.Commonest():
            _heaps(canvas, rect, art, [[4] * 4, [1] * 2, [3]], 1)
        case patterns.Cluster():
            _shape(canvas, rect, art, (5, 6, 10, 11, 14), [3] * 5)
        case patterns.Shape(_, slots, colours):
            _shape(canvas, rect, art, slots, _mixed(colours, len(slots), 0))
        case patterns.Place(_, places, colours, least):
            lens = comb_art.lens_for(rect)
            comb_art.wax(canvas, lens, 0.55)
            for number, place in enumerate(places):
                slots = place[:least]
                for slot, token in zip(slots, _mixed(colours, len(slots), number), strict=True):
                    _token(canvas, art, token, lens.point(CELLS[slot]), lens.radius * 1.55)


def _mixed(mix: Mix, size: int, first: int) -> list[Example]:
    return [None if mix == "any" else first + n * (mix == "different") for n in range(size)]


def _shape(
    canvas: Canvas, rect: FRect, art: Art, slots: Sequence[int], tokens: Sequence[Example]
) -> None:
    lens = Lens.fitting(rect, [CELLS[slot] for slot in slots], rect.height / 4.4, 5)
    for slot, token in zip(slots, tokens, strict=True):
        centre = lens.point(CELLS[slot])
        marks.outline(canvas, centre, lens.radius * 1.04, "#F5C451", 6, wash=0.3)
        _token(canvas, art, token, centre, lens.radius * 1.4)


def _single(canvas: Canvas, rect: FRect, art: Art, pattern: patterns.Single) -> None:
    """The token that scores is ringed, beside the one that it needs."""
    by_colour = pattern.next_to in ("same", "different")
    shown: list[tuple[int, str, Example]] = [(10, pattern.which, 3 if by_colour else None)]
    if pattern.next_to:
        shown.append((6, pattern.next_to, {"same": 3, "different": 1}.get(pattern.next_to)))
    lens = Lens.fitting(rect, [CELLS[slot] for slot, *_ in shown], rect.height / 3.2, 3)
    for slot, size, token in shown:
        centre, tone = lens.point(CELLS[slot]), "#F5C451" if slot == 10 else "#7FA08F"
        marks.outline(canvas, centre, lens.radius * 1.04, tone, 6, wash=0.3 * (slot == 10))
        share = {"large": 1.7, "small": 0.8}.get(size, 1.1)
        _token(canvas, art, token, centre, lens.radius * share)


def _heaps(
    canvas: Canvas, rect: FRect, art: Art, heaps: Sequence[Sequence[Example]], scoring: int
) -> None:
    """Tokens whose places do not matter, a heap to a line. The first few score."""
    longest = max(map(len, heaps))
    if longest > 6:
        heaps = [heaps[0][start : start + 6] for start in range(0, len(heaps[0]), 6)]
        longest, scoring = 6, len(heaps)
    size = math.floor(
        min((rect.width - 10) / longest, (rect.height - 6) / len(heaps) / 1.25, rect.height / 3.4)
    )
    for line, heap in enumerate(heaps):
        middle = Vector2(rect.centerx, rect.centery + (line - (len(heaps) - 1) / 2) * size * 1.27)
        if line < scoring:
            width, height = len(heap) * size + 5, size + 3
            loop = svg.rect(-width / 2, -height / 2, width, height, 99, svg.fill("#F5C451", 0.45))
            canvas.shape(loop, middle, (width, height))
        for index, token in enumerate(heap):
            at = middle + ((index - (len(heap) - 1) / 2) * size, 0)
            _token(canvas, art, token, at, size, 1 if line < scoring else 0.35)


def _token(
    canvas: Canvas, art: Art, example: Example, centre: Point, size: float, alpha: float = 1
) -> None:
    if example is None:
        # Five slices, for "any of the five colours".
        radius = size * 0.46
        body = svg.circle(radius + 1, svg.fill(theme.INK))
        for index, tone in enumerate(("#EE4B78", "#F58410", "#F4F1E8", "#2486E0", "#7B42CF")):
            a, b = (Vector2(0, -radius).rotate(72 * n) for n in (index, index + 1))
            arc = f"M0 0L{a.x:.1f} {a.y:.1f}A{radius:.1f} {radius:.1f} 0 0 1 {b.x:.1f} {b.y:.1f}Z"
            body += svg.path(arc, svg.fill(tone))
        canvas.shape(body, centre, (size + 3, size + 3), alpha)
        return
    colours = list(art.components.colours)
    token = Token(ORIGIN, colours[example % len(colours)])
    radius = size / art.tokens.size(token, 1)
    art.tokens.paint(canvas, token, Appearance(Pose.at(centre, radius)), alpha)
