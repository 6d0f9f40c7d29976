"""Games at random, a thousand in the soak, in which nothing is stuck, lost or miscounted."""

import random

import pytest

from hivegames.games.apiary.rules import tasks
from tests.games.apiary import recount
from tests.games.apiary.making import BUILT_IN, dealt
from tests.quick import amount

GAMES_EACH, MOST_MOVES = amount(3, 125), 20_000
SEEDS, PLANETS = sorted(BUILT_IN.seeds), sorted(BUILT_IN.planets)
TILES = sorted([*BUILT_IN.farms, *BUILT_IN.recruits, *BUILT_IN.developments])


def check_pieces(state, start):
    board, secrets, players = state.board, state.secrets, state.board.players
    cards = [*secrets.deck, *secrets.discards, *secrets.drawn, *board.played]
    tiles = [*board.scrapped, *board.carvings]
    for pile in (*board.market, *secrets.stacks):
        tiles += pile
    for player, hand in zip(players, secrets.hands, strict=True):
        cards += [*hand, *player.planted]
        tiles += [*player.reserve, *dict(player.tiles).values()]
        assert player.cards == len(hand) and len(player.planted) <= 2 + min(2, len(player.frames))
        ground = [*recount.FACTION, *(one.at for one in BUILT_IN.mats[player.mat].hexes)]
        ground += [cell for frame in player.frames for cell in frame]
        assert len(set(ground)) == len(ground) and set(dict(player.tiles)) <= set(ground[3:])
    assert sorted(cards) == SEEDS
    assert sorted(filter(None, tiles)) == sorted([*TILES, *start.board.carvings])
    found = [site.planet for site in board.sites if site.planet]
    assert sorted([*found, *secrets.planets]) == PLANETS
    assert sum(player.explored for player in players) == len(found)
    assert all((site.token is None) == bool(site.planet) for site in board.sites)
    used = [token for one in board.dances for token in one.tokens]
    assert len(set(used)) == len(used) and set(used) <= set(BUILT_IN.dance_tokens)
    assert sum(len(player.frames) for player in players) <= 15


def play_out(players, variant, seed):
    match, rng = dealt(players, variant, seed, BUILT_IN), random.Random(seed)
    game, start = match.game, match.state
    state, gained, slept = start, [0] * players, [0] * players
    for _ in range(MOST_MOVES):
        if not (to_move := game.to_move(state)):
            return game.result(state), state.board
        moves = game.legal_moves(state, to_move[0])
        assert moves, "a seat has no move"
        move = rng.choice(moves)
        state, events = game.apply(state, to_move[0], move, 0)
        board = state.board
        assert all(min(*p.stock, p.vp, p.favor) >= 0 for p in board.players)
        for event in events:
            kind = type(event).__name__
            gained[event.seat] += (kind == "Hatched") - (kind == "Hibernated")
            slept[event.seat] += kind == "Hibernated" and event.spot is not None
        if str(move).startswith("end"):
            check_pieces(state, start)
            mover = board.players[to_move[0]]
            assert recount.fits(mover.stock, recount.spots(BUILT_IN, mover))
            assert board.agenda in ((), (tasks.Turn((to_move[0] + 1) % players),))
            for seat, player in enumerate(board.players):
                first = len(BUILT_IN.factions[player.faction].workers)
                assert recount.workers(board, seat) == first + gained[seat] <= 4
                assert board.comb.count(seat) == slept[seat] <= 7
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("variant", ["standard", "draft"])
def test_random_games(variant, players):
    for number in range(GAMES_EACH):
        seed = 1000 * players + 500 * (variant == "draft") + number
        try:
            result, board = play_out(players, variant, seed)
            ranks = [
                (recount.score(BUILT_IN, board, s), recount.workers(board, s))
                for s in range(players)
            ]
            assert list(result.scores) == [score for score, _ in ranks]
            assert list(result.winners) == [s for s in range(players) if ranks[s] == max(ranks)]
        except AssertionError as error:
            error.add_note(f"with the seed {seed}")
            raise
