"""The bots judge a position, so they play components that they have never seen."""

import itertools
import random

import pytest
from msgspec.structs import replace

from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.match import Match
from hivegames.games.apiary.rules.holdings.counting import on_board
from hivegames.games.apiary.rules.moves import Retrieve, Swap
from hivegames.games.apiary.rules.schema.pieces import Development
from hivegames.games.apiary.spec import SPEC
from hivegames.storage.packs.pack import load_pack
from tests.quick import amount

BUILT_IN = load_pack(SPEC).components


def begun(components, seed=0):
    game = SPEC.rules(components, SPEC.setup(components, 2, None, {"first": 0}))
    return Match(game, 2, game.start(seed))


@pytest.mark.parametrize("level", SPEC.levels)
def test_a_bot_buys_a_strangers_tile_that_is_plainly_best(level):
    jackpot = Development("Jackpot", "1 fiber", 0, "40 vp")
    match, rng = (
        begun(replace(BUILT_IN, developments=BUILT_IN.developments | {"jackpot": jackpot})),
        random.Random(0),
    )
    for seat in (0, 1):
        match.play(seat, match.seat_view(seat).legal_moves[0])
    board, stacks = match.state.board, match.state.secrets.stacks
    board.market = (*board.market[:2], ("jackpot", None, None))
    match.state.secrets.stacks = (*stacks[:2], ())
    board.players[0].stock = (1, 0, 0, 0, 0)
    while match.to_move == (0,):
        match.play(0, *SPEC.plan(match.seat_view(0), level, rng))
    assert match.state.board.players[0].vp >= 40


@pytest.mark.parametrize(("weaker", "stronger"), [("random", "easy"), ("easy", "normal")])
def test_each_level_outscores_the_one_below(weaker, stronger):
    lead = 0
    for seed in range(amount(6, 12)):  # One game's margin varies by some 20 VP.
        match = begun(BUILT_IN, seed)
        play_out(match, [Bot(SPEC, BUILT_IN, level) for level in (weaker, stronger)], False, seed)
        lead += match.result.scores[1] - match.result.scores[0]
    assert lead > 0


def test_easy_neither_retrieves_while_most_workers_wait_nor_swaps_to_and_fro():
    retrieves = 0
    for seed in range(3):
        match = begun(BUILT_IN, seed)
        play_out(match, [Bot(SPEC, BUILT_IN, "easy")] * 2, False, seed)
        for last, step in itertools.pairwise(match.steps):
            board = step.before.board
            assert not (isinstance(step.move, Swap) and isinstance(last.move, Swap))
            if isinstance(step.move, Retrieve):
                retrieves += 1
                player = board.players[step.seat]
                assert len(player.pool) <= len(player.landing) + len(on_board(board, step.seat))
    assert retrieves > 20
