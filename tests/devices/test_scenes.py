"""The focus and the fingers, in the scenes round the table and in their details."""

import pygame
import pytest
from pygame import Vector2

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from hivegames.ui.board.camera import cell_id
from hivegames.ui.input.devices.stops import DOWN, LEFT, RIGHT, UP
from hivegames.ui.render import theme
from tests.quick import pairings, some

HANDS = {"keyboard": Steering, "gamepad": lambda player: Steering(player, 1), "touch": Finger}
# From the title, to each scene in turn.
TOUR = [
    ("settings", "Settings"),
    ("afresh", "Question"),
    ("no", "Settings"),
    ("done", "Title"),
    ("about", "About"),
    ("licences", "Licences"),
    ("next", "Licences"),
    ("close", "About"),
    ("done", "Title"),
    ("controls", "Controls"),
    ("done", "Title"),
    ("players", "Players"),
    ("new-player", "PersonDialog"),
    ("bee:wizard", "PersonDialog"),
    ("close", "Players"),
    ("back", "Title"),
    ("packs", "Shelf"),
    ("open", "BuiltIn"),
    ("back", "Shelf"),
    ("copy", "Pack"),
    ("change", "Bench"),
    ("done", "Pack"),
    ("back", "Shelf"),
    ("back", "Title"),
    ("learn:beez", "Learn"),
    ("lesson:1", "Lesson"),
    ("rules", "Rulebook"),
    ("page:3", "Rulebook"),
    ("close", "Lesson"),
    ("learn", "Learn"),
    ("back", "Title"),
    ("play:nectar", "Setup"),
    ("colour:0", "PickColour"),
    ("pick:mint", "Setup"),
    ("more", "Setup"),
    ("kind:1", "PickList"),
    ("pick:human", "Setup"),
    ("start", "Game"),
    ("cell:4,-1", "Game"),
    ("log", "Game"),
    ("log:close", "Game"),
    ("menu", "Menu"),
    ("save-as", "SaveDialog"),
    ("close", "Menu"),
    ("end", "Question"),
    ("yes", "Results"),
    ("replay", "Replay"),
    ("previous", "Replay"),
    ("cross", "Results"),
    ("title", "Title"),
    ("games", "Games"),
    ("open", "OpenDialog"),
    ("close", "Games"),
    ("back", "Title"),
]


def ring(player, device):
    """The focus is noted, and its colour is on the screen round that place."""
    (place,) = player.app.canvas.locate(f"focus:{device}*")
    part = player.picture().subsurface(place.inflate(24, 24).clip(player.app.canvas.rect))
    return pygame.mask.from_threshold(part, theme.FOCUS, (20, 20, 20)).count()


@pytest.mark.parametrize(("device", "larger_text"), pairings(HANDS, [False, True]))
def test_every_scene_is_reached_and_left_with_one_device(launch, device, larger_text):
    player = launch()
    player.app.settings.larger_text = larger_text
    hand = HANDS[device](player)
    for spot, scene in TOUR:
        hand.click(spot)
        for _ in range(12 if scene == "Results" else 1):
            player.wait(1200)
        assert player.scene == scene, spot
        player.check_text(shortened="Dialog" in scene)
        if device != "touch":
            assert ring(player, device) > 40, spot
            reached = {stop.spot.id for stop, _ in hand.ways()}
            assert reached == {stop.spot.id for stop in hand.cursor.stops()}, spot
    hand.click("quit")
    assert not player.app.running
    assert pygame.MOUSEMOTION not in player.sent


def test_the_first_press_only_shows_the_focus_and_a_click_hides_it(launch):
    player = launch()
    keys = Steering(player)
    keys.press("choose")
    assert (player.scene, keys.cursor.here.spot.id) == ("Title", "play:honeycombs")
    assert "Space: choose" in player.words
    player.key(pygame.K_RETURN)
    assert (player.scene, keys.cursor.here.spot.id) == ("Setup", "start")
    keys.press("back")
    assert keys.cursor.here.spot.id == "play:honeycombs"
    player.click((3, 3))
    assert not player.app.canvas.locate("focus:*")


def test_a_held_arrow_repeats_until_it_is_let_up_or_the_window_is_left(launch):
    player = launch()
    keys = Steering(player)
    keys.press("next")
    player.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    assert keys.cursor.here.spot.id == "learn:honeycombs"
    player.app.frame(400)
    assert keys.cursor.here.spot.id == "play:beez"
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(1000)
    assert keys.cursor.here.spot.id == "play:beez"


def test_a_stick_steps_once_for_each_push(launch):
    player = launch()
    pad = Steering(player, 1)
    pad.press("next")
    seen = []
    for value in (3000, 25000, 18000, 26000, 0, 32767, -32768):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        player.send(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=axis, value=value)
        seen.append(pad.cursor.here.spot.id)
    start, one, two = "play:honeycombs", "learn:honeycombs", "play:beez"
    assert seen == [start, one, one, one, one, two, one]


def test_arrows_keep_straight_across_hexes(launch):
    player = launch("nectar", "standard")
    player.await_turn()
    keys = Steering(player)
    keys.go_to("cell:0,0")
    visited = []
    for way in (UP, UP, RIGHT, DOWN, DOWN, LEFT):
        keys.press(way)
        visited.append(keys.cursor.here.spot.id)
    assert visited[1:3] + visited[4:] == ["cell:1,-2", "cell:2,-2", "cell:1,0", "cell:0,0"]


def test_arrows_work_a_slider(launch):
    player = launch()
    keys = Steering(player)
    keys.click("settings", "volume")
    keys.press(LEFT, LEFT, LEFT, RIGHT)
    assert player.app.settings.volume == 50


@pytest.mark.parametrize("device", ["gamepad", "touch"])
def test_a_name_is_spelt_on_the_screen(launch, device):
    player = launch()
    hand = HANDS[device](player)
    hand.click("play:beez", "name:0", "letter:z", "letter:o", "letter:x", "rub-out", "page")
    player.check_text()
    hand.click("letter:ë", "done", "start")
    assert player.session.seats[0].name == "Zoë"


def test_tab_leaves_a_name_that_is_being_typed(launch):
    player = launch()
    keys = Steering(player)
    keys.click("play:beez", "name:0")
    player.type(" ")
    player.type("Mo")
    keys.press("next")
    assert keys.cursor.here.spot.id == "kind:0"
    keys.click("start")
    assert player.session.seats[0].name == "Mo"


@pytest.fixture
def shared(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    return player


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("keyboard", "Choose a glowing cell. R turns the tile."),
        ("gamepad", "Choose a glowing cell. X turns the tile."),
        ("touch", "Tap a glowing cell. A second finger turns the tile."),
    ],
)
def test_the_prompt_speaks_of_the_device_in_use(shared, device, words):
    HANDS[device](shared).click(f"tile:{shared.seat_view.legal_moves[0].tile}")
    assert words in shared.words


def test_a_lifted_piece_leads_tab_round_its_glowing_targets_alone(shared):
    keys, tile = Steering(shared), shared.seat_view.legal_moves[0].tile
    keys.click(f"tile:{tile}")
    legal = {"cell:{},{}".format(*m.cell) for m in shared.seat_view.legal_moves if m.tile == tile}
    visited = set()
    for _ in range(8):
        visited.add(keys.cursor.here.spot.id)
        keys.press("next")
    assert visited == legal
    keys.press("back")
    assert (shared.holding, shared.scene) == (False, "Game")
    assert keys.cursor.here.spot.id == f"tile:{tile}"


def test_a_long_press_explains_a_button_without_pressing_it(shared):
    finger = Finger(shared)
    finger.down(shared.where("rules"))
    shared.wait(800)
    assert "How to play, with pictures" in shared.words
    finger.up()
    shared.wait(800)
    assert shared.scene == "Game" and "How to play" not in shared.words


def test_a_pinch_zooms_and_moves_no_piece(shared):
    before, middle = shared.app.controls.hotspots["cell:1,0"].rect.width, shared.where("felt")
    one, other = Finger(shared, 1), Finger(shared, 2)
    one.down(middle + Vector2(-200, 0))
    other.down(middle + Vector2(200, 0))
    other.move(middle + Vector2(300, 0))
    one.up()
    other.up()
    shared.wait(600)
    assert shared.app.controls.hotspots["cell:1,0"].rect.width == pytest.approx(1.25 * before, 0.02)
    assert not shared.holding


def test_the_mouse_events_that_sdl_makes_of_a_touch_are_ignored(launch):
    player = launch()
    at = tuple(map(round, player.where("settings")))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=at, button=1, touch=True)
    assert player.scene == "Title"


@pytest.mark.parametrize("game", some(catalogue.GAMES, 4))
def test_larger_text_is_larger_and_has_room_on_every_page_of_the_rules(launch, game):
    player = launch()
    player.click("settings", "larger_text", "done", f"play:{game}", "rules", "page:0")
    sizes = []
    while not player.refusal:
        player.check_text()
        sizes.append(max(t.size for t in player.app.canvas.texts if len(t.words) > 40))
        player.click("next")
    assert sum(size > 17 for size in sizes) > 0.6 * len(sizes)


def test_a_lifted_tile_leads_to_a_cell_that_fits_but_not_always_the_best(launch):
    player = launch("honeycombs", "shared", "human,human")
    player.session.secrets.open_hands = True
    player.app.redraw()
    keys, told_apart = Steering(player), 0
    for _ in range(14):
        player.await_turn()
        tile = player.seat_view.legal_moves[0].tile
        own = [move for move in player.seat_view.legal_moves if move.tile == tile]
        joints = {cell_id(m.cell): min(3, len(player.seat_view.preview(m).joints)) for m in own}
        keys.click(f"tile:{tile}")
        told_apart += joints[keys.cursor.here.spot.id] < max(joints.values())
        keys.press("choose")
    assert told_apart > 3


@pytest.mark.parametrize("game", some(["beez", "nectar", "apiary"], 3))
def test_the_focus_goes_to_each_decision_and_follows_a_hint(launch, game):
    player = launch(game, "standard")
    keys = Steering(player)
    keys.wake()
    for _ in range(14):
        player.await_turn()
        here = keys.cursor.here.spot
        assert here.piece.ready if here.piece else here.click and not here.idle, here.id
        player.key(pygame.K_h)
        player.wait_for(lambda: player.table_scene.hints.advice, step=0)
        player.wait(0)
        move, made = player.table_scene.hints.advice.move, len(player.history)
        for _ in range(4):
            if len(player.history) == made:
                keys.press("choose")
                player.wait(0)
        assert player.history[made:][:1] == [str(move)]


@pytest.mark.parametrize("game", some(catalogue.GAMES, 2))
def test_space_alone_follows_the_hand_through_a_first_lesson(launch, game):
    player = launch()
    keys = Steering(player)
    keys.click(f"learn:{game}", "lesson:1")
    for _ in range(60):
        if player.table_scene.finished:
            break
        assert "Try again" not in player.words
        keys.press("choose")
        for _ in range(4):
            player.wait(900)
    assert player.table_scene.finished


@pytest.mark.parametrize("pad", [None, 1])
def test_going_on_closes_a_card_that_is_done_with_but_answers_no_question(launch, pad):
    player = launch()
    hand = Steering(player, pad)
    for door in ("controls", "about", "settings"):
        hand.click(door)
        hand.press("go on")
        assert player.scene == "Title"
    hand.click("settings", "afresh")
    hand.press("go on")
    assert player.scene == "Question"


@pytest.mark.parametrize("game", ["nectar", "beez"])
def test_the_log_makes_room_for_the_reminder_of_keys(launch, game):
    player = launch(game, seats="human,easy,easy")
    for _ in range(12):
        player.await_turn()
        player.port.play(player.seat_view.legal_moves[-1])
    player.await_turn()
    Steering(player).wake()
    player.wait(0)
    reminder = next(text.rect for text in player.app.canvas.texts if text.words == "Space: choose")
    entries = player.app.canvas.locate("log:turn:*")
    assert entries and max(entry.bottom for entry in entries) < reminder.top
    player.check_text()


def test_the_reminder_of_keys_covers_nothing_of_the_results(launch):
    player = launch("beez", seats="human,easy,easy,easy")
    player.session.stop()
    player.await_results()
    Steering(player).wake()
    reminder = next(text.rect for text in player.app.canvas.texts if "Space: choose" in text.words)
    assert reminder.top > player.app.controls.hotspots["rematch"].rect.bottom
