"""Beez, played through input events."""

import random

import pygame
import pytest
from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.games.beez.bots import levels
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Store
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render.drawing import around
from tests.games.beez.making import BUILT_IN, EAST, position
from tests.quick import amount


def drop_lover(player, rng):
    """Makes for water whenever it can, and otherwise plays well."""
    flights = [move for move in player.seat_view.legal_moves if isinstance(move, Fly)]
    wet = [move for move in flights if player.seat_view.preview(move).flies_again]
    return wet[0] if wet else levels.plan(player.seat_view, "normal", rng)[0]


def test_a_whole_game_from_the_title_with_a_flight_on_from_a_drop_and_a_centre_landing(
    launch, monkeypatch
):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 5)
    player, rng, seen = launch(), random.Random(0), set()
    player.click("play:beez", "start")
    player.await_turn()
    while player.scene == "Game":
        player.check_text()
        move, board = drop_lover(player, rng), player.view.board
        if isinstance(move, Fly) and board.phase == "drop":
            seen.add("drop")
        if isinstance(move, Store) and len(board.offer) == 2:
            seen.add("centre")
        made = len(player.history)
        player.make(move)
        assert player.history[made] == str(move)
        player.await_turn()
    assert seen == {"drop", "centre"}
    player.await_results()
    result = player.session.match.result
    assert result.ending == "twelve" and all(f"Total {n}" in player.words for n in result.scores)
    assert player.words.count("(secret)") == 4
    player.check_text()


def test_a_chain_of_two_drops_in_a_pack_whose_bees_fly_far_enough(seated):
    far = replace(BUILT_IN, flights=Flights((1, 7), (2, 4), (3,)))
    drops, nectar = [(-3, 2), (4, 2)], {(4, 0): "p"}
    player = seated("beez", position(((-3, 1), EAST), drops=drops, nectar=nectar, components=far))
    for cell in drops:
        player.drag("bee:0", cell_id(cell))
        assert "A water drop!" in player.words
    player.drag("bee:0", "cell:4,0")
    player.drag("nectar:4,0", "slot:5")
    assert player.history == ["fly -3,2", "fly 4,2", "fly 4,0", "store 4,0 in 5"]


def test_a_wrong_flight_says_why_and_changes_nothing(seated):
    player = seated("beez", position(((0, 0), EAST), ((0, -2), EAST)))
    for cell, said in (
        ((0, -3), "a sharp turn flies 2 or 4, and that cell is 3 away."),
        ((2, 0), "That is straight ahead"),
        ((1, 1), "Not a straight line"),
        ((0, -2), "another bee is on it"),
    ):
        player.drag("bee:0", cell_id(cell))
        assert said in player.words and player.history == []
        player.check_text()
        player.click("callout:rule")
        assert player.scene == "Rulebook" and "Your bee flies about" not in player.words
        player.click("close")
        player.wait(1000)


def test_what_cannot_be_lifted_says_why(seated):
    player = seated(
        "beez", position(((0, 0), EAST), nectar={(0, 1): "p"}, combs=["o../..../...../..../..."])
    )
    for piece, said in (
        ("bee:1", "Not yours"),
        ("nectar:0,1", "Fly first"),
        ("slot:1", "never moves"),
    ):
        player.drag(piece, "felt")
        assert said in player.words
        player.key(pygame.K_ESCAPE)
    player.drag("bee:0", "cell:0,1")
    player.drag(player.where("bee:0") + (6, 12), "cell:0,-2")  # By its head.
    assert "Store the nectar first" in player.words and len(player.history) == 1


def test_hovering_over_a_landing_tells_what_it_collects_and_lights_its_rows(seated):
    player = seated("beez", position(((0, -1), EAST), nectar={(0, 0): "B", (1, 0): "p"}))

    def light(slot):
        x, y = player.where(f"slot:{slot}")
        return sum(player.picture().get_at((round(x), round(y) + 9))[:3])

    before = light(1), light(10)
    player.pick_up("bee:0")
    player.move("cell:0,0")
    assert "Fly 1: large blue nectar and pink nectar, for a row marked 1" in player.words
    assert light(1) > before[0] + 60 and light(10) < before[1]


def test_storing_shows_the_points_first_and_refuses_a_wrong_row(seated):
    player = seated(
        "beez", position(((0, 0), EAST), nectar={(0, 1): "p"}, combs=["p.p/..../...../..../..."])
    )
    player.click("bee:0", "nectar:0,1")  # A click on the token is a click on its cell.
    player.wait(1000)
    player.drag("nectar:0,1", "slot:10")
    assert "you flew 1, and this row takes 3." in player.words
    player.key(pygame.K_ESCAPE)
    player.pick_up("nectar:0,1")
    player.move("slot:2")
    assert player.words.count("+6") == 3, "on the token, on its card and in the caption"
    assert "Stored here: +6 from Beeline" in player.words
    player.release()
    assert player.history == ["fly 0,1", "store 0,1 in 2"]


def test_a_lone_token_is_stored_by_a_click_on_its_cell_and_a_drop_can_be_stayed_on(seated):
    player = seated("beez", position(((0, 0), EAST), nectar={(0, 1): "p"}))
    player.drag("bee:0", "cell:0,1")
    player.click("slot:18")
    assert player.history == ["fly 0,1", "store 0,1 in 18"]

    player = seated("beez", position(((2, 0), EAST), drops=[(2, 1)]))
    player.drag("bee:0", "cell:2,1")
    player.click("stay")
    assert player.history == ["fly 2,1", "stay"]


def test_a_bee_with_no_flight_is_turned_by_a_drag(seated):
    stuck = replace(BUILT_IN, flights=Flights((9,), (9,), (9,)), rows=((9,),) * 5)
    player = seated("beez", position(((0, 0), EAST), components=stuck))
    assert "No flight is open" in player.words
    player.make(Face(4))
    assert player.history == ["face north-west"]


def test_hovering_over_a_card_lights_the_tokens_that_earn_it(seated):
    player = seated("beez", position(((0, 0), EAST), combs=["ppp/..../..p../..../..."]))

    def colours():
        return [player.picture().get_at(round(player.where(f"slot:{n}"))) for n in (2, 10)]

    before = colours()
    player.hover("card:line")
    assert colours()[0] == before[0] and colours()[1].r < before[1].r * 0.6
    assert "No token counts in two of them. So far: You 6." in player.words


def test_one_persons_secret_cards_change_no_pixel_of_what_the_other_is_shown(launch):
    """Seat 1 holds other cards, and never peeks after choosing. Every screen on the way is kept."""

    def screens(hand):
        player, rng, seen = launch("beez", seats="human,human", seed=2), random.Random(0), []
        match = player.session.match
        assert not {*hand} & {*match.state.board.public, *match.state.hands[0]}
        match.state = replace(match.state, hands=(match.state.hands[0], hand))
        player.wait(1000)
        while len(player.history) < amount(10, 26):
            seat, moves = player.seat_view.seat, player.seat_view.legal_moves
            flights = [m for m in moves if isinstance(m, Fly) and player.seat_view.preview(m).offer]
            move = rng.choice(flights or moves)
            if seat == 0 and player.has("secret:0"):
                player.click("secret:0")
            spots = (f"rival:{1 - seat}", "comb", player.spots("card:")[0])
            if isinstance(move, Discard):  # The cards to choose from lie where the combs will.
                spots = ("cover", "cover", spots[2])
            for spot in amount([spots[len(player.history) % 3]], spots):
                player.hover(spot)
                seen.append(hash(player.pixels()))
            if isinstance(move, Store):
                player.pick_up(f"nectar:{hexes.cell_text(move.cell)}")
                player.move(f"slot:{move.slot}")
                seen.append(hash(player.pixels()))
                player.release()
                player.wait(300)
            else:
                player.make(move)
            seen.append(hash(player.pixels()))
            player.wait(2000)
        assert sum(map(bool, match.state.board.combs[1])) >= amount(1, 4)
        player.click("log")
        seen.append(hash(player.pixels()))
        player.click("log", "menu", "end", "yes")
        player.await_results()
        return seen, player.pixels()

    dealt = launch("beez", seats="human,human", seed=2).session.match.state
    free = [
        [c for c in f if c not in dealt.board.public + dealt.hands[0]] for f in BUILT_IN.families
    ]
    one, other = (screens(tuple(family[n] for family in free)) for n in (0, 2))
    assert one[0] == other[0]
    assert one[1] != other[1], "the results do show them"


def test_secret_cards_are_chosen_behind_a_cover_and_turn_down_when_the_turn_passes(launch):
    player = launch("beez", seats="human,human")
    for _ in range(2):
        player.wait(600)
        assert "Pass to" in player.words and not player.spots("dealt:")
        player.make(Discard(player.view.hand[0]))
    assert len(player.spots("card:")) == 3
    player.make(player.seat_view.legal_moves[0])
    player.click("secret:0")
    assert len(player.spots("card:")) == 5
    player.click(player.spots("card:")[-1])
    assert len(player.spots("card:")) == 3, "a second click turns them down"
    player.click("secret:0")
    while player.seat_view.seat == player.view.board.first:
        player.make(player.seat_view.legal_moves[0])
    assert len(player.spots("card:")) == 3


def test_a_card_dropped_elsewhere_and_a_centre_landing_are_explained(launch, seated):
    player = launch("beez")
    player.await_turn()
    player.drag(player.spots("dealt:")[1], (130, 560))
    assert "Drag the card that you don’t want" in player.words

    player = seated("beez", position(((0, -1), EAST), nectar={(0, 0): "B", (1, 0): "p"}))
    player.drag("bee:0", "cell:0,0")
    assert "Drag the large nectar and one small to a row marked 1." in player.words
    player.click("slot:1")
    assert "Pick the nectar first" in player.words


def test_a_person_sees_their_token_land_before_the_table_turns_to_the_next(seated):
    player = seated("beez", position(((0, 0), EAST), nectar={(0, 1): "p"}), "human,human")
    player.drag("bee:0", "cell:0,1")
    player.click("secret:0", "slot:1")
    assert player.has("rival:1") and len(player.spots("card:")) == 3
    player.wait(1000)
    assert player.has("rival:0")


def test_zoomed_right_in_a_frame_makes_no_picture_anew(seated, monkeypatch):
    player = seated("beez", position(((0, 0), EAST)))
    player.click(*["felt:plus"] * 8)
    player.wait(1000)
    player.pick_up("bee:0")
    for _ in range(3):
        player.wait(1000)
    made = []
    monkeypatch.setattr("hivegames.ui.render.art._load", lambda *asked: made.append(asked))
    player.move("felt:plus")
    assert player.holding and not made


def test_a_card_can_be_dragged_from_under_a_callout(launch, monkeypatch):
    player = launch("beez")
    player.await_turn()
    first, second, _ = player.spots("dealt:")
    over = player.where(second)
    monkeypatch.setattr(
        "hivegames.ui.widgets.callouts.weighed_place",
        lambda _, size, *more: (0, around(over, *size)),
    )
    player.drag(first, (60, 600))
    assert player.app.controls.under(over)[0].id == "callout"
    player.pick_up(over)
    assert player.holding


def test_a_replay_has_no_hand_over_card_and_keeps_the_cards_secret(launch):
    player = launch("beez", seats="human,human")
    player.wait(600)
    player.make(Discard(player.view.hand[0]))
    player.click("menu", "replay")
    for key in (pygame.K_HOME, pygame.K_END):
        player.key(key)
        assert "Move " in player.words and "Pass to" not in player.words
        assert not player.has("ready") and not player.spots("dealt:")
        assert len(player.spots("card:")) == 3
    player.click("cross", "resume")
    player.await_turn()
    assert "Pass to" in player.words, "the game itself still has it"


@pytest.mark.parametrize(
    ("rival", "verdict", "why"),
    [
        ("P", "It’s a tie!", "Level on points, and on large nectar too."),
        ("p", "You win!", "Level on points: the most large nectar wins."),
    ],
)
def test_the_results_say_whether_large_nectar_broke_a_tie(seated, rival, verdict, why):
    combs = [f".{token}./..../...../..../..." for token in ("P", rival)]
    player = seated("beez", position(((0, 0), EAST), combs=combs, first=1, closing="twelve"))
    player.drag("bee:0", "cell:0,1")  # The last turn of the last round.
    player.await_results()
    assert verdict in player.words and why in player.words
    assert player.words.count("Level on points") == 1
    player.check_text()


@pytest.mark.parametrize("glow", [True, False])
def test_a_click_on_a_cell_before_the_bee_selects_it_and_makes_no_move(seated, glow):
    player = seated("beez", position(((0, 0), EAST), nectar={(-3, 0): "p"}))
    player.session.choices.glow = glow
    player.app.redraw()
    player.wait(500)
    # Without the glow, the answer must not tell a landing from any other cell.
    for cell, selects in (("cell:0,-2", True), ("cell:-3,0", True), ("cell:4,0", not glow)):
        player.click(cell)
        assert bool(player.holding) == selects and player.history == []
        if selects:
            player.key(pygame.K_ESCAPE)
    player.click("cell:0,-2")
    player.wait(1000)
    player.click("cell:0,-2")
    assert player.history == ["fly 0,-2"] and not player.refusal


def test_a_click_on_a_starting_cell_selects_the_bee(launch):
    player = launch("beez")
    player.await_turn()
    player.make(Discard(player.view.hand[0]))
    player.await_turn()
    player.click(cell_id(player.seat_view.legal_moves[0].cell))
    assert player.holding and player.view.board.bees[0] is None


@pytest.mark.parametrize("aside", [(22, 0), (-22, 0), (14, 21), (-14, 21)], ids=str)
def test_a_token_held_by_its_edge_is_stored_under_the_pointer(seated, aside):
    player = seated("beez", position(((0, -1), EAST), nectar={(0, 0): "B"}))
    player.drag("bee:0", "cell:0,0")
    player.wait(1000)
    player.drag(player.where("nectar:0,0") + aside, "slot:2")
    assert player.history == ["fly 0,0", "store 0,0 in 2"]


@pytest.mark.parametrize("way", range(6))
def test_a_drag_from_just_beside_the_bee_lifts_it_but_a_slip_there_is_no_flight(seated, way):
    player = seated("beez", position(((0, 0), EAST)))
    bee = player.where("bee:0")
    beside = bee + pygame.Vector2(30, 0).rotate(60 * way)
    player.press(beside)
    player.move(beside + pygame.Vector2(7, 0).rotate(60 * way))
    assert player.holding and player.where("bee:0") == bee
    player.release()
    assert player.history == [] and not player.refusal
    player.wait(1000)
    player.drag(beside, "cell:-3,0")
    assert player.history == ["fly -3,0"]


def test_the_log_says_where_nectar_came_from(seated):
    player = seated("beez", position(((0, 0), EAST), nectar={(0, 1): "p"}), "human,human")
    player.drag("bee:0", "cell:0,1")
    player.click("slot:1")
    (gain,) = (g for g in player.table_scene.log.turns[-1].gains if g.good == "nectar")
    assert gain.source == "from a flower"


def test_a_landing_on_a_flowers_centre_is_joined_to_the_nectar_that_it_gives(launch):
    player = launch("beez", seed=5)
    rng, joined = random.Random(0), 0
    player.await_turn()
    while not joined:
        flights = [move for move in player.seat_view.legal_moves if isinstance(move, Fly)]
        landings = [(move.cell, player.seat_view.preview(move)) for move in flights]
        petals = {t.cell for _, one in landings for pile in one.offer for t in pile if one.slots}
        wanted = {f"in-reach:{hexes.cell_text(cell)}" for cell in petals - dict(landings).keys()}
        assert {name for name in player.app.canvas.places if "in-reach" in name} == wanted
        joined = len(wanted)
        player.make(levels.plan(player.seat_view, "normal", rng)[0])
        player.await_turn()


@pytest.mark.parametrize("stored", [10, 11])
def test_the_nectar_that_would_bring_the_last_round_is_warned_of(seated, stored):
    player = seated("beez", position(((0, 0), EAST), combs=["p" * stored + "." * (19 - stored)]))
    assert ("One more nectar" in player.words) == (stored == 11)


def test_two_tokens_are_not_asked_for_where_only_one_fits(seated):
    comb, nectar = ".ww / .... / ..... / .... / www", {(0, 0): "B", (1, 0): "p"}
    player = seated("beez", position(((0, -1), EAST), nectar=nectar, combs=[comb]))
    player.drag("bee:0", "cell:0,0")
    assert "Room for only one: drag a glowing token to the free cell." in player.words
