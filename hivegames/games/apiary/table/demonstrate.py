"""The gesture that makes each move, for the ghost hand. `gestures` reads them the other way."""

from collections.abc import Collection

from hivegames.core.hexes import cell_text
from hivegames.games.apiary.rules import goods, moves, storage, tasks
from hivegames.games.apiary.rules.goods import Stock
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.table import Gesture


def gesture(handling: Handling, move: Move, spots: Collection[str]) -> Gesture | None:
    if "shut" in spots:  # A sheet lies over the board.
        return Gesture("shut")
    if "ready" in spots:
        return Gesture("ready")
    found = _gesture(handling, move, spots)
    return found if found and found.source in spots else None


def _gesture(handling: Handling, move: Move, spots: Collection[str]) -> Gesture | None:
    board, me, task = handling.board, handling.me, handling.pending
    match move:
        case moves.Take(name) if isinstance(task, tasks.Draft):
            return Gesture(f"take:{name}")
        case moves.Place(strength, space):
            source = _first(spots, f"worker:{strength}:", f"landing:{strength}:")
            return Gesture(source, f"first:{space}")
        case moves.Retrieve() | moves.Done():
            return Gesture(_first(spots, f"do:{move}", str(move)))
        case moves.End():
            return _end(handling, storage.usual_overflow(handling.port.pack.components, me))
        case moves.Overflow(stock):
            return _end(handling, stock)
        case moves.Play(card):
            return _card(handling, card, "play", spots)
        case moves.Cash(card, kind):
            return _card(handling, card, f"cash:{kind}", spots)
        case moves.Plant(card):
            return _card(handling, card, _first(spots, f"slot:{len(me.planted)}", "slot:"), spots)
        case moves.Discard(card):
            return _card(handling, card, "deck", spots)
        case moves.Keep(card):
            return Gesture(f"drawn:{card}", "hand")
        case moves.Sleep(spot):
            return Gesture("sleeper", f"spot:{spot}")
        case moves.Reap(tile) | moves.Repeat(tile):
            cells = (cell for cell, name in me.tiles if name == tile)
            return next((Gesture(f"hex:{cell_text(cell)}") for cell in cells), None)
        case moves.Fly(site):
            return Gesture("ship", f"site:{cell_text(site)}")
        case moves.Put(kind):
            return Gesture(f"supply:{kind}", f"site:{cell_text(board.ship)}")
        case moves.Build(tile, cell):
            return Gesture(f"tile:{tile}", f"hex:{cell_text(cell)}")
        case moves.Hatch():
            return Gesture("new-worker", "pool")
        case moves.Expand():
            return Gesture("new-frame", "hive")
        case moves.Frame(cell, turn):
            return Gesture("frame", f"hex:{cell_text(cell)}", turn)
        case moves.Make(name) | moves.Teach(name):
            return Gesture(f"recipe:{name}" if f"recipe:{name}" in spots else f"dance:{name}")
        case moves.Use(token) if isinstance(task, tasks.Fill):
            return Gesture(f"token:{token}", f"dance:{task.dance}")
        case moves.Strengthen(strength, where):
            return Gesture(_first(spots, f"{where}:{strength}:"))
    return Gesture(f"do:{move}")


def _first(spots: Collection[str], *starts: str) -> str:
    return next((spot for start in starts for spot in spots if spot.startswith(start)), "")


def _card(handling: Handling, card: str, target: str, spots: Collection[str]) -> Gesture | None:
    if card not in handling.view.hand:
        return None
    source = _first(spots, "secret:") or f"card:{card}"
    if source not in spots:
        return Gesture("cards:page")
    return Gesture(source, None if handling.port.covered else target)


def _end(handling: Handling, spare: Stock) -> Gesture | None:
    """First the stores are rearranged, one resource at a time, until just this is left over."""
    me, packer = handling.me, handling.packer
    if packer.spare(me) == spare:
        return Gesture("end-turn")
    keeping = goods.plus(me.stock, spare, -1)
    wanted = storage.best_packing(keeping, packer.spots(me))
    if storage.leftover(me.stock, wanted) != spare:
        return None
    pairs = list(enumerate(zip(packer.packing(me), wanted, strict=True)))
    for spot, (lying, kind) in pairs:
        if lying and lying != kind:
            return Gesture(f"stored:{lying}:{spot}", "overflow")
    spot, kind = next((spot, kind) for spot, (lying, kind) in pairs if lying != kind)
    return Gesture(f"stored:{kind}:over", f"store:{spot}")
