"""The Honeycombs race with several people at once."""

import random

import pygame
import pytest
from pygame import Vector2

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from hivegames.core.hexes import rim
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.storage.settings import Choices, SeatChoice
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render.theme import PLAYER_COLOURS
from tests.quick import pairings

SPEC = catalogue.spec("honeycombs")


@pytest.fixture
def gather(launch):
    """At the table, with nobody joined yet."""

    def at(kinds, tiles=7, rounds=1, **more):
        player = launch(**more)
        seats = [SeatChoice(*seat) for seat in zip(kinds.split(","), PLAYER_COLOURS, strict=False)]
        options = {"race": {"tiles": tiles, "rounds": rounds}}
        player.app.settings.setups["honeycombs"] = Choices("race", seats, options, slow_bots=True)
        player.click("play:honeycombs", "side-by-side:True", "start")
        player.wait(500)
        return player

    return at


def start(player, *hands):
    for seat, hand in enumerate(hands):
        hand.click(f"join:{seat}")
    hands[0].click("start:0")
    player.await_turn()


def lane(player, seat):
    return player.table_scene.lanes_table.lanes[seat].controls


def where(player, seat, spot_id):
    return Vector2(lane(player, seat).hotspots[spot_id].rect.center)


def comb(player, seat):
    return player.view.racers[seat].comb


def tray(player, seat):
    return player.session.seat_view(seat).view.tray


def plan(player, seat):
    return SPEC.plan(player.session.seat_view(seat), "normal", random.Random(0))[:-1]


def place(player, seat, hand, move):
    source, cell = f"tile:{move.tile}", cell_id(move.cell)
    if isinstance(hand, Steering):
        hand.carry(source, lambda: where(player, seat, cell), move.turn)
    elif hand is player:  # R is for whoever has the keyboard.
        player.pick_up(where(player, seat, source))
        for _ in range(move.turn):
            player.right_click()
        player.move(where(player, seat, cell))
        player.release()
    else:
        hand.carry(where(player, seat, source), lambda: where(player, seat, cell), move.turn)
    player.wait(500)


def give_up(player, seat, hand):
    for _ in range(2):
        hand.click(where(player, seat, "give-up") if hand is player else "give-up")
        player.wait(1000 * (not player.view.racers[seat].gave_up))


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN])
def test_the_first_press_of_each_device_joins_and_a_double_press_starts_nothing(gather, key):
    player = gather("human,human,human")
    player.click("join:0")
    player.key(key)
    for _ in range(2):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.send(kind, instance_id=1, button=pygame.CONTROLLER_BUTTON_A)
        player.wait(300)
    lanes = player.table_scene.lanes_table.lanes.values()
    assert [one.devices for one in lanes] == [["mouse"], ["keyboard"], ["gamepad 1"]]
    assert len(player.spots("start:")) == 3


def test_a_lane_that_guesses_waits_alone(gather):
    player = gather("human,human")
    start(player, player, keys := Steering(player))
    place(player, 0, player, plan(player, 0)[0])
    legal = player.session.seat_view(0).legal_moves
    tried = (Place(tile, cell, 0) for tile in tray(player, 0) for cell in rim([(0, 0)]))
    wrong = next(move for move in tried if move not in legal)
    for _ in range(2):
        place(player, 0, player, wrong)
    assert player.words.count("Look before you drop") == 1
    place(player, 1, keys, plan(player, 1)[0])
    player.pick_up(where(player, 0, f"tile:{wrong.tile}"))
    assert len(comb(player, 1)) == 1 and not lane(player, 0).hands.grips


def test_two_drags_are_under_way_at_once(gather):
    player = gather("human,human")
    left, right = Finger(player, 1), Finger(player, 2)
    start(player, left, right)
    tiles = [tray(player, seat)[0] for seat in (0, 1)]
    for seat, finger in enumerate((left, right)):
        finger.down(where(player, seat, f"tile:{tiles[seat]}"))
    for seat, finger in enumerate((left, right)):
        finger.move(where(player, seat, "cell:0,0"))
    grips = [grip for seat in (0, 1) for grip in lane(player, seat).hands.grips.values()]
    assert [(g.piece.key.number, g.dragged) for g in grips] == [(tile, True) for tile in tiles]
    right.up()
    assert (len(comb(player, 0)), len(comb(player, 1))) == (0, 1)
    assert lane(player, 0).hands.grips
    left.up()
    assert [comb(player, seat)[0].tile for seat in (0, 1)] == tiles


def test_four_devices_race_and_the_result_is_that_of_the_same_timed_moves(gather):
    player = gather("human,human,human,human")
    hands = [player, Steering(player), Steering(player, 1), Finger(player)]
    start(player, *hands)
    player.check_text()
    plans = [plan(player, seat) for seat in range(4)]
    for step in range(7):
        for seat, hand in enumerate(hands):
            if step < 6 or seat == 2:
                place(player, seat, hand, plans[seat][step])
    assert [len(comb(player, seat)) for seat in range(4)] == [6, 6, 7, 6]
    assert hands[2].cursor.here.spot.id == "call"
    hands[2].press("choose")
    assert "Sky called" in player.words
    player.await_results()

    match = player.session.match
    again = player.session.pack.deal(player.session.opened.setup, 5)
    assert len(match.steps) == 26
    for step in match.steps:
        again.play(*step.played)
    assert again.result == match.result and match.result.scores[2] == max(match.result.scores)


def test_teammates_share_a_comb(gather):
    player = gather("team,human")
    pad, keys = Steering(player, 1), Steering(player)
    pad.click("join:0")
    start(player, player, keys)
    first, second, *_ = plan(player, 0)
    pad.click(f"tile:{second.tile}")
    place(player, 0, player, first)
    assert pad.cursor.holding
    pad.press(*["turn"] * second.turn)
    pad.click(cell_id(second.cell))
    assert comb(player, 0) == (first, second) and not comb(player, 1)


def test_a_device_keeps_to_its_own_lane_and_so_do_refusals_and_undo(gather):
    player = gather("human,human,easy")
    keys = Steering(player)
    start(player, player, keys)
    player.drag(where(player, 1, f"tile:{tray(player, 1)[0]}"), where(player, 1, "cell:0,0"))
    assert not comb(player, 1)
    for seat, hand in enumerate((player, keys)):
        place(player, seat, hand, plan(player, seat)[0])
    fits = {
        (m.tile, m.cell) for m in player.session.seat_view(1).legal_moves if isinstance(m, Place)
    }
    pairs = ((tile, cell) for tile in tray(player, 1) for cell in rim([(0, 0)]))
    place(player, 1, keys, Place(*next(pair for pair in pairs if pair not in fits), 0))
    assert lane(player, 1).callout.refusal.rule == "edges-match"
    assert lane(player, 0).callout is None and player.refusal is None
    keys.click("undo")
    assert (len(comb(player, 0)), len(comb(player, 1))) == (1, 0)


def test_one_device_cannot_take_two_seats(gather):
    player = gather("human,human")
    player.click("join:0", "join:1")
    assert "the mouse is taken" in player.words
    player.click("join:0")
    assert "waiting for Coral" in player.words and player.port.covered


def test_a_lost_gamepad_stops_the_clock_until_a_device_takes_its_seat(gather):
    player = gather("human,human")
    pad, keys = Steering(player, 1), Steering(player)
    start(player, player, pad)
    pad.press("choose")
    assert pad.cursor.holding
    player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    clock = player.session.clock
    player.wait(5000)
    assert player.session.clock == clock and player.port.covered
    assert not lane(player, 1).hands.grips
    keys.click("join:1", "start:1")
    player.await_turn()
    place(player, 1, keys, plan(player, 1)[0])
    assert len(comb(player, 1)) == 1


def test_it_is_saved_and_goes_on_side_by_side(gather, launch):
    player = gather("human,human,easy")
    start(player, player, keys := Steering(player))
    plans = [plan(player, seat) for seat in (0, 1)]
    place(player, 0, player, plans[0][0])
    place(player, 1, keys, plans[1][0])
    player = launch()
    player.click("resume")
    player.wait(500)
    start(player, keys := Steering(player), player)
    place(player, 0, keys, plans[0][1])
    assert [comb(player, seat) for seat in (0, 1)] == [tuple(plans[0][:2]), tuple(plans[1][:1])]


def test_the_devices_keep_their_seats_for_the_next_round(gather):
    player = gather("human,human", rounds=3)
    start(player, player, keys := Steering(player))
    player.click(where(player, 0, "give-up"))
    assert player.scene == "Game" and "Press again" in player.words
    player.click(where(player, 0, "give-up"))
    assert not player.view.racers[0].gave_up, "a double click is no answer"
    player.wait(1000)
    player.click(where(player, 0, "give-up"))
    assert player.session.under_way and player.view.racers[0].gave_up
    give_up(player, 1, keys)
    player.await_results()
    keys.click("next-round")
    player.await_turn()
    place(player, 1, keys, plan(player, 1)[0])
    assert player.view.round == 2 and len(comb(player, 1)) == 1


def test_a_seat_goes_to_a_bot_and_comes_back(gather):
    player = gather("human,human")
    start(player, player, keys := Steering(player))
    player.click("menu", "kind:1", "pick:hard", "resume")
    player.wait_for(lambda: comb(player, 1))
    player.click("menu", "kind:1", "pick:human", "resume")
    keys.click("join:1", "start:1")
    player.await_turn()
    built = len(comb(player, 1))
    keys.click("undo")
    assert len(comb(player, 1)) == built - 1


RACES = [("human,human", 26), ("human,human,human,easy", 13), ("human,human,easy,easy", 13)]


@pytest.mark.parametrize(("race", "size"), pairings(RACES, [(1280, 720), (1366, 690), (1024, 768)]))
def test_every_tile_and_word_has_room(gather, race, size):
    kinds, tiles = race
    player = gather(kinds, tiles, size=size)
    player.check_text()
    start(player, *[Finger(player)] * kinds.count("human"))
    player.check_text()
    assert sum(spot.startswith("tile:") for spot in lane(player, 1).hotspots) == tiles


def test_a_lane_that_has_given_up_moves_nothing_and_is_not_waited_for(gather):
    player = gather("human,human")
    keys = Steering(player)
    start(player, player, keys)
    first, second, *_ = plan(player, 0)
    player.drag(where(player, 0, f"tile:{first.tile}"), where(player, 0, "cell:0,0"))
    give_up(player, 0, player)
    before = player.history
    assert before[-1] == "give-up"
    for spot in ("undo", "give-up", f"tile:{second.tile}", f"tile:{first.tile}"):
        player.click(where(player, 0, spot))
        callout = lane(player, 0).callout
        assert callout and "You gave up" in callout.refusal.message, spot
        assert player.history == before and not lane(player, 0).hands.grips
        player.click(lane(player, 0).hotspots["callout"].rect.move(0, 12).midtop)
        assert not (lane(player, 0).callout or player.refusal)
    player.click("menu", "leave")
    player.wait(500)
    assert "A race: " in player.words
    player.click("resume")
    player.wait(500)
    assert player.spots("join:") == ["join:1"]
    player.click("join:1", "start:1")
    player.wait_for(lambda: player.session.under_way)


@pytest.mark.parametrize("people", [2, 3, 4])
def test_a_refusal_leaves_the_lanes_tray_in_view(gather, people):
    player = gather(",".join(["human"] * people))
    start(player, player, *(Steering(player, pad or None) for pad in range(people - 1)))
    first, second, *_ = plan(player, 0)
    player.drag(where(player, 0, f"tile:{first.tile}"), where(player, 0, "cell:0,0"))
    player.drag(where(player, 0, f"tile:{second.tile}"), where(player, 0, f"tile:{first.tile}"))
    spots = lane(player, 0).hotspots
    tiles = [spots[f"tile:{tile}"].rect for tile in tray(player, 0)]
    assert not spots["callout"].rect.collidelistall(tiles)


def test_ctrl_z_takes_back_the_last_tile_of_the_keyboards_lane_alone(gather):
    player = gather("human,human")
    keys = Steering(player)
    start(player, player, keys)
    player.drag(where(player, 0, f"tile:{tray(player, 0)[0]}"), where(player, 0, "cell:0,0"))
    keys.click(f"tile:{tray(player, 1)[0]}", "cell:0,0")
    assert len(comb(player, 0)) == len(comb(player, 1)) == 1
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (len(comb(player, 0)), len(comb(player, 1))) == (1, 0)


def test_a_race_that_was_left_as_the_last_person_gave_up_resumes_to_its_results(gather):
    player = gather("human,human")
    keys = Steering(player)
    start(player, player, keys)
    give_up(player, 0, player)
    give_up(player, 1, keys)
    player.click("menu", "leave")
    player.wait(500)
    player.click("resume")
    player.await_results()
    assert "Nobody finished" in player.words
