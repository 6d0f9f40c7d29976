"""Every game's gallery: what it holds, trying each component, and printing it."""

import random
from html.parser import HTMLParser

import msgspec
import pygame
import pytest

from hivegames import catalogue
from hivegames.bots.pack_trial import play_at_random
from hivegames.cli import main
from hivegames.scenes.gallery.contents import components_of
from hivegames.scenes.gallery.pack_scene import PackScene
from hivegames.scenes.gallery.trying import set_up
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from tests.quick import amount, some
from tests.storage.fuzz_packs import mutant
from tests.storage.packing import built_in, pack_of

every_game = pytest.mark.parametrize("game", catalogue.GAMES)


def gallery(game):
    return components_of(load_pack(catalogue.spec(game)))


@every_game
def test_every_sprite_and_every_named_part_is_in_the_gallery(game):
    components, shown = load_pack(catalogue.spec(game)).components, gallery(game)
    pictured = {tuple(map(str, place)) for one in shown for _, place in one.pictures}
    assert pictured >= {tuple(map(str, place[:-1])) for _, place in sprites_named(components)}
    tables = [table for table in msgspec.structs.astuple(components) if isinstance(table, dict)]
    names = {part.name for table in tables for part in table.values() if hasattr(part, "name")}
    assert names <= {one.title for one in shown} and all(one.words for one in shown)


@every_game
@pytest.mark.parametrize("larger_text", [False, True])
def test_every_component_can_be_read(launch, game, larger_text):
    player = launch()
    player.app.settings.larger_text = larger_text
    player.click("packs", f"built-in:{game}", "open")
    scene = player.app.scenes[-1]
    for one in gallery(game)[larger_text :: amount(11, 1)]:
        scene.show(one.place)
        player.app.redraw()
        player.wait(0)
        player.check_text()
        assert " ".join(one.words.split()) in player.words
        assert all(
            text.rect.bottom < player.where("try").y + 20 for text in player.app.canvas.texts
        )


def in_sight(view, place):
    """Where each kind is said to be."""
    table, name = place
    board = view.board
    return {
        "tiles": lambda: view.hand[0] == name + 1,
        "cards": lambda: name in board.public,
        "seeds": lambda: view.hand == (name,),
        "factions": lambda: name in board.players[0].offered,
        "mats": lambda: name == board.players[0].mat,
        "carvings": lambda: name == board.carvings[0],
        "dances": lambda: name == board.dances[0].dance,
        "explore_tokens": lambda: name == board.sites[0].token,
    }.get(table, lambda: name in [row[0] for row in board.market])()


@every_game
def test_a_component_that_is_tried_is_in_play_in_a_game_that_can_be_finished(game):
    pack, played = load_pack(catalogue.spec(game)), set()
    for seed, one in enumerate(gallery(game)):
        form = set_up(pack, one.trial)
        match = pack.deal(form.setup(), seed)
        if one.trial.arrange:
            match.state = one.trial.arrange(match.state)
            if one.group == "Planets":
                assert match.state.secrets.planets[0] == one.place[1]
            elif one.group != "Symbols":
                assert in_sight(match.seat_view(0).view, one.place), one.title
        assert match.to_move == (0,)
        if one.group not in played:
            played.add(one.group)
            play_at_random(pack, match, random.Random(seed))


def test_a_spoilt_pack_can_be_leafed_through(launch, tmp_path):
    player, faulty = launch(), 0
    for seed in range(amount(25, 400)):
        game, raw = mutant(random.Random(seed))
        player.app.push(
            scene := PackScene(player.app, catalogue.spec(game), pack_of(tmp_path, raw))
        )
        player.wait(0)
        faulty += player.has("faults")
        for _ in range(amount(1, 4)):
            player.click(*player.spots("previous"))
        if player.has("change"):
            player.click("change")
        player.app.discard(scene)
    assert faulty > amount(10, 200)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words.append(data)


@pytest.mark.parametrize("game", some(catalogue.GAMES[::-1], 2))
def test_a_printed_page_holds_everything_and_needs_no_other_file(game, tmp_path):
    assert main(["print", game, str(tmp_path / "a.html")]) == 0
    page = Page(tmp_path / "a.html")
    assert {text for one in gallery(game) for text in (one.title, one.words)} <= {*page.words}
    assert not [words for words in page.words if "{" in words and "@page" not in words]
    addresses = [given[key] for _, given in page.tags for key in ("src", "href") if key in given]
    assert len(addresses) > len(gallery(game)) and all(one[:5] == "data:" for one in addresses)


def test_a_packs_text_stays_text_in_the_page(tmp_path, capsys):
    name = '<script>alert("$body")</script> & {Click}'
    pack_of(tmp_path, built_in("beez").replace("name: Bend", f"name: '{name}'"))
    assert main(["print", "beez", str(tmp_path / "a.html"), "--pack", str(tmp_path)]) == 0
    page = Page(tmp_path / "a.html")
    assert name in page.words and ("script", {}) not in page.tags
    assert name in [given.get("alt") for _, given in page.tags]


def test_print_overwrites_no_file_of_another_kind(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["print", "beez", str(pack_of(tmp_path) / "components.yaml")])
    assert "must end in .html" in capsys.readouterr().err


@every_game
def test_a_picture_that_is_dropped_on_any_kind_of_component_shows_there(launch, tmp_path, game):
    (photo := pygame.Surface((90, 90))).fill("magenta")
    pygame.image.save(photo, tmp_path / "mine.png")
    player = launch()
    player.click("packs", f"built-in:{game}", "copy")
    player.wait(600)
    scene = player.app.scenes[-1]

    def large_picture():
        player.app.redraw()
        player.wait(600)
        side = player.where("change")
        return pygame.image.tobytes(player.picture().subsurface(side.x, 100, 200, 250), "RGB")

    assert all(one.pictures for one in gallery(game))
    for one in {one.pictures[0][1][0]: one for one in gallery(game)}.values():
        scene.show(one.place)
        before = large_picture()
        player.send(pygame.DROPFILE, file=str(tmp_path / "mine.png"))
        player.wait(600)
        player.click("use")
        assert large_picture() != before and not player.has("faults"), one.place


def test_a_tiles_own_picture_stays_with_it_when_an_earlier_tile_is_removed(launch, tmp_path):
    faces = "".join(
        f"  {n}: {{sprite: honeycombs/{s}.svg}}\n" for n, s in [(1, "bee"), (3, "leaf")]
    )
    player, spec = launch(), catalogue.spec("honeycombs")
    folder = pack_of(tmp_path, f"{built_in('honeycombs')}faces:\n{faces}")
    player.app.push(PackScene(player.app, spec, folder))
    player.wait(600)
    player.click("change")
    player.wait(600)
    player.click("remove")
    left = load_pack(spec, folder).components.faces
    assert {number: face.sprite for number, face in left.items()} == {2: "honeycombs/leaf.svg"}


def test_a_warning_waits_behind_a_button_and_covers_nothing(launch, tmp_path):
    card = "{name: Mine, family: shapes, points: 3, each: {kind: set, size: 6, colours: different}}"
    player = launch()
    folder = pack_of(
        tmp_path, built_in("beez").replace("\ncards:\n", f"\ncards:\n  mine: {card}\n")
    )
    player.app.push(PackScene(player.app, catalogue.spec("beez"), folder))
    player.wait_for(lambda: player.has("warnings"))
    assert not player.has("notice")
    player.click("warnings")
    assert "“Mine” can never score" in player.words
