"""Changes to the start of a turn. Each is made on a transaction, which `edited` then checks."""

from collections.abc import Callable
from typing import Any

from hivegames.core import hexes
from hivegames.core.positions import require
from hivegames.games.apiary.rules import tasks, turns
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import (
    COMB_FULL,
    LAST_TOKEN,
    MOST_WORKERS,
    SPACES,
    STRONGEST,
    Player,
    State,
)
from hivegames.games.apiary.rules.transaction import Transaction

_MOST_SPARE = 9  # Resources with no spot. Some may come between one's turns, and wait till its end.


def edited(components: Components, state: State, change: Callable[..., None], *how: Any) -> State:
    """Raises Impossible, unless play could reach the result."""
    tx = Transaction.on_copy(components, state)
    change(tx, *how)
    board, seats = tx.board, range(len(tx.players))
    for seat in seats:
        _check_seat(tx, seat)
    for space, standing in zip(SPACES, board.spaces, strict=True):
        require(len(standing) <= placing.room(space), "There is no room for another worker there.")
    carvers = board.spaces[SPACES.index("carve")]
    require(all(one.strength == STRONGEST for one in carvers), "Only a 4 can stand on Carve.")
    found = [site.at for site in board.sites if site.planet]
    require(board.ship in (found or [(0, 0)]), "The ship only ever stops on a planet.")
    spare = components.numbers.hibernation_tokens - max(map(board.comb.count, seats))
    require(spare >= 0, "That seat has no hibernation token left.")
    closing = COMB_FULL if None not in board.comb else None if spare else LAST_TOKEN
    if bool(closing) != bool(board.closing):
        board.turns_left = (len(seats) - 1) * bool(closing)
    board.closing, board.agenda = closing, (tasks.Turn(board.turn),)
    turns.settle(tx)
    return tx.state


def _check_seat(tx: Transaction, seat: int) -> None:
    components, player = tx.components, tx.players[seat]
    workers = counting.workers(tx.board, seat)
    require(workers <= MOST_WORKERS, f"A seat never has more than {MOST_WORKERS} workers.")
    require(player.vp >= 0, "A score never falls below 0.")
    require(0 <= player.favor < len(components.numbers.favor), "That is off the favor track.")
    require(min(player.stock) >= 0, "There is none of that to take away.")
    kept = storage.kept(player.stock, storage.spots_of(components, player))
    spare = sum(player.stock) - sum(kept)
    require(spare <= _MOST_SPARE, "The hive would have no room for so many resources.")
    slots = hive.seed_slots(components, player)
    require(len(player.planted) <= slots, "There would be no free slot for a planted card.")
    _check_hive(components, player)


def _check_hive(components: Components, player: Player) -> None:
    ground, built = hive.ground(components, player), [cell for cell, _ in player.tiles]
    every = [*FACTION_CELLS, *ground]
    require(len(set(every)) == len(every), "A frame would lie over another part of the hive.")
    require(len(hexes.pieces(every)) == 1, "Every frame must touch the rest of the hive.")
    require(len(set(built)) == len(built), "That hex has a tile on it already.")
    require(set(built) <= set(ground), "A tile would be left with no hex under it.")
    joined = len(hexes.pieces([*FACTION_CELLS, *built])) == 1
    require(joined, "Every tile must be joined to the faction, through other tiles.")
