"""Made-to-measure tiles and positions, so that a test can say just which edges agree."""

from msgspec.structs import replace

from hivegames.core.match import Match
from hivegames.core.setup import Setup
from hivegames.games.honeycombs.rules.components import Symbol
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.state import Board, Builder, Earned, RaceState, SharedState
from hivegames.games.honeycombs.spec import SPEC
from hivegames.storage.packs.pack import load_pack
from tests.games.honeycombs.recount import AROUND

PACK = load_pack(SPEC)
BUILT_IN = PACK.components

TRIANGLE = [(0, 0), (1, 0), (0, 1)]
FLOWER = [(0, 0), *AROUND]


def line(length):
    return [(q, 0) for q in range(length)]


def with_tiles(tiles):
    """The built-in components with these tiles instead. A symbol may have any name."""
    tiles = tuple(tuple(tile.split() if isinstance(tile, str) else tile) for tile in tiles)
    symbols = {name: Symbol("honeycombs/leaf.svg", name == "bee") for t in tiles for name in t}
    return replace(BUILT_IN, tiles=tiles, symbols=symbols)


def misfit(name):
    """A tile that matches nothing but a bee."""
    return [f"misfit-{name}"] * 6


def cut_to_fit(cells, clashes=(), spares=0):
    """Components and a comb on these cells, in which only the pairs in `clashes` mismatch.

    Tile n lies on the nth cell. The spare tiles come after those, and are misfits.
    """
    clashing = [set(pair) for pair in clashes]

    def symbol(cell, step):
        near = (cell[0] + step[0], cell[1] + step[1])
        return str([cell, near, "clash"] if {cell, near} in clashing else sorted([cell, near]))

    tiles = [[symbol(cell, step) for step in AROUND] for cell in cells]
    comb = tuple(Place(tile, cell, 0) for tile, cell in enumerate(cells, 1))
    return with_tiles([*tiles, *map(misfit, range(spares))]), comb


def dealt(variant="race", players=2, seed=1, components=BUILT_IN, **options):
    setup = SPEC.setup(components, players, variant, options)
    game = SPEC.rules(components, setup)
    return Match(game, players, game.start(seed))


def race_of(components, *trays, referee="guided", variant="race"):
    """One round in which the seats hold these trays, solvable or not."""
    options = {"tiles": len(trays[0]), "referee": referee, "head_start": [0] * len(trays)}
    game = SPEC.rules(components, Setup(variant, len(trays), options))
    return Match(game, len(trays), RaceState(tuple(Builder(tuple(t)) for t in trays), ()))


def built(cells, clashes=(), in_tray=0, referee="guided"):
    """A race in which seat 0 has built on these cells, and seat 1 holds one tile."""
    components, comb = cut_to_fit(cells, clashes, spares=in_tray + 1)
    *mine, theirs = components.numbers
    match = race_of(components, mine, [theirs], referee=referee)
    for move in comb:
        match.play(0, move)
    return match


def shared_of(components, comb, hands, stack=()):
    """A shared comb with seat 0 to move."""
    game = SPEC.rules(components, SPEC.setup(components, len(hands), "shared"))
    board = Board(tuple(comb), (Earned(),) * len(hands), 0)
    return Match(game, len(hands), SharedState(board, tuple(map(tuple, hands)), tuple(stack)))


def give_up_all(match):
    for seat in match.to_move:
        match.play(seat, "give-up")


def plain(components, comb):
    """A comb as the recount takes it. Turning is redone here, so that it is checked too."""
    return [
        (p.cell, tuple(components.tiles[p.tile - 1][(edge - p.turn) % 6] for edge in range(6)))
        for p in comb
    ]
