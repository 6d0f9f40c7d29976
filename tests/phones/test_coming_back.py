"""A reload, a lost connection and a restart lose nothing."""

import io

import pygame
import pytest

from build_scripts.phones import UPRIGHT, Handset, start_race
from build_scripts.screen import roughly_alike
from hivegames import catalogue
from hivegames.scenes.launch import go_to_table
from hivegames.session.race import Phase
from hivegames.storage.packs.pack import load_pack
from tests.phones.playing import make, next_move, seat_phones


@pytest.fixture
def racing(browser, launch):
    player = launch()
    pack = load_pack(catalogue.spec("honeycombs"))
    go_to_table(player.app, pack, "race", ["human", "human"], 1, side_by_side=True)
    player.wait(500)
    handsets = seat_phones(browser, player, (UPRIGHT, UPRIGHT))
    start_race(handsets, player.session)
    for handset in handsets * 2:
        make(handset, next_move(player, handset.phone.seat))
    player.wait(3000)
    return player, *handsets


def shows_what_was_drawn(handset):
    """As nearly as JPEG allows."""
    handset.settle()
    shown, drawn = (
        pygame.image.load(io.BytesIO(handset.page.screenshot())),
        handset.phone.screen.surface,
    )
    parts = (pygame.Rect(x, y, 78, 84) for x in range(0, 390, 78) for y in range(0, 840, 84))
    return all(roughly_alike(shown, drawn, part) for part in parts)


def sleep(handset, asleep):
    handset.page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )
    handset.puppet.wait_for(lambda: handset.phone.away == asleep, step=0)
    handset.puppet.wait(10)


def test_a_race_waits_for_a_sleeping_phone_with_every_tile_face_down(racing):
    player, ann, bob = racing
    sleep(ann, True)
    clock, history = player.session.clock, player.history
    for _ in range(10):
        player.wait(1000)
    bob.settle()
    assert player.session.clock == clock and bob.phone.screen.page.port.covered
    assert all("Ann’s phone is asleep" in screen.words for screen in (player, bob))
    assert ann.page.evaluate("document.getElementById('screen').width") == 0
    sleep(ann, False)
    player.wait_for(lambda: player.session.under_way, step=100)
    assert player.history == history and player.session.clock < clock + 200
    make(ann, next_move(player, 0))


def test_a_page_that_hears_nothing_hides_its_picture(browser, launch):
    (ann,) = seat_phones(browser, launch("beez", seats="human,human"))
    ann.page.evaluate("socket.onmessage = null")  # As when the Wi-Fi goes, with no word of it.
    ann.page.wait_for_function("() => document.getElementById('screen').width === 0")
    assert ann.page.is_visible("text=Looking for the computer")


def test_a_seat_is_taken_from_a_phone_in_use_only_after_a_question_and_the_phone_is_told(
    browser, launch
):
    player = launch("beez", seats="human,human")
    (ann,) = seat_phones(browser, player)
    player.click("phone", "take-back:0", "no")
    assert ann.phone.seat == 0
    player.click("take-back:0", "yes")
    ann.settle()
    assert "has taken your seat back" in ann.words


def test_a_reload_comes_back_to_the_same_picture(browser, launch):
    player = launch("beez", seats="human,human")
    (ann,) = seat_phones(browser, player)
    assert shows_what_was_drawn(ann)
    before, connection = ann.words, ann.phone.connection
    ann.page.reload()
    player.wait_for(lambda: ann.phone.connection not in (None, connection), step=0)
    assert shows_what_was_drawn(ann) and ann.words == before
    assert len(player.app.phones.group.phones) == 1
    make(ann, next_move(player, 0))


def test_a_connection_lost_in_mid_drag_puts_the_tile_back(racing):
    player, ann, _ = racing
    move, history = next_move(player, 0), player.history
    gesture = ann.gesture_for(move)
    ann.pick_up(gesture.source)
    ann.move(gesture.target)
    assert ann.page.is_visible("#piece")
    ann.phone.connection.drop()
    player.wait_for(lambda: ann.phone.away, step=0)
    ann.touch("touchEnd")
    player.wait_for(lambda: player.session.under_way and not ann.phone.away, step=50)
    assert player.history == history and not ann.phone.screen.controls.hands.grips
    assert ann.page.is_hidden("#piece")
    make(ann, move)


def test_a_resize_to_the_same_size_leaves_the_tile_in_hand(racing):
    player, ann, _ = racing
    ann.pick_up(ann.gesture_for(next_move(player, 0)).source)
    ann.page.evaluate("send(size())")
    ann.move((100, 300))
    assert ann.phone.screen.controls.hands.grips


def test_the_piece_follows_the_finger_with_no_word_from_the_computer(racing):
    player, ann, _ = racing
    ann.pick_up(ann.gesture_for(next_move(player, 0)).source)
    ann.move((100, 300))
    before = ann.page.locator("#piece").bounding_box()
    ann.touch("touchMove", (0, ann.where((100, 300)) * ann.unit + (70, -40)))
    ann.page.wait_for_function(
        "(x) => document.getElementById('piece').getBoundingClientRect().x > x", arg=before["x"]
    )
    after = ann.page.locator("#piece").bounding_box()
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((70, -40), abs=1)


def test_after_a_restart_phones_scan_again_and_take_their_seats_back(racing, browser, launch):
    player, ann, _ = racing
    history, old_link = player.history, player.app.phones.group.link
    player = launch()
    ann.page.wait_for_selector("text=has stopped using phones")
    player.click("resume")
    player.wait(500)
    assert "Use phones" in player.words
    player.click("phone")
    assert player.app.phones.group.link.partition("#")[2] != old_link.partition("#")[2]
    handsets = [Handset(browser, player, density=1) for _ in range(2)]
    for seat, handset in enumerate(handsets):
        handset.sit(seat)
    player.click("done")
    start_race(handsets, player.session)
    assert sorted(player.history) == sorted(history)
    assert [seat.name for seat in player.session.seats] == ["Ann", "Bob"]
    make(handsets[0], next_move(player, 0))


def test_the_computer_takes_a_sleeping_phones_seat_back_and_races_on_with_the_mouse(racing):
    player, ann, _ = racing
    sleep(ann, True)
    player.click("phone", "take-back:0", "done")
    player.wait(10)
    assert player.session.phase is Phase.JOINING
    player.click("join:0", "start:0")
    player.wait_for(lambda: player.session.under_way)
    sleep(ann, False)
    ann.settle()
    assert ann.has("seat:0") and not ann.has("tray")


def test_a_typed_code_lets_a_phone_in_and_its_name_stays_text(browser, launch):
    player = launch("beez", seats="human,human")
    player.click("menu", "phones")
    group, tab = player.app.phones.group, Handset(browser, player, density=1)
    tab.page.goto(f"http://{group.address}/")
    tab.page.fill("#name", "<b>{x}</b>")
    for code in ("12", f"{group.invitation.code[:3]} {group.invitation.code[3:]}"):
        tab.page.fill("#code", code)
        tab.page.click("button")
        player.wait_for(lambda: group.phones or tab.page.is_visible("text=not the code"), step=0)
    player.wait_for(lambda: group.phones, step=0)
    group.phones[0].asks_for = 0
    player.wait(0)
    assert "<b>{x}</b> (phone 1) asks for Amber’s seat." in player.words
    assert not tab.page.query_selector("b") and not tab.errors


def test_a_lone_persons_cards_stay_face_down_after_a_restart(browser, launch):
    player = launch("beez", seats="human,easy")
    (ann,) = seat_phones(browser, player)
    player.await_turn()
    make(ann, next_move(player, 0))
    player = launch()
    player.click("resume")
    player.await_turn()
    assert player.port.covered and player.app.phones is None


def test_a_seat_that_goes_to_a_bot_and_back_returns_to_its_phone(browser, launch):
    player = launch("beez", seats="human,human")
    ann, _ = seat_phones(browser, player, [UPRIGHT] * 2)
    player.session.hand_over(0, "easy")
    ann.settle()
    assert "A bot has your seat" in ann.words and ann.phone.seat is None
    player.session.rename_seat(0, "Somebody")
    player.wait(0)
    player.session.hand_over(0, "human")
    ann.settle()
    assert ann.phone.seat == 0 and player.session.secrets.on_phones == {0, 1}


def test_phones_are_asked_about_in_the_order_of_their_asking(browser, launch):
    player = launch("beez", seats="human,human")
    player.click("menu", "phones")
    ann, ben = (Handset(browser, player, density=1) for _ in range(2))
    ann.join("Ann")
    ben.join("Ben")
    ben.click("seat:1")
    ann.click("seat:0")
    assert "Ben (phone 2) asks" in player.words and "1 more waiting" in player.words
    player.click("allow:2")  # It names that seat, which must not lose the other's request.
    assert player.session.seats[1].name == "Ben" and "Ann (phone 1) asks" in player.words


def test_leaving_in_mid_game_asks_before_it_lets_the_phones_go(browser, launch):
    player = launch("beez", seats="human,easy")
    seat_phones(browser, player)
    player.click("menu", "leave")
    assert "Let the phones go?" in player.words and player.app.phones
    player.click("yes")
    assert player.scene == "Title" and player.app.phones is None


def test_one_who_races_later_is_not_taken_for_a_bot(browser, launch):
    player = launch("honeycombs", "race", "human,human")
    _, ben = seat_phones(browser, player, [UPRIGHT] * 2)
    assert "you race in turn" in player.session.why_not_now(ben.phone.seat)
    assert "It is Ann’s go." in ben.words and "Your go is still to come" in ben.words
    assert "Get ready" not in ben.words


def test_the_computer_can_neither_start_nor_undo_the_go_of_a_racer_with_a_phone(browser, launch):
    player = launch("honeycombs", "race", "human,human")
    ann, _ = seat_phones(browser, player, [UPRIGHT] * 2)
    player.key(pygame.K_RETURN)
    player.wait(4000)
    assert not player.session.under_way and "Tap Ready on the phone" in player.words
    player.check_text()
    ann.click("ready")
    player.wait_for(lambda: player.session.under_way)
    for _ in range(2):
        make(ann, next_move(player, 0))
    ann.click("undo")
    player.click("undo")
    assert "Ann races on a phone" in player.words
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.click("redo")
    assert len(player.session.shown.steps) == 3


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_start_does_not_pass_over_a_phone_that_asks(browser, launch, answer):
    player = launch()
    player.click("play:honeycombs", "phones")
    ann = Handset(browser, player, density=1)
    ann.join("Ann")
    ann.click("seat:new")
    player.click("done", "start")
    assert "Ann (phone 1) asks for a seat" in player.words
    player.click(answer)
    if answer == "yes":
        player.click("allow:1", "done", "start")
    assert player.session.together == (answer == "yes")


def test_a_refusal_leaves_the_prompt_in_sight_and_undo_locks_on_giving_up(racing):
    player, ann, _ = racing
    controls, prompt = ann.phone.screen.controls, ann.phone.screen.canvas.texts[:]
    prompt = [text.words for text in prompt if 58 < text.rect.centery * ann.unit < 104]
    tile = player.session.seat_view(0).view.tray[0]
    ann.pick_up(f"tile:{tile}")
    ann.move((ann.size.x / ann.unit / 2, 250))
    ann.release()
    assert controls.callout and prompt and all(words in ann.words for words in prompt)
    assert not controls.hotspots["undo"].idle
    for _ in range(2):
        ann.click("give-up")
        player.wait(1000)
    ann.settle()
    assert player.session.still_racing == [1] and controls.hotspots["undo"].idle
