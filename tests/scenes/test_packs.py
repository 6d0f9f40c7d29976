"""Packs in the window."""

import errno
import os
import random
import shutil

import pygame
import pytest

from hivegames import FileProblem, catalogue
from hivegames.bots.pack_trial import setups
from hivegames.cli import main
from hivegames.scenes.offscreen_table import OffscreenTable
from hivegames.session.base import Session
from hivegames.session.seats import against_bots
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.tips import load_tips
from tests.quick import some
from tests.storage import edges
from tests.storage.packing import BUILT_IN, SQUARE, built_in, edited, pack_of

# Whole rulebooks are slow to draw, so only those whose figures lack the most are leafed through.
_ODD_RULEBOOKS = (edges.honeycombs_least, edges.beez_most, edges.nectar_least, edges.apiary_least)


def drop(player, path):
    player.send(pygame.DROPFILE, file=str(path))
    player.wait(400)


def change(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_a_new_pack_is_read_afresh_at_start_and_remembered(launch, home):
    player = launch()
    player.click("play:nectar", "more", "packs", "copy", "back", "play")
    file = home / "packs" / "my-nectar" / "components.yaml"
    player.check_text()
    change(file, "target: 10", "target: ten")
    player.click("start")
    assert "target 'ten' is not a number" in player.words
    change(file, "target: ten", "target: 17")
    player.click("again", "yes", "start")
    assert "of 17 0 You" in player.words

    player = launch()
    player.click("play:nectar")
    assert "my-nectar" in player.words
    player.click("more", "packs", "new", "pick:nectar")
    assert "my-nectar-2" in player.words
    assert "target: 17" in file.read_text("utf-8")


def test_a_faulty_pack_shows_every_fault_and_the_built_in_game_can_be_chosen(launch, tmp_path):
    pack_of(tmp_path, BUILT_IN.replace("  - [", "  - [[], "))
    with pytest.raises(FileProblem) as raised:
        load_pack(catalogue.spec("honeycombs"), tmp_path)
    player, read = launch(), ""
    drop(player, tmp_path)
    for _ in range(9):
        player.check_text()
        read += player.words
        player.click("next")
    for fault in raised.value.faults:
        assert f"Line {fault.line}: {fault.field} {fault.told}" in read
    player.click("close")
    player.click("more")
    player.choose("pack", "")
    player.click("start")
    assert player.session.pack is load_pack(catalogue.spec("honeycombs"))


@pytest.mark.parametrize("fault", ["target: ten", "target: [10"], ids=["value", "layout"])
def test_start_uses_the_chosen_pack_or_says_why_it_cannot(launch, tmp_path, fault):
    file = pack_of(tmp_path, built_in("nectar").replace("target: 10", fault)) / "components.yaml"
    player = launch()
    player.click("play:nectar")
    drop(player, tmp_path)
    player.click("close", "start")
    assert "This pack cannot be used yet" in player.words
    player.click("close")
    change(file, fault, "target: 17")
    player.click("start")
    assert "of 17 0 You" in player.words
    assert player.session.choices.pack == str(tmp_path.resolve())


def play_with_own_tiles(player, folder):
    folder.mkdir()
    (pack_of(folder, edited("honeycombs/tile.svg", "own.svg")) / "own.svg").write_text(SQUARE)
    drop(player, folder)
    player.click("variant:shared", "start")


def shows_own_tiles(player):
    player.await_turn()
    return player.pixels().count(bytes((255, 0, 255))) > 500


def test_a_pack_that_has_gone_is_told_of_once_and_not_over_a_saved_game(launch, tmp_path):
    player = launch()
    play_with_own_tiles(player, tmp_path / "pack")
    player.await_turn()
    player.make(player.seat_view.legal_moves[0])
    player = launch()
    (tmp_path / "pack").rename(tmp_path / "renamed")
    player.click("resume")
    assert [type(scene).__name__ for scene in player.app.scenes[1:]] == ["SetupScene", "GameScene"]
    assert shows_own_tiles(player)
    player = launch()
    player.click("play:honeycombs")
    assert "That pack has gone" in player.words
    player.check_text()
    player = launch()
    player.click("play:honeycombs", "more")
    assert player.scene == "Setup" and "Built-in" in player.words


def test_a_game_and_its_rematch_outlive_the_packs_folder(launch, tmp_path):
    player = launch()
    play_with_own_tiles(player, tmp_path / "pack")
    shutil.rmtree(tmp_path / "pack")
    player.resize((1400, 800))  # Every picture is read again.
    assert shows_own_tiles(player)
    player.make(player.seat_view.legal_moves[0])
    player.await_turn()
    player.click("menu", "end")
    player.click(*player.spots("yes"))
    player.await_results()
    player.click("rematch")
    assert player.scene == "Game" and shows_own_tiles(player)
    assert list(player.session.pack.pictures) == ["own.svg"]


def test_a_new_pack_on_a_full_disk_leaves_nothing(launch, home, tmp_path, monkeypatch, capsys):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    player = launch()
    monkeypatch.setattr(os, "fsync", full)
    player.click("play:nectar", "more", "packs", "copy")
    assert "No space left" in player.words and not (home / "packs").exists()
    for folder in (tmp_path / "new" / "pack", tmp_path):
        assert main(["new-pack", "beez", str(folder)]) == 1
        assert "Make room" in capsys.readouterr().err and list(tmp_path.iterdir()) == []


def test_a_dropped_pack_is_offered_again_for_its_own_game(launch, tmp_path):
    player = launch()
    drop(player, pack_of(tmp_path, built_in("beez")) / "components.yaml")
    assert player.scene == "Setup" and "Beez" in player.words
    player = launch()
    player.click("play:nectar", "more", "pack")
    assert player.spots("pick:") == ["pick:"]
    player.click("pick:", "back", "play:beez", "more")
    player.choose("pack", tmp_path.resolve())
    player.click("start")
    assert player.session.pack.folder == tmp_path.resolve()


def test_every_one_of_many_packs_can_be_reached(launch, home):
    for number in range(14):
        (folder := home / "packs" / f"pack {number}").mkdir(parents=True)
        pack_of(folder, built_in("nectar"))
    player = launch()
    player.click("play:nectar", "more", "pack")
    first = player.spots("pick:")
    player.check_text()
    player.click("pick:*more")
    assert len({*first, *player.spots("pick:")} - {"pick:", "pick:*more"}) == 14


def test_a_redrawn_picture_shows_in_the_next_game(launch, tmp_path):
    pack_of(tmp_path, edited("honeycombs/tile.svg", "own.svg"))
    player = launch()
    for colour in ("#FF00FF", "#00FFFF"):
        (tmp_path / "own.svg").write_text(SQUARE.replace("#FF00FF", colour))
        drop(player, tmp_path)
        player.click("variant:shared", "start")
        player.await_turn()
        assert player.pixels().count(bytes(pygame.Color(colour)[:3])) > 500
        player.app.go_home()


@pytest.mark.parametrize("edge", some(edges.EDGES, 3), ids=lambda edge: edge.__name__)
def test_a_pack_at_the_limits_has_a_table_a_rulebook_tips_and_hints(launch, tmp_path, edge):
    game = edges.write_edge(edge, tmp_path)
    pack, teacher = load_pack(catalogue.spec(game), tmp_path), catalogue.teacher(game)
    player = launch(game, pack=pack)
    player.key(pygame.K_F1)
    assert player.scene == "Rulebook"
    book, pages = player.app.scenes[-1], []
    while book.page not in pages and edge in _ODD_RULEBOOKS:
        pages.append(book.page)
        player.send(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)

    setup = next(s for s in reversed(setups(pack)) if not pack.spec.variant(s.variant).racing)
    match, rng, tips = pack.deal(setup, 1), random.Random(1), load_tips(pack, teacher)
    while match.result is None and len(match.steps) < 40:
        seat_view = match.seat_view(match.to_move[0])
        assert set(teacher.notice(seat_view, match.steps[-1].events if match.steps else [])) <= set(
            tips
        )
        if len(match.steps) % 13 == 0:
            assert teacher.advise(seat_view, rng).move in seat_view.legal_moves
            session = Session(pack, against_bots(setup.variant, setup.players), match)
            session.secrets.open_hands = True
            assert OffscreenTable(session.port(seat_view.seat)).draw(player.app.canvas).texts
        match.play(seat_view.seat, rng.choice(seat_view.legal_moves))
