"""Buying and building tiles, and the effects on the market and on developments."""

from collections.abc import Iterator

from hivegames.core.hexes import Cell
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.tuples import changed, without
from hivegames.core.words import listed, one
from hivegames.games.apiary.rules import events, hive, language, moves, tasks
from hivegames.games.apiary.rules.abilities import ways_to_pay
from hivegames.games.apiary.rules.decisions.base import Decision, about, cannot_pay
from hivegames.games.apiary.rules.language import ROWS
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.pieces import FACTION_CELLS, Development
from hivegames.games.apiary.rules.transaction import Transaction


def on_offer(tx: Transaction, task: tasks.Buy) -> Iterator[str]:
    board, columns, tiles = tx.board, tx.components.numbers.columns, tx.components.tiles
    if task.reserve:
        for tile in tx.players[task.seat].reserve:
            if tiles[tile].kind in task.kinds:
                yield tile
    if not task.market:
        return
    reached = [at for at, need in enumerate(columns) if task.total is None or need <= task.total]
    for kind, row in zip(ROWS, board.market, strict=True):
        if kind in task.kinds:
            for at in reached:
                if name := row[at]:
                    yield name
    if "carving" in task.kinds:
        yield from filter(None, board.carvings)


def affordable(tx: Transaction, task: tasks.Buy) -> Iterator[str]:
    # A tile costs resources alone.
    stock, modifiers = tx.players[task.seat].stock, tx.abilities(task.seat).on_prices
    for name in on_offer(tx, task):
        tile = tx.components.tiles[name]
        if ways_to_pay(stock, tile.cost, tile.kind, task.discount, modifiers):
            yield name


def lay(tx: Transaction, task: tasks.Lay) -> None:
    player, tile = tx.players[task.seat], tx.components.tiles[task.tile]
    fired = tx.set_off(task.seat, tile.kind)
    player.tiles += ((task.cell, task.tile),)
    tx.told.append(events.Built(task.seat, task.tile, task.cell))
    mat = player.mat or ""
    covered = (one.benefit for one in tx.components.mats[mat].hexes if one.at == task.cell)
    benefits = [tasks.Do(task.seat, benefit, mat) for benefit in covered if benefit is not None]
    if isinstance(tile, Development):
        benefits.append(tasks.Do(task.seat, tile.benefit, task.tile))
    tx.next(*benefits, *fired)


class Buying(Decision[tasks.Buy]):
    rule, asks = "build", "choose a tile, and a hex to build it on"

    def options(self, tx: Transaction, task: tasks.Buy) -> list[Move]:
        cells = hive.open_cells(tx.components, tx.players[task.seat])
        builds = [moves.Build(tile, cell) for tile in affordable(tx, task) for cell in cells]
        return [*[moves.Done()] * task.optional, *builds]

    def make(self, tx: Transaction, task: tasks.Buy, move: Move) -> None:
        if not isinstance(move, moves.Build):
            return
        board, player, tile = tx.board, tx.players[task.seat], tx.components.tiles[move.tile]
        if move.tile in player.reserve:
            player.reserve = without(player.reserve, [move.tile])
        *market, board.carvings = (
            tuple(None if held == move.tile else held for held in row)
            for row in (*board.market, board.carvings)
        )
        board.market = tuple(market)
        paying = tx.charge(task.seat, tile.cost, tile.kind, task.discount)
        tx.next(*paying, tasks.Lay(task.seat, move.tile, move.cell))

    def why_not(self, tx: Transaction, task: tasks.Buy, move: Move) -> Refusal | None:
        if isinstance(move, moves.Done):
            return Refusal("must-act", "You must build: that is what your worker came for.")
        if not isinstance(move, moves.Build):
            return None
        rule = "carve" if task.kinds == ("carving",) else "build" if task.optional else "advance"
        if move.tile not in on_offer(tx, task):
            return about(move.tile, rule, _not_on_offer(tx, task, move.tile))
        if move.tile not in affordable(tx, task):
            tile = tx.components.tiles[move.tile]
            return cannot_pay(tx, task.seat, rule, tile.name, tile.cost)
        return Refusal("build", _not_there(tx, task.seat, move.cell), (Spot(move.cell),))


def _not_on_offer(tx: Transaction, task: tasks.Buy, name: str) -> str:
    tile = tx.components.tiles.get(name)
    if tile and tile.kind not in task.kinds:
        wanted = one(listed(task.kinds, "or"))
        return f"The wrong kind: {tile.name} is {one(tile.kind)}, and this builds {wanted}."
    for row in tx.board.market if tile and task.market else ():
        if tile and name in row:
            need = tx.components.numbers.columns[row.index(name)]
            return f"Out of reach: {tile.name} needs a sum of {need}, and yours is {task.total}."
    return f"Not on offer: {name!r} is not among the tiles that you can buy from now."


def _not_there(tx: Transaction, seat: int, cell: Cell) -> str:
    player = tx.players[seat]
    if cell in FACTION_CELLS or cell in dict(player.tiles):
        return "That hex is taken: a tile goes on an empty one."
    if cell not in hive.ground(tx.components, player):
        return "That is outside your hive: build on your mat or on a frame."
    return "It would stand alone: a tile goes next to another, or to your faction."


class Clearing(Decision[tasks.Clear]):
    rule, asks = "refill", "choose a market row to redeal"

    def options(self, tx: Transaction, task: tasks.Clear) -> list[Move]:
        return [moves.Redeal(row) for row in ROWS]

    def make(self, tx: Transaction, task: tasks.Clear, move: Move) -> None:
        assert isinstance(move, moves.Redeal)
        board, row = tx.board, ROWS.index(move.row)
        board.scrapped += tuple(filter(None, board.market[row]))
        board.market = changed(board.market, row, (None,) * len(board.market[row]))
        tx.refill(task.seat, row)

    def why_not(self, tx: Transaction, task: tasks.Clear, move: Move) -> Refusal | None:
        message = f"No such row: choose {listed(ROWS, 'or')}."
        return Refusal(self.rule, message) if isinstance(move, moves.Redeal) else None


class Repeating(Decision[tasks.Again]):
    rule, asks = "effect", "choose a development to repeat"

    def options(self, tx: Transaction, task: tasks.Again) -> list[Move]:
        built = (
            (name, tx.components.developments.get(name)) for _, name in tx.players[task.seat].tiles
        )
        return [
            moves.Repeat(name)
            for name, tile in built
            if tile and not language.repeats(tile.benefit)
        ]

    def make(self, tx: Transaction, task: tasks.Again, move: Move) -> None:
        assert isinstance(move, moves.Repeat)
        tx.next(tasks.Do(task.seat, tx.components.developments[move.tile].benefit, move.tile))

    def why_not(self, tx: Transaction, task: tasks.Again, move: Move) -> Refusal | None:
        message = "Not that one: it must be a development in your hive that does not itself repeat."
        return about(move.tile, self.rule, message) if isinstance(move, moves.Repeat) else None
