"""The rulebook's pictures: real components, in a row."""

from typing import Any

import msgspec
from msgspec import Struct
from pygame import FRect

from hivegames.files.packs import Pack
from hivegames.games.apiary.table import faces
from hivegames.games.apiary.table.art import Art
from hivegames.ui.canvas import Canvas


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    pieces: tuple[str | int, ...]  # The ids of tiles, cards and planets, or workers' strengths.


def draw_figure(canvas: Canvas, rect: FRect, pack: Pack, position: dict[str, Any]) -> None:
    pieces, art = msgspec.convert(position, Position).pieces, Art(pack)
    pitch = min(150, rect.width / len(pieces))
    for index, piece in enumerate(pieces):
        at = (rect.centerx + (index - (len(pieces) - 1) / 2) * pitch, rect.centery)
        if isinstance(piece, int):
            art.worker(canvas, 0, piece, at, 96)
        elif piece in art.box.tiles:
            faces.tile(canvas, art, piece, at, 60)
        elif piece in art.box.seeds:
            faces.card(canvas, art, piece, at)
        else:
            faces.planet(canvas, art, piece, (), at, 110)
