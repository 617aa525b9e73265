import pytest

from c3gym.sim.land.desirability import update_desirability
from c3gym.sim.state.land import Mark, Terrain
from c3gym.views import plane


def grid(field):
    update_desirability(field.c)
    return plane(field.c, field.c.land.desirability)


def test_a_statue_radiates_in_rings(field):
    field.put("large_statue", 10, 10)
    assert grid(field)[11, 12:19].tolist() == [0, 14, 14, 12, 12, 10, 0]
    assert grid(field).sum() == 1904


def test_a_market_s_outer_rings_are_positive(field):
    field.put("market", 10, 10)
    assert grid(field)[10, 12:19].tolist() == [-2, -1, 0, 1, 2, 3, 0]


def test_a_four_tile_source_misplaces_one_corner(field):
    field.put("governors_villa", 10, 10)
    assert grid(field)[[9, 8, 14, 15, 16], [9, 8, 9, 8, 7]].tolist() == [20, 20, 40, 0, 17]


@pytest.mark.parametrize(("prefecture_first", "value"), [(False, 98), (True, 100)])
def test_every_addition_is_clamped_so_the_order_matters(field, prefecture_first, value):
    sites = [("governors_palace", x, y) for y in (15, 21) for x in (15, 21)] + [("prefecture", 20, 19)]
    for site in reversed(sites) if prefecture_first else sites:
        field.put(*site)
    assert grid(field)[20, 20] == value


def test_gardens_plazas_and_rubble_are_sources(field):
    field.cover(Terrain.GARDEN, (10, 10))
    field.c.land.marks[field.tile(11, 10)] = Mark.PLAZA
    field.cover(Terrain.ROAD, (11, 10))
    field.cover(Terrain.RUBBLE, (13, 10))
    assert grid(field)[10, 9:16].tolist() == [5, 4, 2, 4, 3, -2, -1]


@pytest.mark.parametrize(("x", "elevation", "bonus"), [(5, 0, 0), (0, 0, 10), (5, 3, 14)])
def test_the_border_and_height_please_a_house(field, x, elevation, bonus):
    field.c.land.elevation[field.tile(x, 5)] = elevation
    house = field.put("small_tent", x, 5)
    update_desirability(field.c)
    assert house.desirability == bonus
