"""What Apiary's table shows without being asked, and that there is room for all of it."""

import pygame
import pytest

from hivegames.core import hexes
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.holdings import counting, storage
from hivegames.games.apiary.rules.holdings import hive as hives
from hivegames.games.apiary.rules.schema.pieces import Carving
from hivegames.games.apiary.rules.state import Player, Site
from hivegames.games.apiary.table.hive_view import HiveLens
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text import prices
from hivegames.games.apiary.text.components import describe, sentence
from hivegames.ui.board.camera import Lens
from hivegames.ui.widgets.info_panel import INFO_PANEL
from tests.games.apiary.making import BUILT_IN, PLAIN, farm, hive, plain, play, position, stock
from tests.games.apiary.test_faces import ART
from tests.games.apiary.test_table import at  # noqa: F401 (a fixture)
from tests.quick import pairings

SEATS = {"mat": "comet", "faction": "velari", "rival": {"mat": "kite", "faction": "oromi"}}
FRAMES = tuple(hives.frame_cells(*place) for place in [((0, 2), 0), ((-1, -1), 0), ((3, 0), 0)])
WINDOWS = [(1280, 720), (1920, 1080), (1366, 690), (1024, 768), (2560, 1080)]


def words_in(player, name):
    (place,) = player.app.canvas.locate(name)
    return [text.words for text in player.app.canvas.texts if place.contains(text.rect)]


def pause(player):
    """For long enough that the hive grows."""
    player.wait(500)
    player.wait(500)


def hex_radius(player):
    return player.app.canvas.places["hex:0,0"].height / 2


@pytest.mark.parametrize(("size", "seats"), pairings(WINDOWS, [5, 4, 3, 2]), ids=str)
def test_the_whole_table_fits_from_the_choice_of_faction_on(launch, size, seats):
    player = launch("apiary", "standard", ",".join(["human"] * seats), size=size)
    places = player.app.canvas.places
    choices = [places[name] for name in player.spots("take:")]
    board = player.app.canvas.locate("area:*", "rival:*", INFO_PANEL)
    assert len(choices) == 2 and all(rect.collidelist(board) < 0 for rect in choices)
    while player.spots("take:"):
        player.port.play(player.seat_view.legal_moves[0])
        player.wait(2000)
    player.check_text()
    canvas = player.app.canvas
    parts = canvas.locate(
        "area:*", "rival:*", "dock", "decision-panel", "seeds", "hive", INFO_PANEL
    )
    assert len(parts) == 11 + seats
    assert all(
        canvas.rect.contains(part) and len(part.collidelistall(parts)) == 1 for part in parts
    )
    panel = canvas.places[INFO_PANEL]
    for tile in canvas.locate("tile:*"):
        assert tile.height / 1.6 >= 44
        assert pygame.Vector2(tile.center).distance_to(panel.midtop) < 500
    for index, sector in enumerate(BUILT_IN.comb[: BUILT_IN.size(seats).sectors]):
        assert sector.name in words_in(player, f"sector:{index}")
    if canvas.roomy:
        assert len(player.spots("rival-hex:")) == 10 * (seats - 1)


def test_one_key_writes_out_the_market_and_leads_to_the_key_of_icons(launch):
    player = launch("apiary", "standard", ",".join(["human"] * 5))
    board = player.view.board
    player.wait(2000)  # For the tiles to be dealt.
    player.key(pygame.K_m)
    for name in (*board.carvings, *(name for row in board.market for name in row)):
        tile, said = BUILT_IN.tiles[name], " ".join(words_in(player, f"words:{name}"))
        assert texts.describe(tile) in said and f"Costs {texts.of_goods(tile.cost)}" in said
        assert isinstance(tile, Carving) or f"{tile.vp} VP" in said
    player.check_text()
    player.click("icon-key")
    assert "icons" in player.app.scenes[-1].page.rules
    player.key(pygame.K_ESCAPE)
    player.click("in-words")
    assert not player.spots("words:")


def test_every_card_shows_the_score_as_it_would_stand_and_what_a_rival_holds(at):  # noqa: F811
    rival = {"vp": 20, "favor": 6, "stock": stock(pollen=2, honey=3), "pool": (4,), "cards": 1}
    player = at(position(vp=7, favor=4, tiles=hive("farm8"), rival=rival))
    # Pool, score, then the five resources, the cards in hand and favor.
    shown = [word for word in words_in(player, "rival:1") if word.isdigit()]
    assert shown[:9] == ["26", "4", "0", "2", "0", "0", "3", "1", "6"]
    assert words_in(player, "vp") == ["12", "if it ended now"]
    assert words_in(player, "vp-so-far") == ["7", "so far"]


def test_a_held_tile_shows_what_it_would_score_in_each_hex(at):  # noqa: F811
    tiles = (((-1, 1), "reeds"), ((-1, 0), "lintel"))
    held = stock(fiber=1, water=1)
    match = position(BUILT_IN, **SEATS, tiles=tiles, stock=held)
    player = at(match)
    player.drag("worker:2:1", "space:advance")
    builds = [move for move in player.seat_view.legal_moves if isinstance(move, moves.Build)]
    builds = [move for move in builds if move.tile == builds[0].tile]
    player.click(f"tile:{builds[0].tile}")
    player.wait(500)
    before, gains = scoring.total(BUILT_IN, player.view.board, 0), set()
    for build in builds:
        built = player.session.match.copy()
        built.play(0, build)
        gain = scoring.total(BUILT_IN, built.state.board, 0) - before
        assert f"{gain:+} VP" in words_in(player, "hex:{},{}".format(*build.cell))
        gains.add(gain)
    assert gains == {1, 4}  # The farm's own 1, and 3 more beside the carving or on the mat's VP.


def test_the_hive_takes_an_empty_hands_room_and_grows_for_a_tile(at):  # noqa: F811
    cards = tuple(BUILT_IN.seeds)[:4]
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES, stock=stock(fiber=1), hand=cards))
    with_cards = player.app.canvas.places["hive"].width
    assert len(player.spots("card:")) == 4 and hex_radius(player) >= 30
    player.drag("worker:2:1", "space:advance")
    resting, build = hex_radius(player), player.seat_view.legal_moves[0]
    player.pick_up(f"tile:{build.tile}")
    pause(player)
    assert hex_radius(player) > resting + 4
    player.move("hex:{},{}".format(*build.cell))
    player.release()
    assert player.history[-1] == str(build)
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES))
    assert player.app.canvas.places["hive"].width > with_cards


def test_a_hive_that_is_large_already_stays_where_the_player_is_aiming(at):  # noqa: F811
    seats, cards = SEATS | {"mat": "blossom"}, tuple(BUILT_IN.seeds)[:2]
    player = at(position(BUILT_IN, **seats, stock=stock(fiber=1), hand=cards))
    player.drag("worker:2:1", "space:advance")
    build = player.seat_view.legal_moves[0]
    player.drag(f"tile:{build.tile}", player.where("hex:{},{}".format(*build.cell)))
    assert player.history[-1] == str(build)


def test_a_refusal_follows_its_hex_as_the_hive_goes_back(at):  # noqa: F811
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES, stock=stock(fiber=1)))
    player.drag("worker:2:1", "space:advance")
    player.pick_up(f"tile:{player.seat_view.legal_moves[0].tile}")
    pause(player)
    player.move(grown := player.where("hex:1,0"))
    player.release()
    player.wait(800)
    assert player.where("hex:1,0") != grown
    assert player.app.controls.callout.anchor().center == player.where("hex:1,0")


def test_a_growing_hive_never_comes_under_the_carving_in_hand(at):  # noqa: F811
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES, stock=stock(honey=3), pool=(4,)))
    player.drag("worker:4:0", "space:carve")
    for name in player.view.board.carvings:
        home = player.app.canvas.places[f"tile:{name}"]
        player.click(f"tile:{name}")
        pause(player)
        assert player.holding and not player.app.canvas.places["hive"].colliderect(home)
        player.key(pygame.K_ESCAPE)


def test_every_place_for_a_frame_lies_whole_on_its_sheet(at):  # noqa: F811
    attaching = {"agenda": (tasks.Attach(0), tasks.Turn(0, acted=True))}
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES, board=attaching))
    places = player.app.canvas.places
    for move in player.seat_view.legal_moves:
        for cell in hives.frame_cells(move.cell, move.turn):
            assert places["drawer"].contains(places["hex:{},{}".format(*cell)])
    assert not places["drawer"].colliderect(places[INFO_PANEL])


def test_paying_says_what_for_and_keeps_the_tile_in_view(at):  # noqa: F811
    components = plain(farms={"farm0": farm(cost="1 basic") | {"name": "Plot"}})
    player = at(position(components, stock=stock(fiber=2, water=1)))
    player.drag("worker:2:1", "space:advance")
    player.drag("tile:farm0", "hex:2,0")
    assert {"How will you pay?", "For Plot."} <= set(words_in(player, "decision-panel"))
    assert "Plot" in words_in(player, "hex:2,0")
    player.check_text()

    player = at(position(stock=stock(fiber=2, water=1)))
    player.drag("worker:2:1", "space:grow")
    player.drag("new-frame", "hive")
    assert "Choose how to pay for a new frame." in player.words


def test_what_is_for_sale_tells_of_the_players_own_discount(at):  # noqa: F811
    tiles = (((-1, 1), "tiller"), ((-1, 0), "joiner"))
    player = at(position(BUILT_IN, **SEATS, tiles=tiles))
    farms, recruits, _ = player.view.board.market

    def told(name):
        player.hover(name)
        player.wait(1000)
        return " ".join(words_in(player, INFO_PANEL))

    assert "You pay 1 resource less." in told(f"tile:{farms[0]}")
    assert "You pay 2 resources less." in told("new-frame")
    assert "You pay" not in told(f"tile:{recruits[0]}") + told("new-worker")


def test_the_comb_names_its_prizes(at):  # noqa: F811
    player = at(position())
    assert words_in(player, "sector:0") == ["Sector", "1st", "7", "2nd", "3"]


def test_nothing_points_at_what_a_sheet_covers(at):  # noqa: F811
    player = at(position())
    assert len(player.app.canvas.locate("sky", "hive", "area:advance")) == 3
    player.key(pygame.K_m)
    assert not player.app.canvas.locate("sky", "hive")
    assert player.app.canvas.locate("area:advance")


def test_the_empty_second_space_at_advance_shows_what_it_adds(at):  # noqa: F811
    assert "+1" in words_in(at(position(on={"advance": [(1, 3)]})), "space:advance")
    assert "+1" not in words_in(at(position(on={"advance": [(1, 3), (1, 2)]})), "space:advance")


def test_the_ships_range_shows_before_it_is_lifted(at):  # noqa: F811
    player = at(position())
    player.drag("worker:2:1", "space:explore")
    player.wait(1000)
    picture, canvas = player.picture(), player.app.canvas
    golden = set()
    for site in player.view.board.sites:
        place = canvas.places["site:{},{}".format(*site.at)]
        edge = picture.get_at((round(place.left + 1), round(place.centery)))
        if edge.r > 200 > edge.b:
            golden.add(site.at)
    assert golden and golden == {move.site for move in player.seat_view.legal_moves}


def deciding(task, **held):
    return position(board={"agenda": (*task, tasks.Turn(0, acted=True))}, **held)


@pytest.mark.parametrize(
    ("price", "less", "said"),
    [
        ("3 wax", 1, "2 wax"),
        ("1 fiber", 2, "nothing"),
        ("1 fiber + 1 water", 1, "1 fiber or water"),
        ("2 fiber + 1 water", 1, "2 fiber and 1 water, less any 1"),
    ],
)
def test_a_discount_leaves_the_payer_the_choice_that_the_rules_do(price, less, said):
    assert prices.of_price(price, less) == said


def test_a_price_tag_shows_what_this_seat_would_pay(at):  # noqa: F811
    market = {"market": (("reeds", "paddy", "meadow"), *position(BUILT_IN).state.board.market[1:])}
    player = at(position(BUILT_IN, **SEATS, tiles=(((-1, 1), "tiller"),), board=market))
    tag = player.app.canvas.places["tile:reeds"].inflate(0, 24)
    assert "free" in [text.words for text in player.app.canvas.texts if tag.contains(text.rect)]
    player.key(pygame.K_m)
    assert "Costs you 1 fiber" in words_in(player, "words:paddy")
    player.check_text()


def test_a_tile_that_is_carried_straight_to_a_hex_lands_where_it_was_aimed(at):  # noqa: F811
    cards = tuple(BUILT_IN.seeds)[:4]
    player = at(position(BUILT_IN, **SEATS, frames=FRAMES, stock=stock(fiber=1), hand=cards))
    player.drag("worker:2:1", "space:advance")
    build = player.seat_view.legal_moves[0]
    aimed = player.where(name := "hex:{},{}".format(*build.cell))
    player.pick_up(f"tile:{build.tile}")
    player.move(aimed)
    pause(player)
    assert player.where(name) == aimed
    player.release()
    assert player.history[-1] == str(build)


@pytest.mark.parametrize("mat", BUILT_IN.mats)
def test_a_frame_turns_a_hive_only_if_its_tiles_would_be_much_smaller(mat):
    bare, room = Player(0, mat=mat), pygame.FRect(0, 0, 470, 305)
    usual = HiveLens(ART, bare, room).turn
    for place in hives.frame_places(hives.ground(BUILT_IN, bare)):
        lens = HiveLens(ART, Player(0, mat=mat, frames=(hives.frame_cells(*place),)), room)
        sizes = [
            Lens.fitting(room, [hexes.turned(cell, turn) for cell in lens.cells], 999, 0).radius
            for turn in range(3)
        ]
        assert (lens.turn != usual) == (max(sizes) > 1.12 * sizes[usual])


def test_a_hive_keeps_its_turn_where_two_ways_to_play_are_compared(monkeypatch):
    room, turned = pygame.FRect(0, 0, 470, 305), 0
    for mat in BUILT_IN.mats:
        bare = Player(0, mat=mat)
        for place in hives.frame_places(hives.ground(BUILT_IN, bare)):
            grown = Player(0, mat=mat, frames=(hives.frame_cells(*place),))
            monkeypatch.setattr(ART, "hive_turns", None)
            turned += HiveLens(ART, bare, room).turn != HiveLens(ART, grown, room).turn
            monkeypatch.setattr(ART, "hive_turns", {})
            assert HiveLens(ART, bare, room).turn == HiveLens(ART, grown, room).turn
    assert turned


def test_the_ship_lies_beside_what_its_planet_shows(at, monkeypatch):  # noqa: F811
    sites = (Site((1, 0), None, "planet0", ("fiber",)), *position().state.board.sites[1:])
    player, drawn = at(position(board={"sites": sites, "ship": (1, 0)})), {}
    icon = type(ART).icon

    def spying(art, canvas, name, point, size, *more):
        rect = pygame.FRect(0, 0, size, size).move_to(center=point)
        drawn.setdefault("".join(name), []).append(rect)
        icon(art, canvas, name, point, size, *more)

    monkeypatch.setattr(type(ART), "icon", spying)
    player.resize((1300, 730))  # So that nothing is drawn from the cache.
    ship, site = drawn["ship"][-1].scale_by(0.76, 0.56), player.app.canvas.places["site:1,0"]
    shown = [r for name in ("water", "fiber", "vp") for r in drawn[name] if site.colliderect(r)]
    assert len(shown) >= 3 and ship.collidelist(shown) < 0


def test_grow_speaks_of_strength_and_not_of_points(at):  # noqa: F811
    player = at(position(stock=stock(pollen=2)))
    player.drag("worker:2:1", "space:grow")
    assert "2 strength left" in player.words and "point" not in player.words


def test_a_choice_of_resources_counts_those_left_to_take(at):  # noqa: F811
    player = at(deciding([tasks.Pick(0, ("fiber", "water"), "explore")] * 2))
    assert "Explore token: 2 to take" in player.words
    player.click("do:take water")
    assert "Explore token: 1 to take" in player.words


def test_an_offer_has_one_button_for_yes_and_one_for_no(at):  # noqa: F811
    player = at(deciding([tasks.Offer(0, "1 wax", "3 vp", 1, "farm0")], stock=stock(wax=1)))
    assert "No, thanks" in player.words and "Done" not in player.words
    player.click("do:done")
    assert player.history == ["done"]


def test_equal_workers_come_home_by_a_button_each(at):  # noqa: F811
    player = at(position(pool=(), on={"explore": [(0, 2), (0, 2)], "grow": [(0, 4)]}))
    player.click("retrieve")
    assert len(player.spots("do:recall")) == 3
    player.click(player.spots("do:recall 2")[1])
    assert player.history[-1] == "recall 2"


def test_a_busy_entry_keeps_each_gain_on_one_row_with_its_sources(at):  # noqa: F811
    mixed = "1 favor + 1 wax + 1 vp"
    farms = {f"farm{n}": farm(mixed) | {"name": f"Plot {n}"} for n in range(2)}
    on = {"explore": [(0, 1), (0, 1)]}
    player = at(position(plain(farms=farms), pool=(), on=on, tiles=hive("farm0", "farm1")))
    player.click("retrieve", "hex:2,0")
    pause(player)
    sources = [words for words in words_in(player, INFO_PANEL) if "+1" in words]
    assert sources == ["(Plot 0 +1, Plot 1 +1)"] * 3


@pytest.mark.parametrize("cards", [1, 3, 12])
def test_the_seed_cards_are_written_out_at_one_press(at, cards):  # noqa: F811
    seeds = BUILT_IN.seeds
    hand = tuple(sorted(seeds, key=lambda name: -len(describe(seeds[name])))[:cards])
    player = at(position(BUILT_IN, **SEATS, hand=hand))
    player.click("seed-words")
    for name in hand:
        assert f"{seeds[name].name} {sentence(seeds[name].benefit)} If planted:" in player.words
    player.check_text()


def test_a_hand_too_large_for_its_room_says_how_many_more_and_shows_them_all_in_turn(at):  # noqa: F811
    hand = tuple(BUILT_IN.seeds)[:27]
    player = at(position(BUILT_IN, **SEATS, hand=hand))
    showing, seen = len(player.spots("card:")), set()
    for _ in range(27):
        assert len(player.spots("card:")) == showing and f"{27 - showing} more" in player.words
        seen.update(player.spots("card:"))
        player.click("cards:page")
    assert seen == {f"card:{name}" for name in hand}
    player.click("seed-words")
    written = ""
    for page in (1, 2, 3):
        assert f"Page {page} of 3" in player.words
        player.check_text()
        written += player.words
        player.click("seed-words:page")
    assert all(sentence(BUILT_IN.seeds[name].benefit) in written for name in hand)


def test_no_card_of_a_crowded_hand_lies_on_another(at):  # noqa: F811
    player = at(position(BUILT_IN, **SEATS, hand=tuple(BUILT_IN.seeds)[:8]))
    cards = player.app.canvas.locate("card:*")
    assert len(cards) == 8 and min(card.height for card in cards) >= 52
    assert all(card.inflate(-1, -1).collidelistall(cards) == [n] for n, card in enumerate(cards))
    player.check_text()


@pytest.mark.parametrize("name", BUILT_IN.seeds)
def test_a_card_in_hand_is_said_to_be_worth_what_planting_it_scores(name):
    first, *others = (other for other in BUILT_IN.seeds if other != name)
    planting = {"agenda": (tasks.Plant(0), tasks.Turn(0, acted=True))}
    match = position(BUILT_IN, **SEATS, hand=(name, others[0]), planted=(first,), board=planting)
    said = counting.if_planted(BUILT_IN, match.state.board, 0, name, in_hand=True)
    match.play(0, moves.Plant(name))
    assert said == counting.goal(BUILT_IN, match.state.board, 0, BUILT_IN.seeds[name].goal, name)


@pytest.mark.parametrize("strength", [2, 4])
def test_no_words_lie_on_the_resources_for_a_planet(at, strength):  # noqa: F811
    match = position(pool=(strength,))
    play(match, f"place {strength} on explore", "fly 1,0")
    player = at(match)
    tokens = player.app.canvas.locate("supply:*")
    assert len(tokens) == 3 and "Drag one onto" in player.words
    assert all(text.rect.collidelist(tokens) < 0 for text in player.app.canvas.texts)


@pytest.mark.parametrize(
    "task",
    [
        tasks.Either(0, ("1 honey", "4 favor", "2 seed"), "vault"),
        tasks.Either(0, ("1 honey", "4 favor", "2 seed", "1 wax"), "vault"),
    ],
    ids=str,
)
def test_a_long_choice_takes_its_room_from_the_dock_and_covers_nothing(at, task):  # noqa: F811
    player = at(position(BUILT_IN, **SEATS, board={"agenda": (task, tasks.Turn(0, acted=True))}))
    player.check_text()
    parts = player.app.canvas.locate("area:*", "rival:*", "dock", "decision-panel")
    assert all(len(part.collidelistall(parts)) == 1 for part in parts)
    assert "so far" in words_in(player, "dock")
    player.click(player.spots("do:")[1])
    assert player.view.board.players[0].favor == 4 and player.has("pool")


@pytest.mark.parametrize(
    ("short", "said"), [(5, "get 2 favor"), (1, "get 1 favor"), (0, "is full")]
)
def test_no_more_favor_is_promised_than_its_track_has_room_for(at, short, said):  # noqa: F811
    favor, acted = len(PLAIN.numbers.favor) - 1 - short, {"agenda": (tasks.Turn(0, acted=True),)}
    match = position(stock=stock(fiber=9), favor=favor, board=acted)
    me = match.state.board.players[0]
    me.stock = stock(fiber=11 - sum(storage.usual_overflow(PLAIN, me)))
    assert said in " ".join(words_in(at(match), "dock"))
