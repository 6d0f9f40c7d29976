"""The review of a race."""

import random
import re

import pytest

from hivegames import catalogue
from hivegames.core.hexes import disc
from hivegames.games.honeycombs.rules.events import CallFailed
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.teaching.commentary import COMMENTARY
from hivegames.games.honeycombs.teaching.race_review import near_cores, review_race
from hivegames.session.seats import against_bots
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.losing import why_lost
from hivegames.teaching.review.race import Lap, Spell, Use
from tests.coach.games import listed


def raced(laid=5):
    """A tile is laid and lifted, then five are laid, one slowly, and the bot calls at 2:00."""
    pack = load_pack(catalogue.spec("honeycombs"))
    setup = pack.spec.setup(pack.components, 2, "race", {"tiles": 7, "rounds": 1})
    record = Record.deal(pack, setup, 1, against_bots("race", 2))
    match = record.match
    own, rival = (pack.spec.plan(match.seat_view(n), "hard", random.Random(0)) for n in (0, 1))
    match.play(0, own[0], 3000)
    match.play(0, f"lift {own[0].tile}", 7000)
    for move, at in zip(own, (9000, 11_000, 13_000, 43_000, 45_000, 47_000)[:laid], strict=False):
        match.play(0, move, at)
    for move in rival:
        match.play(1, move, 120_000)
    return record


def test_every_second_is_put_down_to_something():
    (lap,) = review_race(raced().match, 0)
    spent = {use: lap.spent_on(use) // 1000 for use in Use if lap.spent_on(use)}
    assert spent == {Use.REDOING: 7, Use.BUILDING: 8, Use.SEARCHING: 30, Use.WAITING: 75}
    built, best = (exhibit.picture.score for exhibit in lap.exhibits)
    assert {p.tile for p in best.comb} == {*built.tray, *(p.tile for p in built.comb)}
    assert f"{best.total - built.total} points more" in lap.remarks[-1]
    left = len(built.tray)
    assert lap.remarks[0] == f"{left} tiles stayed in the tray, and scored −{left}."


def test_the_parts_of_the_time_add_up_to_the_whole():
    lap = Lap([*map(Spell, Use, (10_900, 20_800, 700, 4_900))], [], [])
    assert [*lap.seconds().values()] == [11, 21, 0, 5]  # 37.3 seconds.


def test_a_core_is_near_if_one_cell_of_its_seven_is_empty():
    flower = [Place(n, cell, 0) for n, cell in enumerate(disc(1))]
    assert near_cores(tuple(flower)) == {}
    for lacking in flower:
        assert near_cores(tuple(p for p in flower if p != lacking)) == {(0, 0): lacking.cell}
    assert near_cores(tuple(flower[2:])) == {}


def test_it_opens_from_the_list_of_games(launch):
    player = listed(launch, raced())
    player.click("review:0")
    player.wait_for(lambda: "Where 02:00 went" in player.words)
    player.wait(600)
    assert "Long searches 00:30" in player.words and "The best found" in player.words
    player.check_text()


def test_the_time_before_a_call_is_not_put_down_to_building():
    match = raced().match.rewound(0)
    *tiles, call = catalogue.spec("honeycombs").plan(match.seat_view(0), "hard", random.Random(0))
    for second, move in enumerate(tiles, 1):
        match.play(0, move, 1000 * second)
    match.play(0, call, 1000 * len(tiles) + 6000)
    (lap,) = review_race(match, 0)
    assert (lap.spent_on(Use.BUILDING), lap.spent_on(Use.WAITING)) == (1000 * len(tiles), 6000)


def test_a_racers_time_ends_when_they_give_up():
    match = raced().match.rewound(7)
    match.play(0, "give-up", 50_000)
    for move in catalogue.spec("honeycombs").plan(match.seat_view(1), "hard", random.Random(0)):
        match.play(1, move, 120_000)
    (lap,) = review_race(match, 0)
    assert (sum(lap.seconds().values()), lap.seconds()[Use.WAITING]) == (50, 5)


def test_the_loser_is_told_why_in_the_lines_of_the_score(launch):
    record = raced()
    assert "The winner laid 7 tiles to your 5." in why_lost(record.match, COMMENTARY, 0)
    record = raced(laid=6)
    lost, won = (
        {line.rule: line.points for line in s.lines} for s in record.match.state.finished[0].scores
    )
    rule = max(won, key=lambda rule: won[rule] - lost[rule])
    player = listed(launch, record.with_metadata(hints=(2, 1)))
    player.click("review:0")
    player.wait_for(lambda: "Where 02:00 went" in player.words)
    assert re.search(
        rf"Why you lost The winner scored {won[rule]} for \w+ to your {lost[rule]}\.", player.words
    )
    assert "include 00:30 that 2 hints added" in player.words
    player.check_text()


def test_a_racer_who_is_always_slow_has_long_searches_too():
    match = raced().match.rewound(0)
    *tiles, call = catalogue.spec("honeycombs").plan(match.seat_view(0), "hard", random.Random(0))
    for number, move in enumerate([*tiles, call], 1):
        match.play(0, move, 30_000 * number)
    assert review_race(match, 0)[0].spent_on(Use.SEARCHING) == 30_000 * len(tiles)


@pytest.mark.parametrize("laid", [6, 7])
def test_no_core_is_credited_or_promised_to_tiles_that_did_not_count(laid):
    pack = load_pack(catalogue.spec("honeycombs"))
    options = {"tiles": 7, "rounds": 1, "referee": "table"}
    match = Record.deal(pack, pack.spec.setup(pack.components, 2, "race", options), 1).match
    cells = sorted(disc(1), key=lambda cell: cell != (0, 0))[:laid]
    for tile, cell in zip(match.seat_view(0).view.tray, cells, strict=False):
        match.play(0, Place(tile, cell, 0), 1000)
    for move in pack.spec.plan(match.seat_view(1), "hard", random.Random(0)):
        match.play(1, move, 9000)
    (lap,) = review_race(match, 0)
    penalty = match.state.finished[0].scores[0].lines[0]
    assert re.match(rf"{len(penalty.spots)} tiles? did not match: see the cross", lap.remarks[0])
    assert not lap.exhibits[0].picture.near_cores
    assert f"were taken out, and scored −{-penalty.points}." in why_lost(match, COMMENTARY, 0)
    assert lap.remarks[2].startswith(
        "The faded tiles cost you 1 Core" if laid == 7 else "A tile with"
    )


def test_one_mismatch_has_one_cross_and_a_failed_call_takes_no_time_of_its_own():
    pack = load_pack(catalogue.spec("honeycombs"))
    options = {"tiles": 7, "rounds": 1, "referee": "table"}
    match = Record.deal(pack, pack.spec.setup(pack.components, 2, "race", options), 1).match
    *tiles, last, _ = pack.spec.plan(match.seat_view(0), "hard", random.Random(0))
    for move in [*tiles, Place(last.tile, last.cell, (last.turn + 1) % 6)]:
        match.play(0, move, 1000)
    assert isinstance(match.play(0, "call", 60_000).events[0], CallFailed)
    for move in pack.spec.plan(match.seat_view(1), "hard", random.Random(0)):
        match.play(1, move, 70_000)
    (lap,) = review_race(match, 0)
    assert lap.remarks[0].startswith("1 tile did not match: see the cross.")
    assert lap.spent_on(Use.WAITING) == 69_000 and "If a call fails" in lap.remarks[1]


def test_a_finished_comb_that_was_not_called_is_told_so():
    match, spec = raced().match.rewound(0), catalogue.spec("honeycombs")
    *tiles, _ = spec.plan(match.seat_view(0), "easy", random.Random(0))
    for move in tiles:
        match.play(0, move, 1000)
    for move in spec.plan(match.seat_view(1), "hard", random.Random(0)):
        match.play(1, move, 70_000)
    assert "Call as soon as your tray is empty." in review_race(match, 0)[0].remarks[0]
    assert why_lost(match, COMMENTARY, 0).endswith("Your comb was finished too: call at once.")
