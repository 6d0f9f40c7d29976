"""The compass: a bee turned as it is on the meadow, with how far it flies each way."""

from pygame import FRect, Vector2

from hivegames.games.beez.table.art import Art
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks


@cached_drawing
def draw(
    canvas: Canvas, rect: FRect, art: Art, seat: int, facing: int, aimed: int | None = None
) -> None:
    """The distances lie along their lines, the shorter nearer. `aimed` is a way to light."""
    centre, reach = Vector2(rect.center), min(rect.width / 2, rect.height / 1.8) - 2
    chip = max(18, min(28, reach * 0.25))
    radius = min(34, (reach - 2 * chip) * 0.68)
    for way in range(6):
        arm = Vector2(1, 0).rotate(60 * way)
        distances = sorted(art.components.flights.after(way - facing))
        outer = reach - chip / 2
        if not distances:
            ahead = centre + arm * (outer + radius * 1.2 + chip / 2) / 2
            marks.badge(canvas, "cross", ahead, chip)
            continue
        tone, width = (theme.LEGAL, 6) if way == aimed else (theme.MUTED, 2)
        marks.route(canvas, [centre, centre + arm * outer], tone, width)
        for index, distance in enumerate(reversed(distances)):
            art.chip(canvas, distance, centre + arm * (outer - index * chip * 1.12), chip)
    art.bees.paint(canvas, seat, Appearance(Pose.at(centre, radius), facing))
