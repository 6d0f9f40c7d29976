"""A tile's picture, put together from the sprites that the components name."""

import math
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.text.components import about_tile
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board import depth
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import art, svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

# In radii. A tile's sprite leaves room below its face for its thickness.
# It is a little smaller than its cell, so that the seams of a comb show.
_SPRITE, _FACE_RISE = 2.35, 0.078
SYMBOL_REACH, _SYMBOL = 0.545, 0.54
_PIP = svg.hexagon(7, 'fill="#E8D8AE" stroke="#DCC796" stroke-width="0.8"')


class TileArt:
    def __init__(self, pack: Pack) -> None:
        self.components: Components = pack.components
        self._front = pack.sprite(self.components.front.sprite)
        self._back = pack.sprite(self.components.back.sprite)
        self._faces = {n: pack.picture_of(one) for n, one in (self.components.faces or {}).items()}
        self.symbols = {
            name: pack.sprite(symbol.sprite) for name, symbol in self.components.symbols.items()
        }

    def shadow(self, canvas: Canvas, centre: Point, radius: float, lift: float = 0) -> None:
        depth.shadow(canvas, self._front, _sunk(centre, radius), radius * _SPRITE, lift)

    def cast_shadow(self, canvas: Canvas, tile: int, pose: Pose) -> None:
        self.shadow(canvas, pose.point, pose.radius, pose.lift)

    def paint(self, canvas: Canvas, tile: int, appearance: Appearance) -> None:
        centre, radius = appearance.pose.point, appearance.pose.radius
        shown = tile if appearance.face > 0.5 else None
        self.draw(
            canvas, shown, centre, radius, appearance.turn, width=abs(2 * appearance.face - 1)
        )
        if appearance.rim:
            marks.outline(canvas, centre, radius * 1.05, "#FFFFFF", 3.5, appearance.rim)

    def draw(
        self,
        canvas: Canvas,
        tile: int | None,
        centre: Point,
        radius: float,
        turn: float = 0,
        alpha: float = 1,
        width: float = 1,
    ) -> None:
        """Face down if `tile` is None. A `width` below 1 shows it in the act of flipping."""
        between = tile is not None and abs(turn - round(turn)) > 0.01
        edges = () if tile is None or between else self.components.edges(tile, round(turn) % 6)
        base, symbols = self._back if tile is None else self._front, self._sprites(edges)
        parts = (base, self._faces.get(tile or 0), symbols)
        picture = canvas.sized(parts, radius * _SPRITE, lambda size: _compose(canvas, *parts, size))
        if width < 1:
            narrow = max(1, round(picture.width * width))
            picture = pygame.transform.smoothscale(picture, (narrow, picture.height))
        canvas.blit(picture, _sunk(centre, radius), alpha)
        if tile is not None and between:
            # The symbols circle the middle, so that they stay upright.
            for edge, path in enumerate(self._sprites(self.components.edges(tile, 0))):
                at = Vector2(centre) + _arm(edge + turn) * radius
                canvas.blit(_symbol(canvas, path, radius), at, alpha)

    def blank(self, canvas: Canvas, centre: Point, radius: float) -> None:
        canvas.sprite(self._front, _sunk(centre, radius), radius * _SPRITE)

    def draw_comb(
        self, canvas: Canvas, lens: Lens, comb: Iterable[Place], alpha: float = 1
    ) -> None:
        """Tiles that are not moving."""
        rows = sorted(comb, key=lambda placed: placed.cell[1])
        for placed in rows if alpha == 1 else ():
            self.shadow(canvas, lens.point(placed.cell), lens.radius)
        for placed in rows:
            self.draw(canvas, placed.tile, lens.point(placed.cell), lens.radius, placed.turn, alpha)

    def tip(self, tile: int, turn: int, title: str) -> Tip:
        def picture(canvas: Canvas, rect: FRect) -> None:
            canvas.panel(rect.inflate(0, -4), theme.FELT_WELL)
            self.draw(canvas, tile, (rect.centerx, rect.centery - 5), 72, turn)

        return Tip(title, about_tile(self.components, tile, turn), picture, (250, 180))

    def _sprites(self, edges: Iterable[str]) -> tuple[Path, ...]:
        return tuple(self.symbols[name] for name in edges)


def symbol_place(centre: Vector2, radius: float, edge: int) -> FRect:
    return around(centre + _arm(edge) * radius, radius * _SYMBOL * 0.92)


def _sunk(centre: Point, radius: float) -> Vector2:
    return Vector2(centre[0], centre[1] + radius * _FACE_RISE)


def _arm(edge: float) -> Vector2:
    return Vector2(math.cos(edge * math.pi / 3), math.sin(edge * math.pi / 3)) * SYMBOL_REACH


def _symbol(canvas: Canvas, path: Path, radius: float) -> Surface:
    return canvas.sized(("symbol", path), radius * _SYMBOL, lambda px: canvas.art.sprite(path, px))


def _compose(
    canvas: Canvas, base: Path, own: Path | None, symbols: tuple[Path, ...], size: int
) -> Surface:
    picture, radius = canvas.art.sprite(base, size).copy(), size / _SPRITE
    face = Vector2(picture.size) / 2 - (0, radius * _FACE_RISE)

    def stamp(part: Surface, at: Vector2) -> None:
        picture.blit(part, (round(at.x - part.width / 2), round(at.y - part.height / 2)))

    if own:
        side = max(1, round(2 * radius))
        hexagon = svg.hexagon(side * 0.45, svg.fill("#FFFFFF"))
        outline = f'<g transform="translate({side / 2} {side / 2})">{hexagon}</g>'
        cut = art.clipped(art.covering(canvas.art.sprite(own, 2 * side), (side, side)), outline, 1)
        cut.set_alpha(150)  # The symbols must still be read.
        stamp(cut, face)
    if symbols:
        pip = canvas.art.get(
            (_PIP, size), lambda: svg.rasterise(_PIP, (-9, -9, 18, 18), radius / 50)
        )
        stamp(pip, face)
    for edge, path in enumerate(symbols):
        stamp(canvas.art.sprite(path, max(1, round(radius * _SYMBOL))), face + _arm(edge) * radius)
    return picture
