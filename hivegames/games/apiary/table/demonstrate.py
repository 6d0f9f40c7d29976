"""The gesture that makes each move, for the ghost hand. `drops` reads them the other way."""

from collections.abc import Collection

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.state import MOST_WORKERS
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.ui.input.hotspots import Key
from hivegames.ui.table import Gesture

_Step = tuple[Key, ...]  # What to click, or what to drag and where to. Empty if nothing would do.


def gesture(inputs: ApiaryInput, move: Move, spots: Collection[str]) -> Gesture | None:
    for in_the_way in (str(keys.CLOSE), "ready"):  # A sheet or a cover lies over the board.
        if in_the_way in spots:
            return Gesture(in_the_way)
    source, target, *_ = *map(str, _step(inputs, move, spots)), None, None
    turn = move.turn if isinstance(move, moves.Frame) else None
    return Gesture(source, target, turn) if source and source in spots else None


def _step(inputs: ApiaryInput, move: Move, spots: Collection[str]) -> _Step:
    me, task, places = inputs.me, inputs.pending, range(MOST_WORKERS)

    def shown(*choices: Key) -> Key:
        return next((key for key in choices if str(key) in spots), choices[0])

    def from_hand(card: str, target: Key) -> _Step:
        if card not in inputs.view.hand:
            return ()
        source = shown(keys.Secret(0), keys.Card(card), keys.NEXT_CARDS)
        return (source, target) if isinstance(source, keys.Card) else (source,)

    match move:
        case moves.Take(name) if isinstance(task, tasks.Draft):
            return (shown(keys.Take(name), keys.DRAFT_PAGE),)
        case moves.Place(strength, space):
            pool = (keys.Worker(strength, index) for index in places)
            landed = (keys.Docked("landing", strength, index) for index in places)
            return shown(*pool, *landed), keys.First(space)
        case moves.Retrieve():
            return (keys.RETRIEVE,)
        case moves.Done():
            return (shown(keys.Do(move), keys.DONE),)
        case moves.End():
            return _end(inputs, storage.usual_overflow(inputs.components, me))
        case moves.Overflow(stock):
            return _end(inputs, stock)
        case moves.Play(card):
            return from_hand(card, keys.PLAY)
        case moves.Cash(card, kind):
            return from_hand(card, keys.Cash(kind))
        case moves.Plant(card):
            return from_hand(card, shown(keys.Slot(len(me.planted)), keys.Slot(0)))
        case moves.Discard(card):
            return from_hand(card, keys.DECK)
        case moves.Keep(card):
            return keys.Drawn(card), keys.HAND
        case moves.Hibernate(spot):
            return keys.HIBERNATION_TOKEN, keys.Spot(spot)
        case moves.Collect(tile) | moves.Repeat(tile):
            return tuple(keys.Hex(cell) for cell, name in me.tiles if name == tile)
        case moves.Fly(site):
            return keys.SHIP, keys.Site(site)
        case moves.Put(kind):
            return keys.Supply(kind), keys.Site(inputs.board.ship)
        case moves.Build(tile, cell):
            return keys.Tile(tile), keys.Hex(cell)
        case moves.Hatch():
            return keys.NEW_WORKER, keys.POOL
        case moves.Expand():
            return keys.NEW_FRAME, keys.HIVE
        case moves.Frame(cell):
            return keys.FRAME, keys.Hex(cell)
        case moves.Convert(name) | moves.Teach(name):
            return (shown(keys.Recipe(name), keys.Dance(name)),)
        case moves.Fill(token) if isinstance(task, tasks.Fill):
            return keys.Token(token), keys.Dance(task.dance)
        case moves.Strengthen(strength, where):
            return (shown(*(keys.Docked(where, strength, index) for index in places)),)
    return (keys.Do(move),)


def _end(inputs: ApiaryInput, spare: Stock) -> _Step:
    """First the stores are rearranged, one resource at a time, until just this is left over."""
    me, packer = inputs.me, inputs.packer
    if packer.spare() == spare:
        return (keys.END_TURN,)
    wanted = storage.best_packing(goods.plus(me.stock, spare, -1), packer.spots())
    if storage.leftover(me.stock, wanted) != spare:
        return ()
    pairs = list(enumerate(zip(packer.packing(), wanted, strict=True)))
    for spot, (lying, kind) in pairs:
        if lying and lying != kind:
            return keys.Stored(lying, spot), keys.OVERFLOW
    spot, kind = next((spot, kind) for spot, (lying, kind) in pairs if kind and not lying)
    return keys.Stored(kind, "over"), keys.Store(spot)
