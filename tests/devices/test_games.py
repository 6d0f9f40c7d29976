"""Every game, from the title, with one kind of device and no other."""

import itertools
import random

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from hivegames.core.text.words import number
from hivegames.storage.settings import Choices, SeatChoice
from tests.quick import amount, pairings, soak_only

SEATS = [SeatChoice("human", "amber"), SeatChoice("easy", "sky")]
# Each game's first variant, and any other that is not played on the same table.
TABLES = [(game, catalogue.spec(game).variants[0].name) for game in catalogue.GAMES]
TABLES.append(("honeycombs", "shared"))
HANDS = {
    "keyboard": (Steering, {pygame.KEYDOWN, pygame.KEYUP}),
    "gamepad": (lambda p: Steering(p, 1), {pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP}),
    "touch": (Finger, {pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP}),
}


@pytest.fixture
def title(launch):
    def at(game, variant):
        player = launch()
        short = {"race": {"tiles": 7, "rounds": 1}}
        player.app.settings.setups[game] = Choices(variant, SEATS, short, slow_bots=True)
        return player

    return at


def play(player, hand, game, until):
    hand.click(f"play:{game}", "start")
    rng = random.Random(0)
    player.await_turn()
    while player.scene == "Game" and not until():
        for move in catalogue.spec(game).plan(player.seat_view, "normal", rng):
            made = len(player.history)
            player.make(move, hand)
            assert player.refusal is None
            if str(move) == "call":  # It ends the round, so it is held back from the history.
                last = player.session.heats.ended_by
                assert last and (last.seat, last.text) == (0, "call")
            else:
                assert str(move) in player.history[made:]
        if player.port.why_not_now():
            player.await_turn()


@soak_only
@pytest.mark.parametrize(("game", "variant"), TABLES)
def test_a_whole_game_by_keyboard(title, game, variant):
    player = title(game, variant)
    keys = Steering(player)
    play(player, keys, game, lambda: False)
    player.await_results()
    result = player.session.match.result
    assert result.scores[0] > 0 and all(f"Total {number(n)}" in player.words for n in result.scores)
    keys.click("title")
    assert player.scene == "Title"
    assert player.sent == {pygame.KEYDOWN, pygame.KEYUP}


@pytest.mark.parametrize(("table", "device"), pairings(TABLES, HANDS), ids=str)
def test_turns_by_one_device(title, table, device):
    game, variant = table
    player, (hand, events) = title(game, variant), HANDS[device]

    def turns():
        seats = [step.seat for step in player.session.shown.steps]
        return sum(pair == (0, 1) for pair in itertools.pairwise(seats))

    play(player, hand(player), game, lambda: turns() >= amount(2, 5))
    assert turns() >= amount(2, 5) or player.session.match.result.winners == (0,)
    assert player.sent == events
