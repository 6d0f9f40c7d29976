"""A faction as it lies in a hive: a hex for its portrait, one for its ability, one for storage."""

from pygame import Vector2
from pygame.typing import Point

from hivegames.games.apiary.table.art import Art, slab
from hivegames.games.apiary.table.faces import fitting, marks, tiles
from hivegames.games.apiary.table.faces.grammar import Grammar, Phrase
from hivegames.games.apiary.table.faces.portraits import portrait
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

_UPGRADED = "#9A6CE8"


def faction(
    canvas: Canvas,
    art: Art,
    name: str,
    upgraded: bool,
    points: tuple[Point, Point, Point],
    radius: float,
) -> None:
    """`points` are the middles of `FACTION_CELLS`. The last is left for `faction_spots`."""
    piece = art.components.factions[name]
    side = piece.upgraded if upgraded else piece.plain
    tone = _UPGRADED if upgraded else tiles.TONES["faction"]
    for point in sorted(points, key=lambda point: point[1]):
        slab(canvas, point, radius, tone)
    head, body, r = Vector2(points[0]), Vector2(points[1]), round(radius)
    if not tiles.readable(canvas, radius):
        portrait(canvas, art, name, head, radius * 1.5, upgraded)
        art.icon(canvas, "faction", body, radius)
        return

    def scoring(words: Grammar) -> Phrase:
        return words.at_the_end(side.goal) if side.goal else ()

    def lasting(words: Grammar) -> Phrase:
        return words.ability(side) or scoring(words)

    tiles.window(canvas, body, radius, tone, -1, 1)
    room = tiles.room_in(r, -r * 0.86, r * 0.86)
    marks.draw(canvas, art, fitting.best(canvas, lasting, room, worded=True), body)
    if side.goal and Grammar().ability(side):  # One hex will not hold both.
        tiles.window(canvas, head, radius, tone, -0.36, 1)
        room = tiles.room_in(r, -r * 0.34, r * 0.9)
        portrait(canvas, art, name, head - (0, radius * 0.66), radius * 0.7, upgraded)
        marks.draw(
            canvas,
            art,
            fitting.best(canvas, scoring, room, worded=True),
            head,
        )
        return
    style = theme.HEADING.sized(max(canvas.smallest_text, round(radius * 0.3)))
    if radius < 2.2 * style.size or canvas.width_of(piece.name, style) > room.width_at(r * 0.3 + 4):
        portrait(canvas, art, name, head, radius * 1.5, upgraded)
        return
    portrait(canvas, art, name, head - (0, radius * 0.36), radius * 1.04, upgraded)
    canvas.text(piece.name, head + (0, radius * 0.16 + style.size * 0.5), style, "centre")


def faction_spots(number: int, at: Point, radius: float) -> list[tuple[Vector2, float]]:
    """The middle and the size of each storage spot, on the last of a faction's hexes."""
    rows = [number] if number < 3 else [(number + 1) // 2, number // 2]
    size = radius * (0.58 if number < 5 else 0.52)
    return [
        (Vector2(at) + Vector2(place - (across - 1) / 2, row - (len(rows) - 1) / 2) * size, size)
        for row, across in enumerate(rows)
        for place in range(across)
    ]
