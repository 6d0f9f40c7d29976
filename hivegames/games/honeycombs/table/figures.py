"""The rulebook's pictures. Their marks come from the rules, so they cannot drift from them."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from pygame import FRect

from hivegames.files.packs import Pack
from hivegames.games.honeycombs import building
from hivegames.games.honeycombs import comb as combs
from hivegames.games.honeycombs.moves import Place, read_move
from hivegames.games.honeycombs.scoring import score
from hivegames.games.honeycombs.table import comb_marks, sheets
from hivegames.games.honeycombs.table.tile_art import TileArt
from hivegames.ui import marks, theme
from hivegames.ui.camera import Lens
from hivegames.ui.canvas import Canvas


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    comb: tuple[str, ...]
    drop: str | None = None  # A move that is being tried.
    # The Single Matches, or one line of the score.
    show: Literal["single-match", "mismatch-penalty", "core", "match", "unused"] | None = None


def read_place(text: str) -> Place:
    move = read_move(text)
    assert isinstance(move, Place), f"a figure has {text!r} where a tile should be placed"
    return move


def draw_figure(canvas: Canvas, rect: FRect, pack: Pack, position: dict[str, Any]) -> None:
    figure, art = msgspec.convert(position, Position), TileArt(pack)
    comb = tuple(map(read_place, figure.comb))
    if figure.show not in (None, "single-match"):
        lines = [line for line in score(art.components, comb).lines if line.rule == figure.show]
        sheets.draw_scored(art, comb, (), canvas, rect, lines, lines[0])
        return
    drops = [read_place(figure.drop)] if figure.drop else []
    cells = [placed.cell for placed in comb]
    lens = Lens.fitting(rect, [*cells, *(drop.cell for drop in drops)], 58, 14)
    art.draw_comb(canvas, lens, [*comb, *(drop for drop in drops if drop.cell not in cells)])
    for drop in drops:
        refusal = building.check_place(art.components, comb, drop)
        colour = theme.BAD if refusal else theme.HALO
        marks.outline(canvas, lens.point(drop.cell), lens.radius * 1.05, colour, 3.5)
        comb_marks.edges_tried(canvas, lens, drop.cell, cells, refusal)
    if figure.show:
        comb_marks.rings(canvas, lens, combs.single_matches(cells), "warn")
