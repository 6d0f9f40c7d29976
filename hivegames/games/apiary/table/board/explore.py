"""Explore: the planet grid and the ship."""

from pygame import FRect, Vector2

from hivegames.core.hexes import Cell
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board import spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

_SKY = theme.Look("#120E28", "#1E1848", 10, border="#5A5CA8")
_IN_RANGE = theme.Look("#C98F1E", "#9A6A12", 10, border=theme.LEGAL, border_width=2.5)
_OUT_OF_RANGE = theme.Look("#120E28", "#120E28", 10, opacity=0.45)
_VISITED = theme.Look("#4A46A0", "#35307E", 10, border="#C8C4FF", border_width=1.5)
_SHIP = Tip("The ship", "Explore flies it along the dotted lines to another planet spot.")


def draw(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    board, task = inputs.board, inputs.task
    remark = "Fly for resources"
    if isinstance(inputs.pending, tasks.Explore):
        remark = f"Range: {count(inputs.pending.reach, 'step')}"
    sky = spaces.heading(canvas, rect, inputs, art, "explore", remark)
    canvas.panel(sky, _SKY)
    canvas.landmark("sky", sky)
    rows, columns = art.components.size(len(board.players)).grid
    width, height = sky.width / columns, sky.height / rows
    size = round(min(width * 0.92, height, 84))

    def point(cell: Cell) -> Vector2:
        return Vector2(sky.left + (cell[0] + 0.5) * width, sky.top + (cell[1] + 0.5) * height)

    x, y = point((columns - 1, rows - 1)) - sky.center
    lanes = "".join(f"M{-x:.0f} {point((0, r)).y - sky.centery:.0f}H{x:.0f}" for r in range(rows))
    lanes += "".join(
        f"M{point((c, 0)).x - sky.centerx:.0f} {-y:.0f}V{y:.0f}" for c in range(columns)
    )
    canvas.shape(svg.path(lanes, svg.stroke("#8A86C8", 1.2, 3, 0.5)), sky.center, sky.size)
    berth = min(width * 0.42, size * 0.55)  # The ship's width, beside a planet's resources.
    for site in board.sites:
        visited = site.at == board.ship
        at = point(site.at)
        if site.planet:
            tip = faces.planet_tip(art, site.planet, site.placed)
        else:
            effect = art.components.explore_tokens[site.token or 0]
            tip = Tip(
                "An explore token", f"{texts.sentence(effect)} A new planet then appears here."
            )
        click = moves.Fly(site.at) if isinstance(task, tasks.Explore) else None
        spot = around(at, width, height)
        lit = inputs.place(canvas, keys.Site(site.at), spot, tip, click)
        if lit:
            canvas.panel(spot, _IN_RANGE)
        if visited:
            canvas.panel(spot, _VISITED)
        if site.planet:
            span = (berth - width / 2, width / 2 - 1) if visited else None
            faces.planet(canvas, art, site.planet, site.placed, at, size, span)
        elif visited:
            beside = at + (berth * 0.36, -2)
            faces.explore_token(canvas, art, effect, beside, min(size - 1, width - berth * 0.72))
        else:
            faces.explore_token(canvas, art, effect, at, min(size - 1, 58))
        if click and not lit and inputs.port.choices.glow:
            canvas.panel(spot, _OUT_OF_RANGE)

    at_home = board.ship == (0, 0)
    anchorage = point(board.ship) + Vector2((berth - width) / 2 - 1, size * 0.26) * (not at_home)
    now, _ = canvas.motion.travel(
        (inputs, "ship"), board.ship, tuple(anchorage), 0 if inputs.by_hand else 600
    )
    tries: list[Move] = [moves.Fly(site.at) for site in board.sites]
    size = round(size * 1.2 if at_home else berth * 1.3)
    hull = around((now[0], now[1]), max(44, size * 0.8), max(32, size * 0.56))
    inputs.piece(canvas, keys.SHIP, hull, lambda c, at: art.icon(c, "ship", at, size), _SHIP, tries)
