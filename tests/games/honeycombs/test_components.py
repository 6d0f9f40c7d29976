from collections import Counter

import pytest

from tests.games.honeycombs.making import BUILT_IN, with_tiles

PLAIN = ["crown", "flower", "drop", "hive", "leaf"]
EDGES = Counter(symbol for tile in BUILT_IN.tiles for symbol in tile)


def test_there_are_52_tiles_with_a_symbol_on_each_edge():
    assert [len(tile) for tile in BUILT_IN.tiles] == [6] * 52


def test_no_two_tiles_are_alike_under_rotation():
    turnings = {frozenset(tile[n:] + tile[:n] for n in range(6)) for tile in BUILT_IN.tiles}
    assert len(turnings) == 52


def test_the_five_plain_symbols_are_about_equally_common():
    assert set(EDGES) == {*PLAIN, "bee"}
    counts = [EDGES[symbol] for symbol in PLAIN]
    assert max(counts) - min(counts) <= 3


def test_a_bee_is_on_about_one_edge_in_twelve():
    assert EDGES["bee"] / EDGES.total() == pytest.approx(1 / 12, rel=0.1)


def test_only_the_bee_matches_anything():
    for a in EDGES:
        for b in EDGES:
            assert BUILT_IN.agree(a, b) == (a == b or "bee" in (a, b))


def test_a_turn_moves_each_symbol_one_edge_clockwise():
    components = with_tiles(["a b c d e f"])
    turned = ["".join(components.edges(1, turn)) for turn in range(6)]
    assert turned == ["abcdef", "fabcde", "efabcd", "defabc", "cdefab", "bcdefa"]
