"""The small things of Apiary: icons, tokens, hexes and workers."""

import functools
import random
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import Surface, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules.components import Components
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board import bees
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

HEADING = theme.HEADING.inked(theme.CREAM)
LIGHT = theme.LABEL.inked(theme.CREAM)
SMALL = LIGHT.sized(13)
WELL = theme.Look("#000000", "#000000", 9, opacity=0.32)
LIT = theme.Look(theme.HALO, theme.HALO, 9, border=theme.LEGAL, border_width=2.5, opacity=0.3)


class Art:
    def __init__(self, pack: Pack, colours: Sequence[str] = ("amber", "sky")) -> None:
        self.components: Components = pack.components
        self.colours = colours
        self.hive_turns: dict[str | None, int] | None = None  # By faction, if they are to be kept.
        self._pack, self.picture_of = pack, pack.picture_of
        self._found: dict[str, Path] = {}
        self._icons = {str(name): picture.sprite for name, picture in self.components.icons.items()}

    def sprite(self, name: str) -> Path:
        if name not in self._found:
            self._found[name] = self._pack.sprite(name)
        return self._found[name]

    def _icon(self, name: str) -> Path:
        """One that the components leave out is ours, as only those that they name are checked."""
        if name in self._icons:
            return self.sprite(self._icons[name])
        return folders.SPRITES / f"apiary/{name}.svg"

    def icon(
        self, canvas: Canvas, names: str | Sequence[str], at: Point, size: float, alpha: float = 1
    ) -> None:
        """Several names are a choice between them, and share the place."""
        if isinstance(names, str):
            canvas.piece(self._icon(names), at, round(size), alpha=alpha)
            return
        for index, name in enumerate(names):
            aside = (index - (len(names) - 1) / 2) * size * 0.84 / len(names)
            path = self._icon(name)
            shrunk = round(size * len(names) ** -0.5)
            canvas.piece(path, Vector2(at) + (aside, aside * 0.5), shrunk, alpha=alpha)

    def token(self, canvas: Canvas, name: str, at: Point, size: float) -> None:
        size = round(size)
        disc = svg.circle(size / 2, svg.fill("#6B4E33"), 1) + svg.circle(
            size / 2 - 0.6, svg.fill("#FFFDF4")
        )
        canvas.shape(disc, at, (size + 2, size + 4))
        self.icon(canvas, name, at, size * 0.72)

    def token_painter(self, kind: str, size: float) -> Callable[[Canvas, Vector2], None]:
        return lambda canvas, at: self.token(canvas, kind, at, size)

    def worker(
        self, canvas: Canvas, seat: int, strength: int, at: Point, size: float, alpha: float = 1
    ) -> None:
        colour = self.colours[seat]
        bees.draw_bee(canvas, self.sprite(f"bees/{colour}.svg"), colour, at, size, -1.5, alpha)
        radius = max(9, round(size * 0.2))
        canvas.shape(_number_disc(colour, radius), at, (2 * radius + 8,) * 2, alpha)
        style = theme.HEADING.sized(max(14, round(radius * 1.5)))
        canvas.hide_text(around(at, size * 0.8))
        canvas.text(str(strength), at, style, "centre", alpha=alpha)
        if size > 44:
            spot = Vector2(at) + (size * 0.27, size * 0.33)
            elements.emblem(canvas, colour, spot, round(size * 0.26))


@functools.cache
def _number_disc(colour: str, radius: int) -> str:
    rings = ((3.4, theme.INK), (2.2, theme.PLAYER_COLOURS[colour]), (-0.6, "#FFFFFF"))
    return "".join(svg.circle(radius + more, svg.fill(tone)) for more, tone in rings)


@functools.lru_cache(maxsize=16)
def stars(seed: str, width: float, height: float) -> str:
    """SVG for a night sky of this size, round the origin."""
    rng = random.Random(seed)
    return "".join(
        f'<circle cx="{rng.uniform(-0.5, 0.5) * width:.0f}" '
        f'cy="{rng.uniform(-0.5, 0.5) * height:.0f}" r="{rng.uniform(0.4, 1.2):.1f}" fill="#FFF"/>'
        for _ in range(12 + round(width * height / 2200))
    )


def slab(canvas: Canvas, at: Point, radius: float, tone: str, alpha: float = 1) -> None:
    """A thick hex in one colour."""

    def make(pixels: int) -> Surface:
        body = svg.fade("rim", theme.lighter(tone, 0.1), theme.darker(tone, 0.34))
        body += svg.fade("face", theme.lighter(tone, 0.4), tone)
        side = svg.hexagon(48.5, svg.fill(theme.darker(tone, 0.62)))
        body += f'<g transform="translate(0 4)">{side}</g>'
        body += svg.hexagon(48.5, svg.fill("url(#rim)")) + svg.hexagon(43.5, svg.fill("url(#face)"))
        return svg.rasterise(body, (-55, -55, 110, 110), pixels / 50)

    canvas.blit(canvas.sized(("slab", tone), radius, make), at, alpha)


def socket(
    canvas: Canvas, at: Point, radius: float, rim: str = "#B98A4E", floor: str = "#4A2C12"
) -> None:
    """An empty hex."""

    def make(pixels: int) -> Surface:
        body = svg.fade("floor", theme.darker(floor, 0.55), floor)
        body += svg.hexagon(48, svg.fill("url(#floor)")) + svg.hexagon(47, svg.stroke(rim, 3.4))
        return svg.rasterise(body, (-52, -52, 104, 104), pixels / 50)

    canvas.blit(canvas.sized(("socket", rim, floor), radius, make), at)
