"""Hands fit their screens, and random touches on any screen move only that phone's own seat."""

import random

import pytest

from hivegames.phones.messages import Size, Touch, Turn
from tests.phones.playing import check_fit, next_move
from tests.quick import amount

TABLES = [
    ("honeycombs", "race"),
    ("honeycombs", "shared"),
    ("beez", "standard"),
    ("nectar", None),
    ("apiary", "standard"),
]
# With and without a browser's own bars.
PHONES = [(390, 844), (844, 390), (390, 664), (844, 340), (360, 640), (768, 1024)]
ODD = [(200, 200), (200, 4096), (4096, 200), (320, 480), (960, 540), (4096, 540), (1180, 820)]


@pytest.fixture
def seated_phone(launch, wire):
    def sit(game, variant):
        player = launch(game, variant, "human,normal")
        player.click("menu", "phones")
        client = wire(player).sit(0, "Ann")
        player.click("done", "resume")
        client.until(lambda: player.wait(1000) or client.phone.screen.page.to_move)
        return player, client.phone

    return sit


def play_on(player, rng, moves):
    for _ in range(moves):
        if not player.session.to_score and player.session.why_not_now(0) is None:
            player.session.play(0, next_move(player, 0, rng))
        player.wait(1100)


def look(player, phone, size=None):
    if size:
        phone.screen.resize(Size(*size, 1))
    player.app.phones.follow()
    phone.screen.draw()


@pytest.mark.parametrize(("game", "variant"), TABLES)
def test_no_text_is_under_14_pixels_and_no_button_under_44(seated_phone, game, variant):
    (player, phone), rng = seated_phone(game, variant), random.Random(0)
    for stage in range(amount(4, 12)):
        if player.scene != "Game":
            break
        for size in PHONES:
            look(player, phone, size)
            check_fit(phone, size, cells=False)
        if stage % 2 and phone.screen.page.to_move:
            phone.screen.page.hints.ask()
            player.wait(10)
            for size in PHONES[:2]:
                look(player, phone, size)
                check_fit(phone, size, cells=False)
        play_on(player, rng, 40 if game == "apiary" else 2)
    assert stage >= 2


@pytest.mark.parametrize(("game", "variant"), TABLES)
def test_random_touches_on_any_screen_reach_nothing_but_their_own_seat(seated_phone, game, variant):
    (player, phone), rng = seated_phone(game, variant), random.Random(1)
    screen, session, lifted = phone.screen, player.session, 0
    settings = repr(player.app.settings)
    for size in (PHONES[:2] + ODD) * amount(1, 8):
        look(player, phone, size)
        finger, phase = rng.choice([0, 0, -1]), "up"
        for _ in range(amount(30, 100)):
            spots, whole = [*screen.controls.hotspots.values()], screen.canvas.rect
            spots = [s for s in spots if s.piece and s.piece.ready and phase == "up"] or spots
            x, y = rng.choice(spots).rect.center if spots else whole.center
            phase = rng.choice(["down"] * (9 if phase == "up" else 1) + ["move", "move", "up"])
            other = rng.randrange(-1, 3) if rng.random() < 0.1 else finger
            touch = Touch(phase, other, x / whole.width, y / whole.height)
            made = len(session.shown.steps)
            screen.handle(touch if rng.random() < 0.95 else Turn(1))
            racing = variant == "race"  # There a hint lets the rivals' time go by.
            assert racing or all(step.seat == 0 for step in session.shown.steps[made:])
            lifted += bool(screen.controls.hands.grips)
            player.app.motion.now += 300
            look(player, phone)
        if session.to_score:
            break
        play_on(player, rng, 12 if game == "apiary" else 1)
        player.wait_for(lambda: session.to_score or session.why_not_now(0) is None)
    assert lifted and player.scene in ("Game", "Results")
    assert repr(player.app.settings) == settings and not session.practice
