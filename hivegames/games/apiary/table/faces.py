"""The faces of tiles, cards and planets, and their hover cards."""

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.text.words import count
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.language import Goal
from hivegames.games.apiary.rules.schema.pieces import Carving, Farm
from hivegames.games.apiary.rules.state import Ids, Player
from hivegames.games.apiary.table import icons
from hivegames.games.apiary.table.art import Art, slab
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around

TONES = {
    "farm": "#B4DC7E",
    "recruit": "#9CCEF4",
    "development": "#F6B48C",
    "carving": "#FBD866",
    "faction": "#CDB4F2",
}
CARD = (116, 160)
NAMED_FROM = 32  # The smallest radius with room for a name.
_PRICE = theme.Look("#FFFFFF", "#FFFDF4", 99, border="#8A6A3E", border_width=0.8)
_GOAL = theme.Look("#25605A", "#1B4A46", 7)
_BACK = theme.Look("#3F9A78", "#1F5E48", 10, "#123828", 3, "#F6E7C4", 2.5, shadow=4)


@cached_drawing
def tile(
    canvas: Canvas, art: Art, name: str, at: Point, radius: float, built: bool = False
) -> None:
    """For sale it shows its cost. Built, it shows its VP, or leaves room for its storage spots."""
    piece, at = art.components.tiles[name], Vector2(at)
    slab(canvas, at, radius, TONES[piece.kind])
    named = radius >= NAMED_FROM
    stores = built and isinstance(piece, Farm)
    rise = 0.47 if named else 0.4 if stores else 0
    art.icon(
        canvas, icons.of_tile(piece), at - (0, radius * rise), radius * (0.6 if rise else 0.95)
    )
    if built and not stores:  # Its kind, which in the market its row tells.
        corner = at + (-0.52 * radius, -0.46 * radius)
        art.token(canvas, icons.of_word(piece.kind), corner, max(13, radius * 0.42))
    if not named:
        return
    style = theme.HEADING.sized(max(13, round(radius * 0.3)))
    room = radius * 1.78
    if not built or canvas.width_of(piece.name, style.sized(13)) <= room:  # Hovering names it.
        canvas.text(piece.name, at + (0, radius * 0.02), style, "centre", room)
    low, size = at + (0, radius * 0.48), round(radius * 0.41)
    if not built:
        canvas.panel(around(low, art.goods_width(piece.cost, size) + 8, size + 3), _PRICE)
        art.goods(canvas, piece.cost, low, size)
    elif not isinstance(piece, Carving | Farm):
        art.icon(canvas, "vp", low - (size * 0.4, 0), size)
        canvas.text(str(piece.vp), low + (size * 0.2, 0), theme.STRONG.sized(style.size))


def tile_tip(art: Art, name: str, remark: str = "") -> Tip:
    piece = art.components.tiles[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        tile(canvas, art, name, rect.center, 62)

    worth = "" if isinstance(piece, Carving) else f" It is worth {piece.vp} VP."
    facts = f"{piece.kind.title()}, for {texts.of_goods(piece.cost)}.{worth}"
    return Tip(piece.name, f"{texts.describe(piece)} {facts} {remark}".strip(), picture, (250, 136))


def faction_tip(art: Art, player: Player) -> Tip:
    faction = art.components.factions[player.faction or ""]
    words = texts.of_ability(faction.upgraded) if player.upgraded else texts.describe(faction)
    title = f"{faction.name}{', upgraded' * player.upgraded}"
    return Tip(title, f"{words} {texts.of_spots(faction.spots)}")


@cached_drawing
def card(canvas: Canvas, art: Art, name: str, at: Point, rim: str | None = None) -> None:
    seed, rect = art.components.seeds[name], around(at, *CARD)
    look = theme.CARD.rounded(10)
    canvas.panel(rect, look.rimmed(rim) if rim else look)
    canvas.text(
        seed.name, (rect.centerx, rect.top + 15), theme.HEADING.sized(16), "centre", rect.width - 10
    )
    style, width = theme.BODY.sized(13), rect.width - 10
    lines = canvas.wrap(texts.sentence(seed.benefit), style, width, most=6)
    picture = min(54, 98 - 16 * len(lines))
    if picture > 24:
        sky = FRect(rect.left + 7, rect.top + 27, rect.width - 14, picture)
        canvas.panel(sky, theme.Look("#2A2160", "#4A3490", 7))
        art.icon(canvas, icons.of_effect(seed.benefit), sky.center, picture * 0.8)
    middle = rect.top + (picture > 24) * picture / 2 + 77
    canvas.block(lines, (rect.centerx, middle), style, 15.5, "centre", width)
    _goal(canvas, art, seed.goal, FRect(rect.left + 6, rect.bottom - 32, rect.width - 12, 23))


def _goal(canvas: Canvas, art: Art, goal: Goal, strip: FRect) -> None:
    canvas.panel(strip, _GOAL)
    per = goal.per
    words = (
        str(goal.vp + goal.plus)
        if per is None
        else f"{goal.plus}+" * bool(goal.plus) + str(goal.vp)
    )
    if per:
        words += " if no" if per.absent else " /" + str(per.every) * (per.every > 1)
    shown = [icons.of_word(thing) for thing in per.things] if per else []
    style, pitch = theme.STRONG.sized(13).inked(theme.CREAM), 19 if len(shown) < 3 else 13
    left = strip.centerx - (17 + canvas.width_of(words, style) + pitch * len(shown)) / 2
    art.icon(canvas, "vp", (left + 7, strip.centery), 15)
    right = canvas.text(words, (left + 16, strip.centery), style).right
    for index, name in enumerate(shown):
        art.token(canvas, name, (right + 11 + pitch * index, strip.centery), 18)


def card_tip(art: Art, name: str, remark: str = "") -> Tip:
    seed = art.components.seeds[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), theme.Look("#2A2160", "#4A3490", 9))
        art.icon(canvas, icons.of_effect(seed.benefit), rect.center, 60)

    return Tip(seed.name, f"{texts.describe(seed)} {remark}".strip(), picture, (250, 84))


def card_back(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, _BACK.rounded(min(10, rect.width / 6)))
    size = round(rect.width * 0.012, 2)
    seed = svg.path("M0-24C20-4 20 22 0 22C-20 22-20-4 0-24Z", svg.fill("#FBEBB0"))
    canvas.shape(f'<g transform="scale({size})">{seed}</g>', rect.center, (rect.width, rect.width))


@cached_drawing
def planet(canvas: Canvas, art: Art, name: str, placed: Ids, at: Point, size: float) -> None:
    world = art.components.planets[name]
    canvas.piece(art.sprite(world.sprite), at, size)
    shown: list[str | None] = [*world.printed, *placed, *[None] * (world.slots - len(placed))]
    bead = round(size * 0.38)
    for index, kind in enumerate(shown):
        spot = Vector2(at) + ((index - (len(shown) - 1) / 2) * bead, size * 0.24)
        if kind:
            art.token(canvas, kind, spot, bead)
        else:
            ring = svg.circle(bead * 0.44, svg.fill("#17132F", 0.75)) + svg.circle(
                bead * 0.44, svg.stroke("#FFFFFF", 1.4)
            )
            canvas.shape(ring, spot, (bead + 2, bead + 2))
    if world.bonus:
        corner = Vector2(at) + (size * 0.32, -size * 0.28)
        art.token(canvas, icons.of_effect(world.bonus), corner, bead * 0.82)


def planet_tip(art: Art, name: str, placed: Ids) -> Tip:
    world = art.components.planets[name]

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), theme.Look("#17132F", "#2A2160", 9))
        planet(canvas, art, name, placed, rect.center, 104)

    held = texts.of_stock(goods.stock_of(placed))
    filled = f" {count(len(placed), 'slot holds', 'slots hold')} {held}." if placed else ""
    return Tip(world.name, texts.describe(world) + filled, picture, (250, 120))
