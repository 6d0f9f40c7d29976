"""What each drag and click means. Pieces and places are known by the ids of their hotspots."""

from hivegames.core.hexes import Cell, read_cell
from hivegames.core.sentence import Sentence
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.moves import Move


def dragged(piece: str, place: str, turn: int, ship: Cell, teaching: bool) -> tuple[Move, ...]:
    """The moves that a drop stands for, legal or not. None if it stands for nothing."""
    match piece.split(":"), place.split(":"):
        case ["worker", strength, _], ["space", space]:
            return (moves.Place(int(strength), space),)
        case ["ship"], ["site", at]:
            return (moves.Fly(read_cell(at)),)
        case ["supply", kind], ["site", at] if read_cell(at) == ship:
            return (moves.Put(kind),)
        case ["tile", name], ["hex", at]:
            return (moves.Build(name, read_cell(at)),)
        case ["new-worker"], ["pool"]:
            return (moves.Hatch(),)
        case ["new-frame"], ["hive"] | ["hex", _]:
            return (moves.Expand(),)
        case ["frame"], ["hex", at]:
            return (moves.Frame(read_cell(at), turn % 3),)
        case ["drawn", card], ["hand"]:
            return (moves.Keep(card),)
        case ["card", card], ["play"] | ["hive"] | ["hex", _]:
            return (moves.Play(card),)
        case ["card", card], ["cash", kind]:
            return (moves.Cash(card, kind),)
        case ["card", card], ["plant"] | ["slot", _]:
            return (moves.Plant(card),)
        case ["card", card], ["discard"] | ["deck"]:
            return (moves.Discard(card),)
        case ["token", token], ["dance", dance]:
            return (moves.Use(token),) if teaching else (moves.Teach(dance), moves.Use(token))
        case ["sleeper"], ["spot", spot]:
            return (moves.Sleep(int(spot)),)
    return ()


def is_packing(piece: str, place: str) -> bool:
    """Rearranging the stores is no move."""
    return piece.startswith("stored:") and place.startswith(("store:", "overflow"))


def is_shortcut(piece: str, place: str) -> bool:
    """A card that is dropped on the hive is played, but only its boxes invite it."""
    return piece.startswith("card:") and place.startswith(("hive", "hex:"))


# Where each kind of piece belongs, for a drop that means nothing, and the rule that says so.
BELONGS = {
    "worker": (
        Sentence("A worker goes on an action space: {drop} it on a glowing hex."),
        "from-pool",
    ),
    "ship": (
        Sentence("The ship stops on a planet spot: {drop} it on a planet or a token."),
        "explore",
    ),
    "supply": (Sentence("It goes on the planet: {drop} it where the ship is."), "explore"),
    "tile": (Sentence("A tile goes in your hive: {drop} it on an empty hex there."), "build"),
    "new-worker": (Sentence("A new worker joins your pool: {drop} it there."), "grow"),
    "new-frame": (Sentence("A frame extends your hive: {drop} it there."), "frame"),
    "frame": (Sentence("A frame goes against your hive: {drop} it beside the mat."), "frame"),
    "drawn": (Sentence("Keep it by {dropping} it on your hand."), "research"),
    "card": (Sentence("Not there: {drop} a card on one of the boxes in the middle."), "play-seeds"),
    "token": (Sentence("A dance token fills a blank: {drop} it on a dance, at Convert."), "teach"),
    "sleeper": (
        Sentence("It goes in the hibernation comb: {drop} it on an empty spot."),
        "hibernate",
    ),
    "stored": (Sentence("A resource lies on a storage spot: {drop} it on one."), "storage"),
}
