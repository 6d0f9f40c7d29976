"""The things on the board."""

import itertools
from collections.abc import Iterator
from functools import partial

from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.editing import board
from hivegames.games.apiary.rules.state import SPACES, Site, Teaching
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.editor.base import Things
from hivegames.games.apiary.text import components as texts
from hivegames.ui.editor import Choice, Edit, Menu, Thing
from hivegames.ui.widgets import elements


class SharedThings(Things):
    def on_table(self) -> Iterator[Thing]:
        for row in (*self.board.market, self.board.carvings):
            yield from (self.tile(str(keys.Tile(name)), name) for name in row if name)
        for space, standing in zip(SPACES, self.board.spaces, strict=True):
            # The second of a pair is whatever of its space the first leaves uncovered.
            places = zip(standing, (keys.First(space), keys.Space(space)), strict=False)
            yield from (self.worker(str(key), one, space) for one, key in reversed([*places]))
        yield from map(self._site, self.board.sites)
        yield from map(self._dance, self.board.dances)
        for spot, owner in enumerate(self.board.comb):
            if owner is not None:
                yield self.token(owner, spot)
        stops = {str(keys.Site(s.at)): self.edit(board.move_ship, s.at) for s in self.board.sites}
        yield Thing(str(keys.SHIP), "The ship", (), self.icon("explore"), lambda: stops)

    def token(self, owner: int, spot: int | None) -> Thing:
        move, colour = partial(self.edit, board.move_token, owner, spot), self.art.colours[owner]

        def targets() -> dict[str, Edit]:
            return {str(keys.Spot(n + 1)): move(n) for n in range(len(self.board.comb))}

        return Thing(
            "supply:token" if spot is None else str(keys.Spot(spot + 1)),
            "Hibernation token",
            (),
            lambda canvas, rect: elements.emblem(canvas, colour, rect.center, rect.width * 0.8),
            targets,
            None if spot is None else move(None),
        )

    def _site(self, site: Site) -> Thing:
        place, components = str(keys.Site(site.at)), self.components
        if site.planet is None:
            tokens = Menu("Another token", partial(self._explore_tokens, site))
            find = Choice("Find a planet", self.edit(board.discover, self.seat, site))
            return Thing(place, "An explore token", [find, tokens])
        options: list[Choice | Menu] = [
            self.others("Another planet", site.planet, components.planets)
        ]
        options += [Choice("Empty its slots", self.edit(board.stock_planet, site, ()))] * bool(
            site.placed
        )
        name = components.planets[site.planet].name
        return Thing(place, name, options, remove=self.edit(board.undiscover, site))

    def _explore_tokens(self, site: Site) -> list[Choice]:
        numbers = {texts.sentence(one): n for n, one in enumerate(self.components.explore_tokens)}
        choose = partial(self.edit, board.choose_token, site)
        return [Choice("Explore token", choose(n), words) for words, n in numbers.items()]

    def _dance(self, offered: Teaching) -> Thing:
        dances, change = self.components.dances, partial(self.edit, board.set_dance, offered)

        def others() -> list[Choice]:
            return [Choice(dance.name, change(Teaching(name))) for name, dance in dances.items()]

        def fillings() -> list[Choice]:
            blanks, found = len(dances[offered.dance].blanks), {}
            left = [*offered.tokens, *converting.tokens_left(self.components, self.board)]
            for tokens in itertools.permutations(left, blanks):
                taught = Teaching(offered.dance, self.seat, tokens)
                recipe = converting.recipe_of(self.components, taught)
                pay, get = texts.of_goods(recipe.pay), texts.of_goods(recipe.get)
                found[pay, get] = Choice("Taught by this seat", change(taught), f"{pay} for {get}")
            return [*found.values()]

        untaught = None if offered.teacher is None else change(Teaching(offered.dance))
        options = [Menu("Another dance", others), Menu("Teach it", fillings)]
        return Thing(
            str(keys.Dance(offered.dance)), dances[offered.dance].name, options, remove=untaught
        )
