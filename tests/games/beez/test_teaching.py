"""What Beez's hints and tips say, and the positions that its lessons are set in."""

import random

import pytest
from msgspec.structs import replace

from hivegames.games.beez.spec import SPEC
from hivegames.games.beez.teaching import TEACHER
from hivegames.games.beez.teaching.reasons import explain
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.teaching.pictured import picture_somehow
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.rulebook import load_rulebook
from tests.games.beez.making import BUILT_IN, EAST, NORTH_WEST, position
from tests.quick import amount

PACK = load_pack(SPEC)


def set_out(like, *moves, **changes):
    return TableSetup(seed=1, position={"like": like, **changes}, moves=moves).match(PACK, TEACHER)


def why(match, text):
    """With the rest of the turn as the normal bot would play it."""
    ahead, later = match.copy(), []
    move = ahead.play(0, text).move
    while ahead.to_move == (0,) and ahead.state.board.phase in ("drop", "store"):
        later += SPEC.plan(ahead.seat_view(0), "normal", random.Random(0))
        ahead.play(0, later[-1])
    return explain(match.seat_view(0), move, later)


def test_a_flights_hint_counts_the_stores_that_follow_it():
    match = position(
        ((0, 0), NORTH_WEST),
        nectar={(2, 0): "v"},
        combs=["... vv.. ..... .... ..."],
    )
    assert why(match, "fly 2,0") == (
        "Fly 2 and take purple nectar, which completes a straight line of three: +6."
    )
    match = set_out("near-a-centre")
    assert why(match, "fly 5,-1") == (
        "Fly 4 and take white and orange nectar, which scores for Rainbow: +4."
    )


def test_the_points_that_a_hint_promises_are_the_points_that_following_it_brings():
    for seed in range(amount(1, 3)):
        match, promised, plan = TableSetup(seed=seed).match(PACK, TEACHER), None, []
        while match.result is None:
            seat_view = match.seat_view(match.to_move[0])
            advice = plan.pop(0) if plan else TEACHER.advise(seat_view, random.Random(0))
            plan = plan or [*advice.then]
            if seat_view.view.board.phase == "fly":
                gain = advice.why.rpartition(": ")[2].partition(".")[0].replace("−", "-")
                promised = TEACHER.measure(seat_view)["score"] + (
                    int(gain) if gain[0] in "+-" else 0
                )
            match.play(seat_view.seat, advice.move)
            if promised is not None and seat_view.seat not in match.to_move:
                assert TEACHER.measure(match.seat_view(seat_view.seat))["score"] == promised, (
                    advice.why
                )


def test_hints_tell_of_drops_stores_and_empty_flights():
    assert why(set_out("near-a-drop"), "fly -3,2").startswith("Fly 3 to the drop, then ")
    match = set_out("two-purple", "fly 2,-1")
    assert (
        why(match, "store 2,-1 in 2") == "Stored here, the purple nectar completes a bent trio: +4."
    )
    assert "scores for Corners: +2" in why(match, "store 2,-1 in 19")
    match = position(((0, 0), EAST), nectar={(1, 1): "p"})
    assert why(match, "fly 0,1") == (
        "Fly 1: no nectar now, but your next flight can reach nectar in 1 place."
    )


def test_tips_come_when_their_rule_matters():
    def noticed(match):
        events = match.steps[-1].events if match.steps else []
        return set(TEACHER.notice(match.seat_view(0), events))

    assert noticed(set_out("opening")) == {"flying"}
    assert noticed(set_out("near-a-centre", "fly 5,-1")) == {"storing", "centre"}
    assert noticed(set_out("near-a-drop", "fly -3,2")) == {"water-drop"}
    assert noticed(set_out("opening", "fly -2,0")) == set()
    assert "last-round" in noticed(set_out("nearly-full", "fly 2,-1", "store *"))


def test_a_tip_is_put_away_when_the_game_ends(launch):
    player = launch("beez", seats="human,easy")
    player.app.settings.tips = True
    player.await_turn()
    coach = player.app.scenes[-1].coach
    while not coach.tip:
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    player.session.match.stop()
    coach.update([])
    assert not coach.tip


def test_what_a_set_comb_holds_has_left_the_meadow():
    board = set_out("nearly-full").state.board
    stored = [token for comb in board.combs for token in comb if token]
    assert (
        len(stored) == 19 and len({*stored, *board.nectar}) == len(stored + [*board.nectar]) == 55
    )


@pytest.mark.parametrize(
    "changes",
    [
        {"public": ["rainbow", "bend", "pairs"]},
        {"bees": [[[1, 0], "east"], [[1, 0], "west"]]},
        {"bees": [[[1, 0], "up"], [[0, 1], "west"]]},
        {"combs": [{20: "pink"}]},
        {"combs": [{1: "green"}]},
        {"hive": 1},
    ],
)
def test_a_position_that_could_not_arise_is_refused(changes):
    with pytest.raises(ValueError):
        set_out("opening", **changes)


def test_the_rulebook_follows_the_components_in_play():
    flights = replace(BUILT_IN.flights, sharp=(3, 4), back=(2,))
    pack = Pack(SPEC, PACK.folder, replace(BUILT_IN, goal=9, flights=flights))
    pages = {page.title: page for page in load_rulebook(pack, TEACHER).pages}
    assert "stored 9 tokens" in pages["The last round"].text[0]
    assert "a sharp turn flies 3 or 4, and turning back flies 2" in pages["How far"].text[0]
    _, flights, wrong = (picture_somehow(f, pack, TEACHER) for f in pages["How far"].figures)
    assert flights.pack is pack
    assert wrong.pack is PACK, "here a sharp turn may fly 3, so this pack cannot show that mistake"
