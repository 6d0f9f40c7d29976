"""Every tile, card, faction, mat, planet, token and icon, for the gallery."""

import functools
from collections.abc import Callable, Iterator
from typing import get_args

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.text.words import capital, count, listed
from hivegames.games.apiary.rules.components import Components, Icon
from hivegames.games.apiary.rules.editing.trying import in_play
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.language import Effect
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS, Dance, Farm, Recipe, Sector
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import faces, hive_view
from hivegames.games.apiary.table.art import Art, socket
from hivegames.games.apiary.text import components as texts
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, GallerySpec, Place, Trial, enlarged
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_WHERE = {
    **dict.fromkeys(("farms", "recruits", "developments"), "is first in its row of the market"),
    "carvings": "is the first of the carvings",
    "seeds": "is in your hand",
    "factions": "is one of the two that you may choose",
    "mats": "is your mat",
    "planets": "is the next planet to be found",
    "dances": "is the first dance at Convert",
    "explore_tokens": "is next to the ship",
}
_SHARED_FACES: dict[str, tuple[str, Place]] = {
    "explore_tokens": ("The face of every explore token", ("explore_face",)),
    "dance_tokens": ("The face of every dance token", ("dance_face",)),
}
_ICONS = {
    "basic": "Fiber, pollen or water, as you choose.",
    "valuable": "Wax or honey, as you choose.",
    "any": "Any resource, as you choose.",
    "vp": "Victory points.",
    "favor": "A step along the favor track.",
    "seed": "A seed card.",
    "hibernate": "A worker hibernates in the comb.",
    "ship": "The ship, which Explore moves.",
    **dict.fromkeys(goods.RESOURCES, "A valuable resource."),
    **dict.fromkeys(goods.BASICS, "A basic resource."),
    **{kind: f"It stands for a {kind}." for kind in ("farm", "recruit", "faction", "frame", "mat")},
}


def _components(pack: Pack) -> Iterator[Component]:
    art = Art(pack)
    components: Components = pack.components

    def one(
        table: str,
        name: str | int,
        title: str,
        words: str,
        draw: Callable[..., None],
        *drawn: object,
        facts: tuple[tuple[str, str], ...] = (),
        players: int | None = None,
    ) -> Component:
        trial = Trial(players=players)
        if table in _WHERE:
            arrange = functools.partial(in_play, table, name)
            trial = Trial(f"{title} {_WHERE[table]}.", arrange)
        group = {"seeds": "seed cards", "comb": "comb sectors", "recipes": "conversions"}.get(
            table, table
        )
        return Component(
            (table, name),
            capital(group.replace("_", " ")),
            title,
            words,
            functools.partial(draw, art, *(drawn or (name,))),
            facts,
            (_SHARED_FACES.get(table, (title, (table, name))),),
            trial,
        )

    for table in ("farms", "recruits", "developments", "carvings"):
        for name, tile in getattr(components, table).items():
            words = texts.of_income(tile) if isinstance(tile, Farm) else texts.describe(tile)
            yield one(table, name, tile.name, words, _tile, facts=texts.facts(tile))
    for name, seed in components.seeds.items():
        words, goal = texts.sentence(seed.benefit), ("If planted", texts.of_goal(seed.goal))
        yield one("seeds", name, seed.name, words, _seed, facts=(goal,))
    for name, faction in components.factions.items():
        plain, upgraded = texts.of_sides(faction)
        stock = texts.of_stock(goods.stock_of(faction.resources)) or "nothing"
        facts = (
            ("Upgraded", upgraded),
            ("Stores", texts.of_storage(faction.spots) or "nothing"),
            ("Starts with", f"{stock}; workers of {listed(faction.workers)}"),
        )
        yield one("factions", name, faction.name, plain, _faction, facts=facts)
    for name, mat in components.mats.items():
        words = f"It has {count(len(mat.hexes), 'hex', 'hexes')} to build on. {texts.of_mat(mat)}"
        yield one("mats", name, mat.name, words, _mat)
    for name, planet in components.planets.items():
        yield one("planets", name, planet.name, texts.describe(planet), _planet)
    for index, effect in enumerate(components.explore_tokens):
        title, words = f"Explore token {index + 1}", texts.sentence(effect)
        yield one("explore_tokens", index, title, words, _explore_token, effect)
    for name, recipe in components.recipes.items():
        words = f"Pay {texts.of_goods(recipe.pay)}, to get {texts.of_goods(recipe.get)}."
        yield one("recipes", name, f"Making {name}", words, _recipe, recipe)
    for name, dance in components.dances.items():
        pay, get = (
            listed(
                [
                    *[texts.of_goods(fixed)] * bool(fixed),
                    *["a dance token’s goods"] * dance.blanks.count(side),
                ]
            )
            for side, fixed in (("pay", dance.pay), ("get", dance.get))
        )
        words = f"Pay {pay}, to get {get}."
        yield one("dances", name, dance.name, words, _recipe, dance)
    for name, given in components.dance_tokens.items():
        words = f"It fills a blank of a dance with {texts.of_goods(given)}."
        yield one("dance_tokens", name, f"{_named(name)} token", words, _dance_token, given)
    for index, sector in enumerate(components.comb):
        words = f"Its spots let you: {'; '.join(map(texts.of_effect, sector.spots))}."
        prizes = ("Scores", "{} VP for the most tokens, and {} for second".format(*sector.prizes))
        seats = [n for size in components.sizes if size.sectors > index for n in size.players]
        fewest = min(seats, default=None)
        yield one(
            "comb", index, sector.name, words, _sector, sector, facts=(prizes,), players=fewest
        )
    for icon in get_args(Icon):
        words = _ICONS.get(icon, f"The {capital(icon)} action.")
        yield one("icons", icon, _named(icon), words, _icon)


def _named(word: str) -> str:
    return "VP" if word == goods.VP else capital(word)


def _tile(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    faces.tile(canvas, art, name, rect.center, min(rect.width / 1.75, rect.height / 2.1))


def _seed(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    def draw(canvas: Canvas, card: FRect) -> None:
        faces.card(canvas, art, name, card.center, size=(card.width, card.height))

    enlarged(canvas, rect, Vector2(faces.CARD) + (8, 8), (art, name), draw)


def _faction(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    if rect.height < 180:  # Its ability would be too small to read.
        faces.portrait(canvas, art, name, rect.center, min(rect.size))
        return
    lens = Lens.fitting(rect, FACTION_CELLS, 90, 0)
    head, body, store = map(lens.point, FACTION_CELLS)
    faces.faction(canvas, art, name, False, (head, body, store), lens.radius)
    spots = art.components.factions[name].spots
    for spot, (at, size) in zip(
        spots, faces.faction_spots(len(spots), store, lens.radius), strict=True
    ):
        faces.storage_spot(canvas, art, goods.kinds_in(spot), at, size)


def _mat(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    sample = Player(0, mat=name)
    hive_view.draw(canvas, art, sample, hive_view.HiveLens(art, sample, rect))


def _planet(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    faces.planet(canvas, art, name, (), rect.center, min(rect.size) * 0.9)


def _explore_token(art: Art, effect: Effect, canvas: Canvas, rect: FRect) -> None:
    faces.explore_token(canvas, art, effect, rect.center, min(rect.size) * 0.85)


def _recipe(art: Art, trade: Recipe | Dance, canvas: Canvas, rect: FRect) -> None:
    blanks, picture = trade.blanks if isinstance(trade, Dance) else (), art.picture_of(trade)

    def draw(canvas: Canvas, card: FRect) -> None:
        canvas.panel(card, theme.FIELD)
        elements.backdrop(canvas, picture, card)
        faces.recipe(canvas, art, trade.pay, trade.get, card.inflate(-8, -8), blanks=blanks)

    enlarged(canvas, rect, (150, 84), (art, trade), draw)


def _dance_token(art: Art, given: str, canvas: Canvas, rect: FRect) -> None:
    disc = around(rect.center, min(rect.size) * 0.8)
    canvas.panel(disc, theme.PILL)
    elements.backdrop(canvas, art.picture_of(art.components.dance_face), disc, disc.width / 2)
    faces.effect(canvas, art, given, disc.scale_by(0.8), largest=disc.height / 2)


def _sector(art: Art, sector: Sector, canvas: Canvas, rect: FRect) -> None:
    cells = sorted(
        hexes.disc(2), key=lambda cell: Vector2(hexes.to_point(cell)).distance_to((0.4, 0.4))
    )
    elements.backdrop(canvas, art.picture_of(sector), rect)
    lens = Lens.fitting(rect, cells[: len(sector.spots)], 60, 0)
    for cell, effect in zip(cells, sector.spots, strict=False):
        socket(canvas, lens.point(cell), lens.radius)
        faces.mat_benefit(canvas, art, effect, lens.point(cell), lens.radius)


def _icon(art: Art, name: str, canvas: Canvas, rect: FRect) -> None:
    disc = around(rect.center, min(rect.size))
    canvas.panel(disc, theme.PILL.rounded(14))
    art.icon(canvas, name, rect.center, disc.width * 0.8)


GALLERY = GallerySpec(_components)
