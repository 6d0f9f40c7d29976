"""What explains each thing on the meadow."""

import functools

from pygame import FRect

from hivegames.core.hexes import COMPASS, Cell
from hivegames.core.text.words import one
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES, Tile
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.flying import compass
from hivegames.games.beez.text.components import nectar
from hivegames.session.seats import Seat
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme


@functools.lru_cache(maxsize=len(CENTRES))
def of_cell(tiles: tuple[Tile, ...], cell: Cell) -> Tip:
    tile = next(tile for tile in tiles if tile.centre == CENTRES[cell])
    if tile.kind == "start":
        return Tip("The hive", "Bees start round it. Later they may land here, but find no nectar.")
    if tile.kind == "leaf" and cell == tile.centre:
        return Tip("A water drop", "Land here and you may fly again. Each drop works once a turn.")
    if tile.kind == "leaf":
        return Tip("A leaf", "A bee may land here, but finds no nectar.")
    if cell == tile.centre:
        words = "Land here to take its large nectar, if it has any, and one small one."
        return Tip(f"The centre of {one(tile.colour or '')} flower", words)
    return Tip(f"{one(tile.colour or '').capitalize()} petal", "It has no nectar.")


def of_token(art: Art, token: Token, stored: bool = False) -> Tip:
    def picture(canvas: Canvas, rect: FRect) -> None:
        art.tokens.paint(canvas, token, Appearance(Pose.at(rect.center, 56)))

    if stored:
        words = "It is stored, and never moves."
    elif token.large:
        words = "Land here to take it, with one small nectar of this flower."
    else:
        words = "Land on this petal, or on the flower’s centre, to take it."
    words += " Large nectar breaks a tie." * token.large
    return Tip(nectar(token).capitalize(), words, picture, (90, 90))


def of_bee(art: Art, who: Seat, seat: int, bee: Bee | None) -> Tip:
    if bee is None:
        return Tip(f"{who.possessive} bee", "It starts beside the hive, facing outwards.")

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), theme.FELT_WELL)
        compass.draw(canvas, rect.inflate(0, -6), art, seat, bee.facing)

    words = f"It faces {COMPASS[bee.facing]}, and must turn."
    return Tip(f"{who.possessive} bee", words, picture, (250, 136))
