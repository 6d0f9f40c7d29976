"""Positions for the tests, on a meadow that is the same every time."""

from msgspec.structs import replace

from hivegames.core.match import Match
from hivegames.games.beez.rules.comb import CELLS, EMPTY, Token
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import Tile
from hivegames.games.beez.rules.state import State
from hivegames.games.beez.spec import SPEC
from hivegames.storage.packs.pack import load_pack

BUILT_IN = load_pack(SPEC).components
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
LETTERS = {"p": "pink", "o": "orange", "w": "white", "b": "blue", "v": "purple"}


def dealt(players=2, seed=0, components=BUILT_IN, first=0):
    game = SPEC.rules(components, SPEC.setup(components, players, None, {"first": first}))
    return Match(game, players, game.start(seed))


def comb_of(text):
    """Nineteen letters in reading order. A dot is empty, and a capital is large."""
    letters = [letter for letter in text if letter not in " /"]
    assert len(letters) == len(CELLS)
    return tuple(
        None if letter == "." else Token((50, slot), LETTERS[letter.lower()], letter.isupper())
        for slot, letter in enumerate(letters)
    )


def position(*bees, nectar=None, drops=(), combs=(), components=BUILT_IN, **board):
    """Each bee is (cell, facing), and `nectar` maps cells to letters. Seat 0 is to fly."""
    bees = [*bees, ((-7, 5), WEST)] if len(bees) == 1 else bees
    match = dealt(len(bees), 0, components)
    old = match.state.board
    tiles = [
        Tile(t.centre, "leaf") if t.centre in drops else Tile(t.centre, "flower", "pink")
        for t in old.tiles
    ]
    spare = {(7, -5): "w"}  # So that the meadow does not run out.
    tokens = (
        Token(c, LETTERS[x.lower()], x.isupper()) for c, x in (spare | (nectar or {})).items()
    )
    changes = {
        "tiles": tuple(tiles),
        "nectar": tuple(tokens),
        "bees": tuple(Bee(*bee) for bee in bees),
        "combs": (*map(comb_of, combs), *[EMPTY] * len(bees))[: len(bees)],
        "public": ("rainbow", "bend", "heart"),
        "phase": "fly",
    }
    hands = (("pairs", "line"), ("trios", "corners"), ("twins", "patch"), ("bouquet", "stripes"))
    match.state = State(replace(old, **changes | board), hands[: len(bees)])
    return match


def texts(match, seat=0):
    return {str(move) for move in match.seat_view(seat).legal_moves}
