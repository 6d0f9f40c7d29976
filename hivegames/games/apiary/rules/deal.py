"""Setting a game up, and making up what a seat cannot see."""

import random
from collections.abc import Iterable

from hivegames.core.chance import Chance
from hivegames.core.game import from_first
from hivegames.core.setup import Setup
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.language import ROWS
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
    players = tuple(
        Player(order.index(seat) + ahead) for seat, ahead in enumerate(setup.head_starts)
    )
    if setup.variant == DRAFT:
        choosing, laid_out = [*reversed(order), *order], factions[: seats + 1] + mats[:seats]
    else:
        choosing, laid_out = order, ()
        for seat, player in enumerate(players):
            player.mat, player.offered = mats[seat], factions[2 * seat : 2 * seat + 2]

    rows, columns = size.grid
    spots = [(x, y) for y in range(rows) for x in range(columns)][1:]
    tokens = rng.sample(range(len(components.explore_tokens)), len(spots))
    stacks = [_shuffled(components.of_kind(row), rng) for row in ROWS]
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
    deck, planets = _shuffled(components.seeds, rng), _shuffled(components.planets, rng)
    undealt = tuple(stack[_COLUMNS:] for stack in stacks)
    return State(board, Secrets(chance, ((),) * seats, deck, undealt, planets))


def make_up(components: Components, view: View, rng: random.Random) -> State:
    board = view.board
    seen = {site.planet for site in board.sites}
    seen.update(view.hand, view.drawn, board.played, board.scrapped)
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
    stacks = tuple(unseen(components.of_kind(row)) for row in ROWS)
    chance = Chance(rng.getrandbits(48))
    deck, planets = some(view.in_deck), unseen(components.planets)
    drawn = view.drawn or some(view.in_drawn)
    return State(
        board, Secrets(chance, hands, deck, stacks, planets, some(view.in_discards), drawn)
    )
