"""What Nectar's table shows without being asked, and that none of it hides the play."""

import itertools

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames.games.nectar.rules.events import Rolled
from hivegames.ui.widgets.info_panel import INFO_PANEL
from tests.games.nectar.making import BUILT_IN, ENTRANCES_OF_A, A, about_to_roll, position
from tests.quick import amount, pairings

HANDS = {"keyboard": Steering, "gamepad": lambda player: Steering(player, 1), "touch": Finger}
SIZES = [(1280, 720), (1366, 690), (1024, 768), (1920, 1080), (2560, 1080)]
TABLES = [("multiplayer", 6), ("resources", 3), ("standard", 2), ("multiplayer", 4), ("fast", 3)]
WHOLE_LOAD = [f"chain {value} from 0,0 to 2,0" for value in (2, 2, 1)]


def chain():
    return position({(0, 0): [1, 2, 2], (1, 0): [], (2, 0): [4]})


def loads(player):
    return [bee.load for bee in player.view.board.swarm(0)]


def test_a_bee_put_on_another_passes_its_whole_load_and_one_undo_takes_that_back(seated):
    player = seated("nectar", chain())
    player.pick_up("bee:0:0")
    player.move("bee:0:2")
    assert "Pass a 1, a 2 and a 2" in player.words
    player.check_text()
    player.release()
    player.wait(1200)
    assert player.history == WHOLE_LOAD and loads(player) == [(), (), (1, 2, 2, 4)]
    player.click("undo")
    assert player.history == [] and loads(player) == [(1, 2, 2), (), (4,)]
    player.wait(1200)
    player.drag("load:0,0:2:2", "bee:0:1")
    assert loads(player) == [(1, 2), (2,), (4,)]


@pytest.mark.parametrize("device", amount(["keyboard"], HANDS))
def test_a_selected_bee_passes_its_load_only_to_the_place_under_another(seated, device):
    player = seated("nectar", chain())
    player.click("bee:0:2", "bee:0:0")
    assert player.holding and player.history == []
    player.key(pygame.K_ESCAPE)
    taker = player.app.canvas.places["taker:2,0"]
    HANDS[device](player).carry("bee:0:0", lambda: pygame.Vector2(taker.center), 0)
    assert player.history == WHOLE_LOAD


@pytest.mark.parametrize(
    ("banks", "more", "passed", "ending"),
    [
        (((2, 2), ()), {}, 3, "ten"),
        (((4, 4), ()), {}, 1, "ten"),
        (((), (4,)), {"variant": "resources", "supply": ()}, 1, "exhausted"),
    ],
)
def test_a_whole_load_stops_at_the_token_that_ends_the_game(seated, banks, more, passed, ending):
    load = [2, 4] if more else [1, 1, 4]
    match = position({(3, 0): load, (4, 0): []}, banks=banks, **more)
    player = seated("nectar", match)
    player.drag("bee:0:0", "bee:0:1")
    assert len(player.history) == passed and match.result.ending == ending
    assert f"Banked {sum(sorted(load)[-passed:])}" in player.words


def test_the_lesson_on_chains_shows_the_whole_load_in_one_drag(launch):
    player = launch()
    player.click("learn:nectar", "lesson:4")
    scene = player.table_scene
    scene.run.go_to(len(scene.run.lesson.steps) - 1)
    scene.session.follow_the_run()
    player.wait(1200)
    player.perform(scene.guide.gesture)
    assert player.view.board.banks[0] == (2, 4)


def test_each_seats_last_roll_is_shown_after_undo_and_loading_and_in_a_replay(launch):
    def check():
        player.wait(1500)
        steps = player.session.shown.steps
        last = {e.seat: e.face for s in steps for e in s.events if isinstance(e, Rolled)}
        shown = {name for name in player.app.canvas.places if name.startswith("rolled:")}
        assert shown == {f"rolled:{seat}:{face}" for seat, face in last.items()}
        return shown

    player = launch("nectar", seats="human,human", seed=3)
    session = player.session
    while player.history.count("roll") < 3:
        session.port().play(session.port().seat_view.legal_moves[-1])
    latest = check()
    player.click("undo", "yes")
    earlier = check()
    assert len(latest) == len(earlier) == 2 and latest != earlier
    session.autosaver.ready(wait=True)
    player = launch()
    player.click("resume")
    assert check() == earlier
    player = launch()
    player.click("games", "replay:0")
    assert not check()
    player.key(pygame.K_END)
    assert check() == earlier


def test_the_winners_bees_fly_to_their_card_before_anything_is_asked(seated):
    match = position({(3, 0): [2], (0, 0): []}, [(-3, 3)], [(0, -3)], banks=((4, 4), (), ()))
    player = seated("nectar", match, "human,easy,easy")
    player.drag("bee:0:0", "cell:4,0")
    card, seen = player.app.canvas.places["seat:0"], []
    while player.scene == "Game" and len(seen) < 30:
        seen.append(player.app.canvas.locate("leaving:*"))
        player.wait(120)
    assert max(map(len, seen)) == 2 and len(player.history) == 1
    assert any(bee.colliderect(card.inflate(160, 160)) for bees in seen for bee in bees)
    assert "You win!" in player.words and "Play on" in player.words


def test_a_bee_of_any_colour_has_a_pale_disc_with_a_dark_edge_on_any_ground(seated):
    fields = [cell for field in BUILT_IN.fields.values() for cell in field.cells]
    swarms = [
        [cell, BUILT_IN.combs[comb].cells[0]] for cell, comb in zip(fields, "acebdf", strict=False)
    ]
    player = seated("nectar", position(*swarms, phase="roll"), "human" + ",easy" * 5)
    picture = player.picture()
    for bee in player.view.board.bees:
        centre = player.where(f"bee:{bee.seat}:{bee.number}")
        outward = (round(centre + pygame.Vector2(far, 0).rotate(-35)) for far in range(22, 38))
        greys = [picture.get_at(point).grayscale().r for point in outward]
        assert greys[0] > 220 and min(greys) < 90, bee


def test_tokens_are_large_and_keep_to_their_bees_cell(seated):
    player = seated("nectar", position({(0, 0): [1, 2, 4], (1, 0): [1, 2], (0, 1): [4]}))
    places = player.app.canvas.places
    tokens = {name: places[name] for name in player.spots("load:")}
    assert len(tokens) == 6 and min(rect.height for rect in tokens.values()) > 31
    for name, rect in tokens.items():
        assert places[f"cell:{name.split(':')[1]}"].contains(rect)


@pytest.mark.parametrize(
    ("table", "screen"),
    amount(
        [(TABLES[0], (SIZES[0], True)), (TABLES[1], (SIZES[3], False))],
        pairings(TABLES, itertools.product(SIZES, (False, True))),
    ),
    ids=str,
)
def test_the_words_of_a_stalled_game_have_places_of_their_own(seated, table, screen):
    (variant, seats), (size, larger) = table, screen
    rivals = [ENTRANCES_OF_A, [(-3, 3)], [(0, -3)], [(3, -3)], [(-3, 0)]][: seats - 1]
    banks = ((1, 2, 2, 4),) * seats
    mine = {A[0]: [], (0, 0): [1, 1, 2, 2, 4]}
    match = position(mine, *rivals, variant=variant, banks=banks, round=30, last_bank=3)
    player = seated("nectar", match, "human" + ",easy" * (seats - 1))
    player.app.settings.larger_text = larger
    player.resize(size)

    def check(*names):
        canvas = player.app.canvas
        player.check_text()
        always = ("board", "die", "legend", "caption", INFO_PANEL)
        assert all(canvas.locate(name) for name in (*always, *names))
        places = canvas.locate(*always, *names, "supply", "key", "seat:*")
        for one, other in itertools.combinations(places, 2):
            assert canvas.rect.contains(one) and not one.colliderect(other)

    player.pick_up("bee:0:1")
    player.move("cell:-2,0")
    assert "Spend a 1" in player.words and "The game ends in 14 rounds" in player.words
    check("stall-warning", "end-turn")
    assert player.app.canvas.places["stall-warning"].contains(player.app.canvas.places["end-stall"])
    player.move("cell:1,-3")
    player.release()
    player.wait(600)
    assert len(player.spots("pay:")) > 3
    check("popup")


def test_a_stray_drag_moves_the_board_only_once_it_is_zoomed(seated):
    player = seated("nectar", chain())
    before = player.where("cell:0,2")
    player.drag("cell:0,2", before + (60, 0))
    assert player.where("cell:0,2") == before
    player.click("felt:plus")
    player.wait(1000)
    zoomed = player.where("cell:0,2")
    player.drag("cell:0,2", zoomed + (60, 0))
    assert player.where("cell:0,2").x == pytest.approx(zoomed.x + 60, abs=1)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_key_says_that_the_warning_mark_means_danger(launch, size):
    assert "Danger" in launch("nectar", size=size).words


@pytest.mark.parametrize(("cell", "face", "told"), [((0, 0), 4, 1), ((1, 0), 4, 0), ((0, 0), 3, 0)])
def test_the_log_says_when_a_roll_found_no_free_field(seated, cell, face, told):
    player = seated("nectar", about_to_roll(position({cell: [], (2, 0): [], (3, 0): []}), face))
    player.make(player.seat_view.legal_moves[0])
    player.wait(2000)
    assert f"rolled a {face}" in player.words and player.words.count("no field was free") == told
