"""Set positions for lessons and pictures. The combs are chosen, and it is the learner's turn."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.hexes import CELL_PATTERN, read_cell
from hivegames.core.positions import read_position
from hivegames.games.nectar.rules import editing, turns
from hivegames.games.nectar.rules.components import FACES, Face
from hivegames.games.nectar.rules.game import NectarGame, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.state import Bee, Board, State, Tokens

_BEE = re.compile(rf"{CELL_PATTERN}(?: with (\d(?:\+\d)*))?")


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    # A bee is its cell and its load: "2,0 with 1+4". A swarm that is left out is at home.
    mine: tuple[str, ...] = ()
    rivals: tuple[tuple[str, ...], ...] = ()
    nectar: dict[str, int] = {}  # By cell.
    banks: tuple[Tokens, ...] = ()
    spent: Tokens = ()  # Out of the game, where the supply can run out.
    rolls: Face | None = None  # The roll to come. Without it, a roll has just brought nothing.
    round: Annotated[int, Meta(ge=1)] = 8
    last_bank: Annotated[int, Meta(ge=0)] | None = None  # By default the round before.


def set_position(game: NectarGame, dealt: State, position: Mapping[str, Any]) -> State:
    """The seats take the combs that are on offer, in order."""
    wanted = read_position(position, Position)
    layout, board = layout_of(game), dealt.board
    seats = len(board.combs)
    if max(1 + len(wanted.rivals), len(wanted.banks)) > seats:
        raise ValueError(f"there are only {seats} seats")
    for comb in layout.combs[:seats]:
        board, _ = turns.settle(layout, board, comb)
    swarms = (wanted.mine, *wanted.rivals, *[()] * (seats - 1 - len(wanted.rivals)))
    banks = tuple(tuple(sorted(bank)) for bank in wanted.banks)
    lately = wanted.round - 1 if any(banks) else 0
    board = replace(
        board,
        bees=tuple(
            bee
            for seat, texts in enumerate(swarms)
            for bee in (_swarm(layout, seat, texts) if texts else board.swarm(seat))
        ),
        nectar=tuple((read_cell(text), value) for text, value in wanted.nectar.items()),
        banks=banks + ((),) * (seats - len(banks)),
        phase="roll" if wanted.rolls else "act",
        die=None if wanted.rolls else next(iter(layout.blanks), None),
        round=wanted.round,
        last_bank=lately if wanted.last_bank is None else wanted.last_bank,
    )
    editing.check(layout, board)
    if not 0 <= board.round - board.last_bank <= (stall := layout.components.stall):
        raise ValueError(f"the last bank must be within {stall} rounds before this one")
    chance = _about_to_roll(dealt.chance, wanted.rolls) if wanted.rolls else dealt.chance
    return State(_take_from_supply(layout, board, wanted.spent), chance)


def _swarm(layout: Layout, seat: int, texts: Sequence[str]) -> list[Bee]:
    if len(texts) != len(layout.start.bees):
        raise ValueError(f"a swarm has {len(layout.start.bees)} bees, not {len(texts)}")
    swarm = []
    for number, text in enumerate(texts):
        if not (found := _BEE.fullmatch(text)):
            raise ValueError(f"{text!r} is not a bee: write '2,0' or '2,0 with 1+4'")
        load = tuple(sorted(map(int, found[3].split("+")))) if found[3] else ()
        swarm.append(Bee(seat, number, (int(found[1]), int(found[2])), load))
    return swarm


def _take_from_supply(layout: Layout, board: Board, spent: Tokens) -> Board:
    board = replace(board, spent=tuple(sorted(spent)))
    for value in set(editing.in_play(board)) - set(layout.components.tokens):
        raise ValueError(f"no token is worth {value}")
    if board.supply is None:
        if spent:
            raise ValueError("spent tokens go back to the supply in this variant")
        return board
    return replace(board, supply=editing.taken_from(board.supply, editing.in_play(board)))


def _about_to_roll(chance: Chance, face: int) -> Chance:
    """The seed's rolls are passed over until this one is next."""
    while True:
        rng, following = chance.draw()
        if rng.choice(FACES) == face:
            return chance
        chance = following
