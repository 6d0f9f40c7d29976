"""The tiles and their symbols, for the gallery."""

import functools
from collections.abc import Iterator

from pygame import FRect

from hivegames.core.text.words import capital, count
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.editing import with_first_in_hand
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.gallery.tile_editor import TileEditor
from hivegames.games.honeycombs.text.components import about_tile
from hivegames.storage.packs.pack import Pack
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, GallerySpec, Trial, pictured

_BLANKS = "Faces and backs"


def _components(pack: Pack) -> Iterator[Component]:
    art = TileArt(pack)
    components: Components = pack.components
    for tile, edges in enumerate(components.tiles, 1):
        known = [name for name in dict.fromkeys(edges) if name in components.symbols]
        yield Component(
            ("tiles", tile - 1),
            "Tiles",
            f"Tile {tile}",
            about_tile(components, tile, 0) if set(edges) == set(known) else "",
            functools.partial(_draw_tile, art, tile),
            pictures=(
                ("This tile alone, under its symbols", ("faces", str(tile))),
                *((f"The {name}, on every tile", ("symbols", name)) for name in known),
                ("The blank face of every tile", ("front",)),
            ),
            trial=_in_hand(tile),
        )
    for name, symbol in components.symbols.items():
        tiles = [tile for tile, edges in enumerate(components.tiles, 1) if name in edges]
        matches = "It matches any symbol." if symbol.wild else f"It matches another {name}."
        words = f"{matches} It is on {count(len(tiles), 'tile')}."
        trial = _in_hand(tiles[0]) if tiles else Trial()
        yield pictured(
            pack, ("symbols", name), "Symbols", capital(name), words, symbol.sprite, trial
        )
    front, back = components.front.sprite, components.back.sprite
    yield pictured(pack, ("front",), _BLANKS, "Blank face", "The symbols are laid on it.", front)
    yield pictured(pack, ("back",), _BLANKS, "Back", "A tile that lies face down.", back)


def _in_hand(tile: int) -> Trial:
    return Trial(
        f"Tile {tile} is the first in your hand.", functools.partial(with_first_in_hand, tile)
    )


def _draw_tile(art: TileArt, tile: int, canvas: Canvas, rect: FRect) -> None:
    radius = min(rect.width / 1.8, rect.height / 2.16)
    art.draw(canvas, tile, (rect.centerx, rect.centery - radius * 0.07), radius)


GALLERY = GallerySpec(_components, TileEditor)
