"""What the felt shows a tile in hand: the glow, the ghost, and a wrong drop's marks."""

from pygame import FRect

from hivegames.core.words import count, signed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.building import Gain
from hivegames.games.honeycombs.table import comb_marks
from hivegames.games.honeycombs.table.aim import Aim, Targets
from hivegames.games.honeycombs.table.move_input import Handling
from hivegames.games.honeycombs.table.tile_art import TileArt
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Grip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks


class Guides:
    def __init__(self, handling: Handling, art: TileArt, glow: bool, marking: bool) -> None:
        self._handling, self._art = handling, art
        self._glow, self._marking = glow, marking

    def draw_under_tiles(self, canvas: Canvas, lens: Lens) -> None:
        for targets in self._in_play(canvas):
            for cell in targets.turns:
                edges = len(combs.touching(targets.others, cell)) if self._marking else 0
                marks.glow(canvas, lens.point(cell), lens.radius, edges or 2)
        for grip, aim in self._aims(canvas):
            centre = lens.point(aim.place.cell)
            if aim.refusal and self._glow:
                marks.wrong_cell(canvas, centre, lens.radius)
            elif not self._glow:
                marks.outline(canvas, centre, lens.radius, theme.CREAM, 2, 0.7, dashed=True)
            if aim.moves and not (aim.refusal and grip.dragged):
                turn = aim.place.turn if self._glow else grip.turn
                self._art.draw(canvas, aim.place.tile, centre, lens.radius, turn, 0.6)

    def draw_over_tiles(self, canvas: Canvas, lens: Lens) -> None:
        if refused := self._handling.misfit:
            place = refused.aim.place
            centre = lens.point(place.cell) + (canvas.motion.shake(refused.callout.began), 0)
            if place.cell not in refused.targets.others:
                self._art.draw(canvas, place.tile, centre, lens.radius, place.turn, 0.78)
            marks.outline(canvas, centre, lens.radius * 1.05, theme.BAD, 3, dashed=True, wash=0.1)
            others = refused.targets.others
            comb_marks.edges_tried(canvas, lens, place.cell, others, refused.aim.refusal)
        for grip, aim in self._aims(canvas) if self._glow and self._marking else ():
            cell, others = aim.place.cell, self._handling.targets(grip).others
            if cell not in others and combs.touching(others, cell) and aim.moves:
                comb_marks.edges_tried(canvas, lens, cell, others, aim.refusal)
                if aim.gain:
                    comb_marks.stars(canvas, lens, aim.gain.cores)
                    at = grip.point if grip.dragged else lens.point(cell)
                    marks.points(canvas, signed(aim.gain.points), at)

    def draw_legend(self, canvas: Canvas, felt: FRect) -> None:
        if self._handling.misfit:
            return  # Its callout says more, and needs the room.
        if self._marking and any(t.turns and t.others for t in self._in_play(canvas)):
            gain = next((aim.gain for _, aim in self._aims(canvas)), None)
            words, icon = _in_words(gain) if gain else ("Brighter cells match more edges", "plus")
            for grip, aim in self._aims(canvas):
                dropped = self._handling.aim(grip, dropping=True)
                if aim.refusal and dropped and not dropped.refusal:
                    words, icon = "Put down here, it turns itself to fit", "turn"
            corner = (felt.right - 20, felt.bottom - 26)
            canvas.rather_clear.append(elements.note(canvas, words, corner, "right", icon))

    def _in_play(self, canvas: Canvas) -> list[Targets]:
        if not self._glow:
            return []
        held = [self._handling.targets(grip) for grip in canvas.controls.hands.grips.values()]
        refused = self._handling.misfit
        return held or ([refused.targets] if refused else [])

    def _aims(self, canvas: Canvas) -> list[tuple[Grip, Aim]]:
        return [
            (grip, aim) for grip in canvas.controls.aiming() if (aim := self._handling.aim(grip))
        ]


def _in_words(gain: Gain) -> tuple[str, str]:
    made = count(len(gain.joints), "matching joint")
    made += f" and {count(len(gain.cores), 'Core')}" if gain.cores else ""
    return (f"{made}, but too many Single Matches", "warn") if gain.surplus else (made, "tick")
