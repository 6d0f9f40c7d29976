"""The handicap, in every game's rules and on every table."""

import random

import pytest

import hivegames
from hivegames import catalogue
from tests.games.nectar import making as nectar
from tests.quick import amount
from tests.saves.making import play

IN_POINTS = [("beez", None), ("apiary", "standard"), ("apiary", "draft"), ("honeycombs", "shared")]


def match_of(game, variant, seed=1, players=3, **options):
    return hivegames.new_match(game, players, variant, seed, options)


@pytest.mark.parametrize("seed", range(amount(2, 20)))
@pytest.mark.parametrize(("game", "variant"), IN_POINTS)
def test_starting_points_add_to_the_score_and_change_nothing_else(game, variant, seed, tmp_path):
    ahead = [random.Random(seed).randrange(101), 0, 7]
    level, given = (
        play(match_of(game, variant, seed)),
        match_of(game, variant, seed, head_start=ahead),
    )
    for move in level.history:
        given.play(move.seat, move.text)
    assert [b - a for a, b in zip(level.result.scores, given.result.scores, strict=True)] == ahead
    assert {given.result.scores[seat] for seat in given.result.winners} == {
        max(given.result.scores)
    }
    given.save(tmp_path / "a.hivesave")
    assert hivegames.load_match(tmp_path / "a.hivesave").result == given.result


@pytest.mark.parametrize(("less", "finished"), [(0, ()), (2, ()), (3, (0,)), (4, (0,))])
def test_in_nectar_it_lowers_that_seats_target(less, finished):
    match = nectar.dealt(head_start=[less, 9])
    match.state = nectar.position({(3, 0): [1]}, banks=((2, 4), ())).state
    assert nectar.play(match, "fly 3,0 to 4,0 by step").finished == finished


@pytest.mark.parametrize(("less", "ending"), [(1, "exhausted"), (2, None)])
def test_scarce_nectar_lasts_while_any_seat_could_reach_its_own_target(less, ending):
    match = nectar.dealt(variant="resources", head_start=[0, less])
    board = {"banks": ((), (4, 2)), "supply": (2,), "variant": "resources"}
    match.state = nectar.position({(3, 0): [1]}, **board).state
    assert nectar.play(match, "fly 3,0 to 4,0 by step").ending == ending


@pytest.mark.parametrize(
    ("game", "ahead"),
    [("beez", [1]), ("beez", 5), ("apiary", [-1, 0]), ("nectar", [10, 0]), ("beez", [True, 0])],
)
def test_a_bad_head_start_is_refused(game, ahead):
    with pytest.raises(ValueError, match="head_start"):
        match_of(game, None, players=2, head_start=ahead)


@pytest.mark.parametrize(
    ("game", "variant", "ahead"), [(*one, 20) for one in IN_POINTS[::3]] + [("nectar", None, 4)]
)
def test_the_judge_counts_it(game, variant, ahead):
    def chance(head_start):
        match = play(match_of(game, variant, players=2, head_start=head_start), 8)._match
        return catalogue.spec(game).forecaster(match.game).value(match.state, 0).chance

    assert chance([ahead, 0]) > chance([0, 0]) + 0.1 > chance([0, ahead]) + 0.2


@pytest.mark.parametrize(
    ("game", "clicks", "ahead"),
    [
        ("beez", (), 6),
        ("nectar", (), 2),
        ("apiary", (), 20),
        ("honeycombs", ("variant:shared",), 10),
    ],
)
def test_it_is_shown_in_the_setup_at_the_table_and_in_the_results(launch, game, clicks, ahead):
    player = launch()
    player.click(f"play:{game}", *clicks)
    assert not player.has("head_start:1")
    player.click("more")
    player.choose("head_start:1", ahead)
    player.click("more")
    assert player.has("head_start:1"), "it is never in force unseen"
    player.click("start")
    while f"Marigold +{ahead}" not in player.words:  # Beez opens with its cards over the seats.
        assert player.session.match.round == 1
        player.await_turn()
        player.make(player.seat_view.legal_moves[0])
    player.wait(2000)
    assert game != "nectar" or ("of 8" in player.words and "of 10" in player.words)
    player.check_text()
    player.click("menu", "end", "yes")
    player.await_results()
    assert "Easy bot, a head start" in player.words
    assert game == "nectar" or player.session.match.result.scores[1] > ahead - 7
    for line in player.spots("line:1:"):
        player.click(line, line)
    player.check_text()


def test_tiles_ahead_in_a_race_are_no_points_on_the_shared_comb(launch):
    player = launch()
    player.click("play:honeycombs", "more")
    player.choose("head_start:0", 3)
    player.click("variant:shared", "start")
    assert player.session.opened.setup.head_starts == (0, 0) and "+3" not in player.words
