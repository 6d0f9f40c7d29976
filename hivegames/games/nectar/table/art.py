"""The board, the bees, the tokens and the die, from the sprites that the components name."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core import hexes
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.state import Bee, Tokens
from hivegames.games.nectar.table import keys
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board import bees, depth
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

BOOST = "#8FE3FF"
# Sizes and places, in cell radii. A cell is shared out so that nothing on it covers anything else:
# the bee above, with a mark on each side of its head; its tokens below; and links across the edges.
_CELL, _BEE, _BASE, _NECK = 2.4, 1.8, 0.78, 0.36
FIELD_TOKEN = 1.1
_EMPTY_BEE, _LOADED_BEE, _LOADED_RISE = 0.8, 0.68, 0.27
_MARK, _STEP_MARK, _WARNING = 0.44, Vector2(-0.5, -0.47), Vector2(0.5, -0.47)
_LOADS = (
    (0.84, [(0, 0.46)]),
    (0.78, [(-0.35, 0.41), (0.35, 0.41)]),
    (0.7, [(-0.54, 0.25), (0, 0.58), (0.54, 0.25)]),
)
UPRIGHT = -1.5  # In sixths. Which way a bee faces means nothing, so at rest all stand alike.
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class Stack(NamedTuple):
    """Tokens of one value on a bee."""

    value: int
    times: int
    rect: FRect


class Art:
    def __init__(self, pack: Pack, colours: Sequence[str]) -> None:
        self.components: Components = pack.components
        components = self.components
        self.colours, self.picture_of = colours, pack.picture_of
        self._bees = [pack.sprite(components.bees.sprite(colour)) for colour in colours]
        self._tokens = {
            value: pack.sprite(kind.sprite) for value, kind in components.tokens.items()
        }
        self.fields = {name: pack.sprite(field.sprite) for name, field in components.fields.items()}
        self._ground = dict.fromkeys(components.meadow.cells, pack.sprite(components.meadow.sprite))
        self._ground |= {
            c: self.fields[n] for n, field in components.fields.items() for c in field.cells
        }
        wax = pack.sprite(components.comb.sprite)
        self._ground |= {cell: wax for comb in components.combs.values() for cell in comb.cells}

    def board(
        self, canvas: Canvas, lens: Lens, owners: Mapping[str, int], on_offer: Collection[str] = ()
    ) -> None:
        look = (self, *lens.rect, *lens.centre, lens.radius, *owners.items(), *on_offer)
        canvas.repeat(look, lambda: self._draw_board(canvas, lens, owners, on_offer))

    def _draw_board(
        self, canvas: Canvas, lens: Lens, owners: Mapping[str, int], on_offer: Collection[str]
    ) -> None:
        size = lens.radius * _CELL
        cells = sorted(self._ground, key=lambda cell: cell[1])
        for cell in cells:
            depth.shadow(canvas, self._ground[cell], lens.point(cell), size)
        for cell in cells:
            canvas.piece(self._ground[cell], lens.point(cell), size)
        for name, comb in self.components.combs.items():
            for centre in map(lens.point, comb.cells):
                if name in owners:
                    colour = self.colours[owners[name]]
                    tone = theme.PLAYER_COLOURS[colour]
                    marks.outline(canvas, centre, lens.radius * 0.94, tone, 5, wash=0.55)
                    ink = theme.darker(tone, 0.5)
                    canvas.sprite(
                        f"emblems/{colour}.svg", centre, round(lens.radius * 0.7), ink, 0.6
                    )
                elif name not in on_offer:
                    marks.outline(canvas, centre, lens.radius * 1.04, "#12251E", 0, wash=0.55)

    def token(self, canvas: Canvas, value: int, centre: Point, size: float) -> None:
        canvas.hide_text(around(centre, size * 0.8))
        canvas.rather_clear.append(around(centre, size * 0.8))
        _token(canvas, self._tokens[value], value, centre, size)

    def load(self, canvas: Canvas, stacks: Sequence[Stack]) -> None:
        for value, _, rect in stacks:
            self.token(canvas, value, rect.center, rect.height)
        label = theme.STRONG.sized(13).inked(theme.CREAM)
        for _, times, rect in (stack for stack in stacks if stack.times > 1):
            words = f"×{times}"
            tag = around(rect.midbottom, canvas.width_of(words, label) + 7, 15)
            canvas.panel(tag, theme.COUNTER)
            canvas.hide_text(tag.inflate(0, -3))
            canvas.text(words, tag.center, label, "centre")

    def bases(self, canvas: Canvas, lens: Lens, swarms: Collection[Bee]) -> None:
        """Each bee stands on a pale disc with a dark edge, to set it off. A chain’s are joined."""
        for bee in swarms:
            assert bee.cell is not None
            base(canvas, lens.point(bee.cell), lens.radius, self.colours[bee.seat])
        for a, b in itertools.combinations(swarms, 2):
            if a.seat == b.seat and a.cell and b.cell and hexes.distance(a.cell, b.cell) == 1:
                ends = lens.point(a.cell), lens.point(b.cell)
                link(canvas, *ends, lens.radius, self.colours[a.seat])

    def cast_shadow(self, canvas: Canvas, bee: keys.Bee, pose: Pose) -> None:
        if not pose.lift:
            return  # Its base has one.
        radius = round(pose.radius)
        body = "".join(
            svg.circle(radius * r, svg.fill(theme.SHADOW, 0.13)) for r in (0.68, 0.6, 0.5)
        )
        drop = Vector2(1, 5).lerp((10, 20), min(1, max(0, pose.lift)))
        canvas.shape(body, pose.point + drop, (2 * radius, 2 * radius))

    def paint(
        self, canvas: Canvas, bee: keys.Bee, appearance: Appearance, alpha: float = 1
    ) -> None:
        seat, pose = bee.seat, appearance.pose
        size = pose.radius * _BEE
        bees.draw_bee(
            canvas, self._bees[seat], self.colours[seat], pose.point, size, appearance.turn, alpha
        )


def standing(centre: Vector2, radius: float, loaded: float) -> Pose:
    """A bee on its cell. As `loaded` goes from 0 to 1, it makes room for tokens."""
    size = _EMPTY_BEE + (_LOADED_BEE - _EMPTY_BEE) * loaded
    return Pose.at(centre - (0, radius * _LOADED_RISE * loaded), radius * size)


def stacks(tokens: Tokens, centre: Vector2, radius: float) -> list[Stack]:
    """Up to three tokens lie singly under a bee, and more are stacked by value."""
    held = [(value, 1) for value in tokens] if len(tokens) < 4 else list(Counter(tokens).items())
    if not held:
        return []
    size, places = _LOADS[len(held) - 1]
    size = max(24, size * radius)
    return [
        Stack(value, times, around(centre + Vector2(at) * radius, size * 0.88, size))
        for (value, times), at in zip(held, places, strict=True)
    ]


def load_rect(centre: Vector2, radius: float) -> FRect:
    """The lower part of a cell, where a bee’s tokens lie."""
    return around(centre + (0, radius * 0.46), radius * hexes.ROOT3, radius * 0.86)


def mark_place(centre: Vector2, radius: float) -> Vector2:
    """Where the step mark goes. On a cell with no bee of the mover’s, a boost’s price does."""
    return centre + _STEP_MARK * radius


def step_mark(canvas: Canvas, centre: Vector2, radius: float, stepped: bool) -> None:
    kind, tone = ("tick", "#5E554A") if stepped else ("arrow", theme.GOOD)
    _mark(canvas, kind, mark_place(centre, radius), radius, tone)


def warning(canvas: Canvas, centre: Vector2, radius: float) -> None:
    _mark(canvas, "warn", centre + _WARNING * radius, radius)


def _mark(canvas: Canvas, kind: str, at: Vector2, radius: float, tone: str | None = None) -> None:
    marks.badge(canvas, kind, at, size := max(16, radius * _MARK), tone)
    canvas.rather_clear.append(around(at, size))


def _base_tones(colour: str) -> list[tuple[str, float]]:
    """From the outside in, each with how far inside the edge it starts, in cell radii."""
    tone = theme.PLAYER_COLOURS[colour]
    return [(theme.darker(tone, 0.8), 0), (tone, 0.04), (theme.lighter(tone, 0.8), 0.12)]


def _scaled(canvas: Canvas, body: str, centre: Vector2, radius: float) -> None:
    """A shape that is drawn for a cell of radius 100."""
    picture = canvas.sized(
        body, radius, lambda px: svg.rasterise(body, (-100, -100, 200, 200), px / 100)
    )
    canvas.blit(picture, centre)


@cached_drawing
def base(canvas: Canvas, centre: Vector2, radius: float, colour: str) -> None:
    body = svg.circle(100 * _BASE, svg.fill(theme.SHADOW, 0.4), 7)
    body += "".join(
        svg.circle(100 * (_BASE - inset), svg.fill(tone)) for tone, inset in _base_tones(colour)
    )
    _scaled(canvas, body, centre, radius)


@cached_drawing
def link(canvas: Canvas, a: Vector2, b: Vector2, radius: float, colour: str) -> None:
    """A neck that makes one shape of two bases."""
    body, apart = "", 50 * hexes.ROOT3
    for tone, inset in _base_tones(colour):
        # It reaches into each base just as far as the ring of its own tone.
        half = 100 * (_NECK - inset)
        reach = apart - math.sqrt((100 * (_BASE - inset)) ** 2 - half**2) + 1
        body += svg.rect(-reach, -half, 2 * reach, 2 * half, 0, svg.fill(tone))
    turned = f'<g transform="rotate({round((b - a).as_polar()[1]) % 180})">{body}</g>'
    _scaled(canvas, turned, a.lerp(b, 0.5), radius)


@cached_drawing
def die(
    canvas: Canvas,
    face: int | None,
    centre: Point,
    size: float,
    degrees: float = 0,
    picture: Path | None = None,
) -> None:
    """With no face, it waits to be rolled."""
    pips = "".join(
        f'<circle cx="{x * 12}" cy="{y * 12}" r="4.8" fill="{theme.INK}"/>'
        for x, y in _PIPS.get(face or 0, ())
    )
    turned = f'<g transform="rotate({round(degrees / 10) * 10 % 360})">'
    body = (
        svg.fade("ivory", "#FFFFFF", "#F1E2BE")
        + f'<g transform="scale({size / 50:.3f})"><g transform="translate(0 3.5)">{turned}'
        + svg.rect(-24, -24, 48, 48, 10, svg.fill("#A88A56"))
        + f"</g></g>{turned}"
        + svg.rect(-24, -24, 48, 48, 10, svg.fill("url(#ivory)"))
        + svg.rect(-24, -24, 48, 48, 10, svg.stroke("#A88A56", 1.2))
        + f"{pips}</g></g>"
    )
    canvas.shape(body, centre, (size * 1.5, size * 1.5))
    elements.backdrop(canvas, picture, around(centre, size * 0.92), size / 5)
    if face is None:
        canvas.text("?", centre, theme.TITLE.sized(round(size * 0.6)), "centre")


@cached_drawing
def _token(canvas: Canvas, sprite: Path, value: int, centre: Point, size: float) -> None:
    canvas.piece(sprite, centre, size)
    style = theme.HEADING.sized(max(13, round(size * 0.5)))
    canvas.text(str(value), (centre[0], centre[1] + size * 0.01), style, "centre")
