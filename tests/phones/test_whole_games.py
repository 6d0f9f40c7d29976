"""Whole games with phones, in Chromium, by touch."""

import random

import pytest

from build_scripts.phones import SIDEWAYS, TABLET, UPRIGHT, Handset, start_race
from hivegames import catalogue
from hivegames.core.setup import HEAD_START
from hivegames.scenes.play.scene import begin_game
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs.pack import load_pack
from tests.phones.playing import NAMES, check_fit, make, next_move, plan, seat_phones
from tests.quick import amount


def test_three_phones_and_a_bot_race_from_the_title_to_the_results(browser, launch):
    player, sizes = launch(), (UPRIGHT, SIDEWAYS, UPRIGHT)
    player.click("play:honeycombs", "phones")
    handsets = [Handset(browser, player, size, 1) for size in sizes]
    for handset, seat, name in zip(handsets, (0, "new", "new"), NAMES, strict=False):
        handset.sit(seat, name)
    player.click("done", "add-bot", "start")
    assert [seat.name for seat in player.session.seats] == ["Ann", "Bob", "Cy", "Marigold"]
    assert player.words.count("Not ready yet") == 3
    start_race(handsets, player.session)
    while player.session.under_way:
        for handset in handsets:
            if player.session.under_way:
                handset.settle()
                check_fit(handset.phone, handset.size, cells=handset.size.y > handset.size.x)
                make(handset, next_move(player, handset.phone.seat))
    handsets[1].settle()
    assert "Honeycombs! Ann" in handsets[1].words
    player.await_results()
    result, racers = player.session.match.result, player.view.racers
    assert result.ending != "stopped" and [len(racer.comb) for racer in racers[:3]] == [7] * 3
    for handset in handsets:
        handset.settle()
        assert f"Ann has {result.scores[0]}" in handset.words and not handset.errors
        assert (" wins." in handset.words) == (len(result.winners) == 1)
    player.click("rematch")
    start_race(handsets, player.session)
    assert [handset.phone.seat for handset in handsets] == [0, 1, 2]


def play_out(player, handsets):
    """Each move is made on its seat's phone if it can be. Returns the verbs of those."""
    rng, by_phone = random.Random(1), set()
    player.await_turn()
    while player.scene == "Game":
        seat = player.session.match.to_move[0]
        handset, move = handsets[seat], next_move(player, seat, rng)
        handset.settle()
        assert handset.page.title().startswith("Your turn")
        assert not any(word in player.words for word in ("Peek", "Pass to", "look away"))
        if not handset.phone.screen.shows_table:
            check_fit(handset.phone, handset.size, cells=False)
        if handset.gesture_for(move):
            make(handset, move)
            by_phone.add(str(move).split()[0])
        else:
            player.make(move)
            assert not player.refusal
        player.await_turn()
    assert player.session.match.result and not any(handset.errors for handset in handsets)
    return by_phone


@pytest.mark.parametrize(
    ("game", "variant", "verbs"),
    [
        ("beez", "standard", {"discard"}),
        ("apiary", "standard", {"keep", "play", "plant"}),
        ("honeycombs", "shared", {"place"}),
    ],
)
def test_two_phones_play_a_whole_game_with_the_computer(browser, launch, game, variant, verbs):
    player = launch(game, variant, "human,human")
    assert play_out(player, seat_phones(browser, player, (UPRIGHT, SIDEWAYS))) >= verbs


def test_a_tablet_plays_nectar_to_its_end(browser, launch):
    player = launch()
    form = Form.with_seats(load_pack(catalogue.spec("nectar")), "", ["human", "easy"])
    form.seats[0].options[f"{HEAD_START} {form.variant.name}"] = amount(99, 0)  # For a short game.
    begin_game(player.app, form.pack, form.snapshot(), form.setup(), 1)
    player.wait(500)
    player.app.settings.reduced_motion = True  # Or each flight would be waited for.
    tablet, rng = seat_phones(browser, player, [TABLET])[0], random.Random(1)
    player.await_turn()
    while player.scene == "Game":
        for move in plan(player, 0, rng):
            make(tablet, move)
        player.await_turn()
    if player.scene == "Question":  # Somebody has won.
        player.click("yes")
    player.await_results()
    assert player.session.match.result.winners and not tablet.errors


@pytest.mark.parametrize(
    ("game", "variant"),
    [("honeycombs", "race"), ("honeycombs", "shared"), ("beez", None), ("apiary", None)],
)
def test_a_tablet_shows_the_whole_table_and_plays_from_it(browser, launch, game, variant):
    player = launch(game, variant, "human,easy")
    tablet = seat_phones(browser, player, [TABLET])[0]
    for _ in range(3):
        player.wait_for(lambda: tablet.phone.screen.page.to_move)
        player.wait(2000)
        make(tablet, next_move(player, 0))
    assert not {"menu", "rules", "phone"} & tablet.phone.screen.canvas.hotspots.keys()
