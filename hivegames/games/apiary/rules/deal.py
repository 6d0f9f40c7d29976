"""Setting a game up, and making up what a seat cannot see."""

import random
from collections.abc import Iterable

from hivegames.core.chance import Chance
from hivegames.core.game import from_first
from hivegames.core.setup import Setup
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.language import ROWS
from hivegames.games.apiary.rules.state import (
    SPACES,
    Board,
    Ids,
    Player,
    Secrets,
    Site,
    State,
    Teaching,
    View,
)

DRAFT = "draft"
_COLUMNS = 3


def _shuffled(names: Iterable[str], rng: random.Random) -> Ids:
    pile = list(names)
    return tuple(rng.sample(pile, len(pile)))


def deal(components: Components, setup: Setup, seed: int) -> State:
    rng, chance = Chance(seed).draw()
    seats, size, first = setup.players, components.size(setup.players), setup.first(rng)
    order = from_first(first, seats)
    factions, mats = _shuffled(components.factions, rng), _shuffled(components.mats, rng)
    players = tuple(Player(order.index(seat)) for seat in range(seats))
    if setup.variant == DRAFT:
        choosing, laid_out = [*reversed(order), *order], factions[: seats + 1] + mats[:seats]
    else:
        choosing, laid_out = order, ()
        for seat, player in enumerate(players):
            player.mat, player.offered = mats[seat], factions[2 * seat : 2 * seat + 2]

    rows, columns = size.grid
    spots = [(x, y) for y in range(rows) for x in range(columns)][1:]
    tokens = rng.sample(range(len(components.explore_tokens)), len(spots))
    stacks = [
        _shuffled((n for n, tile in components.tiles.items() if tile.kind == row), rng)
        for row in ROWS
    ]
    board = Board(
        players,
        first,
        first,
        agenda=(*map(tasks.Draft, choosing), tasks.Turn(first)),
        spaces=((),) * len(SPACES),
        sites=tuple(map(Site, spots, tokens)),
        carvings=_shuffled(components.carvings, rng)[: size.carvings],
        dances=tuple(map(Teaching, _shuffled(components.dances, rng)[: size.dances])),
        comb=(None,) * sum(len(sector.spots) for sector in components.comb[: size.sectors]),
        market=tuple((*stack, *[None] * _COLUMNS)[:_COLUMNS] for stack in stacks),
        laid_out=laid_out,
    )
    piles = (
        _shuffled(components.seeds, rng),
        tuple(stack[_COLUMNS:] for stack in stacks),
        _shuffled(components.planets, rng),
    )
    return State(board, Secrets(chance, ((),) * seats, *piles))


def make_up(components: Components, view: View, rng: random.Random) -> State:
    board = view.board
    seen = {
        *view.hand,
        *view.drawn,
        *board.played,
        *board.scrapped,
        *(s.planet for s in board.sites),
    }
    seen.update(tile for row in board.market for tile in row)
    for player in board.players:
        seen.update(player.planted, player.reserve, (tile for _, tile in player.tiles))
    # A tile that is being paid for has left the market, and is not yet in a hive.
    seen.update(task.tile for task in board.agenda if isinstance(task, tasks.Lay))

    def unseen(names: Iterable[str]) -> Ids:
        return _shuffled((name for name in names if name not in seen), rng)

    cards = iter(unseen(components.seeds))

    def some(number: int) -> Ids:
        return tuple(next(cards) for _ in range(number))

    hands = tuple(
        view.hand if seat == view.seat else some(p.cards) for seat, p in enumerate(board.players)
    )
    stacks = (
        unseen(components.farms),
        unseen(components.recruits),
        unseen(components.developments),
    )
    chance, deck, planets = (
        Chance(rng.getrandbits(48)),
        some(view.in_deck),
        unseen(components.planets),
    )
    drawn = view.drawn or some(view.in_drawn)
    return State(
        board, Secrets(chance, hands, deck, stacks, planets, some(view.in_discards), drawn)
    )
