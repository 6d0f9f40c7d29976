"""Each seat's help, and what a racer without it is told and charged. All by input events."""

import dataclasses
import zlib

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.benchmark.spoilers import honeycombs as spoilers
from build_scripts.hands import Steering
from hivegames.core.hexes import rim
from hivegames.games.honeycombs.rules.components import Symbol
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.setup.form import Form
from hivegames.storage.settings import Choices, SeatChoice
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render.theme import PLAYER_COLOURS
from tests.devices.test_side_by_side import lane, start
from tests.fair_play.twins import Scripted
from tests.games.honeycombs import making
from tests.games.honeycombs.hands import build, comb, misfit, solution, start_race
from tests.games.honeycombs.making import BUILT_IN, PACK
from tests.quick import amount, some


@pytest.fixture
def table(launch):
    """A race or the puzzle, under way, with one tile placed."""

    def at(variant="race", seats="human,easy"):
        player = launch("honeycombs", variant, seats, seed=5)
        player.await_turn()
        build(player, solution(player)[:1])
        return player

    return at


def card(player, seat):
    (rect,) = player.app.canvas.locate(f"racer:{seat}")
    return [text.words for text in player.app.canvas.texts if rect.contains(text.rect)]


def guess(player, move):
    player.pick_up(f"tile:{move.tile}")
    player.move(cell_id(move.cell))
    player.release()


def wrong_drop(player):
    legal = player.seat_view.legal_moves
    cells = rim(placed.cell for placed in comb(player))
    tried = (Place(tile, cell, 0) for tile in player.view.tray for cell in cells)
    return next(move for move in tried if move not in legal)


def test_the_shared_comb_glows_whatever_was_chosen_for_the_race(launch):
    player = launch()
    start_race(player, "help:0:fit", "variant:shared")
    tile = next(move.tile for move in player.seat_view.legal_moves if isinstance(move, Place))
    player.click(f"tile:{tile}")
    assert player.app.controls.lit


def test_a_child_and_an_adult_each_have_their_own_help_on_their_cards_and_in_the_results(launch):
    player = launch()
    player.click("play:honeycombs")
    player.choose("kind:1", "human")
    player.click("help:1:full", "start")
    for seat, shown in enumerate(["No help", "Full guidance"]):
        player.wait_for(lambda: player.has("ready"))
        player.click("ready")
        player.await_turn()
        assert shown in card(player, seat)
        build(player, solution(player)[:1])
        player.click(f"tile:{player.view.tray[0]}")
        assert bool(player.app.controls.lit) == bool(seat)
        player.click("give-up", "yes")
    player.await_results()
    assert "No help" in player.words and "Full guidance" in player.words
    player.check_text()


def _all_that_is_seen(launch, level, wild):
    """To the rules, the tray's tiles are all wild or all misfits. The table draws them as ever."""
    mine, theirs = range(1, 8), range(8, 15)
    rules = BUILT_IN
    if wild is not None:
        tiles = [(str(n),) * 6 if n in mine[1:] else t for n, t in enumerate(rules.tiles, 1)]
        symbols = {str(n): Symbol("honeycombs/leaf.svg", wild) for n in mine[1:]}
        rules = replace(rules, tiles=tuple(tiles), symbols=rules.symbols | symbols)
    match = making.race_of(rules, mine, theirs)
    match.play(0, Place(1, (0, 0), 0))
    form = Form.with_seats(PACK, "race", ["human", "easy"])
    form.set_help(0, level)
    record = dataclasses.replace(deal_game(PACK, form.snapshot(), form.setup(), 1), match=match)

    player = launch()
    player.app.worker = Scripted(lambda seat: [])
    player.app.push(GameScene(player.app, record))
    player.wait(0)
    player.click("ready")
    player.await_turn()
    keys, seen = Steering(player), []

    def look():
        player.wait(300)
        here = keys.cursor.here
        seen.append((zlib.crc32(player.pixels()), here and here.spot.id))

    cells = [cell_id(cell) for cell in some(sorted(rim([(0, 0)])), 3)]
    player.pick_up("tile:2")
    for cell in cells:
        player.move(cell)
        look()
        player.key(pygame.K_r)
        look()
    player.key(pygame.K_ESCAPE)
    player.release()

    player.click("tile:3")
    player.move(cells[0])
    look()
    player.press(cells[0])
    player.move(player.where(cells[0]) + (60, 0))
    look()
    player.key(pygame.K_ESCAPE)
    player.release()

    for press in ["next", "next", "next", "choose", *["next", "turn"] * amount(3, 8)]:
        keys.press(press)
        look()
    assert keys.cursor.holding and len(comb(player)) == 1
    return seen, {move for move in player.seat_view.legal_moves if isinstance(move, Place)}


@pytest.mark.parametrize(("level", "tells"), [("none", False), ("fit", False), ("full", True)])
def test_when_what_fits_changes_no_pixel_and_no_focus_does_without_the_glow(launch, level, tells):
    twins = amount([False, True], [False, True, None])
    (real, fits), *others = (_all_that_is_seen(launch, level, wild) for wild in twins)
    for seen, other_fits in others:
        assert other_fits != fits
        assert (seen != real) == tells


def test_a_refusal_says_why_but_not_whether_turning_would_do(table):
    player = table("puzzle", "human")
    legal = [move for move in player.seat_view.legal_moves if isinstance(move, Place)]
    guess(player, next(m for m in legal if Place(m.tile, m.cell, 0) not in legal))
    assert (player.refusal.rule, player.refusal.remedy) == ("edges-match", None)
    assert "These edges differ" in player.words and not player.app.controls.lit
    assert "No help" in card(player, 0)


def test_each_wrong_drop_in_a_row_after_the_first_costs_two_seconds(table):
    player = table()
    wrong, tile = wrong_drop(player), f"tile:{player.view.tray[-1]}"
    guess(player, wrong)
    assert "costs 2 seconds" in player.refusal.remedy
    player.wait(500)
    guess(player, wrong)
    assert "you wait 2 seconds" in player.refusal.remedy and "Look before you drop" in player.words
    player.check_text()

    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_ESCAPE)
    player.wait(5000)  # In the menu, where the clock stands.
    player.key(pygame.K_ESCAPE)
    player.wait_for(lambda: player.session.under_way)
    player.wait(1500)
    player.click(tile)
    assert not player.holding and "guessing costs time" in player.words
    player.wait(600)
    assert not player.refusal and "Look before you drop" not in player.words

    build(player, [next(m for m in player.seat_view.legal_moves if isinstance(m, Place))])
    guess(player, wrong_drop(player))
    assert "costs 2 seconds" in player.refusal.remedy and not player.port.wait_left


def test_guessing_and_hints_are_free_in_the_puzzle(table):
    player = table("puzzle", "human")
    for _ in range(2):
        guess(player, wrong_drop(player))
        assert player.refusal.rule == "edges-match" and not player.port.wait_left
        player.wait(500)
    clock = player.session.clock
    player.click("hint")
    assert player.has("speech:close") and player.session.clock - clock < 2000


def test_guessing_is_free_with_help(launch, monkeypatch):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 5)
    player = launch()
    start_race(player, "help:0:fit")
    build(player, solution(player)[:2])
    for _ in range(2):
        guess(player, misfit(player))
        assert player.refusal.rule == "edges-match" and not player.port.wait_left
        player.wait(500)


def test_a_hint_costs_fifteen_seconds_once_in_which_the_rival_builds(table):
    player = table()
    clock = player.session.clock
    assert "Hint +15s" in player.words and not player.view.racers[1].comb
    for _ in range(2):
        player.key(pygame.K_h)
        assert "it cost 15 seconds" in player.words
        player.key(pygame.K_ESCAPE)
    assert 15_000 <= player.session.clock - clock < 16_000 and player.view.racers[1].comb
    build(player, [next(m for m in player.seat_view.legal_moves if isinstance(m, Place))])
    player.key(pygame.K_h)
    assert player.session.clock - clock >= 30_000


def test_a_rival_may_call_in_the_time_that_a_hint_costs(table):
    player = table(seats="human,hard")
    player.wait(18_000 - player.session.clock)
    assert player.session.under_way
    player.key(pygame.K_h)
    assert not player.session.under_way and not player.has("speech:close")
    player.await_results()
    assert player.session.match.result.winners == (1,)


def test_the_cards_keep_the_score_that_the_results_then_give(table):
    player = table(seats="human,hard")
    assert "−6" in card(player, 0)
    build(player, [next(m for m in player.seat_view.legal_moves if isinstance(m, Place))])
    assert "−4" in card(player, 0)  # A joint, and five tiles in the tray.
    player.wait_for(lambda: not player.session.under_way, step=8000)
    theirs = card(player, 1)
    player.await_results()
    scores = player.session.match.result.scores
    assert scores[0] == -4 and str(scores[1]) in theirs


def test_the_real_table_referee_keeps_no_score(launch):
    player = launch()
    start_race(player, "referee:table")
    assert "of 7" in card(player, 0) and "pts" not in player.words


@pytest.mark.parametrize("habit", some(reversed(spoilers.HABITS), 4))
def test_a_racer_who_never_reads_a_tile_places_some_and_loses(habit):
    for seed in range(amount(1, 5)):
        scores = spoilers.race(spoilers.HABITS[habit], seed).scores
        assert -13 < scores[0] < scores[1]


def test_a_refusal_that_is_cleared_from_such_a_racers_way_takes_no_more_clicks(table):
    player = table()
    guess(player, wrong_drop(player))
    player.wait(1000)
    spoilers._clear_way(player, "callout:rule")
    assert not player.spots("callout")


def tray_tiles(player):
    spots = player.app.controls.hotspots
    return {name: spots[name].rect for t in player.view.tray if (name := f"tile:{t}") in spots}


@pytest.fixture
def two_rows(launch, monkeypatch):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 5)
    player = launch()
    start_race(player, "tiles:26")
    build(player, solution(player)[:1])
    assert len({rect.y for rect in tray_tiles(player).values()}) == 2
    return player


def test_the_turn_buttons_cover_no_other_tile_in_the_tray(two_rows):
    player, tiles = two_rows, tray_tiles(two_rows)
    for tile in list(tiles)[:: amount(4, 1)]:
        player.click(tile)
        for button in player.app.canvas.locate("turn:left", "turn:right"):
            assert not button.collideobjects(list(tiles.values())), tile
        assert player.has("turn:left")
        player.key(pygame.K_ESCAPE)


def test_the_callout_about_guessing_covers_no_tile_in_the_tray(two_rows):
    player, tiles = two_rows, tray_tiles(two_rows)
    for _ in range(2):
        guess(player, wrong_drop(player))
        player.wait(400)
    for tile in list(tiles)[::6]:
        player.click(tile)
        player.wait(250)
        assert "guessing costs time" in player.words
        assert not player.app.canvas.places["callout"].collideobjects(list(tiles.values())), tile


@pytest.mark.parametrize(
    ("variant", "seats"), [("race", "human,easy"), ("puzzle", "human"), ("shared", "human,easy")]
)
@pytest.mark.parametrize(
    ("wild", "said"),
    [
        ({"bee"}, "The bee matches any symbol."),
        ({"bee", "leaf"}, "match any symbol."),
        (set(), None),
    ],
    ids=["one", "two", "none"],
)
def test_the_prompt_and_a_key_say_what_is_wild(launch, variant, seats, wild, said):
    symbols = {name: replace(one, wild=name in wild) for name, one in BUILT_IN.symbols.items()}
    pack = dataclasses.replace(PACK, components=replace(BUILT_IN, symbols=symbols))
    player = launch("honeycombs", variant, seats, pack=pack)
    player.await_turn()
    if variant != "shared":
        build(player, solution(player)[:1])
    player.check_text()
    assert bool(player.app.canvas.locate("wild-key")) == bool(said)
    assert player.words.count(said) == 2 if said else "any symbol" not in player.words


def test_in_a_lane_the_turn_buttons_cover_no_tile_and_no_button(launch):
    player = launch()
    seats = [SeatChoice("human", colour) for colour in list(PLAYER_COLOURS)[:4]]
    player.app.settings.setups["honeycombs"] = Choices("race", seats, {"race": {"tiles": 13}})
    player.click("play:honeycombs", "side-by-side:True", "start")
    player.wait(500)
    start(player, player, Steering(player), Steering(player, 1), Steering(player, 2))
    spots = lane(player, 0).hotspots
    tiles = [spot.rect for name, spot in spots.items() if name.startswith("tile:")]
    for tile in tiles[:: amount(4, 1)]:
        player.click(tile.center)
        for way in ("left", "right"):
            button = lane(player, 0).hotspots[f"turn:{way}"].rect
            assert not button.collideobjects([*tiles, spots["call"].rect, spots["give-up"].rect])


def test_the_key_says_what_scores_by_the_packs_own_points(launch):
    components = replace(BUILT_IN, points=replace(BUILT_IN.points, match=2, core=9))
    pack = dataclasses.replace(PACK, components=components)
    player = launch("honeycombs", "shared", "human,easy", pack=pack)
    assert "Each joint scores 2. A tile with six round it is a Core: +9." in player.words
