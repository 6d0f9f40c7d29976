"""Races and puzzles, played through input events."""

import re

import pygame
import pytest

from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.scoring import score
from hivegames.ui.board.camera import cell_id
from tests.games.honeycombs.hands import (
    build,
    comb,
    misfit,
    place,
    solution,
    start_race,
)
from tests.games.honeycombs.making import BUILT_IN
from tests.quick import amount


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 5)
    return launch()


@pytest.fixture
def racer(launch):
    """Straight at the table, which is quicker than going through the title."""
    player = launch("honeycombs", "race", seed=5)
    player.await_turn()
    return player


def test_a_whole_race_from_the_title_to_the_results(player):
    player.check_text()
    player.click("play:honeycombs")
    player.check_text()
    player.click("start")
    assert not player.spots("tile:"), "the tiles lie face down until the countdown ends"
    player.await_turn()
    assert len(player.spots("tile:")) == 7
    assert [seat.kind for seat in player.session.seats] == ["human", "easy"]

    moves = solution(player)
    build(player, moves[:3])
    wrong = misfit(player)
    place(player, wrong)
    assert player.refusal.rule == "edges-match"
    assert "These edges differ" in player.words
    assert list(comb(player)) == moves[:3]
    player.check_text()
    player.click("call")
    assert player.refusal.rule == "call"

    build(player, moves[3:])
    player.click("call")
    assert "You called at" in player.words and "take it out" not in player.words
    places = player.app.controls.hotspots
    left, right = player.app.canvas.places["info-panel"].right, places["call"].rect.left
    assert places["last-word"].rect.centerx == pytest.approx((left + right) / 2, abs=2)
    player.await_results()
    assert player.session.match.result.scores[0] == score(BUILT_IN, tuple(moves)).total
    assert "You win!" in player.words
    assert f"Total {score(BUILT_IN, tuple(moves)).total}" in player.words
    player.check_text()

    player.click("rematch")
    assert (player.scene, player.history) == ("Game", [])


def test_a_bot_builds_in_view_and_wins_if_the_person_dawdles(racer):
    racer.wait_for(lambda: racer.view.racers[1].comb)
    assert 8_000 < racer.session.clock < 17_000
    racer.await_results()
    assert "Marigold wins!" in racer.words


def test_show_the_rule_opens_its_page_and_stops_the_clock(racer):
    build(racer, solution(racer)[:3])
    place(racer, misfit(racer))
    racer.click("callout:rule")
    assert racer.scene == "Rulebook"
    assert "same" in racer.words and "bee" in racer.words
    clock = racer.session.clock
    racer.wait(60_000)
    assert racer.session.clock == clock


def test_a_drop_far_from_the_comb_or_on_a_tile_is_refused_and_never_slides(racer):
    first, second, *_ = solution(racer)
    place(racer, first)
    racer.drag(f"tile:{second.tile}", (400, 110))
    assert racer.refusal.rule == "must-touch"
    racer.drag(f"tile:{second.tile}", f"tile:{first.tile}")
    assert racer.refusal.rule == "free-cell"
    assert comb(racer) == (first,)


@pytest.mark.parametrize(("level", "placed"), [("none", 1), ("fit", 2), ("full", 2)])
def test_a_dropped_tile_turns_itself_to_fit_only_with_help(player, level, placed):
    start_race(player, f"help:0:{level}")
    place(player, solution(player)[0])
    legal = [move for move in player.seat_view.legal_moves if isinstance(move, Place)]
    move = next(m for m in legal if Place(m.tile, m.cell, 0) not in legal)
    player.drag(f"tile:{move.tile}", cell_id(move.cell))
    assert len(comb(player)) == placed


def test_a_placed_tile_can_be_moved_or_taken_back_to_the_tray(racer):
    first, second, *_ = solution(racer)
    build(racer, [first, second])
    elsewhere = next(
        move
        for move in racer.seat_view.supposing(
            racer.session.pack.spec.racing.take_back(racer.seat_view)[0]
        ).legal_moves
        if isinstance(move, Place) and move.tile == second.tile and move.cell != second.cell
    )
    racer.drag(f"tile:{second.tile}", cell_id(elsewhere.cell), (elsewhere.turn - second.turn) % 6)
    assert comb(racer)[1].cell == elsewhere.cell
    racer.drag(f"tile:{second.tile}", "tray")
    assert comb(racer) == (first,)


def test_undo_takes_back_ones_own_last_tile_and_redo_puts_it_down_again(racer):
    racer.click("undo")
    assert "Nothing to take back" in racer.words
    moves = solution(racer)[:3]
    build(racer, moves)
    racer.click("undo")
    racer.key(pygame.K_z, pygame.KMOD_CTRL)
    assert list(comb(racer)) == moves[:1]
    racer.click("redo")
    racer.key(pygame.K_y, pygame.KMOD_CTRL)
    assert list(comb(racer)) == moves


def test_the_table_referee_lets_a_mistake_lie_until_the_call(player):
    start_race(player, "referee:table")
    *moves, last = solution(player)
    build(player, moves)
    wrong = Place(last.tile, last.cell, (last.turn + 1) % 6)
    build(player, [wrong])
    assert player.refusal is None and not player.view.racers[0].faults
    player.click("call")
    assert player.view.racers[0].faults.mismatches
    assert "Mend the ringed edges" in player.words
    player.check_text()

    player.drag(f"tile:{last.tile}", player.where(f"tile:{last.tile}"), turns=5)
    player.click("call")
    player.await_results()
    assert "You win!" in player.words


def test_three_rounds_add_up(player):
    start_race(player, "rounds:3")
    totals = []
    for round_ in (1, 2, 3):
        assert f"Round {round_} of 3" in player.words
        moves = solution(player)
        build(player, moves)
        totals.append(score(BUILT_IN, tuple(moves)).total)
        player.click("call")
        player.await_results()
        assert f"Total {sum(totals)}" in player.words
        player.check_text()
        if round_ < 3:
            player.click("next-round")
            player.await_turn()
    assert player.session.match.result.scores[0] == sum(totals)


def test_two_people_race_in_turn_and_the_earlier_call_ends_it_for_both(player):
    player.click("play:honeycombs")
    player.choose("kind:1", "human")
    player.click("start")
    assert "Pass to Amber" in player.words and not player.spots("tile:")
    player.click("ready")
    player.await_turn()
    player.wait(20_000)
    build(player, solution(player))
    player.click("call")

    player.wait_for(lambda: player.has("ready"))
    assert "Pass to Coral" in player.words and not player.spots("tile:")
    player.check_text()
    player.click("ready")
    player.await_turn()
    assert player.session.clock < 2000
    build(player, solution(player))
    player.click("call")
    player.await_results()
    assert "Coral wins!" in player.words
    assert player.session.match.result.scores[0] == -7, "Amber had not begun by then"


def test_a_team_with_a_head_start(player):
    player.click("play:honeycombs")
    player.choose("kind:0", "team")
    player.click("name:0")
    player.type("Ana, Bo")
    player.click("more")
    player.choose("head_start:0", 3)
    player.click("start")
    player.await_turn()
    assert "Ana & Bo" in player.words
    assert (len(comb(player)), len(player.view.tray)) == (3, 4)


def test_giving_up_asks_first(launch):
    player = launch("honeycombs", "puzzle", "human", seed=5)
    player.await_turn()
    player.click("give-up", "no")
    assert player.history == []
    player.await_turn()
    player.click("give-up", "yes")
    player.await_results()
    assert "Not solved this time" in player.words


def test_the_puzzle_shows_the_time_and_the_solvers_best(player):
    start_race(player, "variant:puzzle")
    build(player, solution(player))
    player.click("call")
    player.await_results()
    assert re.search(r"00:\d\d Time", player.words)
    assert f"{player.view.par} The solver’s best" in player.words


SIZES = amount([(1366, 690)], [(1280, 720), (1366, 690), (900, 900), (2560, 1080)])


@pytest.mark.parametrize("size", SIZES)
def test_a_tray_of_26_is_all_in_view_and_readable(launch, size):
    player = launch(size=size)
    start_race(player, "tiles:26")
    tiles = [player.app.controls.hotspots[spot].rect for spot in player.spots("tile:")]
    assert len(tiles) == 26
    assert all(player.app.canvas.rect.contains(rect) and rect.height >= 72 for rect in tiles)
    assert all(rect.collidelistall(tiles) == [n] for n, rect in enumerate(tiles))
    player.check_text()
