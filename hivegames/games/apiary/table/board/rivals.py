"""A card for each rival: their score, workers, resources and cards, and their hive if it fits."""

import functools
from collections.abc import Callable, Sequence

from msgspec.structs import astuple
from pygame import FRect

from hivegames.core.game import from_first
from hivegames.core.hexes import cell_text
from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.language import TILE_KINDS, Thing
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import hive_view, icons, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.player.scores import Scores
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.widgets import elements

_CARD = theme.Look("#FFFAEC", "#F6E7C4", 10, side="#B8975E", depth=2, shadow=4)
_WELL = theme.DARK_WELL.rounded(8)
_NONE_HELD = "#9A8564"
_BUILT: tuple[Thing, ...] = (*TILE_KINDS, "frame")
_HIVE_FROM = 100  # The least height at which a hive is more than specks.


def draw(
    canvas: Canvas,
    column: FRect,
    inputs: ApiaryInput,
    art: Art,
    scores: Scores,
    open_hive: Callable[[int], None],
) -> None:
    rivals = from_first(inputs.view.seat, len(inputs.board.players))[1:]
    pitch = (column.height + 2) / len(rivals)
    for index, seat in enumerate(rivals):
        card = FRect(column.left, round(column.top + index * pitch), column.width, int(pitch) - 2)
        _draw_card(canvas, card, inputs, art, seat, scores.total(seat), open_hive)


def _draw_card(
    canvas: Canvas,
    card: FRect,
    inputs: ApiaryInput,
    art: Art,
    seat: int,
    score: int,
    open_hive: Callable[[int], None],
) -> None:
    board, player = inputs.board, inputs.board.players[seat]
    deciding = not board.ending and board.agenda[0].seat == seat
    canvas.panel(card, _CARD.rimmed(theme.HALO) if deciding else _CARD)
    inputs.rects[keys.Seat(seat)] = card
    enlarge = functools.partial(open_hive, seat)
    canvas.offer(Hotspot(f"rival:{seat}", card, enlarge, _tip(inputs, seat, score)))

    line = areas.small(canvas).size + (6 if canvas.roomy else 9)
    with_hive = card.height - 2 * line - 8 >= _HIVE_FROM
    lines = 3 if card.height >= 3 * line + 6 and not with_hive else 2
    line = line if with_hive else min(30, (card.height - 3) / lines)
    top = card.top + 2 if with_hive else card.centery - 1 - lines * line / 2
    rows = [FRect(card.left + 6, top + n * line, card.width - 12, line) for n in range(lines)]
    who = inputs.port.seats[seat]
    _draw_name(canvas, rows[0], art, who.on_card, who.colour, player.pool, score)
    held = (*zip(RESOURCES, player.stock, strict=True), ("seed", player.cards))
    _draw_counts(canvas, rows[1], art, (*held, ("favor", player.favor)))
    if lines == 3:
        built = [(k, counting.held(art.components, board, seat, k)) for k in _BUILT]
        width = rows[2].width * len(built) / (len(held) + 1)
        counts = tuple((icons.of_word(kind), number) for kind, number in built)
        _draw_counts(canvas, FRect(rows[2].topleft, (width, line)), art, counts)
        name = art.components.factions[player.faction].name if player.faction else ""
        style = areas.small(canvas, theme.SOFT_INK)
        canvas.text(name, rows[2].midright, style, "right", rows[2].width - width)
    if with_hive:
        well = FRect(card.left + 4, rows[1].bottom + 1, card.width - 8, 0)
        well.height = card.bottom - 6 - well.top
        canvas.panel(well, _WELL)
        canvas.repeat((art, *well, *astuple(player)), lambda: _draw_hive(canvas, well, art, player))
        if not any(grip.dragged for grip in canvas.controls.hands.grips.values()):
            _offer_hexes(canvas, well, art, seat, player, enlarge)


def _draw_hive(canvas: Canvas, well: FRect, art: Art, player: Player) -> None:
    lens = hive_view.HiveLens(art, player, well)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    _draw_way_to_enlarge(canvas, well, [*map(lens.rect, lens.cells)])


def _offer_hexes(
    canvas: Canvas, well: FRect, art: Art, seat: int, player: Player, enlarge: Action
) -> None:
    lens = hive_view.HiveLens(art, player, well)
    for cell in lens.cells:
        name, tip = f"rival-hex:{seat}:{cell_text(cell)}", hive_view.tip_of(art, player, cell)
        canvas.offer(Hotspot(name, lens.rect(cell), enlarge, tip, hexagonal=True, idle=True))


def _draw_way_to_enlarge(canvas: Canvas, well: FRect, hexes: Sequence[FRect]) -> None:
    """A small hive shows only its tiles' kinds, so a free corner says how to see more."""
    style = areas.small(canvas, theme.MUTED)
    size = canvas.width_of("Enlarge", style) + style.size + 16, style.size + 8
    for corner in ("bottomright", "topright", "bottomleft", "topleft"):
        rect = FRect((0, 0), size).move_to(**{corner: getattr(well, corner)})
        if rect.collidelist(hexes) < 0:
            elements.captioned(canvas, "Enlarge", rect.center, style, "fit", rect.width)
            return


@cached_drawing
def _draw_name(
    canvas: Canvas, row: FRect, art: Art, name: str, colour: str, pool: Sequence[int], score: int
) -> None:
    """With the workers in the active pool, and the score if the game ended now."""
    size, y = areas.small(canvas).size, row.centery
    elements.emblem(canvas, colour, (row.left + size * 0.7, y), size + 5)
    left = canvas.text(str(score), (row.right - 1, y), theme.HEADING.sized(size + 5), "right").left
    art.icon(canvas, "end", (left - size * 0.8, y - 0.5), size + 4)
    x, radius = row.right - size * 3.9, size * 0.68
    disc = svg.circle(radius, svg.fill(theme.INK))
    disc += svg.circle(radius - 0.8, svg.fill(theme.PLAYER_COLOURS[colour]))
    disc += svg.circle(radius - 2.6, svg.fill("#FFFFFF"))
    for strength in reversed(pool):
        canvas.shape(disc, (x - radius, y), (2 * size, 2 * size))
        canvas.text(str(strength), (x - radius, y), theme.HEADING.sized(size), "centre")
        x -= 2 * radius + 1
    left = row.left + size * 1.4 + 5
    canvas.text(name, (left, y), theme.HEADING.sized(size + 3), room=x - left - 2)


@cached_drawing
def _draw_counts(canvas: Canvas, row: FRect, art: Art, counts: Sequence[tuple[str, int]]) -> None:
    """What is not held is faint, so that the rest stands out."""
    size, pitch = areas.small(canvas).size, row.width / len(counts)
    for index, (icon, number) in enumerate(counts):
        x, style = row.left + index * pitch, theme.STRONG.sized(size + (number < 10))
        art.icon(canvas, icon, (x + size * 0.65, row.centery), size + 3, 1 if number else 0.4)
        at = (x + size * 1.3 + 1, row.centery)
        canvas.text(str(number), at, style if number else style.inked(_NONE_HELD))


def _tip(inputs: ApiaryInput, seat: int, score: int) -> Tip:
    player = inputs.board.players[seat]
    facts = (
        ("Score", f"{score} VP, if the game ended now"),
        ("So far", f"{player.vp} VP"),
        ("Favor", str(player.favor)),
        ("Holds", texts.of_stock(player.stock)),
        ("In hand", count(player.cards, "seed card")),
        ("Pool", listed(f"a {strength}" for strength in player.pool) or "empty"),
    )
    return Tip(inputs.port.seats[seat].name, Sentence("{Click to} enlarge this hive."), facts=facts)
