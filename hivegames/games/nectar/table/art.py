"""The board, the bees, the tokens and the die, from the sprites that the components name."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.state import Tokens
from hivegames.games.nectar.table import keys
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board import bees, depth
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

BOOST = "#8FE3FF"
# Sizes, in cell radii.
_CELL, _BEE = 2.4, 1.8
FIELD_TOKEN, _LOAD_TOKEN = 1.1, 0.72
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class Art:
    def __init__(self, pack: Pack, colours: Sequence[str]) -> None:
        self.components: Components = pack.components
        components = self.components
        self.colours = colours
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

    def token(self, canvas: Canvas, value: int, centre: Point, size: float, times: int = 1) -> None:
        canvas.piece(self._tokens[value], centre, size)
        style = theme.HEADING.sized(max(13, round(size * 0.5)))
        canvas.hide_text(around(centre, size * 0.8))
        canvas.text(str(value), (centre[0], centre[1] + size * 0.01), style, "centre")
        if times > 1:
            label = theme.STRONG.sized(13).inked(theme.CREAM)
            tag = around(
                (centre[0], centre[1] + size / 2 + 3), canvas.width_of(f"×{times}", label) + 8, 16
            )
            canvas.panel(tag, theme.COUNTER)
            canvas.text(f"×{times}", tag.center, label, "centre")

    @staticmethod
    def stacks(tokens: Tokens, centre: Point, pitch: float) -> list[tuple[int, int, Vector2]]:
        """A row with a stack for each value: the value, how many, and where."""
        held = Counter(tokens)
        return [
            (value, times, Vector2(centre) + ((index - (len(held) - 1) / 2) * pitch, 0))
            for index, (value, times) in enumerate(held.items())
        ]

    def load_places(
        self, tokens: Tokens, centre: Vector2, radius: float
    ) -> list[tuple[int, int, FRect]]:
        """The stacks under a bee. Each rect is as high as its token."""
        size = max(24, radius * _LOAD_TOKEN)
        row = self.stacks(tokens, centre + (0, radius * 0.62), size * 0.84)
        return [(value, times, around(at, size * 0.84, size)) for value, times, at in row]

    def load(self, canvas: Canvas, tokens: Tokens, centre: Vector2, radius: float) -> None:
        for value, times, rect in self.load_places(tokens, centre, radius):
            self.token(canvas, value, rect.center, rect.height, times)

    def cast_shadow(self, canvas: Canvas, bee: keys.Bee, pose: Pose) -> None:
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
        if appearance.rim:
            marks.outline(canvas, pose.point + (0, 4), pose.radius, "#FFFFFF", 3.5, appearance.rim)
        size = pose.radius * _BEE
        bees.draw_bee(
            canvas, self._bees[seat], self.colours[seat], pose.point, size, appearance.turn, alpha
        )

    def warning(self, canvas: Canvas, centre: Point, radius: float) -> None:
        at = Vector2(centre) + (0.56 * radius, -0.56 * radius)
        marks.badge(canvas, "warn", at, max(22, radius * 0.56))

    def step_mark(self, canvas: Canvas, centre: Point, radius: float, stepped: bool) -> None:
        at, size = Vector2(centre) + (-0.56 * radius, -0.56 * radius), max(20, round(radius * 0.5))
        marks.badge(
            canvas, "tick" if stepped else "arrow", at, size, "#5E554A" if stepped else theme.GOOD
        )


def die(canvas: Canvas, face: int | None, centre: Point, size: float, degrees: float = 0) -> None:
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
    if face is None:
        canvas.text("?", centre, theme.TITLE.sized(round(size * 0.6)), "centre")
