"""One seat's secrets change no pixel of the computer, and nothing that another phone is sent."""

import random

import pytest

from build_scripts.phones import TABLET, UPRIGHT
from hivegames import catalogue
from hivegames.scenes.launch import go_to_table
from hivegames.session.secrets import Secrets
from hivegames.storage.packs.pack import load_pack
from tests.conformance.cases import secrets_of
from tests.phones.playing import next_move, seat_phones
from tests.quick import amount

TABLES = [("honeycombs", "race"), ("honeycombs", "shared"), ("beez", None), ("apiary", None)]


def rest(player, handsets):
    player.move((3, 716))
    player.app.motion.skip()
    for handset in handsets:
        handset.phone.screen.motion.skip()
        handset.phone.screen.stale = True
    for _ in range(3):
        player.app.redraw()
        player.app.motion.now += 6000  # Glows come to rest, and the game's own time stands.
        for handset in handsets:
            handset.settle()


def pictures(player, handsets):
    """The computer's, the owner's phone's, and those of the rest. Each table is laid afresh."""
    player.table_scene.lay_table()
    for handset in handsets:
        handset.phone.screen.page.lay()
        handset.phone.screen.resize(handset.phone.screen.reported)  # All of it is sent again.
    rest(player, handsets)
    shown = "document.getElementById('screen').toDataURL()"
    return player.pixels(), *(handset.page.evaluate(shown) for handset in handsets)


def differences(browser, launch, game, variant, sizes, looks):
    """For the computer and each phone, how often a change of the first seat's secrets showed."""
    player, rng = launch(), random.Random(3)
    player.app.settings.reduced_motion = True
    player.app.apply_settings()
    pack, seats = load_pack(catalogue.spec(game)), ["human"] * len(sizes)
    variant = variant or pack.spec.variants[0].name
    go_to_table(player.app, pack, variant, (seats + ["easy"])[: max(2, len(seats))], 1, True)
    player.wait(500)
    handsets, session = seat_phones(browser, player, sizes), player.session
    for handset in (handset for handset in handsets if handset.has("ready")):
        handset.click("ready")
    found = [0] * (1 + len(handsets))
    while looks and not session.to_score:
        player.wait_for(lambda: any(h.phone.screen.page.to_move for h in handsets))
        match, real = session.shown, session.shown.state
        if (other := secrets_of(game).change_one(match.game, real, 0, rng)) is not None:
            ours = pictures(player, handsets)
            match.state = other
            theirs = pictures(player, handsets)
            match.state, looks = real, looks - 1
            found = [n + (a != b) for n, a, b in zip(found, ours, theirs, strict=True)]
        seat = rng.choice([h.phone.seat for h in handsets if h.phone.screen.page.to_move])
        session.private_port(seat).play(next_move(player, seat, rng))
        player.wait(1000)
    return found


@pytest.mark.parametrize(("game", "variant"), TABLES)
@pytest.mark.parametrize("sizes", [[UPRIGHT], [UPRIGHT, UPRIGHT, TABLET]], ids=["alone", "three"])
def test_a_secret_shows_on_its_own_phone_alone(browser, launch, game, variant, sizes):
    looks = 3 if variant == "race" else amount(3, 20)
    computer, own, *others = differences(browser, launch, game, variant, sizes, looks)
    assert own and not computer and not any(others)


def test_it_would_catch_a_lone_persons_cards_lying_open(browser, launch, monkeypatch):
    monkeypatch.setattr(Secrets, "are_shown", lambda self, seat: seat in self.people_seats)
    assert differences(browser, launch, "beez", None, [UPRIGHT], 1)[0]


@pytest.mark.parametrize("seats", ["human,easy", "human,human"])
def test_no_peek_hint_or_replay_at_the_computer_shows_a_phones_cards(browser, launch, seats):
    player = launch("beez", seats=seats)
    (ann,) = seat_phones(browser, player)
    while player.view.board.phase != "fly" or player.port.seat or player.port.why_not_now():
        if (seat := player.session.match.to_move[0]) in player.session.people:
            player.session.play(seat, next_move(player, seat))
        player.wait(1100)
    names = [player.port.components.cards[card].name for card in player.view.hand]
    ann.settle()
    assert all(name in ann.words for name in names)
    for presses, said in ((["secret:0"], "on Ann’s phone"), (["hint"], "Ask on the phone")):
        player.click(*presses)
        assert said in player.refusal.message and not any(n in player.words for n in names)
        player.click("callout")
    before = player.pixels()
    ann.click("hint")
    player.wait_for(lambda: ann.has("hint-picture"), step=0)
    assert player.session.hints_taken[0] == 1 and player.pixels() == before
    player.click("menu", "replay")
    player.click(*player.spots("secret:0"))
    assert not any(name in player.words for name in names)
