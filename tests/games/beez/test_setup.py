"""The rules `meadow`, `nectar`, `objectives` and `start`."""

import itertools
import random
from collections import Counter

import pytest

from hivegames.core import hexes
from hivegames.games.beez.rules import meadow
from hivegames.games.beez.rules.flight import Bee
from tests.games.beez.making import BUILT_IN, NORTH_EAST, dealt, texts
from tests.quick import amount

COLOURS = list(BUILT_IN.colours)


@pytest.fixture(scope="module")
def meadows():
    return [meadow.lay(COLOURS, random.Random(seed)) for seed in range(amount(200, 1000))]


def test_meadow_many_layouts_obey_the_rule(meadows):
    places = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a + b) <= 2]
    ring_of = {(2 * a - b, a + 3 * b): hexes.distance((a, b)) for a, b in places}
    cells = {centre: {centre, *hexes.neighbours(centre)} for centre in ring_of}
    assert len(set().union(*cells.values())) == len(meadow.CENTRES) == 133
    touching = [
        (a, b)
        for a, b in itertools.combinations(cells, 2)
        if any(hexes.distance(x, y) == 1 for x in cells[a] for y in cells[b])
    ]
    assert len(touching) == 42
    for tiles, _ in meadows:
        faces = {tile.centre: tile.colour or tile.kind for tile in tiles}
        rings = [Counter(f for c, f in faces.items() if ring_of[c] == ring) for ring in range(3)]
        assert rings == [{"start": 1}, Counter([*COLOURS, "leaf"]), Counter([*COLOURS, "leaf"] * 2)]
        assert all(faces[a] != faces[b] for a, b in touching)
    assert len({tiles for tiles, _ in meadows}) > 0.99 * len(meadows)


def test_nectar_lies_on_alternate_petals_and_outer_centres(meadows):
    turnings = set()
    for tiles, nectar in meadows:
        on = {token.cell: token for token in nectar}
        assert len(on) == 55
        assert Counter(t.colour for t in nectar if t.large) == Counter(COLOURS * 2)
        for tile in tiles:
            petals = [on.get(cell) for cell in hexes.neighbours(tile.centre)]
            filled = tuple(way for way in range(6) if petals[way])
            assert filled in ([(0, 2, 4), (1, 3, 5)] if tile.colour else [()])
            assert all((t.colour, t.large) == (tile.colour, False) for t in petals if t)
            large = on.get(tile.centre)
            assert bool(large) == bool(tile.colour and hexes.distance(tile.centre) > 3)
            assert not large or (large.large and large.colour != tile.colour)
            turnings.add(filled)
    assert len(turnings) == 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_objectives_one_of_each_family_is_public_and_one_dealt_to_each(players):
    for seed in range(20):
        state = dealt(players, seed).state
        hands = [state.board.public, *state.hands]
        assert len({card for hand in hands for card in hand}) == 3 * (players + 1)
        for hand in hands:
            assert [BUILT_IN.cards[card].family for card in hand] == ["colours", "shapes", "rows"]


def test_objectives_two_are_kept_and_the_third_is_discarded_unseen():
    match = dealt()
    kept, dropped, also_kept = match.state.hands[0]
    assert match.refusal(0, f"discard {match.state.hands[1][0]}").rule == "objectives"
    assert match.refusal(0, "start 1,0").rule == "objectives"
    step = match.play(0, f"discard {dropped}")
    assert match.seat_view(0).view.hand == (kept, also_kept)
    assert dropped not in repr((step.events, match.seat_view(1).view))


def test_start_bees_are_placed_in_reverse_order_facing_outwards():
    match = dealt(4, first=1)
    while match.state.board.phase == "discard":
        match.play(match.to_move[0], match.seat_view(match.to_move[0]).legal_moves[0])
    assert len(texts(match, 0)) == 6
    order = []
    for cell in ("1,-1", "1,0", "0,1", "-1,0"):
        order += match.to_move
        assert {match.refusal(order[-1], f"start {c}").rule for c in ("0,0", "2,0")} == {"start"}
        match.play(order[-1], f"start {cell}")
        assert match.refusal(match.to_move[0], f"start {cell}").rule == "start"
    assert order == [0, 3, 2, 1]
    assert match.state.board.bees[0] == Bee((1, -1), NORTH_EAST)
    assert (match.to_move, match.state.board.phase) == ((1,), "fly")


def test_start_the_first_player_can_be_drawn_by_lot():
    assert {dealt(3, seed, first="random").to_move[0] for seed in range(20)} == {0, 1, 2}
