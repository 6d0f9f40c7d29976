"""A faction's card: its home world with what it starts on, and its abilities in words."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.pieces import Faction
from hivegames.games.apiary.table.art import Art, stars
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

CARD = theme.Look("#F6EEFF", "#DCC8F8", 12, "#6A4AA8", 3)
_SKY = theme.Look("#17132F", "#3F2A7A", 9)
_WIDE, _PICTURE = 500, 210  # A card so wide has its picture beside its words.
_BANNER, _LEAST_BANNER = 110, 74  # The height of a picture above the words.


def draw(canvas: Canvas, card: FRect, art: Art, name: str, seat: int) -> None:
    faction, inside = art.components.factions[name], card.inflate(-16, -19).move(0, -1.5)
    beside = card.width > _WIDE
    words = FRect(inside.left + (_PICTURE + 16 if beside else 4), inside.top, 0, inside.height)
    words.width = inside.right - 4 - words.left
    style, gap = (theme.BODY, 10) if card.width > 250 else (theme.BODY.sized(13), 5)
    parts = _parts(faction)
    spare = inside.height - 40
    spare -= sum(18 + gap + canvas.height_of(text, style, words.width) for _, text in parts)
    if beside:
        _picture(canvas, FRect(inside.topleft, (_PICTURE, inside.height)), art, name, seat)
        words.top += max(0, spare / 3)
    elif spare >= _LEAST_BANNER:
        banner = FRect(inside.topleft, (inside.width, min(spare, _BANNER)))
        _picture(canvas, banner, art, name, seat)
        words.top = banner.bottom + 2

    art.icon(canvas, "faction", (words.left + 14, words.top + 16), 30)
    heading = theme.HEADING.sized(26 if beside else 22)
    canvas.text(faction.name, (words.left + 36, words.top + 17), heading, room=words.width - 36)
    y, label_style = words.top + 40, theme.HEADING.sized(style.size + 1).inked("#54309A")
    for label, text in parts:
        canvas.text(label, (words.left, y + 8), label_style)
        y = canvas.paragraph(text, (words.left, y + 18), words.width, style) + gap


def _parts(faction: Faction) -> list[tuple[str, str]]:
    ability = texts.of_ability(faction.plain)
    if faction.reserve:
        ability += f" A reserve of {count(faction.reserve.tiles, faction.reserve.kind)}."
    start = texts.of_stock(goods.stock_of(faction.resources))
    start += f". Workers: {listed(faction.workers)}. {texts.of_spots(faction.spots)}"
    upgraded = texts.of_ability(faction.upgraded)
    return [("Ability", ability), ("Upgraded", upgraded), ("Starts with", start)]


def _picture(canvas: Canvas, sky: FRect, art: Art, name: str, seat: int) -> None:
    faction, upright = art.components.factions[name], sky.height > 200
    canvas.panel(sky, _SKY)
    canvas.shape(stars(name, *sky.inflate(-12, -12).size), sky.center, sky.size)
    worlds = sorted({planet.sprite for planet in art.components.planets.values()})
    world = art.sprite(worlds[list(art.components.factions).index(name) % len(worlds)])
    size = round(min(sky.width * (0.9 if upright else 0.36), sky.height))
    if upright:
        canvas.piece(world, (sky.centerx, sky.top + sky.height * 0.3), size)
        rows = FRect(sky.left + 8, sky.centery + 24, sky.width - 16, sky.height / 2 - 40)
    else:
        canvas.piece(world, (sky.left + 4 + size / 2, sky.centery), size)
        rows = FRect(sky.left + size + 4, sky.top + 2, sky.width - size - 8, sky.height - 4)

    def row(things: int, largest: float, share: float) -> Iterator[tuple[Vector2, int]]:
        pitch, y = round(min(largest, rows.width / max(1, things))), rows.top + rows.height * share
        for index in range(things):
            yield Vector2(rows.centerx + (index - (things - 1) / 2) * pitch, y), pitch

    bees = row(len(faction.workers), min(66, rows.height * 0.6), 0.33)
    for strength, (at, pitch) in zip(faction.workers, bees, strict=True):
        art.worker(canvas, seat, strength, at, pitch)
    tokens = row(len(faction.resources), min(38, rows.height * 0.34), 0.8)
    for kind, (at, pitch) in zip(faction.resources, tokens, strict=True):
        art.token(canvas, kind, at, pitch - 3)
