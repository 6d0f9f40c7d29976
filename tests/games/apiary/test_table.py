"""Apiary, played through input events."""

import dataclasses
import math
import random

import msgspec
import pygame
import pytest
import yaml
from msgspec.structs import replace

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.legality import DECISIONS
from hivegames.games.apiary.rules.schema.language import Effect
from hivegames.games.apiary.rules.state import COMB_FULL
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.text.components import of_goal, sentence
from hivegames.games.apiary.text.prompts import PROMPTS
from hivegames.storage.packs.pack import load_pack
from tests.games.apiary.making import (
    BUILT_IN,
    dealt,
    faction,
    farm,
    hive,
    plain,
    position,
    recruit,
    seed,
    stock,
)
from tests.quick import amount, soak_only

# The built-in components, with explore tokens that are sure to bring up the rare decisions.
RARE = yaml.safe_load("""
- [{do: build, kinds: [development], free: true}, {do: build, kinds: [development], free: true},
   {do: repeat}]
- [3 seed, {do: trade, pay: 1 seed, get: 1 vp}]
- [{do: upgrade}, {do: strengthen}, {do: choose, options: [1 vp, {do: frame}]}]
""")
EVENTFUL = replace(
    BUILT_IN,
    explore_tokens=msgspec.convert(RARE * 5, tuple[Effect, ...]),
    dances={name: dance for name, dance in BUILT_IN.dances.items() if len(dance.blanks) == 2},
)


def curious(player, rng, seen):
    """Plays as the easy bot would, but takes any chance of a decision that is yet to be seen."""
    board, legal = player.view.board, player.seat_view.legal_moves
    out = {w.strength for space in board.spaces for w in space if w.seat == player.seat_view.seat}
    wanted = [moves.Accept]
    wanted += [moves.Retrieve] * (tasks.Recall not in seen and 4 in out and len(out) > 1)
    wanted += [moves.Teach] * (tasks.Fill not in seen)
    eager = [move for move in legal if type(move) in wanted]
    if tasks.Fill not in seen and moves.Place(4, "convert") in legal:
        eager.append(moves.Place(4, "convert"))
    return eager[0] if eager else SPEC.plan(player.seat_view, "easy", rng)[0]


def play_on(player, seen, most=math.inf):
    rng = random.Random(0)
    player.await_turn()
    while player.scene == "Game" and len(player.history) < most:
        task = type(player.view.board.agenda[0])
        move, made = curious(player, rng, seen), len(player.history)
        seen.add(task)
        player.check_text()
        player.make(move)
        assert player.history[made : made + 1] == [str(move)], player.refusal
        player.wait_for(lambda: player.scene != "Game" or player.port.why_not_now() is None)
        player.wait(2500)


def play_through(player, seen):
    play_on(player, seen)
    player.await_results()
    result = player.session.match.result
    assert all(f"Total {score}" in player.words for score in result.scores)
    assert player.words.count("Hibernation comb") == len(result.scores)
    player.check_text()


def test_the_first_turns_take_several_kinds_of_decision(launch):
    seen, pack = set(), dataclasses.replace(load_pack(SPEC), components=EVENTFUL)
    play_on(launch("apiary", "standard", "human,human", seed=2, pack=pack), seen, 24)
    assert len(seen) >= 7


@soak_only
def test_whole_games_at_two_and_five_seats_take_every_kind_of_decision(launch):
    seen = set()
    pack = dataclasses.replace(load_pack(SPEC), components=EVENTFUL)
    play_through(launch("apiary", "standard", "human,human", seed=2, pack=pack), seen)
    play_through(launch("apiary", "draft", "human,easy,easy,easy,easy", seed=1), seen)
    assert {kind.__name__ for kind in set(DECISIONS) - seen} == set()


def test_the_table_has_a_prompt_for_every_kind_of_decision():
    assert set(PROMPTS) == set(DECISIONS)


@pytest.fixture
def at(launch):
    def sit(match, seats="human,easy"):
        pack = dataclasses.replace(load_pack(SPEC), components=match.game.components)
        player = launch("apiary", "standard", seats, pack=pack)
        player.session.match = match
        player.session.hand_over(0, "human")
        player.wait(1000)
        return player

    return sit


@pytest.mark.parametrize(
    ("space", "said"),
    [
        ("explore", "Fly up to 5 steps. It bumps Marigold’s 1."),
        ("advance", "A sum of 3 reaches 1 column. Nobody is bumped."),
        ("research", "Draw 2 cards, and keep 1."),
        ("grow", "Nothing to do there: you can pay for no worker or frame"),
        ("carve", "Too weak: only a 4 can carve"),
    ],
)
def test_a_held_worker_shows_what_it_would_get_or_why_not(at, space, said):
    player = at(position(stock=stock(fiber=1), on={"explore": [(1, 3), (1, 1)]}))
    player.pick_up("worker:2:1")
    player.move(f"space:{space}")
    assert said in player.words
    player.check_text()
    player.release()
    assert bool(player.refusal) == (space in ("grow", "carve")) != bool(player.history)


@pytest.mark.parametrize(
    ("piece", "target", "said"),
    [
        ("tile:farm1", "hex:2,0", "needs a sum of 4, and yours is 3"),
        ("tile:recruit0", "hex:2,0", "costs 1 pollen, and you have 1 fiber"),
        ("tile:farm0", "hex:3,0", "It would stand alone"),
        ("tile:farm0", "hex:0,0", "That hex is taken"),
        ("tile:farm0", "deck", "A tile goes in your hive"),
        ("ship", "site:1,0", "Not now"),
    ],
)
def test_a_wrong_drop_says_why_and_changes_nothing(at, piece, target, said):
    player = at(position(stock=stock(fiber=1)))
    player.drag("worker:2:1", "space:advance")
    player.drag(piece, target)
    assert said in player.words and len(player.history) == 1
    player.check_text()


def test_a_held_tile_shows_its_real_cost_and_the_benefit_that_it_would_cover(at):
    components = plain(
        farms={"farm0": farm(cost="2 fiber")},
        recruits={"recruit6": recruit(modifier={"change": "cost", "of": "farm"})},
    )
    player = at(position(components, stock=stock(fiber=1), tiles=hive("recruit6")))
    player.drag("worker:2:1", "space:advance")
    player.pick_up("tile:farm0")
    player.move("hex:-1,0")
    assert "For covering this hex, gain 1 wax." in player.words
    assert "Farm, for 1 fiber" in player.words


def test_a_piece_that_needs_a_worker_says_where_and_other_things_still_explain_themselves(at):
    player = at(position(stock=stock(fiber=1)))
    player.drag("tile:farm0", "hex:2,0")
    assert "first send a worker to Advance" in player.words
    player.hover("sector:0")
    assert "The most tokens here scores 7 VP" in player.words


def test_resources_and_the_drafts_mats_explain_themselves(at, launch):
    player = at(position())
    player.hover("stock:wax")
    assert "It pays for developments." in player.words

    player = launch("apiary", "draft", "human,human")
    player.await_turn()
    player.click("draft:page")
    player.hover(player.spots("take:")[-1])
    assert "Covering its icons lets you: " in player.words
    player.check_text()


def test_a_frame_is_lifted_by_any_of_its_hexes(at):
    player = at(position(stock=stock(fiber=2)))
    player.drag("worker:2:1", "space:grow")
    far_corner = (80, 48)
    player.drag(player.where("frame") + far_corner, player.where("hex:0,2") + far_corner)
    assert player.history[-1] == "frame 0,2 turn 0"


def test_click_then_click_places_and_builds(at):
    player = at(position(stock=stock(fiber=1)))
    player.click("worker:2:1", "space:advance", "tile:farm0", "hex:2,0")
    assert player.history == ["place 2 on advance", "build farm0 at 2,0"]


def test_a_bumped_workers_owner_is_asked_by_name_with_both_outcomes(at):
    player = at(position(on={"research": [(1, 2)]}), "human,human")
    player.drag("worker:1:0", "space:research")
    player.wait(1000)
    assert "Coral’s 2 is bumped" in player.words
    assert "3 Promote" in player.words and "2 Land" in player.words
    player.click("do:land")
    assert player.view.board.players[1].landing == (2,)


def test_resources_are_dragged_about_and_what_is_over_becomes_favor(at):
    components = plain(factions={"faction0": faction(spots=["any", "fiber"])})
    acted = {"agenda": (tasks.Turn(0, acted=True),)}
    player = at(position(components, stock=stock(fiber=1, water=1, wax=1), board=acted))
    assert "No room for 1: you get 1 favor" in player.words

    def store(piece, spot):
        player.pick_up(piece)
        player.move(f"store:{spot}")
        player.release()

    store("stored:water:over", 1)
    assert "that spot takes only fiber" in player.words
    store("stored:fiber:1", 0)
    player.click("end-turn")
    assert "nothing may go while an empty spot would take it" not in player.words
    assert player.history == ["end discarding 1 water + 1 wax"]
    assert player.view.board.players[0].favor == 2


def test_nothing_is_discarded_while_a_spot_would_take_it(at):
    player = at(position(stock=stock(wax=1), board={"agenda": (tasks.Turn(0, acted=True),)}))
    player.pick_up("stored:wax:0")
    player.move("overflow")
    player.release()
    player.click("end-turn")
    assert player.refusal.rule == "storage" and player.history == []


def test_a_recruit_lights_up_when_it_fires(at):
    components = plain(recruits={"recruit0": recruit(trigger={"when": "research", "then": "1 vp"})})
    player = at(position(components, tiles=hive("recruit0")))

    def rim():
        rect = player.app.controls.hotspots["hex:2,0"].rect
        return sum(player.picture().get_at((round(rect.left + 2), round(rect.centery)))[:3])

    before = rim()
    player.drag("worker:1:0", "space:research")
    player.wait(3000)
    assert rim() > before + 60 and "Recruit)" in player.words


def test_hives_and_standings_are_a_click_away(at):
    components = plain(farms={"farm8": farm() | {"name": "Theirs"}})
    player = at(position(components, vp=7, favor=4, rival={"tiles": hive("farm8")}))
    for button, said in (
        ("rival:1", "Marigold’s hive"),
        ("enlarge", "Your hive"),
        ("standings", "Total 11"),
    ):
        assert said not in player.words
        player.click(button)
        assert said in player.words
        player.check_text()
        player.key(pygame.K_ESCAPE)
        assert player.scene == "Game"


def test_nothing_of_ones_hand_reaches_the_other_through_the_screen_or_the_log(at):
    """Seat 0 holds and draws other cards in each run. Only frames that seat 1 may see are kept."""

    def screens(held, deck):
        match = position(
            BUILT_IN,
            hand=held,
            mat="blossom",
            faction="velari",
            rival={"mat": "comet", "faction": "oromi"},
            piles={"deck": deck},
        )
        player = at(match, "human,human")
        seen = [player.pixels()]
        player.drag("worker:2:1", "space:research")
        seen.append(player.pixels())
        assert "Only for Amber" in player.words
        player.make(moves.Keep(deck[0]))
        player.click("end-turn")
        seen.append(player.pixels())
        player.wait(3000)
        assert player.seat_view.seat == 1
        for spot in ("rival:0", "standings", "log"):
            player.click(spot)
            player.wait(3000)
            seen.append(player.pixels())
            assert not any(BUILT_IN.seeds[card].name in player.words for card in (*held, *deck))
        return [hash(picture) for picture in seen]

    cards = tuple(BUILT_IN.seeds)
    assert screens(cards[:2], cards[2:6]) == screens(cards[6:8], cards[8:12])


def test_the_ghost_hand_repacks_the_stores_on_its_way_to_ending_a_turn(at):
    components = plain(factions={"faction0": faction(spots=["any", "fiber"])})
    acted = {"agenda": (tasks.Turn(0, acted=True),)}
    player = at(position(components, stock=stock(fiber=1, water=1, wax=1), board=acted))
    player.click("standings")
    player.make(moves.Overflow(stock(wax=1)))
    assert player.history == ["end discarding 1 wax"]


@pytest.mark.parametrize(("turns_left", "made"), [(1, "end discarding 1 wax"), (2, "end")])
def test_only_the_last_turn_keeps_what_a_seed_counts_over_what_is_dearer(at, turns_left, made):
    components = plain(
        factions={"faction0": faction(spots=["any"])},
        seeds={"seed0": seed(per={"of": "water"})},
    )
    board = {"agenda": (tasks.Turn(0, acted=True),), "closing": COMB_FULL, "turns_left": turns_left}
    player = at(position(components, stock=stock(water=1, wax=1), planted=("seed0",), board=board))
    player.click("end-turn")
    assert player.history[0] == made


def test_the_last_turn_spills_nothing_beside_a_spot_that_would_take_it(at):
    components = plain(factions={"faction0": faction(spots=["basic", "pollen"])})
    board = {"agenda": (tasks.Turn(0, acted=True),), "closing": COMB_FULL, "turns_left": 0}
    player = at(position(components, stock=stock(pollen=1, water=1), board=board))
    assert "No room" not in player.words and "2 of 2" in player.words


@pytest.mark.parametrize("strength", [2, 4])
def test_drawn_cards_leave_the_rival_the_comb_and_the_market_in_view(at, strength):
    player = at(position(pool=(strength,)))
    player.drag(f"worker:{strength}:0", "space:research")
    canvas = player.app.canvas
    assert len(canvas.locate("drawn:*")) == strength
    assert len(canvas.locate("rival:1", "standings", "space:advance")) == 3
    assert "Hibernation" in player.words


def test_a_review_can_mark_every_card_of_a_hand_that_has_pages(at):
    hand = {f"seed{n}": seed() for n in range(14)}
    player = at(position(plain(seeds=hand), hand=tuple(hand)))
    labels = SPEC.load_teacher().commentary.labels
    assert " more" in player.words
    assert all(len(player.app.canvas.locate(*labels(moves.Play(card)))) == 1 for card in hand)


@pytest.mark.parametrize("name", ["wax", "waltz"])
def test_a_review_can_mark_a_recipe_and_a_dance(at, name):
    places = SPEC.load_teacher().commentary.labels(moves.Convert(name))
    assert len(at(position()).app.canvas.locate(*places)) == 1


def test_the_prompt_says_how_many_drawn_cards_are_kept(at):
    board = {"agenda": (tasks.KeepCard(0, 2), tasks.Turn(0, acted=True))}
    piles = {"drawn": ("seed0", "seed1", "seed2"), "deck": ("seed3",)}
    assert "You keep 2." in at(position(board=board, piles=piles)).words


def test_a_click_on_favor_shows_its_track(at):
    player = at(position())
    player.click("favor")
    assert "The favor track" in player.words


def test_one_drag_of_a_token_both_teaches_a_dance_and_fills_it(at):
    player = at(position(pool=(4,)))
    player.drag("worker:4:0", "space:convert")
    player.drag("token:water", "dance:waltz")
    assert player.history[1:] == ["teach waltz", "fill water"]


def test_a_landed_worker_stays_put_and_says_why(at):
    player = at(position(landing=(2,)))
    player.drag("landing:2:0", "space:research")
    assert player.refusal.rule == "from-pool" and player.history == []


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("seats", amount([2, 5], [2, 3, 4, 5]))
def test_the_factions_and_the_score_fit_for_any_number_of_seats(launch, seats, larger_text):
    player = launch("apiary", "draft", ",".join(["human"] * seats))
    player.app.settings.larger_text = larger_text
    player.app.redraw()
    player.wait(1000)
    player.check_text()
    while player.spots("take:"):
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    player.click("menu", "end", "yes")
    player.await_results()
    player.check_text()
    assert "During play" in player.words and "Carvings" not in player.words


@pytest.mark.parametrize("rivals_vp", [0, 1])
def test_the_results_say_how_a_tie_was_broken(seated, rivals_vp):
    rival = {"mat": "kite", "faction": "oromi", "vp": rivals_vp, "pool": (1,)}
    last = {"agenda": (tasks.Turn(0, acted=True),), "closing": "comb-full"}
    match = position(BUILT_IN, mat="comet", faction="velari", rival=rival, board=last)
    player = seated("apiary", match)
    player.click("end-turn")
    player.await_results()
    level = len(set(player.session.match.result.scores)) == 1
    assert level == (not rivals_vp) == ("the most workers wins" in player.words)


@pytest.mark.parametrize("held_by", [(0, -60), (0, 60), (-45, 0)])
def test_a_card_goes_in_the_box_under_the_pointer_wherever_it_is_held(at, held_by):
    player = at(position(hand=("seed0",)))
    (card,) = player.spots("card:")
    player.pick_up(player.where(card) + held_by)
    box = player.app.controls.hotspots[str(keys.PLAY)].rect
    player.move((box.left + 12, box.bottom - 6))
    player.release()
    assert player.history == ["play seed0"]


@pytest.mark.parametrize("water", [0, 1])
def test_the_prompt_points_to_a_swap_only_if_there_is_one(at, water):
    player = at(
        position(
            stock=stock(water=water, wax=2, honey=1),
            hand=("seed0",),
            board={"agenda": (tasks.Convert(0, 2, False), tasks.Turn(0, True))},
        )
    )
    assert "a conversion" in player.words and ("a swap at" in player.words) == bool(water)


def test_with_only_an_upgrade_left_the_prompt_offers_no_worker(at):
    player = at(position(board={"agenda": (tasks.Grow(0, 0, True, True), tasks.Turn(0, True))}))
    assert "Press Upgrade, or Done." in player.words


@pytest.mark.parametrize("number", [4, 6])
def test_drawn_cards_are_written_out_whole_and_clear_of_the_hand(at, number):
    def length(name):
        return len(sentence(BUILT_IN.seeds[name].benefit))

    drawn = tuple(sorted(BUILT_IN.seeds, key=length)[-number:])
    match = dealt(2, components=BUILT_IN, first=0)
    while not isinstance(match.state.board.agenda[0], tasks.Turn):
        match.play(seat := match.to_move[0], match.legal_moves(seat)[0])
    board, secrets = match.state.board, match.state.secrets
    deck = tuple(name for name in secrets.deck if name not in drawn)
    board = replace(board, agenda=(tasks.KeepCard(0, 1), *board.agenda))
    match.state = replace(
        match.state, board=board, secrets=replace(secrets, deck=deck, drawn=drawn)
    )
    player = at(match)
    assert all(sentence(BUILT_IN.seeds[name].benefit) in player.words for name in drawn)
    for name in drawn:
        assert f"If planted: {of_goal(BUILT_IN.seeds[name].goal)}" in player.words
    assert "Fiber" in player.words and "VP now." in player.words
    assert len(player.app.canvas.locate("rival:1", "standings")) == 2
    player.check_text()


def test_retrieve_promises_no_more_hibernations_than_there_are_spots(at):
    spots = len(position().state.board.comb)
    comb = (None, *[n % 2 for n in range(spots - 1)])
    player = at(position(pool=(), on={"grow": [(0, 4)], "carve": [(0, 4)]}, board={"comb": comb}))
    assert "Only 1 of your 4s can hibernate" in player.words
    player.check_text()


@pytest.mark.parametrize(("empty", "said"), [(1, "home, to hibernate"), (0, "so it is lost")])
def test_retrieve_promises_a_hibernation_only_while_there_is_a_spot(at, empty, said):
    spots = len(position().state.board.comb)
    comb = (*[None] * empty, *[n % 2 for n in range(spots - empty)])
    player = at(position(stock=stock(pollen=1), on={"grow": [(0, 4)]}, board={"comb": comb}))
    assert said in player.words
    player.pick_up("worker:2:1")
    player.move("space:grow")
    assert ("which hibernates" in player.words) == bool(empty)


def test_workers_stay_in_sight_while_they_wait_to_come_home(at):
    farms = hive("farm0", "farm1")
    player = at(position(pool=(), tiles=farms, on={"grow": [(0, 1)], "research": [(0, 2)]}))
    player.make(moves.Retrieve())
    player.wait(2000)
    assert isinstance(player.view.board.agenda[0], tasks.Collect)
    assert "Returning" in player.words and player.has(str(keys.Docked("landing", 2, 0)))
    player.check_text()
