"""A seed card: what it gives when played, and on a green strip what it scores if planted."""

from pygame import FRect
from pygame.typing import Point

from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import marks
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

CARD = (116, 160)
_SKY = theme.Look("#2A2160", "#4A3490", 7)
_GOAL = theme.Look("#CDEBB4", "#AEDC94", 7, border="#3E7A3C")
_BACK = theme.Look("#3F9A78", "#1F5E48", 10, "#123828", 3, "#F6E7C4", 2.5, shadow=4)
_LEAST_SKY = 26


@cached_drawing
def card(
    canvas: Canvas,
    art: Art,
    name: str,
    at: Point,
    rim: str | None = None,
    size: tuple[float, float] = CARD,
) -> None:
    """Its benefit is put in words too, if they fit."""
    seed, rect = art.components.seeds[name], around(at, *size)
    look = theme.CARD.rounded(10)
    canvas.panel(rect, look.rimmed(rim) if rim else look)
    if seed.sprite:
        elements.picture(canvas, art.sprite(seed.sprite), rect.inflate(-8, -12))
        return
    title = theme.HEADING.sized(16 if rect.width >= CARD[0] else 14)
    canvas.text(
        seed.name, (rect.centerx, rect.top + title.size - 2), title, "centre", rect.width - 8
    )
    strip = FRect(rect.left + 4, 0, rect.width - 8, 38)
    strip.bottom = rect.bottom - 7
    sky = FRect(strip.left, rect.top + title.size + 8, strip.width, 0)
    sky.height = strip.top - 3 - sky.top
    style = theme.BODY.sized(max(11, canvas.smallest_text))
    lines, pitch = canvas.wrap(texts.sentence(seed.benefit), style, sky.width), style.size + 1
    sky.height -= pitch
    if (left := sky.height - pitch * len(lines) - 2) >= _LEAST_SKY:
        sky.height = min(54, left)
        middle = (rect.centerx, (sky.bottom + strip.top - pitch) / 2)
        canvas.block(lines, middle, style, pitch, "centre", sky.width)
    canvas.panel(sky, _SKY)
    marks.within(
        canvas, art, lambda w: w.effect(seed.benefit), sky.inflate(-4, -2), theme.CREAM, 30
    )
    canvas.panel(strip.union(strip.move(0, -pitch)), _GOAL)
    heading = style.inked("#2C5E2B")
    canvas.text("If planted", (rect.centerx, strip.top - pitch / 2 + 2), heading, "centre")
    marks.within(
        canvas, art, lambda w: w.goal(seed.goal), strip.inflate(-3, -1), theme.INK, 26, worded=True
    )


@cached_drawing
def short_card(canvas: Canvas, art: Art, name: str, rect: FRect, planting: bool) -> None:
    """For a crowded hand: its name, and whichever of its benefit and its goal is wanted."""
    seed = art.components.seeds[name]
    canvas.panel(rect, theme.CARD.rounded(10))
    title = theme.HEADING.sized(14)
    canvas.text(seed.name, (rect.centerx, rect.top + 10), title, "centre", rect.width - 8)
    strip = FRect(rect.left + 3, rect.top + 18, rect.width - 6, rect.height - 23)
    canvas.panel(strip, _GOAL if planting else _SKY)
    if planting:
        marks.within(canvas, art, lambda w: w.goal(seed.goal), strip.inflate(-3, 0))
    else:
        marks.within(
            canvas, art, lambda w: w.effect(seed.benefit), strip.inflate(-3, 0), theme.CREAM
        )


def card_back(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, _BACK.rounded(min(10, rect.width / 6)))
    size = round(min(rect.size) * 0.012, 2)
    seed = svg.path("M0-24C20-4 20 22 0 22C-20 22-20-4 0-24Z", svg.fill("#FBEBB0"))
    canvas.shape(f'<g transform="scale({size})">{seed}</g>', rect.center, (rect.width, rect.width))
