"""The shared comb, played through input events."""

import json
import random
from dataclasses import replace

import pygame
import pytest
from msgspec.structs import replace as changed

from hivegames.games.honeycombs.rules.moves import Pass, Place, Swap
from hivegames.ui.board.camera import cell_id
from tests.games.honeycombs import secrets
from tests.games.honeycombs.hands import comb, place
from tests.games.honeycombs.making import BUILT_IN, PACK
from tests.quick import amount


def take_turn(player):
    if player.has("look"):
        player.click("look")
        player.wait(600)
    move = player.seat_view.legal_moves[0]
    if isinstance(move, Place):
        place(player, move)
    elif isinstance(move, Swap):
        player.drag(f"tile:{move.tile}", "stack")
    else:
        player.click("pass")
    assert str(move) in player.history[-3:]
    player.await_turn()
    return type(move)


def test_a_whole_game_against_a_bot(launch):
    tiles = amount(13, 51)
    pack = replace(PACK, components=changed(BUILT_IN, tiles=BUILT_IN.tiles[:tiles]))
    player = launch("honeycombs", "shared", "human,easy", pack=pack)
    player.await_turn()
    while player.scene == "Game":
        take_turn(player)
    player.await_results()
    assert len(comb(player)) == tiles
    assert all(f"Total {score}" in player.words for score in player.session.match.result.scores)
    player.check_text()


def test_a_hand_that_fits_nowhere_swaps_and_then_passes(launch):
    plain = ["crown", "flower", "drop", "hive", "leaf"]
    seen = set()
    for tiles in (5, 3):  # Two tiles in the stack, then none.
        components = changed(
            BUILT_IN,
            tiles=tuple((symbol,) * 6 for symbol in plain[:tiles]),
            shared=changed(BUILT_IN.shared, hand=1),
        )
        player = launch(
            "honeycombs", "shared", "human,human", pack=replace(PACK, components=components)
        )
        player.await_turn()
        while player.scene == "Game":
            seen.add(take_turn(player))
    assert seen == {Swap, Pass}


def test_hands_lie_face_down_until_their_owner_looks(launch):
    player = launch("honeycombs", "shared", "human,human")
    for _ in range(2):
        player.await_turn()
        hand = [f"tile:{tile}" for tile in player.view.hand]
        assert not any(map(player.has, hand)) and not player.spots("held:")
        player.check_text()
        player.click("pass")
        assert "Look at your hand first" in player.words and not any(map(player.has, hand))
        player.key(pygame.K_ESCAPE)
        player.click("look")
        player.wait(600)
        assert all(map(player.has, hand))
        take_turn(player)


def test_no_pixel_depends_on_another_persons_hand_or_the_stack(launch):
    def frames(scrambled):
        player = launch("honeycombs", "shared", "human,human")
        match = player.session.match
        if scrambled:
            dealt = match.state
            match.state = secrets.scramble(match.game, dealt, 0, random.Random(0))
            assert match.state.hands[1] != dealt.hands[1]
        player.await_turn()
        seen = [player.pixels()]
        player.click("look")
        player.wait(600)
        player.hover("seat:1")
        seen.append(player.pixels())
        player.click("log")
        return [*seen, player.pixels()]

    assert frames(False) == frames(True)


def test_open_hands_shows_everyones_tiles(launch):
    player = launch()
    player.click("play:honeycombs")
    player.choose("kind:1", "human")
    player.click("variant:shared", "open_hands", "start")
    player.await_turn()
    assert len(player.spots("held:")) == 6 and not player.has("look")


def test_undo_goes_back_across_the_bots_reply_and_marks_a_practice_game(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    take_turn(player)
    played = player.history
    assert len(played) == 2
    player.click("undo", "no")
    assert player.history == played
    player.click("undo", "yes")
    assert player.history == [] and "Shared comb, practice" in player.words
    player.key(pygame.K_y, pygame.KMOD_CTRL)
    assert player.history == played


def test_undo_discards_a_bots_move_under_way(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    place(player, player.seat_view.legal_moves[0])
    player.click("undo", "yes")
    for _ in range(50):
        player.wait(1000)
    assert player.history == []


def test_the_setup_draws_lots_to_start_and_offers_a_short_game(launch):
    player = launch()
    player.click("play:honeycombs", "variant:shared", "more")
    assert "Draw lots" in player.words and "Short: 12 turns" in player.words
    player.click("length:short", "start")
    options = player.session.opened.setup.options
    assert options == {"length": "short", "bonus": "early", "first": "random", "head_start": [0, 0]}
    assert player.view.in_stack == 18 and sorted(player.view.scores) == [0, 2]


def test_the_log_tells_of_the_bonus_once(launch, monkeypatch):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 5)
    player = launch()
    player.click("play:honeycombs", "variant:shared", "start")
    player.await_turn()
    for _ in range(2):
        take_turn(player)
    assert player.words.count("began with 2 points for the order of play") == 1


def test_the_turn_buttons_lie_beside_the_hand_and_cover_nothing(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    for tile in player.view.tray:
        player.click(f"tile:{tile}")
        spots = player.app.controls.hotspots
        (fit,) = (spot.rect for name, spot in spots.items() if name.endswith(":fit"))
        buttons = spots["turn:left"].rect.union(spots["turn:right"].rect)
        assert not buttons.collideobjects(
            [fit, *(spots[f"tile:{t}"].rect for t in player.view.tray)]
        )
        assert spots["tray"].rect.contains(buttons)
        player.key(pygame.K_ESCAPE)


def test_a_setup_remembered_from_before_the_short_game_keeps_who_starts(launch, home):
    seats = [{"kind": "human", "colour": "mint"}, {"kind": "easy", "colour": "coral"}]
    setup = {"variant": "shared", "seats": seats, "options": {"shared": {"first": 0}}}
    (home / "settings.json").write_text(json.dumps({"version": 1, "setups": {"honeycombs": setup}}))
    player = launch()
    player.click("play:honeycombs", "start")
    assert player.session.opened.setup.options == {
        "length": "full",
        "bonus": "early",
        "first": 0,
        "head_start": [0, 0],
    }


@pytest.mark.parametrize(("seats", "turns"), [(2, 6), (4, 3)])
def test_the_turns_are_counted_the_last_is_announced_and_no_cell_is_clipped(launch, seats, turns):
    pack = replace(PACK, components=changed(BUILT_IN, tiles=BUILT_IN.tiles[:13]))
    player = launch("honeycombs", "shared", "human" + ",easy" * (seats - 1), pack=pack)
    player.await_turn()
    for turn in range(1, turns + 1):
        last = turn == turns
        assert f"{'Last round:' if last else 'Round'} {turn} of {turns}" in player.words
        assert ("Your last turn." in player.words) == last
        player.check_text()
        player.wait(1000)
        spots = player.app.controls.hotspots
        assert all(spots["felt"].rect.contains(spots[cell].rect) for cell in player.spots("cell:"))
        assert take_turn(player) is Place
    player.await_results()


def test_a_swap_does_not_bring_the_last_turn_nearer(launch):
    tiles = tuple((symbol,) * 6 for symbol in ("crown", "flower", "drop", "hive", "leaf"))
    components = changed(BUILT_IN, tiles=tiles, shared=changed(BUILT_IN.shared, hand=1))
    player = launch(
        "honeycombs", "shared", "human,human", pack=replace(PACK, components=components)
    )
    player.await_turn()
    assert "Round 1 of 2" in player.words
    assert take_turn(player) is Swap
    assert "Round 1 of 2" in player.words and "ast turn" not in player.words


def test_a_tile_that_is_taken_back_in_the_frame_that_laid_it_is_never_told_of(launch):
    player = launch("honeycombs", "shared", "human,human")
    seat = player.port.seat
    player.port.play(player.seat_view.legal_moves[0])
    player.session.undo(seat)
    assert player.session.take_news() == []


def test_a_tile_that_turns_itself_lands_as_the_ghost_hand_showed(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    take_turn(player)
    legal = player.seat_view.legal_moves
    ways = [[m for m in legal if (m.tile, m.cell) == (one.tile, one.cell)] for one in legal]
    move = max(max(ways, key=len), key=lambda one: min(one.turn, 6 - one.turn))
    assert len(max(ways, key=len)) > 1 and player.gesture_for(move).turns_itself
    player.drag(f"tile:{move.tile}", cell_id(move.cell))
    assert str(move) in player.history


def test_a_refusal_leaves_the_stack_the_scores_and_the_buttons_in_view(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.await_turn()
    for _ in range(22):
        take_turn(player)
        player.wait(1000)
        tile = f"tile:{player.view.hand[-1]}"
        for laid in (min, max):
            taken = cell_id(laid(one.cell for one in comb(player)))
            player.drag(tile, player.app.canvas.places[taken].center)
            player.wait(600)
            places = player.app.canvas.places
            kept = [places[name] for name in ("stack", "turn-count", "pass")]
            kept += [places[f"seat:{seat}"].move_to(height=44) for seat in (0, 1)]
            assert places["callout"].collidelist(kept) < 0
            tiles = [places[cell_id(one.cell)].scale_by(0.5) for one in comb(player)]
            assert places["callout"].collidelist(tiles) < 0
            player.check_text()
            player.key(pygame.K_ESCAPE)


def test_a_notice_about_a_table_waits_while_the_rules_lie_over_it(launch):
    player = launch("honeycombs", "shared", "human,easy")
    player.app.notify("About this table.", player.table_scene)
    player.wait(400)
    assert "About this table." in player.words
    player.click("rules")
    player.wait(400)
    assert "About this table." not in player.words
    player.key(pygame.K_ESCAPE)
    player.wait(400)
    assert "About this table." in player.words
