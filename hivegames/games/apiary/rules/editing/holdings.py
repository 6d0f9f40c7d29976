"""Changes to what one seat has."""

from hivegames.core.hexes import Cell
from hivegames.core.positions import require
from hivegames.core.tuples import changed, swapped, without
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.state import SPACES, Worker
from hivegames.games.apiary.rules.transaction import Transaction

POOL, LANDING = "pool", "landing"


def move_worker(
    tx: Transaction, worker: Worker, start: str | None, end: str | None, strength: int = 0
) -> None:
    """Each place is the pool, the landing area, an action's space or None for the supply."""
    board = tx.board
    player = tx.players[worker.seat]
    moved = Worker(worker.seat, strength or worker.strength)
    spaces = dict[str | None, tuple[Worker, ...]](zip(SPACES, board.spaces, strict=True))
    if start == end and start in spaces:  # It keeps its place in a pair.
        spaces[start] = changed(spaces[start], spaces[start].index(worker), moved)
    else:
        for where in (POOL, LANDING):
            held = without(getattr(player, where), [worker.strength] * (where == start))
            setattr(player, where, tuple(sorted((*held, *[moved.strength] * (where == end)))))
        if start in spaces:
            spaces[start] = without(spaces[start], [worker])
        if end in spaces:
            spaces[end] = (moved, *spaces[end])
    board.spaces = tuple(spaces.values())


def add(tx: Transaction, seat: int, kind: str, number: int) -> None:
    """Of VP, favor or a resource."""
    player = tx.players[seat]
    if kind in RESOURCES:
        at = RESOURCES.index(kind)
        player.stock = changed(player.stock, at, player.stock[at] + number)
    else:
        setattr(player, kind, getattr(player, kind) + number)


def choose_faction(tx: Transaction, seat: int, name: str) -> None:
    """A seat that had it gets this seat's. Reserves are dealt afresh."""
    old = tx.players[seat].faction
    for number, player in enumerate(tx.players):
        (faction,) = swapped((player.faction,), old, name)
        if faction and faction != player.faction:
            for tile in player.reserve:
                _under_its_stack(tx, tile)
            player.faction, reserve = faction, tx.components.factions[faction].reserve
            player.reserve = tx.deal(number, reserve.kind, reserve.tiles) if reserve else ()


def flip_faction(tx: Transaction, seat: int) -> None:
    tx.players[seat].upgraded ^= True


def choose_mat(tx: Transaction, seat: int, name: str) -> None:
    old = tx.players[seat].mat
    for player in tx.players:
        (player.mat,) = swapped((player.mat,), old, name)


def add_frame(tx: Transaction, seat: int, place: tuple[Cell, int]) -> None:
    tx.players[seat].frames += (hive.frame_cells(*place),)


def remove_frame(tx: Transaction, seat: int, frame: tuple[Cell, ...]) -> None:
    tx.players[seat].frames = without(tx.players[seat].frames, [frame])


def build(tx: Transaction, seat: int, name: str, cell: Cell) -> None:
    """From the market, the carvings, this seat's reserve or another hex."""
    board, player = tx.board, tx.players[seat]
    player.tiles = (*(one for one in player.tiles if one[1] != name), (cell, name))
    player.reserve = tuple(tile for tile in player.reserve if tile != name)
    board.carvings = tuple(None if tile == name else tile for tile in board.carvings)
    for row, tiles in enumerate(board.market):
        if name in tiles:
            board.market = changed(board.market, row, changed(tiles, tiles.index(name), None))
            tx.refill(seat, row)


def unbuild(tx: Transaction, seat: int, name: str) -> None:
    board, player = tx.board, tx.players[seat]
    player.tiles = tuple(one for one in player.tiles if one[1] != name)
    if name in tx.components.carvings:
        require(None in board.carvings, "There is no empty place for it at Carve.")
        board.carvings = changed(board.carvings, board.carvings.index(None), name)
    else:
        _under_its_stack(tx, name)


def move_card(tx: Transaction, seat: int, card: str | None, planted: bool | None) -> None:
    """No `card` means the top of the deck. It goes to the hand, a slot, or if None away."""
    player = tx.players[seat]
    if card is None:
        drawn = tx.draw(seat, 1)
        require(drawn, "No seed card is left.")
        (card,) = drawn
    elif card in player.planted:
        player.planted = without(player.planted, [card])
    else:
        tx.from_hand(seat, card)
    if planted is None:
        tx.discard(seat, (card,))
    elif planted:
        player.planted += (card,)
    else:
        tx.to_hand(seat, [card])


def _under_its_stack(tx: Transaction, name: str) -> None:
    row, stacks = ROWS.index(tx.components.tiles[name].kind), tx.secrets.stacks
    tx.secrets.stacks = changed(stacks, row, (*stacks[row], name))
