"""What the felt shows a tile in hand: the glow, the ghost, and a wrong drop's marks."""

from hivegames.core.text.words import signed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.table import comb_marks
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.move_input import Aim, Targets, TileInput
from hivegames.games.honeycombs.text.components import about_gain
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Grip
from hivegames.ui.render import theme
from hivegames.ui.widgets import info_panel, marks


class Guides:
    def __init__(self, tile_input: TileInput, art: TileArt, marking: bool) -> None:
        self._input, self._art = tile_input, art
        self._marking = marking

    def draw_under_tiles(self, canvas: Canvas, lens: Lens) -> None:
        for targets in self._in_play(canvas):
            for cell in targets.turns:
                edges = len(combs.touching(targets.others, cell)) if self._marking else 0
                marks.glow(canvas, lens.point(cell), lens.radius, edges or 2, scores=True)
        for grip, aim in self._aims(canvas):
            centre = lens.point(aim.place.cell)
            if not self._input.glows:
                marks.outline(canvas, centre, lens.radius, theme.CREAM, 2, 0.7, dashed=True)
                if not grip.dragged:  # Its edges are compared by eye, so they must be clear.
                    self._art.draw(canvas, aim.place.tile, centre, lens.radius, grip.turn, 0.9)
                continue
            if aim.refusal:
                marks.wrong_cell(canvas, centre, lens.radius)
            if aim.moves and not (aim.refusal and grip.dragged):
                self._art.draw(canvas, aim.place.tile, centre, lens.radius, aim.place.turn, 0.6)

    def draw_over_tiles(self, canvas: Canvas, lens: Lens) -> None:
        for grip, aim in self._aims(canvas):
            if grip.twist:
                table_parts.twist_marks(canvas, lens.point(aim.place.cell), lens.radius)
        if wrong := self._input.wrong_drop:
            place = wrong.aim.place
            centre = lens.point(place.cell) + (canvas.motion.shake(wrong.callout.began), 0)
            if place.cell not in wrong.targets.others:
                self._art.draw(canvas, place.tile, centre, lens.radius, place.turn, 0.78)
            marks.outline(canvas, centre, lens.radius * 1.05, theme.BAD, 3, dashed=True, wash=0.1)
            others = wrong.targets.others
            comb_marks.edges_tried(canvas, lens, place.cell, others, wrong.aim.refusal)
        for grip, aim in self._aims(canvas) if self._input.glows and self._marking else ():
            cell, others = aim.place.cell, self._input.targets(grip).others
            if cell not in others and combs.touching(others, cell) and aim.moves:
                comb_marks.edges_tried(canvas, lens, cell, others, aim.refusal)
                if aim.gain:
                    comb_marks.stars(canvas, lens, aim.gain.cores)
                    at = grip.point if grip.dragged else lens.point(cell)
                    with canvas.carrying(grip.dragged):
                        marks.points(canvas, signed(aim.gain.points), at)

    def draw_legend(self, canvas: Canvas) -> None:
        if self._input.wrong_drop:
            return  # Its callout says more.
        if self._marking and any(t.turns and t.others for t in self._in_play(canvas)):
            gain = next((aim.gain for _, aim in self._aims(canvas)), None)
            words, icon = "Brighter cells match more edges", "plus"
            if gain:
                words, icon = about_gain(gain), "warn" if gain.surplus else "tick"
            for grip, aim in self._aims(canvas):
                dropped = self._input.aim(grip, dropping=True)
                if aim.refusal and dropped and not dropped.refusal:
                    words, icon = "Put down here, it turns itself to fit", "turn"
            info_panel.caption(canvas, words, icon)

    def _in_play(self, canvas: Canvas) -> list[Targets]:
        if not self._input.glows:
            return []
        held = [self._input.targets(grip) for grip in canvas.controls.hands.grips.values()]
        wrong = self._input.wrong_drop
        return held or ([wrong.targets] if wrong else [])

    def _aims(self, canvas: Canvas) -> list[tuple[Grip, Aim]]:
        return [(grip, aim) for grip in canvas.controls.aiming() if (aim := self._input.aim(grip))]
