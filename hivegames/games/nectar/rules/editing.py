"""Changes to the start of a turn. Each raises Impossible, unless play could reach the result."""

import itertools
from collections import Counter

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.core.positions import Impossible, require
from hivegames.core.tuples import changed, swapped, without
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.state import Bee, Board, Tokens

Holder = Bee | Cell | int  # A bee, a cell of the meadow, or a seat's bank.


def check(layout: Layout, board: Board) -> None:
    taken = [cell for cell, _ in board.nectar]
    require(len(set(taken)) == len(taken), "A field holds one token at most.")
    for bee in board.bees:
        assert bee.cell is not None
        at_home = bee.cell in layout.terrain.home(board, bee.seat)
        on_meadow = bee.cell in layout.terrain.meadow
        require(at_home or on_meadow, "A bee cannot stand there: only on the meadow, or at home.")
        require(not (at_home and bee.load), "A bee in its comb would have banked its load.")
        require(bee.cell not in taken, "Two things cannot share a cell.")
        taken.append(bee.cell)
    sown = {(c, b.token) for b in layout.die.values() for c in layout.components.cells_of(b)}
    for cell, value in board.nectar:
        require(
            (cell, value) in sown, f"It could not be there: no roll puts a {value} on that cell."
        )
    for seat in board.playing:
        finished = f"A seat with a bank of {layout.targets[seat]} would have finished."
        require(layout.short(board, seat) > 0, finished)


def in_play(board: Board) -> list[int]:
    """The tokens that are out of the supply."""
    held = itertools.chain(*board.banks, *(bee.load for bee in board.bees))
    return [*board.spent, *(value for _, value in board.nectar), *held]


def taken_from(supply: Tokens, wanted: list[int]) -> Tokens:
    if lacking := Counter(wanted) - Counter(supply):
        raise Impossible(f"The supply has too few {min(lacking)}-tokens.")
    return without(supply, wanted)


def checked(layout: Layout, before: Board, board: Board) -> Board:
    """A supply that can run out makes up for what has changed since `before`."""
    check(layout, board)
    if before.supply is not None:
        every = tuple(sorted((*before.supply, *in_play(before))))
        board = replace(board, supply=taken_from(every, in_play(board)))
        enough = layout.can_be_finished(board)
        require(enough, "Too little nectar would be left for anyone to finish.")
    return replace(board, trails=(), last_bank=board.round - 1)


def with_bee(layout: Layout, board: Board, bee: Bee, cell: Cell) -> Board:
    moved = swapped(board.bees, bee, replace(bee, cell=cell))
    return checked(layout, board, replace(board, bees=moved))


def with_token(
    layout: Layout, board: Board, value: int, giver: Holder | None, taker: Holder | None
) -> Board:
    """None is the supply."""
    after = board if giver is None else _changed(board, giver, value, False)
    return checked(layout, board, after if taker is None else _changed(after, taker, value, True))


def with_mover(layout: Layout, board: Board, seat: int) -> Board:
    require(seat in board.playing, "That seat has finished, and takes no more turns.")
    return checked(layout, board, replace(board, turn=seat))


def with_roll(layout: Layout, board: Board, face: int | None) -> Board:
    """Whatever it would bring is left for the player to put down."""
    rolled = replace(board, die=face, phase="roll" if face is None else "act")
    return checked(layout, board, rolled)


def with_comb(layout: Layout, board: Board, seat: int, comb: str) -> Board:
    """Bees that are at home go with it. A seat that had that comb gets this one."""
    old, homes = board.combs[seat] or "", layout.terrain.homes
    cells = dict(zip((*homes[old], *homes[comb]), (*homes[comb], *homes[old]), strict=True))
    bees = tuple(replace(b, cell=cells.get(b.cell, b.cell)) if b.cell else b for b in board.bees)
    return checked(layout, board, replace(board, combs=swapped(board.combs, old, comb), bees=bees))


def _changed(board: Board, holder: Holder, value: int, gains: bool) -> Board:
    def tokens(held: Tokens) -> Tokens:
        return tuple(sorted((*held, value))) if gains else without(held, [value])

    if isinstance(holder, int):
        return replace(board, banks=changed(board.banks, holder, tokens(board.banks[holder])))
    if isinstance(holder, Bee):
        bees = (replace(b, load=tokens(b.load)) if b.cell == holder.cell else b for b in board.bees)
        return replace(board, bees=tuple(bees))
    lying = (*board.nectar, (holder, value)) if gains else without(board.nectar, [(holder, value)])
    return replace(board, nectar=lying)
