"""What it means to drop a piece on a place."""

from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board
from hivegames.games.apiary.table import keys
from hivegames.ui.input.hotspots import Key


def meant(board: Board, piece: Key, place: Key | None, turn: int) -> tuple[Move, ...]:
    """The moves that a drop stands for, legal or not, if any."""
    task = next(iter(board.agenda), None)
    # Once a dance is chosen, its second token can go nowhere else.
    if isinstance(task, tasks.Fill) and place != keys.Dance(task.dance):
        return ()
    match piece, place:
        case keys.Worker(strength), keys.Space(space):
            return (moves.Place(strength, space),)
        case keys.SHIP, keys.Site(at):
            return (moves.Fly(at),)
        case keys.Supply(kind), keys.Site(board.ship):
            return (moves.Put(kind),)
        case keys.Tile(name), keys.Hex(at):
            return (moves.Build(name, at),)
        case keys.NEW_WORKER, keys.POOL:
            return (moves.Hatch(),)
        case keys.NEW_FRAME, keys.HIVE | keys.Hex():
            return (moves.Expand(),)
        case keys.FRAME, keys.Hex(at):
            return (moves.Frame(at, turn % 3),)
        case keys.Drawn(card), keys.HAND:
            return (moves.Keep(card),)
        case keys.Card(card), keys.PLAY | keys.HIVE | keys.Hex():
            return (moves.Play(card),)
        case keys.Card(card), keys.Cash(kind):
            return (moves.Cash(card, kind),)
        case keys.Card(card), keys.PLANT | keys.Slot():
            return (moves.Plant(card),)
        case keys.Card(card), keys.DISCARD | keys.DECK:
            return (moves.Discard(card),)
        case keys.Token(token), keys.Dance() if isinstance(task, tasks.Fill):
            return (moves.Fill(token),)
        case keys.Token(token), keys.Dance(dance):
            return (moves.Teach(dance), moves.Fill(token))
        case keys.HIBERNATION_TOKEN, keys.Spot(number):
            return (moves.Hibernate(number),)
    return ()


def is_packing(piece: Key, place: Key | None) -> bool:
    """Rearranging the stores is no move."""
    stores = isinstance(place, keys.Store) or place == keys.OVERFLOW
    return stores and isinstance(piece, keys.Stored)


def is_shortcut(piece: Key, place: Key) -> bool:
    """A card that is dropped on the hive is played, but the hive does not glow for it."""
    return isinstance(piece, keys.Card) and (isinstance(place, keys.Hex) or place == keys.HIVE)


# Where each kind of piece belongs, for a drop that means nothing, and the rule that says so.
BELONGS: dict[object, tuple[str, str]] = {
    keys.Worker: (
        Sentence("A worker goes on an action space: {drop} it on a glowing hex."),
        "from-pool",
    ),
    keys.SHIP: (
        Sentence("The ship stops on a planet spot: {drop} it on a planet or a token."),
        "explore",
    ),
    keys.Supply: (Sentence("It goes on the planet: {drop} it where the ship is."), "explore"),
    keys.Tile: (Sentence("A tile goes in your hive: {drop} it on an empty hex there."), "build"),
    keys.NEW_WORKER: (Sentence("A new worker joins your pool: {drop} it there."), "grow"),
    keys.NEW_FRAME: (Sentence("A frame extends your hive: {drop} it there."), "frame"),
    keys.FRAME: (Sentence("A frame goes against your hive: {drop} it beside the mat."), "frame"),
    keys.Drawn: (Sentence("Keep it by {dropping} it on your hand."), "research"),
    keys.Card: (
        Sentence(
            "Not there: {drop} a card on one of the yellow boxes, which show while you hold it."
        ),
        "play-seeds",
    ),
    keys.Token: (
        Sentence("A dance token fills a blank: {drop} it on a dance, at Convert."),
        "teach",
    ),
    keys.HIBERNATION_TOKEN: (
        Sentence("It goes in the hibernation comb: {drop} it on an empty spot."),
        "hibernate",
    ),
    keys.Stored: (Sentence("A resource lies on a storage spot: {drop} it on one."), "storage"),
}
