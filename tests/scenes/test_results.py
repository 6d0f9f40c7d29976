"""The results' lines and their sources, by input events."""

import re

import pygame
import pytest

from build_scripts.hands import Steering
from hivegames.games.apiary.rules.schema.language import Count, Goal
from hivegames.games.apiary.text.components import goal_as_sum
from tests.quick import amount
from tests.scenes.test_log import TABLES, play_until, words_in

CASES = [
    (game, seats, larger)
    for game, variant in TABLES.items()
    for seats, larger in amount(
        [(min(3, variant.players[-1]), True)],
        [(seats, larger) for seats in variant.players for larger in (False, True)],
    )
]


def finished(launch, game, seats, most=400):
    kinds = ",".join(["human", *["easy"] * (seats - 1)])
    player = launch(game, TABLES[game].name, kinds)
    play_until(player, lambda: len(player.session.match.steps) >= most, level="easy")
    player.session.stop()
    player.await_results()
    return player


def points_in(player, spot):
    *_, figure = sorted(
        (t for t in player.app.canvas.texts if player.app.canvas.places[spot].contains(t.rect)),
        key=lambda text: text.rect.right,
    )
    return int(figure.words.replace("−", "-"))


def check_every_line(player, totals):
    seats, lines = range(len(totals)), len(player.spots("line:0:"))
    player.check_text()
    scores = [[points_in(player, f"line:{seat}:{n}") for n in range(lines)] for seat in seats]
    assert [sum(own) for own in scores] == list(totals) and lines
    for line in range(lines):
        player.click(f"line:0:{line}")
        player.check_text()
        for seat in seats:
            parts = [*player.spots(f"source:{seat}:"), *player.spots(f"more:{seat}")]
            assert sum(points_in(player, spot) for spot in parts) == scores[seat][line]
        player.key(pygame.K_ESCAPE)


@pytest.mark.parametrize(("game", "seats", "larger"), CASES)
def test_every_line_opens_into_sources_that_add_up_to_it(launch, game, seats, larger):
    player = finished(launch, game, seats)
    player.app.settings.larger_text = larger
    player.move((3, 3))
    check_every_line(player, player.session.match.result.scores)
    piece = next(s for s in player.spots("piece:") if player.app.controls.hotspots[s].tip)
    tip = player.app.controls.hotspots[piece].tip
    assert tip.text not in player.words
    player.hover(piece)
    assert f"{tip.title} {tip.text}" in player.words


def test_a_races_lines_open_and_so_do_its_earlier_rounds(launch):
    player = launch()
    player.click("play:honeycombs", "more", "rounds:3")
    player.choose("kind:0", "easy")
    player.click("start")
    for round_ in (1, 2):
        player.wait_for(lambda: player.scene == "Results", step=20_000)
        player.key(pygame.K_SPACE)
        player.wait(700)
        assert ("Earlier rounds" in player.words) == (round_ > 1)
        assert "mismatched" not in player.words  # No bot has any.
        check_every_line(
            player, [racer.total for racer in player.session.match.seat_view(0).view.racers]
        )
        player.click("next-round")


def test_the_points_from_play_are_traced_to_their_pieces_by_a_gamepad(launch):
    player = finished(launch, "apiary", 2)
    Steering(player, 1).click("line:0:0")
    turns = player.table_scene.log.turns
    gains = [g for turn in turns for g in turn.gains if (g.seat, g.good) == (0, "vp")]
    rows = {words_in(player, player.app.canvas.places[s]) for s in player.spots("source:0:")}
    most = max(gains, key=lambda gain: gain.amount).source
    assert f"+{sum(gain.amount for gain in gains if gain.source == most)} {most}" in rows


def test_a_goal_in_apiarys_results_shows_its_sum(launch):
    player = finished(launch, "apiary", 2)
    columns = player.table_scene.table.sheet(player.view).columns
    goals = [
        source.line
        for column in columns
        for line in column.lines
        if line.rule in ("seeds", "carvings", "faction")
        for source in column.sources(line, [])
    ]
    sums = [
        (re.fullmatch(r".+: (?:(\d+) \+ )?(\d+) VP × (\d+) \D.*", g.label), g.points) for g in goals
    ]
    assert any(found for found, _ in sums)
    assert not any(re.search(r"× \d+$", goal.label) for goal in goals)
    for found, points in sums:
        assert not found or int(found[1] or 0) + int(found[2]) * int(found[3]) == points


@pytest.mark.parametrize(
    ("per", "times", "words"),
    [
        (Count("farm", adjacent=True), 1, "4 + 2 VP × 1 adjacent farm"),
        (Count(("farm", "recruit")), 2, "4 + 2 VP × 2 sets"),
        (Count("favor", every=3), 1, "4 + 2 VP × 1 lot of 3 favor"),
        (Count("hibernation"), 3, "4 + 2 VP × 3 comb tokens"),
        (Count("farm", absent=True), 1, "4 + 2 VP for no farms"),
        (Count(("farm", "frame"), absent=True), 0, "4 + 0, for having farms or frames"),
    ],
)
def test_a_sum_names_what_it_counts(per, times, words):
    assert goal_as_sum(Goal(vp=2, plus=4, per=per), times) == words


def test_an_enlarged_hive_in_the_results_names_its_tiles(launch):
    player = finished(launch, "apiary", 5)
    tiles, players = player.session.pack.components.tiles, player.view.board.players
    for seat, one in enumerate(players):
        player.click(f"enlarge:{seat}")
        player.check_text()
        assert one.tiles and all(tiles[name].name in player.words for _, name in one.tiles)
        player.click(f"line:{seat}:0")
        player.check_text()
        player.key(pygame.K_ESCAPE)
        player.key(pygame.K_ESCAPE)
        assert len(player.spots("enlarge:")) == 5
