"""A component explained: what it does, and apart from that what it costs and scores."""

import functools

from pygame import FRect

from hivegames.core.text.words import count, one
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.pieces import Farm
from hivegames.games.apiary.rules.state import Ids, Player
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import small, tiles
from hivegames.games.apiary.table.faces.portraits import portrait
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme

_SKY = theme.Look("#17132F", "#2A2160", 9)


def _noted(remark: str) -> tuple[tuple[str, str], ...]:
    return (("Now", remark),) if remark else ()


@functools.lru_cache(maxsize=128)  # Every tile on the table offers one in each frame.
def tile_tip(art: Art, name: str, remark: str = "") -> Tip:
    piece = art.components.tiles[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        tiles.tile(canvas, art, name, rect.center, 62)

    does = texts.of_income(piece) if isinstance(piece, Farm) else texts.describe(piece)
    facts = texts.facts(piece) + _noted(remark)
    return Tip(f"{piece.name}, {one(piece.kind)}", does, picture, (250, 136), facts)


def faction_tip(art: Art, player: Player) -> Tip:
    return _faction_tip(art, player.faction or "", player.upgraded)


@functools.lru_cache(maxsize=32)
def _faction_tip(art: Art, name: str, upgraded: bool) -> Tip:
    faction = art.components.factions[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        portrait(canvas, art, name, rect.center, 84, upgraded)

    facts = [("Stores", texts.of_storage(faction.spots))]
    if upgraded:
        title, side = f"{faction.name}, upgraded", faction.upgraded
    else:
        title, side = faction.name, faction.plain
        facts.append(("Upgraded", texts.of_ability(faction.upgraded)))
        if faction.reserve:
            facts.append(
                ("Reserve", f"{count(faction.reserve.tiles, faction.reserve.kind)} at first")
            )
    return Tip(title, texts.of_ability(side), picture, (250, 92), tuple(facts))


def card_tip(art: Art, name: str, remark: str = "") -> Tip:
    seed = art.components.seeds[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), _SKY)
        small.effect(canvas, art, seed.benefit, rect.inflate(-12, -8), theme.CREAM, 36)

    facts = (("If planted", texts.of_goal(seed.goal)), *_noted(remark))
    return Tip(seed.name, texts.sentence(seed.benefit), picture, (250, 64), facts)


@functools.lru_cache(maxsize=32)
def planet_tip(art: Art, name: str, placed: Ids) -> Tip:
    world = art.components.planets[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), _SKY)
        small.planet(canvas, art, name, placed, rect.center, 104)

    shown, empty = (*world.printed, *placed), world.slots - len(placed)
    said = [f"Gives {texts.of_stock(goods.stock_of(shown))}."] * bool(shown)
    if empty:
        said.append(f"Has {count(empty, 'empty slot')}. A visit fills one with a basic resource.")
    facts = (("With a 4", texts.sentence(world.bonus)),) if world.bonus else ()
    return Tip(world.name, " ".join(said), picture, (250, 120), facts)
