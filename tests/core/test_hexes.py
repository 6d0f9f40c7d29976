import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hivegames.core import hexes
from tests.quick import quick

cells = st.tuples(st.integers(-50, 50), st.integers(-50, 50))
directions = st.integers(0, 5)


@pytest.mark.parametrize("direction", range(6))
def test_edge_n_faces_60_n_degrees_clockwise_on_screen(direction):
    x, y = hexes.to_point(hexes.step(hexes.ORIGIN, direction))
    assert round(math.degrees(math.atan2(y, x))) % 360 == 60 * direction
    assert math.hypot(x, y) == pytest.approx(math.sqrt(3))


@quick
@given(cells)
def test_neighbours_come_in_the_order_of_the_directions(cell):
    assert list(hexes.neighbours(cell)) == [hexes.step(cell, d) for d in range(6)]


@quick
@given(cells, directions, st.integers(0, 9))
def test_a_straight_flight_covers_its_distance_and_the_opposite_one_returns(cell, way, times):
    there = hexes.step(cell, way, times)
    assert hexes.distance(cell, there) == times
    assert hexes.step(there, hexes.opposite(way), times) == cell


def test_directions_wrap_round():
    assert (hexes.step((0, 0), -1), hexes.step((0, 0), 6)) == ((1, -1), (1, 0))


@pytest.mark.parametrize(("radius", "size"), [(0, 1), (1, 7), (2, 19), (3, 37)])
def test_a_disc_holds_every_cell_within_its_radius(radius, size):
    disc = hexes.disc(radius, (4, -9))
    assert len(disc) == len(set(disc)) == size
    assert max(hexes.distance(cell, (4, -9)) for cell in disc) == radius


def test_the_rim_of_a_disc_is_the_next_ring_with_each_cell_once():
    assert sorted(hexes.rim(hexes.disc(1))) == sorted({*hexes.disc(2)} - {*hexes.disc(1)})


def test_the_rim_includes_holes():
    assert (0, 0) in hexes.rim(hexes.neighbours((0, 0)))


def test_pieces_are_led_by_their_first_cell():
    given_cells = [(5, 5), (2, 0), (0, 0), (5, 6), (1, 0), (-1, -1)]
    assert hexes.pieces(given_cells) == [[(5, 5), (5, 6)], [(2, 0), (1, 0), (0, 0)], [(-1, -1)]]


@quick
@given(cells, directions)
def test_a_point_belongs_to_its_cell_right_up_to_corners_and_edges(cell, way):
    x, y = hexes.to_point(cell)

    def cell_at(degrees, reach):
        angle = math.radians(degrees)
        return hexes.from_point(x + reach * math.cos(angle), y + reach * math.sin(angle))

    assert cell_at(60 * way + 30, 0.99) == cell
    assert cell_at(60 * way, 0.86) == cell
    assert cell_at(60 * way, 0.87) == hexes.step(cell, way)
