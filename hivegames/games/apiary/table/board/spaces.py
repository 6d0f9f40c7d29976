"""The action spaces, with the workers that stand on them."""

from pygame import Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.state import SPACES, Space
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

RADIUS, PAIR = 31, 76


def draw(
    canvas: Canvas, inputs: ApiaryInput, art: Art, space: Space, at: Point, paired: bool = False
) -> None:
    standing, at = inputs.board.spaces[SPACES.index(space)], Vector2(at)
    rect = around(at + (0, PAIR / 2 * paired), 58, 66 + PAIR * paired)
    action = action_of(space)
    owners = (f" {inputs.port.seats[w.seat].possessive} {w.strength} is here." for w in standing)
    tip = Tip(action.title(), texts.ABOUT_ACTIONS[action] + "".join(owners))
    lit = inputs.place(canvas, keys.Space(space), rect, tip)
    inputs.rects[keys.First(space)] = around(at, 50)
    canvas.landmark(str(keys.First(space)), around(at, 58))
    for index in range(1 + paired):
        centre = at + (0, PAIR * index)
        socket(canvas, centre, RADIUS, "#E4D2A8" if index == 0 else "#9A8C74", "#1A1426")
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
                None if inputs.by_hand and not index else inputs.rects.get(keys.Seat(worker.seat))
            )
            start = tuple(at) if index else origin.center if origin else None
            key = (inputs, space, index, worker)
            spot, _ = canvas.motion.travel(key, 0, tuple(centre), theme.TRAVEL, start)
            art.worker(canvas, worker.seat, worker.strength, (spot[0], spot[1]), 56)
    holding = inputs.holding(canvas)
    if lit:
        pointer = svg.path("M-8-5H8L0 6Z", svg.fill(theme.LEGAL)) + svg.path(
            "M-8-5H8L0 6Z", svg.stroke(theme.INK, 1.2)
        )
        canvas.shape(pointer, at - (0, RADIUS + 2), (20, 16))
    elif (
        isinstance(holding, keys.Worker)
        and inputs.port.choices.glow
        and moves.Place(holding.strength, space) not in inputs.legal
    ):
        marks.outline(canvas, at, RADIUS, theme.SHADOW, 0, wash=0.6)
        canvas.icon("lock", at, 22, theme.MUTED)
