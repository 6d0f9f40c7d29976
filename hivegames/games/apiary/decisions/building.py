"""Buying and building tiles, and the effects on the market and on developments."""

from collections.abc import Iterator

from hivegames.core.hexes import Cell
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.tuples import changed, without
from hivegames.core.words import listed, one
from hivegames.games.apiary import events, hive, language, moves, tasks
from hivegames.games.apiary.abilities import ways_to_pay
from hivegames.games.apiary.decisions.base import Decision, about, cannot_pay
from hivegames.games.apiary.language import ROWS
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.pieces import FACTION_CELLS, Development
from hivegames.games.apiary.work import Work


def on_offer(work: Work, task: tasks.Buy) -> Iterator[str]:
    board, columns, tiles = work.board, work.box.numbers.columns, work.box.tiles
    if task.reserve:
        for tile in work.players[task.seat].reserve:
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


def affordable(work: Work, task: tasks.Buy) -> Iterator[str]:
    # A tile costs resources alone.
    stock, modifiers = work.players[task.seat].stock, work.abilities(task.seat).on_prices
    for name in on_offer(work, task):
        tile = work.box.tiles[name]
        if ways_to_pay(stock, tile.cost, tile.kind, task.discount, modifiers):
            yield name


def lay(work: Work, task: tasks.Lay) -> None:
    player, tile = work.players[task.seat], work.box.tiles[task.tile]
    fired = work.set_off(task.seat, tile.kind)
    player.tiles += ((task.cell, task.tile),)
    work.told.append(events.Built(task.seat, task.tile, task.cell))
    mat = player.mat or ""
    covered = (one.benefit for one in work.box.mats[mat].hexes if one.at == task.cell)
    benefits = [tasks.Do(task.seat, benefit, mat) for benefit in covered if benefit is not None]
    if isinstance(tile, Development):
        benefits.append(tasks.Do(task.seat, tile.benefit, task.tile))
    work.next(*benefits, *fired)


class Buying(Decision[tasks.Buy]):
    rule, asks = "build", "choose a tile, and a hex to build it on"

    def options(self, work: Work, task: tasks.Buy) -> list[Move]:
        cells = hive.open_cells(work.box, work.players[task.seat])
        builds = [moves.Build(tile, cell) for tile in affordable(work, task) for cell in cells]
        return [*[moves.Done()] * task.optional, *builds]

    def make(self, work: Work, task: tasks.Buy, move: Move) -> None:
        if not isinstance(move, moves.Build):
            return
        board, player, tile = work.board, work.players[task.seat], work.box.tiles[move.tile]
        if move.tile in player.reserve:
            player.reserve = without(player.reserve, [move.tile])
        *market, board.carvings = (
            tuple(None if held == move.tile else held for held in row)
            for row in (*board.market, board.carvings)
        )
        board.market = tuple(market)
        paying = work.charge(task.seat, tile.cost, tile.kind, task.discount)
        work.next(*paying, tasks.Lay(task.seat, move.tile, move.cell))

    def why_not(self, work: Work, task: tasks.Buy, move: Move) -> Refusal | None:
        if isinstance(move, moves.Done):
            return Refusal("must-act", "You must build: that is what your worker came for.")
        if not isinstance(move, moves.Build):
            return None
        rule = "carve" if task.kinds == ("carving",) else "build" if task.optional else "advance"
        if move.tile not in on_offer(work, task):
            return about(move.tile, rule, _not_on_offer(work, task, move.tile))
        if move.tile not in affordable(work, task):
            tile = work.box.tiles[move.tile]
            return cannot_pay(work, task.seat, rule, tile.name, tile.cost)
        return Refusal("build", _not_there(work, task.seat, move.cell), (Spot(move.cell),))


def _not_on_offer(work: Work, task: tasks.Buy, name: str) -> str:
    tile = work.box.tiles.get(name)
    if tile and tile.kind not in task.kinds:
        wanted = one(listed(task.kinds, "or"))
        return f"The wrong kind: {tile.name} is {one(tile.kind)}, and this builds {wanted}."
    for row in work.board.market if tile and task.market else ():
        if tile and name in row:
            need = work.box.numbers.columns[row.index(name)]
            return f"Out of reach: {tile.name} needs a sum of {need}, and yours is {task.total}."
    return f"Not on offer: {name!r} is not among the tiles that you can buy from now."


def _not_there(work: Work, seat: int, cell: Cell) -> str:
    player = work.players[seat]
    if cell in FACTION_CELLS or cell in dict(player.tiles):
        return "That hex is taken: a tile goes on an empty one."
    if cell not in hive.ground(work.box, player):
        return "That is outside your hive: build on your mat or on a frame."
    return "It would stand alone: a tile goes next to another, or to your faction."


class Clearing(Decision[tasks.Clear]):
    rule, asks = "refill", "choose a market row to redeal"

    def options(self, work: Work, task: tasks.Clear) -> list[Move]:
        return [moves.Redeal(row) for row in ROWS]

    def make(self, work: Work, task: tasks.Clear, move: Move) -> None:
        assert isinstance(move, moves.Redeal)
        board, row = work.board, ROWS.index(move.row)
        board.scrapped += tuple(filter(None, board.market[row]))
        board.market = changed(board.market, row, (None,) * len(board.market[row]))
        work.refill(task.seat, row)

    def why_not(self, work: Work, task: tasks.Clear, move: Move) -> Refusal | None:
        message = f"No such row: choose {listed(ROWS, 'or')}."
        return Refusal(self.rule, message) if isinstance(move, moves.Redeal) else None


class Repeating(Decision[tasks.Again]):
    rule, asks = "effect", "choose a development to repeat"

    def options(self, work: Work, task: tasks.Again) -> list[Move]:
        built = (
            (name, work.box.developments.get(name)) for _, name in work.players[task.seat].tiles
        )
        return [
            moves.Repeat(name)
            for name, tile in built
            if tile and not language.repeats(tile.benefit)
        ]

    def make(self, work: Work, task: tasks.Again, move: Move) -> None:
        assert isinstance(move, moves.Repeat)
        work.next(tasks.Do(task.seat, work.box.developments[move.tile].benefit, move.tile))

    def why_not(self, work: Work, task: tasks.Again, move: Move) -> Refusal | None:
        message = "Not that one: it must be a development in your hive that does not itself repeat."
        return about(move.tile, self.rule, message) if isinstance(move, moves.Repeat) else None
