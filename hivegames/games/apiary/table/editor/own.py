"""The things of the seat that the table is laid for."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from hivegames.core.hexes import Cell
from hivegames.core.text.words import signed
from hivegames.games.apiary.rules.editing import board, holdings
from hivegames.games.apiary.rules.editing.holdings import LANDING, POOL
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema.goods import BASICS, FAVOR, RESOURCES, SEED, VP
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import Worker
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import slab
from hivegames.games.apiary.table.editor.base import Things
from hivegames.games.apiary.text.components import describe
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice, Edit, Menu, Thing
from hivegames.ui.render import theme


class OwnThings(Things):
    def on_table(self) -> Iterator[Thing]:
        player, seat = self.player, self.seat
        yield from self._hive()
        for cell, name in player.tiles:
            yield self.tile(str(keys.Hex(cell)), name, self.edit(holdings.unbuild, seat, name))
        yield from (self.tile(str(keys.Tile(name)), name) for name in player.reserve)
        for index, strength in enumerate(player.pool):
            yield self.worker(str(keys.Worker(strength, index)), Worker(seat, strength), POOL)
        for index, strength in enumerate(player.landing):
            place = str(keys.Docked(LANDING, strength, index))
            yield self.worker(place, Worker(seat, strength), LANDING)
        for kind in RESOURCES:
            yield self._counter(str(keys.Stock(kind)), kind.title(), kind, (-1, 1))
        yield self._counter("favor", "Favor", FAVOR, (-1, 1, -5, 5))
        yield self._counter("vp-so-far", "VP so far", VP, (-1, 1, -10, 10))
        for card in self.state.secrets.hands[seat]:
            yield self._card(str(keys.Card(card)), card)
        for index, card in enumerate(player.planted):
            yield self._card(str(keys.Slot(index)), card)

    def supply(self) -> Iterator[Thing]:
        yield self.worker("supply:worker", Worker(self.seat, 1), None)
        for kind in RESOURCES:
            targets = partial(self._places_for, kind)
            yield Thing(f"supply:{kind}", kind.title(), (), self.icon(kind), targets)
        yield self._card("supply:seed", None)

    def _places_for(self, kind: str) -> dict[str, Edit]:
        sites = self.board.sites if kind in BASICS else ()
        found = {
            str(keys.Site(s.at)): self.edit(board.stock_planet, s, (*s.placed, kind)) for s in sites
        }
        return found | {str(keys.HIVE): self.edit(holdings.add, self.seat, kind, 1)}

    def _counter(self, place: str, title: str, kind: str, steps: tuple[int, ...]) -> Thing:
        add = partial(self.edit, holdings.add, self.seat, kind)
        return Thing(place, title, [Choice(signed(step), add(step)) for step in steps])

    def _card(self, place: str, card: str | None) -> Thing:
        move, seeds = partial(self.edit, holdings.move_card, self.seat, card), self.components.seeds

        def targets() -> dict[str, Edit]:
            return {str(keys.HAND): move(False), "planted": move(True)}

        if card is None:
            return Thing(place, "Seed card", (), self.icon(SEED), targets)
        options = [self.others("Another card", card, seeds)]
        return Thing(place, seeds[card].name, options, self.icon(SEED), targets, move(None))

    def _hive(self) -> Iterator[Thing]:
        player, seat = self.player, self.seat
        options: list[Choice | Menu] = [
            Menu("Another faction", self._factions),
            Choice("Flip the faction", self.edit(holdings.flip_faction, seat)),
            Menu("Another mat", self._mats),
            Menu("Add a frame", self._frames),
        ]
        for cell in (*FACTION_CELLS, *hive.mat_cells(self.components, player)):
            yield Thing(str(keys.Hex(cell)), "The hive", options)
        for frame in player.frames:
            remove = self.edit(holdings.remove_frame, seat, frame)
            yield from (Thing(str(keys.Hex(cell)), "A frame", remove=remove) for cell in frame)

    def _factions(self) -> list[Choice]:
        choose = partial(self.edit, holdings.choose_faction, self.seat)
        factions = self.components.factions.items()
        return [Choice(one.name, choose(name), describe(one)) for name, one in factions]

    def _mats(self) -> list[Choice]:
        choose = partial(self.edit, holdings.choose_mat, self.seat)
        return [
            Choice(
                mat.name, choose(name), picture=partial(_draw_plan, (), [h.at for h in mat.hexes])
            )
            for name, mat in self.components.mats.items()
        ]

    def _frames(self) -> list[Choice]:
        ground = hive.ground(self.components, self.player)
        add = partial(self.edit, holdings.add_frame, self.seat)
        return [
            Choice("", add(place), picture=partial(_draw_plan, ground, [*hive.frame_cells(*place)]))
            for place in hive.frame_places(ground)
        ]


def _draw_plan(old: tuple[Cell, ...], new: list[Cell], canvas: Canvas, rect: FRect) -> None:
    lens = Lens.fitting(rect, [*FACTION_CELLS, *old, *new], 14, 2)
    for cells, tone in ((FACTION_CELLS, "#9B7BD8"), (old, theme.SOFT_INK), (new, theme.HONEY)):
        for cell in cells:
            slab(canvas, lens.point(cell), lens.radius, tone)
