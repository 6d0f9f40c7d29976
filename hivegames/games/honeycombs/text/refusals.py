"""The sentence for each refusal and remedy that the rules name."""

from collections.abc import Iterable

from hivegames.core.refusal import Wording
from hivegames.core.text.words import listed, one


def _meetings(pairs: Iterable[tuple[str, str]]) -> str:
    return listed(dict.fromkeys(f"{one(mine)} meets {one(theirs)}" for mine, theirs in pairs))


WORDING = Wording(
    {
        "cell-taken": "That cell is taken: tiles never stack.",
        "no-comb": "There is no comb yet: its first tile goes on 0,0.",
        "stands-alone": "This tile stands alone: it must touch the comb.",
        "edges-differ": "These edges differ: {pairs:meetings}.",
        "turn-it": "Turn the tile and it fits here.",
        "fits-elsewhere": "This tile fits on {cells:other cell|other cells}.",
        "touch-another": "Set it against another tile.",
        # The race.
        "gave-up": "You gave up this round: your comb stays as it is.",
        "in-comb": "Tile {tile} is in your comb: lift it first.",
        "not-dealt": "Tile {tile} was not dealt to you: use your own.",
        "not-in-comb": "Tile {tile} is not in your comb: lift only your own.",
        "no-turns": "There are no turns to pass here: build on, or give up.",
        "too-soon": "Too soon to call: {left:tile is|tiles are} still in your tray.",
        "mismatch": "The comb has a flaw: 1 pair of touching edges differs.",
        "mismatches": "The comb has a flaw: {pairs} pairs of touching edges differ.",
        "in-pieces": "The comb is in pieces: {strays:tile is|tiles are} not joined to the rest.",
        "single-matches": (
            "Too many Single Matches: {joints} joints have no tile beside them, and only one may."
        ),
        "mend-joints": "Put a tile beside all but one of the marked joints.",
        # The shared comb.
        "not-in-hand": "Tile {tile} is not in your hand: use your own.",
        "no-lifting": "No lifting here: on the shared comb, tiles stay put.",
        "no-race": "This is no race: the shared comb goes on until the tiles run out.",
        "one-fits": "You must place a tile: 1 of yours fits the comb.",
        "some-fit": "You must place a tile: {tiles} of yours fit the comb.",
        "stack-empty": "The stack is empty: there is no tile to draw.",
        "pass": "Pass.",
        "must-swap": "Swap to pass: the stack still has tiles.",
        "swap": "Put one of your tiles under the stack.",
    },
    meetings=_meetings,
)
