"""Changes to the start of a turn. Each raises Impossible, unless play could reach the result."""

import random

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.core.positions import Impossible, require
from hivegames.core.tuples import changed, swapped
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import meadow
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.state import NO_NECTAR, TWELVE, Board, State


def checked(components: Components, state: State) -> State:
    board, seats, goal = state.board, len(state.hands), components.goal
    require(
        len({board.bee(n).cell for n in range(seats)}) == seats, "Two bees cannot share a cell."
    )
    stored = [len(combs.tokens(comb)) for comb in board.combs]
    require(max(stored) <= goal + 1, f"The game ends before a comb holds more than {goal + 1}.")
    to_play = ((board.turn + n) % seats for n in range((board.first - board.turn - 1) % seats + 1))
    require(
        all(stored[seat] < goal for seat in to_play),
        f"A comb with {goal} tokens has had its last turn, but this seat is still to move.",
    )
    require(board.nectar or board.turn != board.first, "With no nectar left, the game is over.")
    for hand in state.hands:
        families = {components.cards[card].family for card in hand}
        require(len(families) == len(hand), "A hand never has two cards of one family.")
    closing = TWELVE if max(stored) >= goal else None if board.nectar else NO_NECTAR
    board = replace(board, trails=((),) * seats, last_store=board.round, closing=closing)
    return State(board, state.hands)


def with_bee(components: Components, state: State, seat: int, bee: Bee) -> State:
    return _with(components, state, replace(state.board, bees=changed(state.board.bees, seat, bee)))


def with_mover(components: Components, state: State, seat: int) -> State:
    return _with(components, state, replace(state.board, turn=seat))


def stored(components: Components, state: State, token: Token, seat: int, slot: int) -> State:
    board = _without(state.board, token)
    require(board.combs[seat][slot - 1] is None, "That slot is taken: each holds one token.")
    comb = combs.with_token(board.combs[seat], slot, token)
    return _with(components, state, replace(board, combs=changed(board.combs, seat, comb)))


def put_back(components: Components, state: State, token: Token, cell: Cell) -> State:
    """It changes places with the token of its kind that started there."""
    board = state.board
    held = [one for comb in board.combs for one in comb if one]
    require(all(one.cell != cell for one in board.nectar), "There is nectar on that cell already.")
    if (twin := replace(token, cell=cell)) not in held:
        size = "Large" if token.large else "Small"
        raise Impossible(f"{size} {token.colour} nectar never grew on that cell of this meadow.")
    nectar = swapped(board.nectar, token, twin)
    board = replace(board, nectar=nectar, combs=tuple(swapped(c, token, twin) for c in board.combs))
    board = _without(board, twin)
    return _with(components, state, replace(board, nectar=(*board.nectar, twin)))


def with_card(components: Components, state: State, old: str, new: str) -> State:
    """If the new one is in play too, the two change places."""
    public = swapped(state.board.public, old, new)
    families = {components.cards[card].family for card in public}
    require(len(families) == len(public), "Everyone scores one card of each family.")
    hands = tuple(swapped(hand, old, new) for hand in state.hands)
    return checked(components, State(replace(state.board, public=public), hands))


def with_public(components: Components, card: str, dealt: State) -> State:
    """In a game that has just been dealt, it changes places with its family's open card."""
    family, board = components.cards[card].family, dealt.board
    old = next(name for name in board.public if components.cards[name].family == family)
    hands = tuple(swapped(hand, old, card) for hand in dealt.hands)
    return State(replace(board, public=swapped(board.public, old, card)), hands)


def with_new_meadow(components: Components, state: State) -> State:
    """The combs keep their colours, taken from the new flowers."""
    board = state.board
    tiles, grown = meadow.lay(list(components.colours), random.Random(repr(board.tiles)))
    nectar = list(grown)

    def gathered(old: Token) -> Token:
        new = next(one for one in nectar if (one.colour, one.large) == (old.colour, old.large))
        nectar.remove(new)
        return new

    filled = tuple(tuple(token and gathered(token) for token in comb) for comb in board.combs)
    return _with(components, state, replace(board, tiles=tiles, nectar=tuple(nectar), combs=filled))


def _without(board: Board, token: Token) -> Board:
    emptied = tuple(tuple(None if one == token else one for one in comb) for comb in board.combs)
    return replace(board, nectar=tuple(one for one in board.nectar if one != token), combs=emptied)


def _with(components: Components, state: State, board: Board) -> State:
    return checked(components, State(board, state.hands))
