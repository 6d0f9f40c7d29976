"""The rulebook's key: the four kinds of tile, every icon, and how icons make a phrase."""

from pygame import FRect

from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.schema.language import Count, Goal, Trigger
from hivegames.games.apiary.table import icons
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import grammar, marks, tiles
from hivegames.games.apiary.table.faces.fitting import Saying
from hivegames.games.apiary.table.faces.grammar import Word
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import theme

_PAPER = theme.Look("#FFFFFF", "#FFFBEE", 12, border="#D8C08E")
_TEXT, _HEADING = theme.BODY.sized(13), theme.HEADING.sized(15).inked(theme.WARNING)
_KINDS = {
    "farm": "Above: its income, when you retrieve. Below, in boxes: what it can store.",
    "recruit": "A lasting ability. Its banner, if any, says when it works.",
    "development": "Gives what it shows once, when you build it.",
    "carving": "Scores what it shows at the end, plus any VP at its top.",
}
_TILE_RADIUS, _EXAMPLE_WIDTH, _COLUMNS = 44, 96, 3


def _scoring(count: Count) -> Saying:
    return lambda words: words.goal(Goal(2, count))


_PHRASES: tuple[tuple[Saying, str], ...] = (
    (lambda w: w.goods("2 fiber"), "Gain 2 (no number means 1)"),
    (lambda w: w.effect(language.Trade("1 water", "3 vp")), "You may pay 1, to get 3 VP"),
    (lambda w: w.effect(language.Choose(("1 wax", "2 vp"))), "Your choice of one"),
    (lambda w: w.effect(("1 seed", language.Plant())), "Gain a card, then plant one"),
    (lambda w: w.trigger(Trigger("grow", "1 wax")), "After each Grow, gain wax"),
    (lambda w: w.trigger(Trigger("grow", (), True, 2)), "A rival Grows with 2 or more"),
    (lambda w: w.with_a_four("1 wax"), "A planet’s extra, for a 4"),
    (_scoring(Count("farm")), "2 VP for each farm of yours"),
    (_scoring(Count("wax", every=3)), "For every 3 wax in storage"),
    (lambda w: w.count(Count(("farm", "recruit"))), "For each set of one of each"),
    (lambda _: grammar.run(Word("if, if no")), "Only if you have it, or none"),
    (lambda _: grammar.run(Word("adj., adjacent")), "Only those next to this tile"),
    (lambda _: grammar.run(Word("max 3×, ≤3×")), "It counts 3 times at most"),
    (lambda w: w.effect(language.Worker(2)), "A new worker of strength 2"),
    (lambda w: w.price("2 wax") + w.price("2 wax", 1), "A price; a discounted one"),
    (lambda w: w.modifier(language.Cost("farm")), "All your farms cost 1 less"),
    (lambda w: w.effect(language.Build(("farm",), 1)), "Build a farm now, for 1 less"),
    (lambda w: w.modifier(language.Might("grow", 2)), "2 more strength at Grow"),
    (lambda w: w.modifier(language.Conversions(2)), "2 more conversions (+2×)"),
    (lambda w: w.modifier(language.StandIn("wax", "honey")), "Wax may be spent as honey"),
    (lambda _: grammar.spots(("fiber", "basic")), "Stores 1 fiber and 1 basic"),
)


@cached_drawing
def draw(canvas: Canvas, art: Art, rect: FRect) -> None:
    canvas.panel(rect, _PAPER)
    room = rect.inflate(-16, -10)
    kinds = FRect(room.topleft, (room.width, 2 * _TILE_RADIUS + 8))
    icon_rows = 1 + max(map(len, icons.SECTIONS.values()))
    pitch = (room.height - kinds.height - 12) / (icon_rows + len(_PHRASES) / _COLUMNS)
    listed = FRect(room.left, kinds.bottom + 4, room.width, icon_rows * pitch)
    for y in (kinds.bottom + 1, listed.bottom + 3):
        canvas.bar(FRect(room.left, y, room.width, 1), theme.MUTED)
    _draw_kinds(canvas, art, kinds)
    _draw_icons(canvas, art, listed, pitch)
    width = room.width / _COLUMNS
    for index, (say, meaning) in enumerate(_PHRASES):
        column, row = divmod(index, len(_PHRASES) // _COLUMNS)
        left, top = room.left + column * width, listed.bottom + 8 + row * pitch
        example = FRect(left, top, _EXAMPLE_WIDTH, pitch)
        marks.within(canvas, art, say, example.inflate(-4, 0), largest=17)
        canvas.text(meaning, example.midright, _TEXT, room=width - _EXAMPLE_WIDTH)


def _draw_kinds(canvas: Canvas, art: Art, rect: FRect) -> None:
    width = rect.width / len(_KINDS)
    for index, (kind, meaning) in enumerate(_KINDS.items()):
        left = rect.left + index * width
        for name in art.components.of_kind(kind)[:4][-1:]:
            tiles.tile(canvas, art, name, (left + 38, rect.centery - 2), _TILE_RADIUS)
        canvas.text(kind.title(), (left + 82, rect.top + 10), _HEADING)
        lines = canvas.wrap(meaning, _TEXT, width - 86)
        canvas.block(lines, (left + 82, rect.top + 21 + 7.5 * len(lines)), _TEXT, 15)


def _draw_icons(canvas: Canvas, art: Art, rect: FRect, pitch: float) -> None:
    width = rect.width / len(icons.SECTIONS)
    for column, (heading, section) in enumerate(icons.SECTIONS.items()):
        left = rect.left + column * width
        canvas.text(heading, (left, rect.top + pitch / 2), _HEADING)
        for row, (name, meaning) in enumerate(section.items(), 1):
            y = rect.top + (row + 0.5) * pitch
            art.icon(canvas, name, (left + 10, y), min(22, pitch))
            canvas.text(meaning.key, (left + 25, y), _TEXT, room=width - 27)
