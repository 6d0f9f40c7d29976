"""Set positions, on the meadow that was dealt."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.game import Game
from hivegames.core.hexes import COMPASS, Cell
from hivegames.core.parts import Part
from hivegames.core.positions import read_position
from hivegames.core.text.words import listed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules.comb import Comb, Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.rules.state import Hand, State, View


class Position(Part, frozen=True):
    """The start of a turn."""

    bees: tuple[tuple[Cell, str], ...]  # Each seat's cell, and the way that it faces.
    public: Hand
    hands: tuple[Hand, ...]
    combs: tuple[dict[int, str], ...] = ()  # By slot: "pink", or "large pink".
    round: int = 1


def set_position(
    game: Game[Components, State, Move, View], dealt: State, position: Mapping[str, Any]
) -> State:
    given, board = read_position(position, Position), dealt.board
    players = len(board.bees)
    if not len(given.bees) == len(given.hands) == players >= len(given.combs):
        raise ValueError(f"a position needs a bee and a hand for each of the {players} seats")
    cards = [*given.public, *(card for hand in given.hands for card in hand)]
    if len(set(cards) & set(game.components.cards)) != len(cards):
        raise ValueError(
            f"the cards must be among the components, and each used once: {listed(cards)}"
        )
    bees = tuple(Bee(cell, COMPASS.index(way)) for cell, way in given.bees)
    if len({bee.cell for bee in bees} & set(CENTRES)) != players:
        raise ValueError("each bee needs a cell of the meadow to itself")
    # What the combs hold was gathered under the bees, or else far from the learner's.
    nectar = sorted(
        board.nectar,
        key=lambda t: (all(t.cell != b.cell for b in bees), -hexes.distance(t.cell, bees[0].cell)),
    )
    filled = [_gather(held, nectar) for held in given.combs]
    board = replace(
        board,
        nectar=tuple(token for token in board.nectar if token in nectar),
        public=given.public,
        bees=bees,
        combs=(*filled, *board.combs[len(filled) :]),
        phase="fly",
        round=given.round,
        last_store=given.round - 1,
    )
    return State(board, given.hands)


def _gather(held: Mapping[int, str], nectar: list[Token]) -> Comb:
    """Takes the tokens out of `nectar`."""
    comb = combs.EMPTY
    for slot, name in held.items():
        token = next((t for t in nectar if f"{'large ' * t.large}{t.colour}" == name), None)
        if token is None or slot not in combs.CELLS:
            raise ValueError(f"no {name} nectar can go in slot {slot}")
        nectar.remove(token)
        comb = combs.with_token(comb, slot, token)
    return comb
