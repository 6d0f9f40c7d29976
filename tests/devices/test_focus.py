"""Where the focus goes by itself at the table, and what going on does there."""

import pygame
import pytest

from build_scripts.hands import Steering
from hivegames.scenes.play.table_scene import TableScene
from hivegames.ui.input.devices.stops import DOWN, LEFT
from tests.games.apiary import making as apiary
from tests.games.beez import making as beez
from tests.games.honeycombs.hands import guide_fully
from tests.games.nectar import making as nectar

BUILT_IN_SEATS = {"mat": "comet", "faction": "velari", "rival": {"mat": "kite", "faction": "oromi"}}


def standing_on(keys):
    return keys.cursor.here.spot.id


def test_a_bee_in_hand_starts_on_nectar_and_the_second_token_follows_the_first(seated):
    nectar_at = {(2, 1): "O", (3, 1): "p", (1, 2): "p"}
    player = seated("beez", beez.position(((2, -1), beez.WEST), nectar=nectar_at))
    keys = Steering(player)
    keys.click("bee:0")
    assert standing_on(keys) == "cell:2,1"
    player = seated("beez", beez.position(((2, 0), beez.EAST), nectar=nectar_at))
    keys = Steering(player)
    keys.click("bee:0", "cell:2,1")
    player.wait(1000)
    keys.click("nectar:2,1")
    assert "comb" not in [stop.spot.id for stop in keys.cursor.stops()]
    keys.press("choose")
    assert len(player.history) == 2 and standing_on(keys) in ("nectar:3,1", "nectar:1,2")


def test_after_a_step_it_goes_to_a_bee_that_still_has_one(seated):
    player = seated("nectar", nectar.position([(0, 0), (2, -1), (-2, 1)]))
    keys = Steering(player)
    keys.click("bee:0:0")
    keys.press("choose")
    assert len(player.history) == 1 and standing_on(keys) in ("bee:0:1", "bee:0:2")


def test_going_on_ends_no_turn_with_a_piece_in_hand_and_the_wait_is_not_on_undo(seated):
    player = seated("nectar", nectar.position([(0, 0), (2, -1), (-2, 1)]))
    keys = Steering(player)
    keys.click("bee:0:0")
    keys.press("choose")
    player.key(pygame.K_h)
    player.wait_for(lambda: player.table_scene.hints.advice)
    keys.click("bee:0:1")
    keys.press("go on")
    assert player.holding and "first put down" in player.words and len(player.history) == 1
    keys.press("back", "go on")
    player.wait(100)
    assert player.history[1] == "end" and standing_on(keys) != "undo"


@pytest.mark.parametrize("pollen", [0, 1])
def test_a_card_in_hand_starts_on_play_unless_that_would_waste_it(seated, pollen):
    held = (0, pollen, 0, 0, 0)
    position = apiary.position(apiary.BUILT_IN, hand=["mallow"], stock=held, **BUILT_IN_SEATS)
    player = seated("apiary", position)
    keys = Steering(player)
    keys.click("card:mallow")
    assert (standing_on(keys) == "play") == bool(pollen)
    assert ("nothing now" in player.words) == (not pollen)
    assert not [stop for stop in keys.cursor.stops() if stop.spot.id.startswith("hex:")]


def test_a_worker_in_hand_stops_only_on_spaces(seated):
    player = seated("apiary", apiary.position(apiary.BUILT_IN, **BUILT_IN_SEATS))
    keys = Steering(player)
    keys.click("worker:1:0")
    assert {stop.spot.id.split(":")[0] for stop in keys.cursor.stops()} == {"space", "worker"}


@pytest.mark.parametrize("pool", [(), (1,)])
def test_going_on_retrieves_only_when_the_pool_is_empty(seated, pool):
    position = apiary.position(apiary.BUILT_IN, pool=pool, on={"grow": [(0, 2)]}, **BUILT_IN_SEATS)
    player = seated("apiary", position)
    Steering(player).press("go on")
    assert player.history == ["retrieve"] * (not pool)


@pytest.mark.parametrize("key", [pygame.K_e, pygame.K_RETURN])
def test_going_on_leads_to_a_lit_button_that_it_will_not_press_from_afar(seated, key):
    position = apiary.position(apiary.BUILT_IN, on={"grow": [(0, 2)]}, **BUILT_IN_SEATS)
    player = seated("apiary", position)
    player.key(key)
    assert player.history == [] and standing_on(Steering(player)) == "retrieve"
    player.wait(1000)
    player.key(key)
    assert player.history == ["retrieve"]


def test_going_on_works_in_a_lesson(launch):
    player = launch()
    player.click("learn:nectar", "lesson:2")
    keys, scene = Steering(player), player.table_scene
    while not (
        player.has("roll") and scene.run.next_move() and str(scene.run.next_move()) == "roll"
    ):
        player.wait(1200)
        if player.has("speech:next"):
            keys.press("go on")
        elif scene.run.may_move and str(move := scene.run.next_move()) != "roll":
            player.make(move)
    player.wait_for(lambda: scene.run.may_move)
    player.wait(1000)
    keys.press("go on")
    assert player.history[-1] == "roll"


def test_a_tip_that_is_closed_from_any_of_its_buttons_sends_it_back_to_the_tray(launch):
    player = launch("honeycombs", tips=True)
    player.table_scene.urgent = TableScene.urgent  # As in a coached race, where a tip takes it.
    guide_fully(player)
    keys = Steering(player)
    player.await_turn()
    keys.press(DOWN, "choose")
    keys.click(player.spots("tile:")[0])
    keys.press("choose")
    player.wait(1000)
    keys.press("choose", "choose")
    player.wait(1000)
    assert player.has("speech:next")
    while player.has("speech:next"):
        keys.press(LEFT, "back")
    assert keys.cursor.here.spot.piece.from_tray


def test_on_the_title_it_starts_on_the_game_that_is_waiting(launch):
    player = launch("nectar", seats="human,human")
    player.wait(500)  # A click that comes with the window's focus makes no move.
    player.click("cell:4,-1", "menu", "leave")
    player.wait(500)
    keys = Steering(player)
    keys.press("next")
    assert standing_on(keys) == "resume"


def test_an_empty_bee_in_hand_starts_on_nectar_and_not_on_home(seated):
    player = seated("nectar", nectar.position([(3, 0), (0, 0), (-2, 1)], nectar={(2, 0): 1}))
    keys = Steering(player)
    keys.click("bee:0:0")
    assert standing_on(keys) == "cell:2,0"


def test_with_a_bee_in_hand_tab_keeps_to_the_meadow(launch):
    player = launch("beez", "standard", "human,human")
    while not any(str(move).startswith("fly") for move in player.seat_view.legal_moves):
        player.make(player.seat_view.legal_moves[0])
    keys, seen = Steering(player), set()
    keys.click(f"bee:{player.seat_view.seat}")
    for _ in range(2 * len(player.seat_view.legal_moves)):
        keys.press("next")
        player.wait(100)
        seen |= {stop.spot.id.split(":")[0] for stop in keys.cursor.stops()}
    assert player.holding and "cell" in seen and "slot" not in seen
