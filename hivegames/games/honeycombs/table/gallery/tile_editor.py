"""Sets the symbols of one tile: by clicking its edges, or by picking all six in turn."""

import functools
import math
import re
from typing import Any

import msgspec
from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.table.art import TileArt, symbol_place
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Bench, ComponentEditor
from hivegames.ui.input.controls import GAMEPAD, TOUCH, kind_of
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_UNKNOWN, _KEYS = "?", "123456789"
_HOW = Sentence(
    "{Click} an edge to change its symbol. Or pick six symbols in a row: each goes on the ringed "
    "edge, and the ring moves on."
)


class TileEditor(ComponentEditor):
    table, noun, takes_faulty = "tiles", "tile", True

    def __init__(self, bench: Bench, step: int) -> None:
        super().__init__(bench, step)
        self._edge = 0

    @staticmethod
    def new(components: Any) -> tuple[int, list[str]]:
        return len(components.tiles), [next(iter(components.symbols))] * 6

    @property
    def _components(self) -> Components:
        components: Components = self.bench.pack.components
        return components

    @property
    def _edges(self) -> list[str]:
        """Six, whatever was typed."""
        edges = [*self._components.tiles[self.step]]
        edges = edges if len(edges) == 6 else re.findall(r"[^\s;.]+", " ".join(edges))
        return [*edges, *[_UNKNOWN] * 6][:6]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        art, well = TileArt(self.bench.pack), room.move_to(width=room.height)
        canvas.panel(well, theme.FELT_WELL.rounded(14))
        radius = well.height / 2.36
        centre = Vector2(well.center) - (0, radius * 0.06)
        art.blank(canvas, centre, radius)
        for edge, name in enumerate(self._edges):
            spot, spot_id = symbol_place(centre, radius, edge), f"edge:{edge}"
            if edge == self._edge or canvas.hovered(spot_id):
                tone = theme.LINK if edge == self._edge else theme.HALO
                ring = svg.circle(spot.width * 0.53, svg.stroke(tone, 4))
                canvas.shape(ring, spot.center, spot.inflate(16, 16).size)
            if name in art.symbols:
                canvas.sprite(art.symbols[name], spot.center, spot.width)
            else:
                canvas.text(_UNKNOWN, spot.center, theme.TITLE.sized(44).inked(theme.BAD), "centre")
            cycle = functools.partial(self._cycle, edge)
            canvas.offer(Hotspot(spot_id, spot.inflate(-8, -8), cycle, repeats=True))
        side = FRect(well.right + 22, room.top, room.right - well.right - 22, room.height)
        how = phrased(_HOW, canvas.controls)
        top = canvas.paragraph(how, side.topleft, side.width, canvas.reading(theme.BODY)) + 12
        self._draw_symbols(canvas, FRect(side.left, top, side.width, side.bottom - top - 50), art)
        rect = FRect(side.left, side.bottom - 42, 170, 42)
        elements.button(canvas, "new-symbol", rect, "New symbol", self._ask_symbol, icon="plus")

    def _draw_symbols(self, canvas: Canvas, room: FRect, art: TileArt) -> None:
        across = max(3, math.ceil(math.sqrt(len(art.symbols) * room.width / room.height)))
        width = room.width / across
        height = min(width, room.height / math.ceil(len(art.symbols) / across))
        has_keys = kind_of(canvas.controls.device) not in (GAMEPAD, TOUCH)
        for index, (name, sprite) in enumerate(art.symbols.items()):
            row, column = divmod(index, across)
            cell = FRect(room.left + column * width, room.top + row * height, width - 6, height - 6)
            put = functools.partial(self._put, name)
            elements.button(canvas, f"symbol:{name}", cell, "", put, repeats=True)
            named = cell.height > 64
            size = min(cell.width, cell.height - 24 * named) * 0.8
            elements.picture(
                canvas, sprite, around((cell.centerx, cell.centery - 11 * named), size)
            )
            if named:
                canvas.text(
                    name, (cell.centerx, cell.bottom - 17), theme.BODY, "centre", width - 14
                )
            if named and has_keys and index < len(_KEYS):
                canvas.text(_KEYS[index], (cell.left + 9, cell.top + 14), theme.LABEL)

    def remove(self) -> None:
        """The tiles after it take new numbers, and their pictures go with them."""
        gone, faces = self.step + 1, self._components.faces or {}
        super().remove()
        if any(number >= gone for number in faces):
            kept = {n - (n > gone): face for n, face in faces.items() if n != gone}
            self.bench.change(("faces",), msgspec.to_builtins(kept, str_keys=True), joined=True)

    def typed(self, character: str) -> None:
        if name := dict(zip(_KEYS, self._components.symbols, strict=False)).get(character):
            self._put(name)

    def _cycle(self, edge: int) -> None:
        names, now = [*self._components.symbols], self._edges[edge]
        self._edge = edge
        self._set(names[(names.index(now) + 1) % len(names) if now in names else 0])

    def _put(self, name: str) -> None:
        self._set(name)
        self._edge = (self._edge + 1) % 6

    def _set(self, name: str) -> None:
        edges = self._edges
        edges[self._edge] = name
        self.bench.change((self.table, self.step), edges)

    def _ask_symbol(self) -> None:
        def add(typed: str) -> None:
            if (name := " ".join(typed.lower().split())[:30]) not in self._components.symbols:
                self.bench.change(("symbols", name), {"sprite": "honeycombs/unknown.svg"})

        about = "Afterwards, find it in the gallery and give it a picture."
        self.bench.ask_name("Name the new symbol", about, "", add)
