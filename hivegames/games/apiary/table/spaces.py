"""The action spaces, with the workers that stand on them."""

from pygame import Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.placing import action_of
from hivegames.games.apiary.rules.state import SPACES, Space
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

RADIUS, PAIR = 31, 76
ABOUT = {
    "explore": "Fly the ship as far as the workers here add up to, for a planet’s resources.",
    "advance": "Buy from a column that this pair adds up to. An empty second space adds 1.",
    "grow": "Spend the worker’s strength on new workers and frames. A 4 may upgrade your faction.",
    "research": "Draw as many seed cards as the strength, and keep one. A 4 may plant a card.",
    "convert": "Make as many conversions as the worker’s strength. A 4 may first teach a dance.",
    "carve": "Buy a carving with honey. Only a 4 may come here.",
}


def draw(
    canvas: Canvas, handling: Handling, art: Art, space: Space, at: Point, paired: bool = False
) -> None:
    standing, at = handling.board.spaces[SPACES.index(space)], Vector2(at)
    rect = around(at + (0, PAIR / 2 * paired), 58, 66 + PAIR * paired)
    action = action_of(space)
    owners = (f" {handling.port.seats[w.seat].possessive} {w.strength} is here." for w in standing)
    lit = handling.place(
        canvas, f"space:{space}", rect, Tip(action.title(), ABOUT[action] + "".join(owners))
    )
    handling.rects[f"first:{space}"] = around(at, 50)
    canvas.landmark(f"first:{space}", around(at, 58))
    for index in range(1 + paired):
        centre = at + (0, PAIR * index)
        arts.socket(canvas, centre, RADIUS, "#E4D2A8" if index == 0 else "#9A8C74", "#1A1426")
        if index:
            canvas.shape(
                svg.path("M-5-2L0 3L5-2", svg.stroke(theme.MUTED, 2)), at + (0, PAIR / 2), (14, 12)
            )
        if lit and not index:
            marks.glow(canvas, centre, RADIUS, 3)
        if index < len(standing):
            worker = standing[index]
            # One that is pushed along slides, and a new one comes from its owner.
            origin = (
                None
                if handling.by_hand and not index
                else handling.rects.get(f"seat:{worker.seat}")
            )
            start = tuple(at) if index else origin.center if origin else None
            key = (handling, space, index, worker)
            spot, _ = canvas.motion.travel(key, 0, tuple(centre), theme.TRAVEL, start)
            art.worker(canvas, worker.seat, worker.strength, (spot[0], spot[1]), 56)
    holding = handling.holding(canvas).split(":")
    if lit:
        pointer = svg.path("M-8-5H8L0 6Z", svg.fill(theme.LEGAL)) + svg.path(
            "M-8-5H8L0 6Z", svg.stroke(theme.INK, 1.2)
        )
        canvas.shape(pointer, at - (0, RADIUS + 2), (20, 16))
    elif (
        holding[0] == "worker"
        and handling.port.choices.glow
        and moves.Place(int(holding[1]), space) not in handling.legal
    ):
        marks.outline(canvas, at, RADIUS, theme.SHADOW, 0, wash=0.6)
        canvas.icon("lock", at, 22, theme.MUTED)
