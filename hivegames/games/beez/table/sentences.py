"""Beez in plain words: the prompt, the log and the hover cards."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.hexes import COMPASS, Cell
from hivegames.core.sentence import Sentence
from hivegames.core.words import count, listed, one
from hivegames.games.beez.rules import events
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES, Tile
from hivegames.games.beez.rules.moves import Face
from hivegames.games.beez.rules.state import NO_NECTAR, STALL, TWELVE, Landing
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.move_input import Handling
from hivegames.session.prompts import Prompt, game_over, telling
from hivegames.session.seats import Seat
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme

ENDINGS = {
    TWELVE: "A comb had enough nectar, and the last round was played out.",
    NO_NECTAR: "The meadow ran out of nectar.",
    STALL: "Nobody has stored nectar for a very long time.",
    STOPPED: STOPPED_IN_WORDS,
}
_BOT_IS = {"discard": "choosing its cards", "start": "placing its bee", "store": "storing nectar"}


def prompt(handling: Handling, holding: bool) -> Prompt:
    board = handling.board
    if board.ending:
        return game_over(ENDINGS[board.ending])
    mover = handling.port.seats[board.turn]
    lead = f"{mover.possessive} {'last turn' if board.closing else 'turn'}."
    glow = "a glowing cell" if handling.port.choices.glow else "where it should land"
    if not mover.is_person:
        text = f"The bot is {_BOT_IS.get(board.phase, 'planning a flight')}."
    elif board.phase == "discard":
        text = "Keep two secret cards, and discard the third."
    elif board.phase == "start":
        text = Sentence("{Drag} your bee to a cell beside the hive.")
    elif board.phase == "store":
        choice = len(board.offer[0]) > 1
        what = "one of the glowing tokens" if choice else "the glowing nectar"
        what = "the large nectar and one small" if board.offer[1:] else what
        text = Sentence("{Drag} {what} to a row marked {flown}.", what=what, flown=board.flown)
    elif holding:
        text = f"Now pick {glow}."
    elif board.phase == "drop":
        lead, text = "A water drop!", Sentence("{Drag} your bee to fly again, or press Stay here.")
    elif isinstance(handling.moves[0], Face):
        lead, text = "No flight is open.", Sentence("{Drag} your bee the way that it should face.")
    else:
        text = Sentence("{Drag} your bee. The numbers round it say how far it flies.")
    return Prompt(board.turn, lead, text)


def nectar(token: Token) -> str:
    return f"{'large ' * token.large}{token.colour} nectar"


def landing(foreseen: Landing) -> tuple[str, str]:
    """A flight's outcome, and an icon for it."""
    flight = f"Fly {foreseen.distance}"
    if foreseen.flies_again:
        return f"{flight} to a water drop, and you may fly again", "redo"
    if not foreseen.offer:
        return f"{flight}: no nectar here", "arrow"
    taken = listed(nectar(pile[0]) for pile in foreseen.offer)
    if not foreseen.slots:
        return f"{flight}: {taken}, but no room in those rows", "warn"
    if len(foreseen.slots) < len(foreseen.offer):
        return f"{flight}: {taken}, but room for only one", "warn"
    return f"{flight}: {taken}, for a row marked {foreseen.distance}", "tick"


def tell(event: Event, seats: Sequence[Seat], goal: int) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Discarded(seat=seat):
            return did(seat, "kept two secret cards.")
        case events.Started(seat=seat):
            return did(seat, "put a bee beside the hive.")
        case events.Flew(seat=seat, way=way, distance=distance, to_drop=to_drop):
            return did(seat, f"flew {distance} {COMPASS[way]}{', to a water drop' * to_drop}.")
        case events.Faced(seat=seat, way=way):
            return did(seat, f"had no flight, and turned to face {COMPASS[way]}.")
        case events.Stayed(seat=seat):
            return did(seat, "stayed on the drop.")
        case events.Stored(seat=seat, token=token):
            return did(seat, f"stored {nectar(token)}.")
        case events.NoRoom(seat=seat, distance=distance):
            return did(seat, f"left nectar behind: the rows marked {distance} are full.")
        case events.LastRound(seat=seat, ending=ending):
            why = f"reached {count(goal, 'token')}" if ending == TWELVE else "took the last nectar"
            return did(seat, f"{why}: this is the last round.")
        case events.Ended(ending=ending):
            return game_over(ENDINGS[ending])
    return None


@functools.lru_cache(maxsize=len(CENTRES))
def cell_tip(tiles: tuple[Tile, ...], cell: Cell) -> Tip:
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


def token_tip(art: Art, token: Token, stored: bool = False) -> Tip:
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


def bee_tip(art: Art, who: Seat, seat: int, bee: Bee | None) -> Tip:
    if bee is None:
        return Tip(f"{who.possessive} bee", "It starts beside the hive, facing outwards.")

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), theme.FELT_WELL)
        art.bees.paint(canvas, seat, Appearance(Pose.at(rect.center, 52), bee.facing))
        art.dial(canvas, rect.center, 58, bee.facing)

    words = (
        f"It faces {COMPASS[bee.facing]}, and must turn. The numbers show how far each way goes."
    )
    return Tip(f"{who.possessive} bee", words, picture, (250, 172))
