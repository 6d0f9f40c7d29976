"""The action spaces, with the workers that stand on them."""

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.state import SPACES, Space
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks

_CHEVRON = "M-2-5L3 0L-2 5"


def radius_on(canvas: Canvas) -> int:
    return 21 if canvas.roomy else 25


def heading(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, space: Space, remark: str
) -> FRect:
    """An action's panel, with its space in the corner beside its name. Returns the room below."""
    radius, paired = radius_on(canvas), space == "explore"
    areas.backing(canvas, rect, space)
    at = Vector2(rect.left + radius + 4, rect.top + radius + 5)
    left = draw(canvas, inputs, art, space, at, (2 * radius + 4, 0) if paired else None).right + 5
    areas.name(canvas, art, space, (left, at.y - radius * 0.48))
    areas.remark(canvas, remark, (left, at.y + radius * 0.34), rect.right - 6)
    top = at.y + radius + 3
    return FRect(rect.left + 6, top, rect.width - 12, rect.bottom - top - 7)


def draw(
    canvas: Canvas,
    inputs: ApiaryInput,
    art: Art,
    space: Space,
    at: Point,
    onward: Point | None = None,
) -> FRect:
    """`onward` leads to the second space of a pair."""
    standing, at, radius = inputs.board.spaces[SPACES.index(space)], Vector2(at), radius_on(canvas)
    centres = [at, at + onward] if onward else [at]
    first, last = (around(centres[end], 1.84 * radius, 2.08 * radius) for end in (0, -1))
    rect = first.union(last)
    action = action_of(space)
    owners = (f" {inputs.port.seats[w.seat].possessive} {w.strength} is here." for w in standing)
    tip = Tip(action.title(), texts.ABOUT_ACTIONS[action] + "".join(owners))
    lit = inputs.place(canvas, keys.Space(space), rect, tip)
    inputs.rects[keys.First(space)] = first
    canvas.landmark(str(keys.First(space)), first)
    canvas.landmark(f"socket:{space}", marks.hex_rect(at, radius))
    for index, centre in enumerate(centres):
        socket(canvas, centre, radius, "#E4D2A8" if index == 0 else "#9A8C74", "#1A1426")
        if index:
            turned = f'<g transform="rotate({(centre - at).as_polar()[1]:.0f})">'
            chevron = turned + svg.path(_CHEVRON, svg.stroke(theme.MUTED, 2)) + "</g>"
            canvas.shape(chevron, at.lerp(centre, 0.5), (14, 14))
        if index and action == "advance" and len(standing) < 2:  # While empty, it adds to the sum.
            canvas.text("+1", centre, theme.HEADING.sized(16).inked(theme.MUTED), "centre")
        if lit and not index:
            marks.glow(canvas, centre, radius, 3)
        if index < len(standing):
            worker = standing[index]
            # One that is pushed along slides, and a new one comes from its owner.
            origin = (
                None if inputs.by_hand and not index else inputs.rects.get(keys.Seat(worker.seat))
            )
            start = tuple(at) if index else origin.center if origin else None
            key = (inputs, space, index, worker)
            spot, _ = canvas.motion.travel(key, 0, tuple(centre), theme.TRAVEL, start)
            art.worker(canvas, worker.seat, worker.strength, (spot[0], spot[1]), 2 * radius)
    holding = inputs.holding(canvas)
    if lit:
        pointer = svg.path("M-8-5H8L0 6Z", svg.fill(theme.LEGAL)) + svg.path(
            "M-8-5H8L0 6Z", svg.stroke(theme.INK, 1.2)
        )
        canvas.shape(pointer, at - (0, radius - 1), (20, 16))
    elif (
        isinstance(holding, keys.Worker)
        and inputs.port.choices.glow
        and moves.Place(holding.strength, space) not in inputs.legal
    ):
        marks.outline(canvas, at, radius, theme.SHADOW, 0, wash=0.6)
        canvas.icon("lock", at, 20, theme.MUTED)
    return rect
