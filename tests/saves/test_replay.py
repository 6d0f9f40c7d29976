"""The replay viewer, by input events."""

import random
import shutil

import pygame
import pytest

import hivegames
from hivegames import catalogue
from hivegames.storage.saves import library
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.writing import write_save
from tests.conformance.cases import secrets_of
from tests.quick import some
from tests.saves.listed import entries
from tests.saves.making import FINISHED, FIXTURES, UNDER_WAY, edit, play, saved
from tests.saves.test_at_the_table import make_moves

VARIANTS = [("honeycombs", "race"), ("honeycombs", "shared"), ("beez", None), ("apiary", None)]


def shelved():
    library.folder().mkdir(exist_ok=True)
    return library.folder() / "game.hivesave"


def watch(launch):
    player = launch()
    player.click("games", "replay:0")
    player.wait(1000)
    return player


@pytest.mark.parametrize("fixture", some(UNDER_WAY, 5), ids=lambda path: path.name)
def test_a_finished_game_is_stepped_scrubbed_played_and_played_on(launch, fixture):
    whole = play(hivegames.load_match(fixture))
    whole.save(path := shelved())
    texts, before = [move.text for move in whole.history], path.read_bytes()
    player = watch(launch)
    player.click("next", "next", "next", "previous")
    assert player.history == texts[:2] and f"Move 2 of {len(texts)}" in player.words
    player.click("play")
    player.wait_for(lambda: len(player.history) == 5)
    player.click("pause")
    player.wait(9000)
    assert player.history == texts[:5]
    track = player.app.controls.hotspots["track"].rect
    player.press((track.left + 1, track.centery))
    for share in (0.2, 0.4, 0.6, 0.8, 1):
        player.move((track.left + share * track.width, track.centery))
        player.wait(1500)
        player.check_text(shortened=True)
    player.release()
    assert player.history == texts
    player.click("eye", "track")
    middle, state = player.history, player.session.match.state
    assert 0.4 < len(middle) / len(texts) < 0.6
    player.click("flag", "yes")
    assert player.scene == "Game" and player.session.practice
    assert (player.history, player.session.shown.state) == (middle, state)
    player.click(*player.spots("ready"))
    player.await_turn()
    assert path.read_bytes() == before


@pytest.mark.parametrize("fixture", FINISHED, ids=lambda path: path.name)
def test_a_game_that_an_earlier_release_finished_replays_from_its_first_move(launch, fixture):
    shutil.copy(fixture, shelved())
    whole = hivegames.load_match(fixture)
    texts = [move.text for move in whole.history]
    player = watch(launch)
    player.click("next")
    assert player.history == texts[:1] and f"Move 1 of {len(texts)}" in player.words
    player.key(pygame.K_END)
    assert player.history == texts
    assert list(player.session.match.result.scores) == whole.result.scores


def test_nothing_can_be_moved_in_a_replay(launch):
    saved(shelved(), "nectar", 1)
    player = watch(launch)
    player.drag("swarm", "cell:4,0") if player.has("swarm") else player.click("roll")
    assert "This is a replay" in player.refusal.message and not player.history


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_an_unfinished_games_secrets_change_no_pixel_of_its_replay_or_its_picture(
    launch, game, variant
):
    match = hivegames.new_match(game, 2, variant, seed=3)
    while len(match.history) < 3 or (
        game == "apiary" and not any(match.view(s)["hand"] for s in (0, 1))
    ):
        play(match, 1, len(match.history))
    # In Apiary, a seat has nothing of its own to hide until it draws a card.
    with_secrets = [s for s in (0, 1) if game != "apiary" or match.view(s)["hand"]]
    match.save(path := shelved())
    record = read_save(path, catalogue.spec)
    true, sights = record.match.state, []
    for seed in (None, 1):
        if seed:
            rng, scramble = random.Random(seed), secrets_of(game).scramble
            for seat in (0, 1) * 4:
                record.match.state = scramble(record.match.game, record.match.state, seat, rng)
            changed = [
                s
                for s in (0, 1)
                if record.match.seat_view(s).view != record.match.game.view(true, s)
            ]
            assert changed == with_secrets
        record.match.sealed = len(record.match.steps)
        write_save(path, record)
        player = watch(launch)
        player.click("notice")
        sight = [library.thumbnail(path).read_bytes()]
        for _ in range(2):
            player.click("eye")
            assert "Peek" not in player.words and not player.has("look")
            player.click(*player.spots("secret:0"), *player.spots("hand"))
            player.key(pygame.K_ESCAPE) if player.refusal else None
            player.move((3, 716))
            player.wait(3000)
            player.wait(3000)
            sight.append(player.pixels())
        sights.append(sight)
    assert record.match.state != true and sights[0] == sights[1]


def test_playing_on_from_an_unfinished_game_does_not_foretell_its_rolls(launch):
    player = launch("nectar")
    make_moves(player, 1)
    real = player.session.match.state
    player.click("menu", "replay")
    player.key(pygame.K_END)
    player.click("flag", "yes")
    practice = player.session.match.state
    assert practice.board == real.board and practice.chance != real.chance
    make_moves(player, 1)
    assert len(list(entries())) == 2


def test_a_game_that_no_longer_replays_shows_its_position_and_says_why(launch):
    saved(path := shelved())
    edit(path, lambda plain: plain["moves"][0].update(text="stay"))
    player = watch(launch)
    assert "no longer replay" in player.words and "Move 12 of 12" in player.words


def test_a_paused_race_cannot_be_studied_in_its_replay(launch):
    shutil.copy(next(path for path in FIXTURES if "race" in path.name), shelved())
    player = watch(launch)
    player.key(pygame.K_END)
    assert player.history and player.port.covered
    player.click("flag")
    assert "still being raced" in player.refusal.message


def test_playing_on_from_an_unfinished_game_keeps_nobodys_hand(launch):
    real = saved(shelved(), "honeycombs", 2, variant="shared")
    player = watch(launch)
    player.key(pygame.K_END)
    player.click("flag", "yes")
    for seat in (0, 1):
        assert list(player.session.match.seat_view(seat).view.hand) != real.view(seat)["hand"]


@pytest.mark.parametrize("fixture", some(UNDER_WAY, 5), ids=lambda path: path.name)
def test_a_step_may_follow_a_change_of_seat_before_the_new_table_is_drawn(launch, fixture):
    shutil.copy(fixture, shelved())
    player = watch(launch)
    for moves in range(1, 13):
        player.press("eye")
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=player.where("eye"), button=1))
        player.key(pygame.K_RIGHT)
        assert player.scene == "Replay" and len(player.history) == min(moves, player.session.last)
