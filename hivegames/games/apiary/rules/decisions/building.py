"""Buying and building tiles, and the effects on the market and on developments."""

from collections.abc import Iterator

from hivegames.core.refusal import Breach, Spot, refuse
from hivegames.core.tuples import changed, without
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.holdings.abilities import ways_to_pay
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS, Development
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
    tiles = tx.components.tiles
    for name in on_offer(tx, task):
        tile = tiles[name]
        if ways_to_pay(stock, tile.cost, tile.kind, task.discount, modifiers):
            yield name


def lay(tx: Transaction, task: tasks.Lay) -> None:
    player, tile = tx.players[task.seat], tx.components.tiles[task.tile]
    fired = tx.triggered(task.seat, tile.kind)
    player.tiles += ((task.cell, task.tile),)
    tx.events.append(events.Built(task.seat, task.tile, task.cell))
    mat = player.mat or ""
    covered = (one.benefit for one in tx.components.mats[mat].hexes if one.at == task.cell)
    benefits = [tasks.Do(task.seat, benefit, mat) for benefit in covered if benefit is not None]
    if isinstance(tile, Development):
        benefits.append(tasks.Do(task.seat, tile.benefit, task.tile))
    tx.next(*benefits, *fired)


class Buying(Decision[tasks.Buy]):
    rule = "build"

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

    def why_not(self, tx: Transaction, task: tasks.Buy, move: Move) -> Breach | None:
        if isinstance(move, moves.Done):
            return refuse("must-act", "must-build")
        if not isinstance(move, moves.Build):
            return None
        rule = "carve" if task.kinds == ("carving",) else "build" if task.optional else "advance"
        if move.tile not in on_offer(tx, task):
            return _not_on_offer(tx, task, rule, move.tile)
        player, at = tx.players[task.seat], [Spot(move.cell)]
        if move.tile not in affordable(tx, task):
            return refuse(
                rule, "tile-price", tile=tx.components.tiles[move.tile], held=player.stock
            )
        if move.cell in FACTION_CELLS or move.cell in dict(player.tiles):
            return refuse("build", "hex-taken", at)
        if move.cell not in hive.ground(tx.components, player):
            return refuse("build", "outside-hive", at)
        return refuse("build", "tile-alone", at)


def _not_on_offer(tx: Transaction, task: tasks.Buy, rule: str, name: str) -> Breach:
    tile = tx.components.tiles.get(name)
    if tile and tile.kind not in task.kinds:
        return refuse(rule, "wrong-kind", piece(name), tile=tile, wanted=task.kinds)
    for row in tx.board.market if task.market else ():
        if name in row:
            need = tx.components.numbers.columns[row.index(name)]
            return refuse(rule, "out-of-reach", piece(name), tile=tile, need=need, sum=task.total)
    return refuse(rule, "tile-not-on-offer", piece(name), name=name)


class Redealing(Decision[tasks.Redeal]):
    rule = "refill"

    def options(self, tx: Transaction, task: tasks.Redeal) -> list[Move]:
        return [moves.Redeal(row) for row in ROWS if task.row in (None, row)]

    def make(self, tx: Transaction, task: tasks.Redeal, move: Move) -> None:
        assert isinstance(move, moves.Redeal)
        board, row = tx.board, ROWS.index(move.row)
        board.scrapped += tuple(filter(None, board.market[row]))
        board.market = changed(board.market, row, (None,) * len(board.market[row]))
        tx.refill(task.seat, row)

    def why_not(self, tx: Transaction, task: tasks.Redeal, move: Move) -> Breach | None:
        return (
            refuse(self.rule, "no-such-row", rows=ROWS) if isinstance(move, moves.Redeal) else None
        )


class Repeating(Decision[tasks.Repeat]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Repeat) -> list[Move]:
        built = (
            (name, tx.components.developments.get(name)) for _, name in tx.players[task.seat].tiles
        )
        return [
            moves.Repeat(name)
            for name, tile in built
            if tile and not language.repeats(tile.benefit)
        ]

    def make(self, tx: Transaction, task: tasks.Repeat, move: Move) -> None:
        assert isinstance(move, moves.Repeat)
        tx.next(tasks.Do(task.seat, tx.components.developments[move.tile].benefit, move.tile))

    def why_not(self, tx: Transaction, task: tasks.Repeat, move: Move) -> Breach | None:
        if isinstance(move, moves.Repeat):
            return refuse(self.rule, "cannot-repeat", piece(move.tile))
        return None
