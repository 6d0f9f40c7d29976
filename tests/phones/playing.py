"""People with phones in Chromium, round a computer."""

import itertools
import random

from build_scripts.phones import UPRIGHT, Handset
from hivegames import catalogue
from hivegames.bots.bot import Bot

NAMES = ("Ann", "Bob", "Cy", "Di")


def seat_phones(browser, player, sizes=(UPRIGHT,), density=1):
    """From the first seat on, through the game's menu."""
    player.click("menu", "phones")
    handsets = [Handset(browser, player, size, density) for size in sizes]
    for seat, handset in enumerate(handsets):
        handset.sit(seat, NAMES[seat])
    player.click("done", "resume")
    for handset in handsets:
        handset.settle()
    return handsets


def next_move(player, seat, rng=None):
    return plan(player, seat, rng)[0]


def plan(player, seat, rng=None):
    """In a race, what a hint would say. Otherwise what a normal bot would do."""
    session, rng = player.session, rng or random.Random(0)
    seat_view, pack = session.seat_view(seat), session.pack
    if pack.spec.variant(session.choices.variant).racing:
        return [catalogue.teacher(pack.spec.name).advise(seat_view, rng).move]
    return Bot(pack.spec, pack.components, "normal").plan(seat_view, rng)


def make(handset, move):
    """With any gestures on the way, such as turning a page."""
    player, seat = handset.puppet, handset.phone.seat

    def made():
        return sum(step.seat == seat for step in player.session.shown.steps)

    before = made()
    for _ in range(12):
        handset.settle()
        handset.perform(handset.gesture_for(move))
        assert not handset.phone.screen.controls.callout, (move, handset.words)
        if made() > before or not player.session.under_way:
            return
    raise AssertionError(f"{move} is never made")


def check_fit(phone, size, cells=True):
    """No text is under 14 CSS pixels, cut or on other text, and no target is under 44."""
    canvas = phone.screen.canvas
    unit = size[0] / canvas.rect.width
    assert canvas.texts
    for text in canvas.texts:
        assert text.size * unit >= 13.99 and canvas.rect.contains(text.rect), text
        assert not text.words.endswith("…"), text
    for one, other in itertools.combinations(canvas.texts, 2):
        assert not one.rect.inflate(-1, -3).colliderect(other.rect), (one, other)
    for spot in canvas.hotspots.values():
        on_felt = spot.hexagonal and spot.takes_drops
        if (spot.click or spot.piece or spot.takes_drops) and (cells or not on_felt):
            assert min(spot.rect.size) * unit >= 44, spot.id
            assert on_felt or canvas.rect.inflate(1, 1).contains(spot.rect), spot.id
