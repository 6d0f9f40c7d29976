"""The components, and the rules of setup."""

import pytest
from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.transaction import Transaction
from tests.games.apiary.making import BUILT_IN, dealt, faction, plain, play, rule, stock, texts

COUNTS = {
    **{"farms": 40, "recruits": 30, "developments": 29, "carvings": 30, "seeds": 45},
    **{"factions": 20, "mats": 5, "planets": 15, "explore_tokens": 20},
    **{"dances": 5, "dance_tokens": 9},
}


def test_the_box_has_the_published_counts():
    assert {group: len(getattr(BUILT_IN, group)) for group in COUNTS} == COUNTS
    assert (BUILT_IN.numbers.frames, BUILT_IN.numbers.hibernation_tokens) == (15, 7)
    assert BUILT_IN.numbers.seed_slots + BUILT_IN.numbers.frame_slots == 4
    assert any(one.reserve for one in BUILT_IN.factions.values())


@pytest.mark.parametrize(
    ("group", "kinds", "most"),
    [
        ("farms", {"fiber", "water"}, 2),
        ("recruits", {"pollen"}, 3),
        ("developments", {"wax"}, 3),
        ("carvings", {"honey"}, 3),
    ],
)
def test_each_kind_of_tile_costs_its_own_resource(group, kinds, most):
    for name, tile in getattr(BUILT_IN, group).items():
        units = goods.units(tile.cost)
        assert 1 <= len(units) <= most and set().union(*units) <= kinds, name


def test_every_mat_has_seven_hexes_in_another_shape():
    shapes = [frozenset(one.at for one in mat.hexes) for mat in BUILT_IN.mats.values()]
    assert len(set(shapes)) == 5 and {len(shape) for shape in shapes} == {7}
    assert all(len(hexes.pieces([*FACTION_CELLS, *shape])) == 1 for shape in shapes)


@pytest.mark.parametrize("group", ["recruits", "developments", "carvings", "factions"])
def test_no_two_components_differ_only_in_name(group):
    first = {}
    for name, piece in getattr(BUILT_IN, group).items():
        assert first.setdefault(replace(piece, name="?"), name) == name


@pytest.mark.parametrize(
    ("players", "sites", "pairs", "sectors", "carvings", "dances"),
    [
        (2, 11, 1, [5, 3], 6, 2),
        (3, 11, 1, [5, 3, 4], 6, 2),
        (4, 15, 2, [5, 3, 4, 3], 8, 3),
        (5, 15, 2, [5, 3, 4, 3], 8, 3),
    ],
)
def test_board(players, sites, pairs, sectors, carvings, dances):
    state = dealt(players, components=BUILT_IN).state
    board = state.board
    assert len({site.token for site in board.sites} - {None}) == len(board.sites) == sites
    assert board.ship == (0, 0) and all(s.at != (0, 0) and not s.planet for s in board.sites)
    assert (
        sum("advance" in space for space in placing.spaces(Transaction(BUILT_IN, state))) == pairs
    )
    assert [len(sector.spots) for sector in BUILT_IN.comb[: len(sectors)]] == sectors
    assert board.comb == (None,) * sum(sectors)
    assert (len(set(board.carvings)), len(set(board.dances))) == (carvings, dances)
    kinds = [[BUILT_IN.tiles[tile].kind for tile in row] for row in board.market]
    assert kinds == [["farm"] * 3, ["recruit"] * 3, ["development"] * 3]


def test_board_is_shuffled_and_the_first_player_is_random():
    states = [dealt(3, seed=seed, components=BUILT_IN).state for seed in range(30)]
    assert {state.board.first for state in states} == {0, 1, 2}
    for part in ("market", "sites", "carvings"):
        assert len({getattr(state.board, part) for state in states}) == 30
    for pile in ("deck", "planets", "stacks"):
        assert len({getattr(state.secrets, pile) for state in states}) == 30


def test_players():
    own = faction(resources=["wax", "water"], workers=[3, 1], reserve={"kind": "farm", "tiles": 2})
    match = dealt(3, components=plain(factions={f"faction{n}": own for n in range(10)}), first=1)
    seats, stack = match.state.board.players, match.state.secrets.stacks[0]
    assert [(one.vp, one.favor) for one in seats] == [(2, 0), (0, 0), (1, 0)]
    assert len({one.mat for one in seats}) == 3
    assert len({name for one in seats for name in one.offered}) == 6
    assert texts(match) == {f"take {name}" for name in seats[1].offered}
    assert rule(match, f"take {seats[0].offered[0]}") == "players"
    play(match, *(f"take {seats[seat].offered[1]}" for seat in (1, 2, 0)))
    one = match.state.board.players[1]
    assert (one.faction, one.upgraded, one.pool) == (seats[1].offered[1], False, (1, 3))
    assert (one.stock, one.reserve, match.to_move) == (stock(wax=1, water=1), stack[:2], (1,))


def test_draft():
    match = dealt(3, "draft", first=1)
    factions, mats = (sorted(texts(match, f"take {kind}")) for kind in ("faction", "mat"))
    assert (len(factions), len(mats)) == (4, 3)
    for seat, move in ((0, mats[0]), (2, factions[0]), (1, mats[1])):
        match.play(seat, move)
    assert texts(match) == set(factions[1:]) and rule(match, mats[2]) == "draft"
    match.play(1, factions[1])  # Seat 2 is then left one mat, which needs no choice.
    match.play(0, factions[2])
    taken = [(f"take {p.faction}", f"take {p.mat}") for p in match.state.board.players]
    assert taken == [(factions[2], mats[0]), (factions[1], mats[1]), (factions[0], mats[2])]
    assert match.to_move == (1,) and "place 1 on explore" in texts(match)
