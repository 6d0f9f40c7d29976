"""Brings one component into a game that has just been dealt, so that it can be tried."""

import copy
from typing import Any

from msgspec.structs import replace

from hivegames.core.tuples import swapped
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.state import State, Teaching


def in_play(table: str, name: Any, dealt: State) -> State:
    """It changes places with the first of its kind that the first seat will meet."""
    state = copy.deepcopy(dealt)
    board, secrets, first = state.board, state.secrets, state.board.players[0]
    if table == "seeds":
        secrets.deck = tuple(card for card in secrets.deck if card != name)
        secrets.hands, first.cards = ((name,), *secrets.hands[1:]), 1
    elif table == "planets":
        secrets.planets = swapped(secrets.planets, name, secrets.planets[0])
    elif table == "carvings":
        board.carvings = swapped(board.carvings, name, board.carvings[0])
    elif table == "dances":
        board.dances = swapped(board.dances, Teaching(name), board.dances[0])
    elif table == "explore_tokens":
        tokens = swapped(tuple(site.token for site in board.sites), name, board.sites[0].token)
        board.sites = tuple(replace(s, token=t) for s, t in zip(board.sites, tokens, strict=True))
    elif table in ("factions", "mats"):
        other: Any = first.mat if table == "mats" else first.offered[0]
        for player in board.players:
            player.offered = swapped(player.offered, name, other)
            (player.mat,) = swapped((player.mat,), name, other)
    else:
        other = board.market[ROWS.index(table.removesuffix("s"))][0]
        board.market = tuple(swapped(row, name, other) for row in board.market)
        secrets.stacks = tuple(swapped(stack, name, other) for stack in secrets.stacks)
    return state
