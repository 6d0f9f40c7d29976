"""Puzzles: their proofs, and solving one at the table."""

import dataclasses
import datetime
import math

import pygame
import pytest
from msgspec.structs import replace

from hivegames import catalogue
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.positions import read_move
from hivegames.teaching.puzzles import proof
from hivegames.teaching.puzzles.puzzle import check_puzzle, load_puzzles, of_the_day, turn_of
from tests.coach.games import GAMES, every_game
from tests.quick import amount, some


def set_out(game, puzzle):
    teacher = catalogue.teacher(game)
    return turn_of(puzzle.table.match(load_pack(catalogue.spec(game)), teacher), teacher)


@every_game
def test_there_are_at_least_twenty_from_easy_to_hard(game):
    puzzles = load_puzzles(game)
    assert len({repr(puzzle.table) for puzzle in puzzles}) == len({p.name for p in puzzles}) >= 20
    assert [*dict.fromkeys(puzzle.level for puzzle in puzzles)] == ["easy", "medium", "hard"]


def test_the_proof_can_fail():
    pack, teacher = load_pack(catalogue.spec("beez")), catalogue.teacher("beez")
    puzzle = load_puzzles("beez")[0]
    check_puzzle(puzzle, pack, teacher)
    for changes, complaint in (
        ({"goal": puzzle.goal + 1}, "cannot be solved"),
        ({"goal": -9}, "greedy"),
        ({"solution": puzzle.solution[:1]}, "not one of those"),
    ):
        with pytest.raises(ValueError, match=complaint):
            check_puzzle(replace(puzzle, **changes), pack, teacher)


@pytest.mark.parametrize("game", ["honeycombs", "nectar"])
def test_a_ceiling_cuts_off_no_solution(game, monkeypatch):
    monkeypatch.setattr(proof, "MOST_POSITIONS", 10**6)
    for puzzle in load_puzzles(game)[: amount(1, 6)]:
        turn = set_out(game, puzzle)
        unbounded = dataclasses.replace(turn.kind, ceiling=lambda game, state: math.inf)
        found = [
            {
                turn.kind.key(o.state)
                for o in one.lines(puzzle.goal)
                if one.added(o.state) >= puzzle.goal
            }
            for one in (turn, proof.Turn(unbounded, turn.game, turn.start.state))
        ]
        assert found[0] == found[1] != set()


def test_each_puzzle_has_its_day():
    days = (datetime.date(2027, 1, 1) + datetime.timedelta(n) for n in range(24))
    assert sorted(of_the_day(24, day) for day in days) == [*range(24)]


def play(player, moves):
    for move in moves:
        player.wait_for(lambda: player.session.is_over or not player.port.why_not_now())
        player.make(move)


@pytest.mark.parametrize(("game", "number"), [(g, n) for g in GAMES for n in some(range(24), 24)])
def test_any_solution_counts_and_is_remembered(launch, game, number):
    puzzle = load_puzzles(game)[number]
    player = launch()
    player.click(f"puzzles:{game}")
    player.wait(500)
    player.check_text()
    player.click(f"puzzle:{number + 1}")
    player.wait(900)
    play(player, proof.prove(set_out(game, puzzle), puzzle.goal).solutions[-1].moves)
    player.wait(900)
    assert "Solved!" in player.words
    player = launch()
    player.click(f"puzzles:{game}")
    assert "1 of 24 solved" in player.words


def test_the_greedy_turn_falls_short_and_the_answer_earns_no_tick(launch):
    player = launch()
    player.click("puzzles:beez", "puzzle:1")
    player.wait(900)
    play(player, [set_out("beez", load_puzzles("beez")[0]).greedy().moves[0]])
    while not player.session.is_over:
        player.make(player.seat_view.legal_moves[0])
    assert "Not yet" in player.words
    player.click("speech:show")
    while not player.session.is_over:
        player.perform(player.table_scene.guide.gesture)
    assert "That is one way" in player.words and not player.app.settings.puzzles_solved


def test_the_tiles_that_were_laid_stay(launch):
    player = launch()
    player.click("puzzles:honeycombs", "today")
    player.wait(900)
    player.drag(f"tile:{player.view.comb[-1].tile}", "tray")
    assert "stay where they are" in player.words.replace("\n", " ")


def test_an_answer_that_is_copied_after_leaving_earns_no_tick_until_another_day(launch):
    def solved_by(player):
        player.click("puzzle:1")
        player.wait(900)
        match = player.session.match
        play(player, [read_move(match, text) for text in load_puzzles("beez")[0].solution])
        player.wait(900)
        return player.app.settings.puzzles_solved

    player = launch()
    player.click("puzzles:beez", "puzzle:1")
    player.wait(900)
    player.click("speech:show")
    player.key(pygame.K_ESCAPE)
    player.wait(1100)
    assert not solved_by(player) and "That is one way" in player.words
    player = launch()
    player.click("puzzles:beez")
    assert not solved_by(player)
    player = launch()
    seen = player.app.settings.answers_seen
    seen.update(dict.fromkeys(seen, "2020-01-01"))
    player.click("puzzles:beez")
    assert solved_by(player)


def test_the_comb_does_not_print_a_puzzles_answer(launch):
    puzzle, player = load_puzzles("beez")[10], launch()
    player.click("puzzles:beez", "puzzle:11")
    player.wait(900)
    play(player, [read_move(player.session.match, puzzle.solution[0])])
    player.wait(900)
    assert "row marked" in player.words and f"+{puzzle.goal}" not in player.words
