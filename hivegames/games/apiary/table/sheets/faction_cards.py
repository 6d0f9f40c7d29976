"""A faction's card: its portrait and what it starts with, over its abilities in icons and words."""

from pygame import FRect

from hivegames.games.apiary.rules.schema.pieces import Faction
from hivegames.games.apiary.table.art import SMALL, Art, stars
from hivegames.games.apiary.table.faces import fitting, grammar, marks, portraits
from hivegames.games.apiary.table.faces.fitting import Saying
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

CARD = theme.Look("#F6EEFF", "#DCC8F8", 12, "#6A4AA8", 3)
_LEAST_BANNER, _GOOD_BANNER, _MOST_BANNER = 56, 80, 120
_LABEL = 21  # The height of a part's label and icons.


def draw(canvas: Canvas, card: FRect, art: Art, name: str, seat: int) -> None:
    inside = card.inflate(-14, -17).move(0, -1.5)
    words, parts = inside.inflate(-8, 0), _parts(art.components.factions[name])
    for size in range(int(canvas.reading(theme.BODY).size), theme.SMALLEST_TEXT - 1, -1):
        style, gap = theme.BODY.sized(size), size - theme.SMALLEST_TEXT
        heights = (_LABEL + gap + canvas.height_of(text, style, words.width) for *_, text in parts)
        spare = inside.height - 3 - sum(heights)
        if spare >= _GOOD_BANNER:
            break
    banner = FRect(inside.topleft, (inside.width, max(_LEAST_BANNER, min(spare, _MOST_BANNER))))
    _draw_banner(canvas, banner, art, name, seat)
    y, label_style = banner.bottom + 3 + gap, theme.HEADING.sized(size + 1).inked("#54309A")
    for label, say, text in parts:
        left = canvas.text(label, (words.left, y + _LABEL / 2), label_style).right + 10
        room = fitting.Room(round(words.right - left), -_LABEL / 2, _LABEL / 2, 18)
        if (layout := fitting.best(canvas, say, room)).detail:  # Or else the words must do.
            marks.draw(canvas, art, layout, (left + layout.width / 2, y + _LABEL / 2))
        y = canvas.paragraph(text, (words.left, y + _LABEL), words.width, style) + gap


def _parts(faction: Faction) -> list[tuple[str, Saying, str]]:
    plain, upgraded = texts.of_sides(faction)
    return [
        ("Ability", lambda words: words.side(faction.plain), plain),
        ("Upgraded", lambda words: words.side(faction.upgraded), upgraded),
        ("Stores", lambda _: grammar.spots(faction.spots), ""),
    ]


def _draw_banner(canvas: Canvas, sky: FRect, art: Art, name: str, seat: int) -> None:
    faction = art.components.factions[name]
    canvas.panel(sky, theme.Look("#17132F", theme.mix("#2A2160", portraits.sky_of(name), 0.4), 9))
    canvas.shape(stars(name, *sky.inflate(-12, -12).size), sky.center, sky.size, 0.5)
    size = round(min(sky.width * 0.32, sky.height - 6))
    portraits.portrait(canvas, art, name, (sky.left + 5 + size / 2, sky.centery), size)
    x, right, y = sky.left + size + 12, sky.right - 6, sky.top + sky.height * 0.7
    heading = theme.HEADING.sized(min(26, round(sky.height * 0.32))).inked(theme.CREAM)
    canvas.text(faction.name, (x, sky.top + sky.height * 0.25), heading, room=right - x)
    things = len(faction.workers) + 0.75 * len(faction.resources)
    if right - x - 30 * things > canvas.width_of("Starts with", SMALL):
        x = canvas.text("Starts with", (x, y), SMALL).right + 4
    pitch = int(min(44, sky.height * 0.52, (right - x) / things))
    for strength in faction.workers:
        art.worker(canvas, seat, strength, (x + pitch / 2, y), pitch)
        x += pitch
    for index, kind in enumerate(faction.resources):
        art.token(canvas, kind, (x + (index + 0.5) * pitch * 0.75, y), pitch * 0.7)
