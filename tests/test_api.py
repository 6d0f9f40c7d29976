"""The public interface, used only through `import hivegames`."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import hivegames


def new(**changes):
    return hivegames.new_match(**{"game": "honeycombs", "players": 2, "seed": 7, **changes})


def play_to_the_end(match):
    rng = random.Random(0)
    while match.result is None:
        seat = match.to_move[0]
        match.play(seat, rng.choice(match.legal_moves(seat)))
    return match


def snapshot(match):
    return match.view(0), match.view(1), match.history, match.to_move


def test_playing_through_the_interface_imports_no_pygame():
    code = (
        "import sys, hivegames; hivegames.new_match('honeycombs', 2).legal_moves(0);"
        "print(*sys.modules)"
    )
    root = Path(__file__).parents[1]
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "hivegames.games.honeycombs" in modules
    assert "pygame" not in modules


def test_a_game_plays_to_a_result():
    match = play_to_the_end(new(players=3, variant="shared"))
    scores = match.result.scores
    assert len(scores) == 3
    assert match.result.winners == [seat for seat in range(3) if scores[seat] == max(scores)]
    assert (match.to_move, match.legal_moves(0)) == ([], [])
    assert match.refusal(0, "pass").rule == "game-over"


def test_the_variant_defaults_to_the_usual_one_for_that_many_players():
    assert new(players=3).to_move == [0, 1, 2]
    assert len(new(players=1).view(0)["tray"]) == 52


def test_options_reach_the_game():
    assert len(new(options={"tiles": 7}).view(0)["tray"]) == 7
    assert new(variant="shared", options={"first": 1}).to_move == [1]


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert new(seed=0).view(0) == new(seed=0).view(0) != new(seed=1).view(0)
    assert new(seed=None).view(0) != new(seed=None).view(0)


def test_the_global_random_source_is_left_alone():
    before = random.getstate()
    play_to_the_end(new(seed=None, variant="shared"))
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("argument", "allowed"),
    [
        ({"game": "chess"}, "honeycombs"),
        ({"game": None}, "honeycombs"),
        ({"players": 5}, "1 to 4 players"),
        ({"players": "2"}, "1 to 4 players"),
        ({"players": True}, "1 to 4 players"),
        ({"variant": "fast"}, "race, shared or puzzle"),
        ({"variant": "puzzle"}, "1 player"),
        ({"seed": "7"}, "whole number"),
        ({"options": {"tiles": 8}}, "7, 13 or 26"),
        ({"options": {"colour": "red"}}, "'tiles', 'rounds'"),
        ({"options": ["tiles"]}, "dict"),
        ({"pack": 3}, "path of a folder"),
    ],
    ids=str,
)
def test_a_bad_argument_is_told_what_is_allowed(argument, allowed):
    with pytest.raises(ValueError, match=allowed):
        new(**argument)


@pytest.mark.parametrize("seat", [-1, 2, "0", None, True])
def test_a_bad_seat_is_told_what_is_allowed(seat):
    match = new()
    for ask in (match.view, match.legal_moves):
        with pytest.raises(ValueError, match="from 0 to 1"):
            ask(seat)
    for ask in (match.refusal, match.play):
        with pytest.raises(ValueError, match="from 0 to 1"):
            ask(seat, "give-up")


def test_a_move_and_its_text_do_the_same():
    by_move, by_text = new(), new()
    move = by_move.legal_moves(0)[3]
    assert by_move.refusal(0, move) is by_text.refusal(0, str(move)) is None
    by_move.play(0, move)
    by_text.play(0, str(move))
    assert snapshot(by_move) == snapshot(by_text) != snapshot(new())


def test_a_refused_move_raises_with_its_refusal_and_changes_nothing():
    match = new()
    match.play(0, match.legal_moves(0)[0])
    before, move = snapshot(match), f"place {match.view(0)['tray'][0]} at 0,0 turn 0"
    with pytest.raises(hivegames.IllegalMove, match="free-cell") as raised:
        match.play(0, move, at=50)
    refusal = raised.value.refusal
    assert refusal == match.refusal(0, move)
    assert (refusal.rule, [spot.cell for spot in refusal.spots]) == ("free-cell", [(0, 0)])
    assert refusal.message in str(raised.value)
    assert snapshot(match) == before


@pytest.mark.parametrize("junk", ["", "fly away", None, 3, b"call", ["call"]])
def test_what_is_no_move_at_all_is_refused_as_notation(junk):
    assert new().refusal(0, junk).rule == "notation"


def test_a_seat_that_is_not_to_move_has_no_moves():
    match = new(variant="shared")
    assert match.legal_moves(1) == []
    assert match.refusal(1, match.legal_moves(0)[0]).rule == "turn"


def test_history_holds_seat_text_and_a_time_that_defaults_to_the_last():
    match = new()
    moves = [match.legal_moves(seat)[0] for seat in (0, 1)]
    match.play(1, moves[1], at=1200)
    match.play(0, moves[0])
    history = [(played.seat, played.text, played.at) for played in match.history]
    assert history == [(1, str(moves[1]), 1200), (0, str(moves[0]), 1200)]


def test_time_never_falls():
    match = new()
    match.play(0, "give-up", at=1200)
    with pytest.raises(hivegames.IllegalMove) as raised:
        match.play(1, "give-up", at=1199)
    assert (raised.value.refusal.rule, len(match.history)) == ("clock", 1)


@pytest.mark.parametrize("at", [1.5, "1", True])
def test_time_is_whole_milliseconds(at):
    with pytest.raises(ValueError, match="milliseconds"):
        new().play(0, "give-up", at=at)


@pytest.mark.parametrize("variant", ["race", "shared"])
def test_a_view_is_plain_data(variant):
    view = play_to_the_end(new(variant=variant)).view(1)
    assert json.loads(json.dumps(view)) == view


def test_changing_what_was_returned_does_not_change_the_match():
    match = new()
    match.play(0, match.legal_moves(0)[0])
    before = repr((snapshot(match), match.legal_moves(0)))
    for returned in (match.view(0)["tray"], match.legal_moves(0), match.history, match.to_move):
        returned.clear()
    assert repr((snapshot(match), match.legal_moves(0))) == before


def test_undo_goes_back_through_draws_and_the_end_to_the_start():
    match = play_to_the_end(new(variant="shared"))
    while match.history:
        match.undo()
    assert (snapshot(match), match.result) == (snapshot(new(variant="shared")), None)
    with pytest.raises(ValueError, match="no move to take back"):
        match.undo()


def test_a_copy_is_independent_and_has_the_same_future():
    match = new(variant="shared")
    match.play(0, match.legal_moves(0)[0])
    before = snapshot(match)
    copy = play_to_the_end(match.copy())
    assert snapshot(match) == before
    assert snapshot(play_to_the_end(match)) == snapshot(copy)


def test_a_listed_move_is_checked_again_for_another_seat_or_position():
    match = new(game="beez")
    seat = match.to_move[0]
    move = match.legal_moves(seat)[0]
    with pytest.raises(hivegames.IllegalMove):
        match.play(1 - seat, move)
    with pytest.raises(ValueError, match="seat must be"):
        match.play(bool(seat), move)
    match.play(seat, move)
    with pytest.raises(hivegames.IllegalMove):
        match.play(seat, move)


def test_changing_a_list_of_moves_makes_nothing_legal():
    match = new(game="beez")
    seat, later = match.to_move[0], match.copy()
    later.play(seat, later.legal_moves(seat)[0])
    rivals = later.legal_moves(1 - seat)[0]
    match.legal_moves(seat).append(rivals)
    with pytest.raises(hivegames.IllegalMove):
        match.play(seat, rivals)


SUGGESTING = [
    ("honeycombs", "race"),
    ("honeycombs", "shared"),
    ("beez", None),
    ("nectar", None),
    ("apiary", None),
]


@pytest.mark.parametrize(("game", "variant"), SUGGESTING)
def test_a_game_can_be_played_on_suggestions_which_stop_at_anything_hidden(game, variant):
    match = hivegames.new_match(game, 2, variant, seed=3)
    for number in itertools.count():
        if match.result:
            break
        seat, before = match.to_move[0], match.history
        level = "expert" if number % 9 == 4 else "normal"
        moves = match.suggest(seat, level, seed=number)
        assert moves and match.history == before
        if number < 6:
            assert moves == match.suggest(seat, level, seed=number)
        for move in moves[:-1]:
            match.play(seat, move)
            assert seat in match.to_move and not match._match.steps[-1].reveals
        match.play(seat, moves[-1])


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ((0, "genius"), "choose random, easy, normal, hard or expert"),
        ((0, None), "no level None"),
        ((1,), "seat 1 is not to move"),
        ((2,), "seat must be from 0 to 1"),
        ((0, "easy", "7"), "seed must be a whole number"),
    ],
)
def test_a_bad_request_for_a_suggestion_is_refused(asked, said):
    match = hivegames.new_match("beez", 2, seed=1, options={"first": 0})
    with pytest.raises(ValueError, match=said):
        match.suggest(*asked)
