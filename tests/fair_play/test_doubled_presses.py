"""A press that is doubled by accident makes no second move."""

import random

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from hivegames.games.apiary.rules import tasks
from hivegames.scenes.dialogs.base import Question
from tests.games.apiary.making import position, stock
from tests.games.apiary.test_table import at  # noqa: F401 (a fixture)
from tests.quick import amount, pairings

TABLES = [
    (game, variant.name)
    for game in catalogue.GAMES
    for variant in [v for v in catalogue.spec(game).variants if not v.racing][:1]
]
HANDS = {
    "mouse": lambda player: player,
    "touch": Finger,
    "keyboard": Steering,
    "gamepad": lambda player: Steering(player, 1),
}
GAPS = (40, 200, 350, 650, 900)
PRESSED_BY = {
    pygame.MOUSEBUTTONUP: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERUP: pygame.FINGERDOWN,
    pygame.KEYUP: pygame.KEYDOWN,
    pygame.CONTROLLERBUTTONUP: pygame.CONTROLLERBUTTONDOWN,
}
KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_e)
BUTTONS = (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y)


def double_every_press(player, rng):
    """Returns a list that fills with what each echo did: its gap, whose it was, and its moves."""
    send, echoes, presser = player.send, [], []

    def doubling(kind, **details):
        if kind in PRESSED_BY.values():
            presser[:] = [player.session.viewer]
        send(kind, **details)
        steers = kind == pygame.CONTROLLERBUTTONUP and details["button"] not in BUTTONS
        if kind not in PRESSED_BY or steers or details.get("key", KEYS[0]) not in KEYS:
            return
        session, holding, gap = player.session, player.holding, rng.choice(GAPS)
        player.wait(gap / 2)
        player.wait(gap / 2)
        made, peeking = len(session.shown.steps), session.secrets.peeking
        send(PRESSED_BY[kind], **details)
        send(kind, **details)
        assert session.secrets.peeking in (peeking, presser[0], None)
        echoes.append((gap, holding, presser[0], session.shown.steps[made - 1 :], made))
        player.wait(1000)

    player.send = doubling
    return echoes


def play_doubled(player, hand, rng, moves):
    echoes = double_every_press(player, rng)
    for _ in range(moves * 3):
        player.await_turn()
        if player.scene != "Game" or len(player.history) >= moves:
            break
        gesture = player.gesture_for(rng.choice(player.seat_view.legal_moves))
        main = player.app.scenes[-1].main_button()
        if gesture and main and gesture.source == main.id and rng.random() < 0.5:
            hand.press("go on") if isinstance(hand, Steering) else player.key(pygame.K_RETURN)
        elif gesture:
            player.perform(gesture, hand)
        if player.holding or player.refusal:
            player.key(pygame.K_ESCAPE)
    return [
        (gap, holding, presser, steps[bool(made) :], steps[: bool(made)])
        for gap, holding, presser, steps, made in echoes
    ]


@pytest.mark.parametrize("seed", range(amount(1, 4)))
@pytest.mark.parametrize(("table", "device"), pairings(TABLES, HANDS), ids=str)
def test_a_random_game_with_every_press_doubled(launch, table, device, seed):
    player = launch(*table, "human,human", seed=seed, size=(800, 450))
    echoes = play_doubled(player, HANDS[device](player), random.Random(seed), amount(14, 120))
    assert {step.seat for step in player.session.shown.steps} == {0, 1}
    for gap, holding, presser, made, last in echoes:
        assert all(step.seat == presser for step in made)
        put_down = holding and gap >= 400  # The second half of lifting a piece.
        repeated = last and str(last[0].move).startswith(("convert", "swap"))
        assert not made or put_down or (repeated and made[0].move == last[0].move)


def test_without_the_guard_it_would_move_for_another_seat(launch, monkeypatch):
    monkeypatch.setattr("hivegames.ui.input.repeats.REPEAT_WITHIN", 0)
    player = launch("nectar", "standard", "human,human", size=(800, 450))
    echoes = play_doubled(player, player, random.Random(0), 30)
    assert any(step.seat != presser for _, _, presser, made, _ in echoes for step in made)


def click_at(player, point, times, gap):
    for _ in range(times):
        player.press(point)
        player.release()
        player.wait(gap)


def test_a_press_counts_again_after_a_second(launch):
    player = launch("nectar", "standard", "human,human")
    while not player.has("end-turn") or "end" not in map(str, player.seat_view.legal_moves):
        player.make(player.seat_view.legal_moves[0])
    made = len(player.history)
    click_at(player, player.where("end-turn"), 2, 650)
    assert player.history[made:] == ["end"]
    click_at(player, player.where("roll"), 1, 0)
    assert player.history[made:] == ["end", "roll"]


def test_a_doubled_key_that_puts_a_bee_down_lifts_no_other(launch):
    player = launch("nectar", "standard", "human,human")
    while player.view.board.phase != "act":
        player.make(player.seat_view.legal_moves[0])
    Steering(player).click(player.spots(f"bee:{player.seat_view.seat}:")[0])
    made = len(player.history)
    for pause in (1100, 150):
        player.wait(pause)
        player.key(pygame.K_SPACE)
    assert len(player.history) == made + 1 and not player.holding


def converting(at, **holding):  # noqa: F811
    agenda = (tasks.Convert(0, 4, may_teach=False), tasks.Turn(0, acted=True))
    return at(position(stock=stock(**holding), board={"agenda": agenda}), "human,human")


def test_a_double_click_on_a_swap_makes_no_different_swap(at):  # noqa: F811
    player = converting(at, fiber=1, water=1)
    first = player.spots("do:swap")[0]
    click_at(player, player.where(first), 2, 150)
    assert player.history == [first.removeprefix("do:")]


def test_repeating_one_conversion_stays_quick(at):  # noqa: F811
    player = converting(at, fiber=3, pollen=3)
    click_at(player, player.where("recipe:wax"), 3, 150)
    assert len(player.history) == 3 and len(set(player.history)) == 1


def test_the_first_enter_answers_a_harmless_question(launch):
    player, answers = launch(), []
    player.app.push(
        Question(player.app, "Open it?", "", "Yes", lambda: answers.append(1), "No", True)
    )
    player.wait(20)
    player.key(pygame.K_RETURN)
    assert player.scene == "Title" and answers == [1]


@pytest.mark.parametrize(("pool", "focus"), [((1,), "worker:1:0"), ((), "retrieve")])
def test_going_on_twice_does_not_retrieve_for_the_next_seat(at, pool, focus):  # noqa: F811
    board = {"agenda": (tasks.Turn(0, acted=True),)}
    player = at(position(on={"grow": [(1, 2)]}, rival={"pool": pool}, board=board), "human,human")
    keys = Steering(player)
    keys.go_to("end-turn")
    keys.press("go on")
    player.wait(450)
    player.wait(450)
    assert keys.cursor.here.spot.id == focus
    keys.press("go on")
    assert player.history == ["end"]


@pytest.mark.parametrize("seed", amount([1, 2], range(1, 11)))
def test_one_key_does_not_beat_the_easy_bot_on_the_shared_comb(launch, seed):
    player = launch("honeycombs", "shared", seed=seed)
    while player.session.match.result is None:
        player.await_turn()
        player.key(pygame.K_SPACE)
    assert player.session.match.result.winners == (1,)
