"""The meadow, the nectar and the bees, drawn from the sprites that the components name."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pygame import Surface, Vector2
from pygame.typing import Point

from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.meadow import Tile
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board import bees, depth
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.art import tinted
from hivegames.ui.widgets import elements, marks

# Sizes, in cell radii.
_TILE, _DROP, _SMALL, _LARGE, _BEE = 5.6, 1.15, 1.08, 1.5, 1.5
# A bee's base, in a cell of radius 19. It stops short of the nectar on the next cells.
_ARROW = "M19.5 0L3 15.5V11H-11Q-15 11-15 7V-7Q-15-11-11-11H3V-15.5Z"
_SHADE, _DIMMEST = "#08201A", 0.52
_CHIP_TONES = ("#C9E8FF", "#FFD0DC", "#FFE9A0")  # A gentle turn, a sharp one, and turning back.


class Art:
    def __init__(self, pack: Pack, colours: Sequence[str]) -> None:
        self.components: Components = pack.components
        components = self.components
        self.sprite, self.board = pack.sprite, pack.picture_of(components.board)
        self.tokens = TokenArt(pack)
        self.bees = BeeArt(
            [(pack.sprite(components.bees.sprite(colour)), colour) for colour in colours]
        )
        self._drop = pack.sprite(components.drop.sprite)
        self._tiles = {
            ("flower", c): pack.sprite(b.flower.sprite) for c, b in components.colours.items()
        }
        self._tiles["start", ""] = pack.sprite(components.start.sprite)
        self._tiles["leaf", ""] = pack.sprite(components.leaf.sprite)

    def meadow(self, canvas: Canvas, lens: Lens, tiles: Sequence[Tile], dimming: float = 0) -> None:
        self.tiles(canvas, lens, tiles, dimming)
        for tile in (tile for tile in tiles if tile.kind == "leaf"):
            self.drop(canvas, lens.point(tile.centre), lens.radius)

    def tiles(self, canvas: Canvas, lens: Lens, tiles: Iterable[Tile], dimming: float = 0) -> None:
        """Without their water drops. `dimming`, from 0 to 1, makes flights stand out."""
        laid = tuple(
            (self._tiles[tile.kind, tile.colour or ""], tuple(lens.point(tile.centre)))
            for tile in sorted(tiles, key=lambda tile: tile.centre[1])
        )
        _tiles(canvas, laid, lens.radius * _TILE, dimming)

    def drop(self, canvas: Canvas, centre: Point, radius: float) -> None:
        canvas.piece(self._drop, centre, radius * _DROP)

    def chip(self, canvas: Canvas, distance: int, centre: Point, size: float = 17) -> None:
        """A distance. It has one tone wherever it stands: on the compass, a landing or a row."""
        flights = self.components.flights
        turn = next((n for n in range(3) if distance in flights.after(n + 1)), 2)
        _chip(canvas, distance, _CHIP_TONES[turn], centre, round(size))


@cached_drawing
def _tiles(canvas: Canvas, laid: Sequence[tuple[Path, Point]], size: float, dimming: float) -> None:
    for sprite, centre in laid:
        depth.shadow(canvas, sprite, centre, size)
    for sprite, centre in laid:
        if dimming == 1 and not canvas.hurry:  # As one picture, since a drag repaints them all.
            canvas.blit(_dimmed(canvas, sprite, canvas.pixels(size)), centre)
        else:
            canvas.piece(sprite, centre, size)
            if dimming:
                canvas.piece(sprite, centre, size, _SHADE, _DIMMEST * dimming)


def _dimmed(canvas: Canvas, sprite: Path, pixels: int) -> Surface:
    def make() -> Surface:
        picture = canvas.art.sprite(sprite, pixels).copy()
        shade = tinted(picture, _SHADE)
        shade.set_alpha(round(255 * _DIMMEST))
        picture.blit(shade)
        return picture

    return canvas.art.get((sprite, pixels, "dimmed"), make)


@cached_drawing
def _chip(canvas: Canvas, distance: int, tone: str, centre: Point, size: int) -> None:
    body = svg.circle(size / 2, svg.fill(theme.INK)) + svg.circle(size / 2 - 1.1, svg.fill(tone))
    canvas.shape(body, centre, (size + 2, size + 2))
    style = theme.STRONG.sized(max(canvas.smallest_text, round(size * 0.72)))
    canvas.text(str(distance), centre, style, "centre")


class TokenArt:
    def __init__(self, pack: Pack) -> None:
        self._sprites = {
            (colour, large): pack.sprite(picture.sprite)
            for colour, bloom in pack.components.colours.items()
            for large, picture in ((False, bloom.small), (True, bloom.large))
        }

    @staticmethod
    def size(token: Token, radius: float) -> float:
        return radius * (_LARGE if token.large else _SMALL)

    @staticmethod
    def filling(token: Token, radius: float) -> float:
        """The radius at which to draw a token so that it fills a cell of the comb."""
        return radius * (1.2 if token.large else 1.36)

    def cast_shadow(self, canvas: Canvas, token: Token, pose: Pose) -> None:
        sprite = self._sprites[token.colour, token.large]
        depth.shadow(canvas, sprite, pose.point, self.size(token, pose.radius), pose.lift)

    def paint(self, canvas: Canvas, token: Token, appearance: Appearance, alpha: float = 1) -> None:
        size, centre = self.size(token, appearance.pose.radius), appearance.pose.point
        if appearance.rim:
            marks.halo(canvas, centre, size * 0.47, "#FFFFFF")
        canvas.piece(self._sprites[token.colour, token.large], centre, size, alpha=alpha)


class BeeArt:
    """A bee is known by its seat. It stands on an arrow that points the way it faces."""

    def __init__(self, looks: Sequence[tuple[Path, str]]) -> None:
        self._looks = looks

    def cast_shadow(self, canvas: Canvas, seat: int, pose: Pose) -> None:
        radius = round(pose.radius)
        shade = svg.circle(radius * 0.8, svg.fill(theme.SHADOW, 0.4))
        canvas.shape(
            shade,
            pose.point + Vector2(1, 4).lerp((9, 17), min(1, max(0, pose.lift))),
            (2 * radius, 2 * radius),
        )

    def paint(self, canvas: Canvas, seat: int, appearance: Appearance, alpha: float = 1) -> None:
        sprite, colour = self._looks[seat]
        centre, radius = appearance.pose.point, round(appearance.pose.radius)
        tone = theme.PLAYER_COLOURS[colour]
        rim = theme.HALO if appearance.rim > 0.5 else "#FFFFFF"
        degrees = round(appearance.turn * 12) * 5 % 360
        body = (
            f'<g transform="rotate({degrees}) scale({radius / 19:.3f})">'
            + svg.path(_ARROW, svg.stroke(theme.SHADOW, 5.4))
            + svg.path(_ARROW, svg.stroke(rim, 2.6))
            + svg.path(_ARROW, svg.fill(tone))
            + "</g>"
        )
        canvas.shape(body, centre, (2.8 * radius, 2.8 * radius), alpha)
        centre -= Vector2(radius * 0.1, 0).rotate(degrees)
        bees.draw_bee(canvas, sprite, colour, centre, radius * _BEE, appearance.turn, alpha)
        if alpha == 1:  # The one on its back is too small here to tell players apart by.
            elements.emblem(canvas, colour, centre, round(radius * 0.56))
