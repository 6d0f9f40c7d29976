"""A position of one's own, names for saves, and known deals."""

import contextlib
import random

import pygame
import pytest

from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.parts import COLOURS
from hivegames.core.positions import Impossible
from hivegames.session.editing import EditSession, turn_start
from hivegames.session.seats import against_bots
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves import library
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import write_save
from hivegames.ui.editor import Menu
from tests.coach.games import blundered, every_game, listed, unfinished
from tests.conformance.cases import secrets_of
from tests.quick import amount
from tests.saves.listed import entries

TABLES = [(game, v.name) for game in catalogue.GAMES for v in catalogue.spec(game).variants]


def any_edit(editor, state, seats, rng):
    seat = rng.randrange(seats)
    if rng.random() < 0.1:
        return lambda: editor.with_mover(state, seat)
    supply = [*editor.supply(state, seat)]
    kinds = {}
    for thing in supply if supply and rng.random() < 0.3 else editor.things(state, seat):
        kinds.setdefault(thing.place.partition(":")[0], []).append(thing)
    thing = rng.choice(rng.choice([*kinds.values()]))
    groups = [[*thing.targets().values()], [thing.remove] * bool(thing.remove)]
    groups += [
        [c.edit for c in (o.choices() if isinstance(o, Menu) else [o])] for o in thing.options
    ]
    return rng.choice(rng.choice([*filter(None, groups)] or [[lambda: state]]))


@pytest.mark.parametrize(("game", "variant"), TABLES)
@pytest.mark.parametrize("seed", amount([0], range(25)))
def test_any_position_that_is_set_up_opens_the_same_and_plays_to_its_end(
    game, variant, seed, tmp_path
):
    pack, rng = load_pack(catalogue.spec(game)), random.Random(seed)
    seats = rng.choice(pack.spec.variant(variant).players)
    setup = pack.spec.setup(pack.components, seats, variant)
    record = Record.deal(pack, setup, seed, against_bots(variant, seats))
    editor = catalogue.table(game).editor(pack, record.match.game, COLOURS)
    session = EditSession(record, editor.opening(turn_start(record, editor.can_edit)))
    for _ in range(12 if variant == "puzzle" else 250):
        with contextlib.suppress(Impossible):
            session.change(any_edit(editor, session.match.state, seats, rng)())
    assert session.has_changed
    write_save(tmp_path / "set.hivesave", session.record("Mine"))
    opened = read_save(tmp_path / "set.hivesave", catalogue.spec)
    match = opened.match
    assert match.state == session.match.state and match.result is None
    assert (opened.metadata.name, opened.metadata.practice) == ("Mine", True)
    for seat in range(seats):  # No piece has been lost or doubled, or there would be none to deal.
        view = match.seat_view(seat).view
        assert match.game.view(match.game.sample(view, rng), seat) == view
    play_out(match, [Bot(pack.spec, pack.components, "easy")] * seats, record.is_race, seed)
    assert match.result is not None


@every_game
@pytest.mark.parametrize("seed", amount([1], range(1, 13)))
def test_no_position_that_play_has_reached_is_called_impossible(game, seed):
    record, _ = blundered(game, seed)
    editor = catalogue.table(game).editor(record.pack, record.match.game, COLOURS)
    steps = [step for step in record.match.steps if editor.can_edit(step.before)]
    opened = [editor.with_mover(editor.opening(step.before), step.seat) for step in steps]
    assert [record.match.game.to_move(state) for state in opened] == [(s.seat,) for s in steps]


@pytest.fixture
def editing(launch):
    def at(game, *choices):
        player = launch()
        player.click(f"position:{game}", *choices, "start")
        player.wait(1000)
        assert player.scene == "Editor"
        return player

    return at


@pytest.mark.parametrize(("game", "variant"), TABLES)
@pytest.mark.parametrize("seed", amount([0], range(5)))
def test_the_table_can_show_whatever_is_set_up(editing, game, variant, seed):
    player, rng = editing(game, f"variant:{variant}"), random.Random(seed)
    scene = player.table_scene
    for _ in range(amount(6, 60)):
        for _ in range(1 if variant == "puzzle" else 8):
            with contextlib.suppress(Impossible):
                state, seats = scene.session.match.state, len(scene.session.seats)
                scene.session.change(any_edit(scene.editor, state, seats, rng)())
        player.wait(1000)
        pieces = [spot.id for spot in player.app.controls.hotspots.values() if spot.piece]
        player.drag(rng.choice(pieces), (rng.randrange(1280), rng.randrange(60, 720)))
        player.click(*player.spots("eye"))
    player.click("play")
    player.wait(1000)
    assert player.scene == "Game"


def test_beez_is_set_up_by_hand_and_played_on_as_practice(editing):
    player = editing("beez")
    seat, token = player.port.seat, player.view.board.nectar[0]
    player.drag("nectar:{},{}".format(*token.cell), "slot:10")
    player.wait(900)
    player.drag(f"bee:{seat}", "cell:0,0")
    player.wait(900)
    player.click("option:1")
    card = player.view.board.public[0]
    player.click(f"card:{card}", "option:0")
    player.check_text()
    player.click("pick:2")
    board = player.view.board
    assert board.combs[seat][9] == token and token not in board.nectar
    assert (board.bee(seat).cell, board.bee(seat).facing) == ((0, 0), 1)
    player.drag(f"bee:{1 - seat}", "cell:0,0")
    assert player.refusal.message == "Two bees cannot share a cell." and player.view.board == board
    player.click("who", "pick:0", "play")
    assert player.scene == "Game" and player.session.practice and not player.history
    assert player.view.board.combs == board.combs and player.session.match.to_move == (0,)


def test_a_piece_that_is_taken_by_the_end_of_its_label_lands_under_the_pointer(editing):
    player = editing("nectar")
    label = player.app.controls.hotspots["supply:4"].rect
    player.drag((label.left + 4, label.centery), "cell:0,0")
    assert player.view.board.nectar == (((0, 0), 4),)


def test_nectar_refuses_what_play_could_not_reach(editing):
    player = editing("nectar")
    player.drag("supply:4", "cell:0,0")
    assert player.view.board.nectar == (((0, 0), 4),)
    for source, target, why in (
        ("supply:4", "cell:1,0", "no roll puts a 4"),
        ("bee:0:0", "cell:0,0", "cannot share"),
        ("supply:1", "bee:0:0", "would have banked"),
        ("supply:1", "die", "cannot lie there"),
    ):
        player.wait(900)
        player.drag(source, target)
        assert why in player.refusal.message
    player.drag("nectar:0,0", "seat:1")
    assert player.view.board.banks[1] == (4,) and not player.view.board.nectar
    player.click("undo")
    assert player.view.board.nectar


def test_apiary_is_set_up_by_dragging_and_by_two_clicks(editing):
    player = editing("apiary")
    seat, tile = player.port.seat, player.view.board.market[1][2]
    built = len(player.view.board.players[seat].tiles)
    player.click(f"tile:{tile}")
    open_hex = next(s for s in player.spots("hex:") if player.app.controls.hotspots[s].takes_drops)
    player.click(open_hex, open_hex)
    assert "Another recruit" in player.words and "Another faction" not in player.words
    player.key(pygame.K_ESCAPE)
    player.drag("supply:worker", "space:carve")
    assert "Only a 4" in player.refusal.message
    player.drag("supply:worker", "space:grow")
    player.click("first:grow", "option:2")
    player.drag("supply:token", "spot:2")
    board = player.view.board
    assert [name for _, name in board.players[seat].tiles[built:]] == [tile]
    assert all(board.market[1]) and board.comb[1] == seat
    assert [(w.seat, w.strength) for space in board.spaces for w in space] == [(seat, 3)]


def test_a_tile_of_the_shared_comb_turns_itself_to_fit_and_scores(editing):
    player = editing("honeycombs", "variant:shared")
    assert player.port.seats[player.port.seat].is_person, "it opens on a person's side"
    if not player.seat_view.legal_moves:
        player.click("eye")
    place, before = player.seat_view.legal_moves[0], player.view.scores[player.port.seat]
    player.drag(f"tile:{place.tile}", "cell:{},{}".format(*place.cell))
    assert player.view.comb[-1].tile == place.tile and len(player.view.hand) == 3
    assert player.view.scores[player.port.seat] == before + 1


@every_game
def test_a_position_is_asked_about_and_kept_under_a_name(editing, game):
    player = editing(game)
    state = player.session.match.state
    player.check_text()
    player.click("hint")
    player.wait_for(lambda: player.table_scene.guide.gesture or "ask again" in player.words)
    assert (" chance: about" in player.words) != (game == "honeycombs")
    player.click("speech:close", "save")
    player.type("Ünder the “hive”")
    player.key(pygame.K_RETURN)
    (entry,) = entries()
    assert read_save(entry.path, catalogue.spec).match.state == state
    player.click("yes", "cross", "back")
    assert "Ünder the “hive”" in player.words


@pytest.mark.parametrize("game", ["honeycombs", "beez", "apiary", "nectar"])
def test_what_is_hidden_in_an_unfinished_game_changes_no_pixel_of_the_editor(launch, game, home):
    pictures, states = [], []
    for scrambled in (False, True):
        record = unfinished(game, 0)
        match, rng = record.match, random.Random(0)
        if scrambled:
            others = (
                secrets_of(game).scramble(match.game, match.state, 0, random.Random(n))
                for n in range(9)
            )
            match.state = next(one for one in others if one != match.state)
        states.append(match.state)
        for entry in entries():
            library.delete([entry.path])
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                "hivegames.session.replay.fresh_seed", lambda rng=rng: rng.getrandbits(30)
            )
            player = listed(launch, record)
            player.click("replay:0", "flag", "no")
        assert player.scene == "Editor"
        player.click("eye")
        player.wait(2000)
        player.wait(2000)
        pictures.append((player.session.match.state, player.pixels()))
    assert states[0] != states[1] and pictures[0] == pictures[1]


def test_a_game_under_way_is_left_as_it_is(launch):
    record = unfinished("apiary", 60)
    player = listed(launch, record)
    player.click("resume:0", "menu", "edit")
    assert player.scene == "Editor"
    assert "dealt anew" in player.words
    assert player.session.match.state.secrets.deck != record.match.state.secrets.deck
    player.click("cross", "resume")
    assert player.scene == "Game" and not player.session.practice


@pytest.mark.parametrize("way", [("menu", "edit"), ("menu", "replay", "flag", "no")])
def test_asking_is_a_hint_in_the_game_under_way_and_in_the_one_played_on(launch, way):
    player = listed(launch, unfinished("beez", 9))
    player.click("resume:0")
    player.await_turn()
    game = player.session
    player.click(*way)
    for _ in range(2):
        player.click("hint", "speech:close")
    assert game.record().metadata.hints == (1, 0)
    assert sum(player.session.record().metadata.hints) == 1


@pytest.mark.parametrize("game", ["nectar", "apiary"])
def test_each_piece_of_the_supply_is_named(editing, game):
    player = editing(game)
    _, supply = player.table_scene.things()
    assert supply and all(thing.title in player.words for thing in supply)
    player.check_text()


def test_a_race_under_way_cannot_be_studied_there(launch):
    player = launch("honeycombs", "race")
    player.click("menu", "edit")
    assert "still being raced" in player.words


def test_any_save_can_be_named(launch):
    player = listed(launch, blundered("beez")[0])
    player.click("pencil:0")
    player.type("The final")
    player.key(pygame.K_RETURN)
    assert "The final" in player.words
    player = listed(launch, blundered("beez")[0].with_metadata(name="{a}\0\n" + "é" * 5000))
    assert "{a}" in player.words
    player = launch("nectar")
    player.click("menu", "name")
    player.type("Sunday")
    player.click("done", "leave")
    assert "Continue: Sunday" in player.words


def test_two_tables_can_play_the_same_deal(launch):
    player = launch()
    player.click("play:beez", "start")
    first = player.session.match.rewound(0).state
    player.click("menu", "end", "yes")
    player.await_results()
    number = next(t.words for t in player.app.canvas.texts if t.words.startswith("Deal "))[5:]
    player.click("setup", "more", "deal")
    player.type(f"{number}x")
    player.click("start")
    assert "no deal number" in player.words
    player.click("yes", "deal")
    player.type(f" {number} ")
    player.click("start")
    assert player.session.match.rewound(0).state == first
    player.click("menu", "end", "yes")
    player.await_results()
    assert f"Known deal {number}" in player.words
    player = listed(launch, blundered("beez")[0].with_metadata(known_deal=True))
    assert "Known deal: " in player.words


def test_the_coach_makes_way_for_the_buttons_of_the_die(editing):
    player = editing("nectar")
    player.click("hint")
    player.wait_for(lambda: "ask again" in player.words)
    player.click("die")
    player.wait(100)
    assert not player.has("speech:close") and player.spots("option:")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_position_never_says_that_somebody_else_starts(editing, seat):
    player = editing("nectar")
    player.click("who", f"pick:{seat}", "play")
    player.wait(0)
    other = player.session.seats[1 - seat]
    assert other.does("start") not in player.words
