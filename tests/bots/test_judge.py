"""The judge, its network, and what each game tells them."""

import itertools
import random

import msgspec
import pytest
from msgspec.structs import replace

from build_scripts.benchmark.expert.changed_packs import changed_pack
from build_scripts.benchmark.expert.strength import variant_of
from hivegames import catalogue
from hivegames.bots import network
from hivegames.bots.forecaster import outcome
from hivegames.bots.judge import Estimate, Judge
from hivegames.bots.network import Network, Standing, Weights, outlook_of
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from tests.conformance.cases import secrets_of
from tests.quick import amount

GAMES = [game for game in catalogue.GAMES if catalogue.spec(game).forecaster]
every_game = pytest.mark.parametrize("game", GAMES)


def played(game, moves, seats=2, pack=None):
    """By normal bots, on to the next real choice."""
    pack, rng = pack or load_pack(catalogue.spec(game)), random.Random(1)
    match = pack.deal(pack.spec.setup(pack.components, seats, variant_of(game, seats)), 4)
    while len(match.steps) < moves or not match.legal_moves(match.to_move[0])[2:]:
        seat = match.to_move[0]
        for move in pack.spec.plan(match.seat_view(seat), "normal", rng):
            match.play(seat, move)
    return match


def judge_of(game, match, state=None, seed=1):
    seat, forecaster = match.to_move[0], catalogue.spec(game).forecaster(match.game)
    return Judge(forecaster, match.game.view(state or match.state, seat), seat, seed)


def test_the_packed_sums_agree_with_plain_arithmetic():
    rng = random.Random(0)
    for _ in range(50):
        rows = [[rng.uniform(-3, 3) for _ in range(5)] for _ in range(7)]
        biases, outputs = rows.pop(), [[rng.uniform(-2, 2) for _ in range(6)] for _ in range(3)]
        net = Network(Weights({str(n): row for n, row in enumerate(rows)}, biases, outputs))
        given = [rng.choice((0, 1, -7, 40, 100_000)) for _ in rows]
        sums = [
            b + sum(x * row[n] for x, row in zip(given, rows, strict=True))
            for n, b in enumerate(biases)
        ]
        hidden = [*(max(0, one) for one in sums), 1]
        plain = [sum(h * w for h, w in zip(hidden, row, strict=True)) for row in outputs]
        weighed = net.weigh(given[:2]) + net.weigh(given[2:], 2)
        assert weighed == net.weigh_some(enumerate(given))
        assert net.standing(weighed) == pytest.approx(plain, rel=1e-3, abs=0.5)
        assert net.points(weighed) == net.standing(weighed).points


def test_chances_add_up_to_one_and_a_margin_is_over_the_best_rival():
    standings = [Standing(points, -2, 0) for points in (30, 41, 12)]
    outlooks = [outlook_of(standings, seat) for seat in range(3)]
    assert [one.margin for one in outlooks] == [-11, 11, -29]
    assert sum(one.chance for one in outlooks) == pytest.approx(1)
    assert outlooks[1].chance > outlooks[0].chance > outlooks[2].chance


def test_an_estimate_has_the_standard_error_of_its_mean():
    assert Estimate.of([1, 3, 5, 7]) == pytest.approx((4, (20 / 3 / 4) ** 0.5))
    assert Estimate.of([2]).error == float("inf")


@every_game
def test_the_weights_are_for_the_features_that_the_game_gives(game):
    forecaster, match = catalogue.spec(game).forecaster, played(game, 12)
    path = folders.DATA / game / network.WEIGHTS_FILE
    weights = msgspec.json.decode(path.read_bytes(), type=Weights)
    assert [*weights.features] == [*forecaster.guesses], "train it again"
    assert len(weights.biases) > 1 and path.stat().st_size < 100_000
    made = forecaster(match.game)
    features = made.features(made.after_turn(match.state, random.Random(0)))
    assert [len(row) for row in features] == [len(forecaster.guesses)] * 2


@every_game
@pytest.mark.parametrize("moves", amount([14], [0, 14, 31]))
def test_no_hidden_card_and_no_roll_to_come_changes_a_judgement(game, moves):
    match = played(game, moves)
    scramble, seat = secrets_of(game).scramble, match.to_move[0]
    others = (scramble(match.game, match.state, seat, random.Random(n)) for n in range(9))
    other = next(one for one in others if one != match.state)
    judges = [judge_of(game, match, state) for state in (match.state, other)]
    one, two = (judge.judge(judge.candidates()[:3], 3) for judge in judges)
    assert one == two and judges[0].best() == judges[1].best()
    assert all(0 <= judged.chance.mean <= 1 and judged.margin.error >= 0 for judged in one)


@every_game
def test_every_candidate_meets_the_same_worlds(game):
    judge = judge_of(game, played(game, 14))
    plan = judge.candidates()[0]
    first, again = judge.judge([plan, plan], 4)
    assert len(set(first.outlooks)) > 1
    assert first.behind(again) == (0, 0)


@every_game
def test_a_judgement_can_be_left_after_any_world(game):
    judge = judge_of(game, played(game, 14))
    plans = judge.candidates()[:2]
    *_, so_far = itertools.islice(judge.judging(plans, 10**9), 2)
    assert [len(judged.outlooks) for judged in so_far] == [2] * len(plans)


@every_game
def test_a_turn_that_ends_the_game_is_judged_by_its_result(game):
    match = played(game, 0)
    spec, rng = catalogue.spec(game), random.Random(0)
    while match.result is None:
        seat = match.to_move[0]
        for move in spec.plan(match.seat_view(seat), "normal", rng):
            last = match.play(seat, move)
    won = outcome(match.result, last.seat)
    match.undo()
    (judged,) = judge_of(game, match).judge([[last.move]], 3)
    if game == "beez":  # There a rival's secret cards are still to be shown, so nothing is sure.
        forecaster = spec.forecaster(match.game)
        assert forecaster.outlook(forecaster.after(match.state, [last.move]), last.seat, rng) == won
        assert 0 < judged.chance.mean < 1
    else:
        assert judged.outlooks == (won,) * 3


@every_game
@pytest.mark.parametrize("seats", amount([3], [2, 3, 4]))
def test_the_expert_plays_a_pack_that_it_has_never_met_to_the_end(game, seats):
    pack = changed_pack(game)
    assert pack.components != load_pack(pack.spec).components
    match, rng = played(game, 0, seats, pack), random.Random(0)
    while match.result is None:
        seat = match.to_move[0]
        for move in pack.spec.plan(match.seat_view(seat), "easy" if seat else "expert", rng):
            match.play(seat, move)
    assert match.result.scores[0] > 0


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_trial_on_the_shared_comb_ends_with_the_judged_seats_next_tile(seats):
    match, rng = played("honeycombs", 3, seats), random.Random(0)
    forecaster = catalogue.spec("honeycombs").forecaster(match.game)
    after = forecaster.after(match.state, forecaster.quick_plan(match.state, rng))
    *_, end = forecaster.played_on(after, rng)
    assert end.board.turn == after.board.turn
    assert len(end.board.comb) == len(after.board.comb) + seats


@pytest.mark.parametrize("moves", [40, 120])
def test_apiary_takes_no_planted_seed_for_a_heavy_loss(moves):
    match = played("apiary", moves)
    forecaster, state = catalogue.spec("apiary").forecaster(match.game), match.state
    first, *others = state.board.players

    def margin(*planted):
        board = replace(state.board, players=(replace(first, planted=planted), *others))
        return forecaster.value(replace(state, board=board), 0).margin

    losses = {card: margin() - margin(card) for card in match.game.components.seeds}
    assert {card: loss for card, loss in losses.items() if loss > 2 * forecaster.slack} == {}
