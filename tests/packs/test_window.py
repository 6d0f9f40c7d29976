"""The shelf, the gallery and its editors, worked by input events."""

import shutil
from pathlib import Path

import pygame
import pytest

from build_scripts.hands import Steering
from hivegames import catalogue
from hivegames.games.beez.table.cards import diagrams
from hivegames.scenes import desktop
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import load_pack
from tests.scenes.test_packs import change, drop
from tests.storage.packing import BUILT_IN, built_in, photo, with_only_tiles, zipped

FILES = Path(__file__).with_name("files")


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """What the desktop was asked to open. File dialogs start in the test's own folder."""
    asked = []
    monkeypatch.setattr(desktop, "launch", asked.append)
    monkeypatch.setattr("hivegames.scenes.dialogs.file_browser._places", lambda: {"Home": tmp_path})
    return asked


def new_pack(launch, game):
    player = launch()
    player.click("packs", "new", f"pick:{game}")
    return player, shelf.folder() / f"my-{game}" / "components.yaml"


def components(game, file):
    return load_pack(catalogue.spec(game), file).components


def name_it(player, name):
    player.type(name)
    player.key(pygame.K_RETURN)


def magenta(player):
    return pygame.mask.from_threshold(player.picture(), "#FF00FF", (24, 24, 24)).count()


def test_a_pack_is_made_changed_sent_and_played_by_a_friend(launch, tmp_path, monkeypatch):
    (tmp_path / "IMG_1.JPG").write_bytes(photo((4032, 3024), orientation=6))
    player, _ = new_pack(launch, "honeycombs")
    player.click("component:tiles:1", "change", "edge:0", "edge:0", "later")
    player.click(*(f"symbol:{name}" for name in ("bee", "bee", "leaf", "leaf", "hive", "drop")))
    player.check_text()
    player.click("done")
    drop(player, tmp_path / "IMG_1.JPG")
    assert "Clear the plain background" in player.words
    player.check_text()
    player.click("target", "pick:1")  # The bee, on every tile.
    player.click("use", "back", "export", "save", "yes")
    player.click(
        "new", "pick:beez", "component:cards:bend", "change", "slot:6", "slot:11", "slot:12"
    )
    player.click("points:plus", "points:plus", "name")
    name_it(player, "Long <line>")
    player.check_text()
    player.click("done", "back", "export", "save", "yes")

    monkeypatch.setenv("HIVEGAMES_HOME", str(tmp_path / "friend"))
    player = launch()
    player.click(
        "packs", "import", "file:my-honeycombs.hivepack", "import", "file:my-beez.hivepack"
    )
    for file in tmp_path.glob("*.hivepack"):
        file.unlink()
    player.click("open", "component:cards:bend", "try")
    player.await_turn()
    assert "Long <line>" in player.words and "bend" in player.view.board.public
    assert "6 for each separate straight line of four in one colour." in player.words
    player.click("menu", "leave")
    assert player.scene == "Pack"
    player.click("back", "pack:my-honeycombs", "play", "variant:shared", "start")
    player.await_turn()
    player.make(player.seat_view.legal_moves[0])
    pack = player.session.pack
    assert (
        player.history and magenta(player) > 100 and pack.folder.is_relative_to(tmp_path / "friend")
    )
    assert pack.components.tiles[1][0] == "flower"
    assert pack.components.tiles[2] == ("bee", "bee", "leaf", "leaf", "hive", "drop")
    picture = pygame.image.load(pack.sprite(pack.components.symbols["bee"].sprite))
    x, y = pygame.mask.from_threshold(picture, "#0000FF", (60, 60, 60)).centroid()
    assert x > picture.width / 2 and y < picture.height / 2  # Upright.
    assert (
        max(picture.size) < 1024
        and picture.get_at((picture.width // 7, picture.height // 7)).a == 0
    )


def test_the_gallery_follows_a_text_editor_and_puts_each_fault_by_its_component(launch):
    player, file = new_pack(launch, "beez")
    change(file, "name: Crossing", "name: Saltire")
    player.wait(500)
    assert player.app.scenes[-1].chosen.title == "Saltire" and "Saltire" in player.words
    change(file, "[9, 10, 6]", "[9 10 6]")
    change(file, "goal: 12", "goal: lots")
    player.wait(500)
    assert "'lots' is not a number" in player.words and "2 faults" in player.words
    player.click("component:cards:bend")
    assert "commas are missing" in player.words and "'lots'" not in player.words
    player.check_text()
    player.click("try")
    assert player.scene == "Pack" and "cannot be played" in player.refusal.message
    change(file, "[9 10 6]", "[9, 10, 6]")
    change(file, "goal: lots", "goal: 12")
    player.wait(500)
    assert "bent trio" in player.words and not player.has("faults")


def test_a_pack_that_opens_with_faulty_tiles_is_mended_with_no_text_editor(launch):
    player, file = new_pack(launch, "honeycombs")
    player.click("back")
    change(file, "[bee, drop, hive, drop, leaf, hive]", "[bee drop hive drop leaf]")
    player.click("open")
    assert "tile 2 has 5 symbols" in player.words
    player.click("change", "edge:5", "done")
    assert components("honeycombs", file).tiles[1] == (
        "bee",
        "drop",
        "hive",
        "drop",
        "leaf",
        "crown",
    )


def test_tiles_that_cannot_be_dealt_are_a_fault_once_the_trial_is_over(launch):
    player, file = new_pack(launch, "honeycombs")
    player.wait_for(lambda: "No faults" in player.words)
    file.write_text("".join(BUILT_IN.splitlines(keepends=True)[:-40]), "utf-8")
    player.wait_for(lambda: player.has("faults"))
    assert "Add tiles" in player.words


def test_changes_are_undone_and_done_again(launch):
    player, file = new_pack(launch, "honeycombs")
    before = file.read_bytes()
    player.click("change", "add")
    player.send(pygame.KEYDOWN, key=pygame.K_2, mod=0, unicode="2")
    assert components("honeycombs", file).tiles[52] == ("flower", *["crown"] * 5)
    player.key(pygame.K_z, pygame.KMOD_LCTRL)
    player.click("undo")
    assert file.read_bytes() == before and "Tile 52 of 52" in player.words
    player.click("redo", "remove", "done")
    assert components("honeycombs", file).tiles[51] == ("crown",) * 6


def test_one_undo_brings_back_a_removed_tile_with_its_picture(launch, tmp_path):
    (tmp_path / "a.jpg").write_bytes(photo((400, 300)))
    player, file = new_pack(launch, "honeycombs")
    player.click("component:tiles:0", "picture", "file:a.jpg", "use")
    before = file.read_bytes()
    player.click("change", "remove", "done")
    removed = file.read_bytes()
    assert not components("honeycombs", file).faces
    player.click("undo")
    assert file.read_bytes() == before
    player.click("redo")
    assert file.read_bytes() == removed


def test_no_built_in_tile_takes_the_place_of_one_removed_too_many(launch):
    player, file = new_pack(launch, "honeycombs")
    file.write_text(with_only_tiles(4), "utf-8")
    player.wait(500)
    player.click("component:tiles:0", "change", "remove")
    assert "Give at least 4" in player.words and not player.has("edge:0")
    player.click("undo")
    assert player.has("edge:0") and len(components("honeycombs", file).tiles) == 4


def test_every_kind_of_card_can_be_made(launch):
    player, file = new_pack(launch, "beez")
    player.click("change", "add")
    for clicks, said in (
        (["kind", "pick:single"], "3 for each token next to a large token."),
        (["which", "pick:large", "next-to", "pick:none"], "3 for each large token."),
        (["kind", "pick:set", "size:plus"], "3 for every 3 tokens in one colour"),
        (["kind", "pick:colour", "least:plus"], "3 for each colour of which you hold 2 or more."),
        (["kind", "pick:commonest"], "commonest colour."),
        (["kind", "pick:cluster"], "largest patch"),
        (["kind", "pick:place", "place", "pick:1", "slot:1", "slot:2"], "3 for each marked place."),
        (["better", "pick:same", "points:plus"], "4 for each marked place, or 5 in one colour."),
    ):
        player.click(*clicks)
        assert said in player.words
        player.check_text()
    assert components("beez", file).cards["card-1"].each.places == ((9, 10), (1, 2))


@pytest.mark.parametrize("pad", [None, 1], ids=["keyboard", "gamepad"])
def test_a_tile_a_card_and_a_picture_are_changed_with_no_mouse(launch, tmp_path, pad):
    shutil.copy(FILES / "use.svg", tmp_path)
    player = launch()
    hand = Steering(player, pad)
    for spots in (
        ("packs", "new", "pick:honeycombs", "component:tiles:6", "change", "edge:3", "symbol:bee"),
        ("done", "back", "new", "pick:beez", "component:cards:line", "change", "slot:12"),
        ("done", "picture", "file:use.svg", "use"),
    ):
        hand.click(*spots)
        player.wait(400)
        assert {stop.spot.id for stop, _ in hand.ways()} == {s.spot.id for s in hand.cursor.stops()}
    assert components("honeycombs", shelf.folder() / "my-honeycombs").tiles[6][3] == "bee"
    card = components("beez", shelf.folder() / "my-beez").cards["line"]
    assert (card.each.slots, card.sprite) == ((9, 10, 11, 12), "art/cards-line-1.svg")
    assert pygame.MOUSEMOTION not in player.sent


def test_a_picture_goes_to_the_component_that_it_is_dropped_on(launch, tmp_path, monkeypatch):
    (tmp_path / "a.jpg").write_bytes(photo((400, 300)))
    player, file = new_pack(launch, "apiary")
    at = player.where("component:farms:clover") + player.app.window.native.position
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop: at)
    drop(player, tmp_path / "a.jpg")
    player.click("clear", "use", "try")
    player.await_turn()
    assert components("apiary", file).farms["clover"].sprite == "art/farms-clover-1.jpg"
    assert player.view.board.market[0][0] == "clover" and magenta(player) > 500
    player.click("menu", "leave", "picture", "pick:Clover")
    assert not components("apiary", file).farms["clover"].sprite


def test_a_photo_for_a_tile_is_cut_to_the_tiles_outline(launch, tmp_path):
    (tmp_path / "a.jpg").write_bytes(photo((400, 300)))
    player, file = new_pack(launch, "honeycombs")
    player.choose("group", "Faces and backs")
    drop(player, tmp_path / "a.jpg")
    player.click("clear", "use")
    own, ours = (load_pack(catalogue.spec("honeycombs"), folder) for folder in (file, None))
    own, ours = (
        pygame.mask.from_surface(
            player.app.canvas.art.sprite(p.sprite(p.components.front.sprite), 200)
        )
        for p in (own, ours)
    )
    assert own.overlap_area(ours, (0, 0)) > 0.97 * max(own.count(), ours.count())
    player.click("picture", "pick:Blank face")
    assert components("honeycombs", file).front.sprite == "honeycombs/tile.svg"


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [("a.heic", b"ftypheic", "Most Compatible"), ("a.svg", b'<svg viewBox="0 0 1 1"/>', "nothing")],
)
def test_a_picture_that_cannot_be_used_is_told_why(launch, tmp_path, name, data, said):
    (tmp_path / name).write_bytes(data)
    player, file = new_pack(launch, "beez")
    drop(player, tmp_path / name)
    assert said in player.words and list(file.parent.iterdir()) == [file]


def test_packs_are_renamed_copied_shown_and_removed(launch, opened):
    player, _ = new_pack(launch, "nectar")
    player.click("back", "play", "start")
    player = launch()
    player.click("play:nectar", "more", "packs", "copy", "rename")
    name_it(player, "MY-NECTAR")
    assert "already" in player.words
    player.click("yes", "close", "pack:my-nectar", "rename")
    name_it(player, "Gran’s box")
    player.check_text()
    player.click("folder", "back", "start")
    assert opened == [shelf.folder() / "Gran’s box"] == [player.session.pack.folder]
    player.app.go_home()
    player.wait(0)
    player.click("packs", "pack:Gran’s box", "remove", "no", "remove", "yes", "back", "play:nectar")
    assert [path.name for path in shelf.on_shelf()] == ["my-nectar-2"] and player.scene == "Setup"


def test_a_zip_is_a_pack_when_it_is_dropped_or_lies_among_the_packs(launch, tmp_path):
    player = launch()
    drop(player, FILES / "my-beez.zip")
    player.click("start")
    assert player.session.pack.folder.name == "my-beez.zip"
    shelf.folder().mkdir()
    path = zipped(shelf.folder() / "sent.hivepack", {"components.yaml": built_in("nectar")})
    player = launch()
    player.click("play:nectar", "more")
    player.choose("pack", path)
    player.click("packs", "open", "picture")
    assert "make a copy" in player.refusal.message
    player = launch()
    player.click("packs", "pack:my-beez.zip", "remove")
    assert not player.has("pack:my-beez.zip") and (FILES / "my-beez.zip").exists()
    drop(player, FILES / "my-beez.zip")
    assert (shelf.folder() / "my-beez" / "components.yaml").is_file()


def test_the_rulebook_leads_to_the_components_and_to_a_printed_page(launch, tmp_path, opened):
    player = launch("beez")
    player.click("rules", "components", "search")
    player.type("COLOR twice")
    found = [spot.rpartition(":")[2] for spot in player.spots("component:")]
    assert found == ["bouquet", "diamond", "heart", "shelves"] and not player.has("try")
    player.click("back", "print", "save")
    player.wait_for(lambda: player.has("yes"))
    player.click("yes")
    assert opened == [tmp_path / "Beez rules.html"] and "Beez at a glance" in opened[0].read_text(
        "utf-8"
    )


def test_a_component_with_no_editor_says_where_it_is_written(launch, opened):
    player, file = new_pack(launch, "apiary")
    player.click(next(iter(player.spots("component:"))), "change")
    assert "components.yaml" in player.words
    player.click("yes")
    assert opened == [file.parent]


def test_a_card_that_cannot_score_is_told_of_while_it_is_drawn(launch):
    player, _ = new_pack(launch, "beez")
    player.click("component:cards:garland", "change")
    assert "can never score" not in player.words
    player.click("colours", "pick:different")
    assert "can never score" in player.words
    player.check_text()


def test_a_name_that_two_cards_share_is_told_of(launch):
    player, _ = new_pack(launch, "beez")
    player.click("component:cards:garland", "change", "name")
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    name_it(player, "Beeline")
    assert "2 cards are called “Beeline”" in player.words


def test_a_cards_pattern_stays_beside_its_picture(launch, tmp_path, monkeypatch):
    (tmp_path / "a.jpg").write_bytes(photo((400, 300)))
    player, _ = new_pack(launch, "beez")
    player.click("component:cards:line", "picture", "file:a.jpg", "use")
    drawn = []
    monkeypatch.setattr(diagrams, "_shape", lambda *given: drawn.append(tuple(given[3])))
    player.resize((1300, 730))  # So that nothing is drawn from the cache.
    assert magenta(player) and (9, 10, 11) in drawn
