"""A faction's card: its portrait with what it starts on, and its abilities in icons and words."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.pieces import Faction
from hivegames.games.apiary.table.art import Art, stars
from hivegames.games.apiary.table.faces import fitting, grammar, marks, portraits
from hivegames.games.apiary.table.faces.fitting import Saying
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

CARD = theme.Look("#F6EEFF", "#DCC8F8", 12, "#6A4AA8", 3)
_WIDE, _PICTURE = 500, 190  # A card so wide has its picture beside its words.
_BANNER, _LEAST_BANNER = 120, 74  # The height of a picture above the words.
_TITLE, _LABEL = 36, 20


def draw(canvas: Canvas, card: FRect, art: Art, name: str, seat: int) -> None:
    faction, inside = art.components.factions[name], card.inflate(-16, -19).move(0, -1.5)
    beside = card.width > _WIDE
    words = FRect(inside.left + (_PICTURE + 16 if beside else 4), inside.top, 0, inside.height)
    words.width = inside.right - 4 - words.left
    for size in range(16 if card.width > 250 else 13, theme.SMALLEST_TEXT - 1, -1):
        parts = _parts(faction, roomy=size > theme.SMALLEST_TEXT)
        style, gap = theme.BODY.sized(size), 2 * size - 24
        spare = inside.height - _TITLE
        spare -= sum(_LABEL + gap + canvas.height_of(one[2], style, words.width) for one in parts)
        if spare >= (0 if beside else _LEAST_BANNER):
            break
    left = words.left
    if beside:
        _picture(canvas, FRect(inside.topleft, (_PICTURE, inside.height)), art, name, seat)
        words.top += max(0, spare / 3)
    elif spare >= _LEAST_BANNER:
        banner = FRect(inside.topleft, (inside.width, min(spare, _BANNER)))
        _picture(canvas, banner, art, name, seat)
        words.top = banner.bottom + 2
    else:
        face = _TITLE + max(0, spare)
        portraits.portrait(canvas, name, (left + face / 2 - 2, words.top + face / 2 - 2), face)
        left += face + 4
        words.top += face - _TITLE

    heading = theme.HEADING.sized(26 if beside else 22)
    canvas.text(faction.name, (left, words.top + 16), heading, room=words.right - left)
    y, label_style = words.top + _TITLE, theme.HEADING.sized(style.size + 1).inked("#54309A")
    for label, say, text in parts:
        after = canvas.text(label, (words.left, y + 9), label_style).right + 8
        _icons_if_they_fit(canvas, art, say, FRect(after, y - 1, words.right - after, _LABEL))
        y = canvas.paragraph(text, (words.left, y + _LABEL), words.width, style) + gap


def _parts(faction: Faction, roomy: bool) -> list[tuple[str, Saying, str]]:
    ability = texts.of_ability(faction.plain)
    if faction.reserve:
        ability += f" A reserve of {count(faction.reserve.tiles, faction.reserve.kind)}."
    start = texts.of_stock(goods.stock_of(faction.resources))
    start += f". Workers: {listed(faction.workers)}."
    stores = f"{texts.of_storage(faction.spots)}."
    return [
        ("Ability", lambda words: words.side(faction.plain), ability),
        (
            "Upgraded",
            lambda words: words.side(faction.upgraded),
            texts.of_ability(faction.upgraded),
        ),
        ("Starts with", lambda _: (), start),
        ("Stores", lambda _: grammar.spots(faction.spots), stores if roomy else ""),
    ]


def _icons_if_they_fit(canvas: Canvas, art: Art, say: Saying, rect: FRect) -> None:
    room = fitting.Room(round(rect.width), -rect.height / 2, rect.height / 2, 17)
    layout = fitting.best(canvas, say, room)
    if layout.detail:
        marks.draw(canvas, art, layout, (rect.right - layout.width / 2, rect.centery))


def _picture(canvas: Canvas, sky: FRect, art: Art, name: str, seat: int) -> None:
    faction, upright = art.components.factions[name], sky.height > 200
    canvas.panel(sky, theme.Look("#17132F", theme.mix("#2A2160", portraits.sky_of(name), 0.45), 9))
    canvas.shape(stars(name, *sky.inflate(-12, -12).size), sky.center, sky.size)
    if upright:
        size = round(min(sky.width * 0.9, sky.height * 0.54))
        portraits.portrait(canvas, name, (sky.centerx, sky.top + sky.height * 0.3), size)
        rows = FRect(sky.left + 8, sky.top + sky.height * 0.6, sky.width - 16, sky.height * 0.37)
    else:
        size = round(min(sky.width * 0.44, sky.height - 6))
        portraits.portrait(canvas, name, (sky.left + 4 + size / 2, sky.centery), size)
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
