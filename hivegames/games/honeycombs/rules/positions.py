"""Set positions, for the lessons and the rulebook."""

import random
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from hivegames.core.game import CannotDeal
from hivegames.core.hexes import ORIGIN
from hivegames.core.positions import read_position
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.deal import deal, unseen
from hivegames.games.honeycombs.rules.game import Race, Shared
from hivegames.games.honeycombs.rules.legality import check_place
from hivegames.games.honeycombs.rules.moves import Place, read_move
from hivegames.games.honeycombs.rules.scoring import score
from hivegames.games.honeycombs.rules.solver import QUICK, THOROUGH, Solver
from hivegames.games.honeycombs.rules.state import (
    Builder,
    HoneycombsGame,
    RaceState,
    SharedState,
    State,
)


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """The first seat's tiles. The other seats are dealt theirs from what is left."""

    comb: tuple[str, ...] = ()  # In the order of placing, each as "17 at 0,-1 turn 2".
    tray: tuple[int, ...] = ()  # If it leaves the hand short, other tiles make it up.
    rivals_built: Annotated[int, Meta(ge=0)] = 0  # In a race, the tiles in each rival's comb.


def set_position(game: HoneycombsGame, dealt: State, position: Mapping[str, Any]) -> State:
    wanted = read_position(position, Position)
    comb = tuple(map(_read_place, wanted.comb))
    named = [*(placed.tile for placed in comb), *wanted.tray]
    for tile in named:
        if tile not in game.components.numbers:
            raise ValueError(f"there is no tile {tile}")
        if named.count(tile) > 1:
            raise ValueError(f"tile {tile} is there twice")
    spare = unseen(game.components, named)
    random.Random(0).shuffle(spare)
    rules: object = game  # Or mypy would take it to be of neither class, and skip what follows.
    if isinstance(rules, Shared) and isinstance(dealt, SharedState):
        return _shared(rules, dealt, wanted, comb, spare)
    assert isinstance(rules, Race) and isinstance(dealt, RaceState)
    return _race(rules, dealt, wanted, comb, spare)


def _read_place(text: str) -> Place:
    move = read_move(f"place {text}")
    if not isinstance(move, Place):
        raise ValueError(f"{text!r} should read like '17 at 0,-1 turn 2'")
    return move


def _made_up(tiles: tuple[int, ...], size: int, spare: list[int]) -> tuple[int, ...]:
    """Takes what these tiles lack out of `spare`."""
    lacking = size - len(tiles)
    if lacking < 0:
        raise ValueError(f"the hand has {count(-lacking, 'tile')} too many")
    if lacking > len(spare):
        raise ValueError("too few tiles are left to fill the hands")
    return (*tiles, *(spare.pop() for _ in range(lacking)))


def _race(
    game: Race, dealt: RaceState, wanted: Position, comb: Comb, spare: list[int]
) -> RaceState:
    components, rng = game.components, random.Random(0)
    for index, placed in enumerate(comb):
        breach = check_place(components, comb[:index], placed, game.guided)
        # Lifting a tile can leave others standing alone.
        if breach and breach.rule != "must-touch":
            raise ValueError(f"{placed}: {game.wording(breach).message}")
    tray = _made_up(wanted.tray, game.hand - len(comb), spare)
    hand = [*(placed.tile for placed in comb), *tray]
    best = Solver(components, hand).solve(THOROUGH if game.puzzle else QUICK, rng)
    if best is None:
        raise ValueError("this hand cannot be finished, so it would not be dealt")
    if wanted.rivals_built >= game.hand:
        raise ValueError("a rival must have a tile left to place")
    try:
        built = [wanted.rivals_built] * (len(dealt.builders) - 1)
        rivals = deal(components, game.hand, built, rng, spare)
    except CannotDeal as error:
        raise ValueError(str(error)) from None
    par = score(components, best).total if game.puzzle else None
    return replace(dealt, builders=(Builder(tray, comb), *rivals), par=par)


def _shared(
    game: Shared, dealt: SharedState, wanted: Position, comb: Comb, spare: list[int]
) -> SharedState:
    """The seats lay the comb in turns, so that each has the points that it would have earned."""
    if wanted.rivals_built:
        raise ValueError("on the shared comb, rivals have no combs of their own")
    if not comb or comb[0] != Place(comb[0].tile, ORIGIN, 0):
        raise ValueError("the shared comb starts with a tile at 0,0 turn 0")
    size = game.components.shared.hand
    hands = tuple(
        _made_up(() if seat else wanted.tray, size, spare) for seat in range(game.players)
    )
    board = replace(dealt.board, comb=comb[:1])
    for placed in comb[1:]:
        if breach := check_place(game.components, board.comb, placed):
            raise ValueError(f"{placed}: {game.wording(breach).message}")
        board = game.apply(SharedState(board, hands, ()), board.turn, placed, 0)[0].board
    undrawn = max(0, len(dealt.stack) - len(comb[1:]))
    return SharedState(board, hands, tuple(spare[:undrawn]))
