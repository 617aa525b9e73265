import pytest

from c3gym.sim.state.land import Ground, Terrain


def test_a_road_is_traced_back_from_its_end(city):
    assert city.road((5, 5), (8, 7)) == 24
    assert city.where("road") == {(5, 5), (5, 6), (5, 7), (6, 7), (7, 7), (8, 7)}
    assert city.road((5, 5), (9, 7)) == 4


def test_a_line_goes_round_obstacles_or_is_refused(city):
    city.paint(Terrain.ROCK, (10, 1), (10, 39))
    assert city.road((9, 3), (11, 3)) == 9 * 4
    city.refuses("no line", city.build, "wall", 8, 8, to=(12, 8))


def test_a_line_has_at_most_399_tiles(city):
    for y in range(1, 22, 2):
        city.paint(Terrain.ROCK, *([(0, y), (38, y)] if y % 4 == 1 else [(1, y), (39, y)]))
    city.refuses("no line", city.road, (0, 0), (9, 18))
    assert city.road((0, 0), (10, 18)) == 399 * 4


def test_a_wall_may_start_on_a_wall_and_erases_meadow(city):
    city.paint(Terrain.MEADOW, (0, 0), (3, 0))
    assert city.build("wall", 0, 0) == 12
    assert city.build("wall", 0, 0, to=(2, 0)) == 24
    assert city.where("meadow") == {(3, 0)}
    city.refuses("no line", city.build, "wall", 5, 0, to=(2, 0))


def test_roads_cross_straight_aqueducts_at_right_angles_and_never_side_by_side(city):
    city.build("aqueduct", 0, 10, to=(39, 10))
    assert city.road((5, 9), (5, 11)) == 12
    city.refuses("no line", city.road, (6, 9), (6, 10))
    city.build("aqueduct", 20, 11)
    city.refuses("no line", city.road, (20, 9), (20, 10))
    assert city.where("road") & city.where("aqueduct") == {(5, 10)}


def test_aqueducts_cross_plain_straight_road_only(city):
    city.road((0, 10), (39, 10))
    city.build("plaza", 0, 10, to=(5, 10))
    assert city.build("aqueduct", 5, 9, to=(5, 11)) == 5 * 8
    assert city.where("road") & city.where("aqueduct") == {(6, 10)}


def test_two_reservoirs_are_joined_between_their_nearest_connectors(city):
    city.paint(Terrain.WATER, (9, 9))
    assert city.build("reservoir", 10, 10, to=(20, 10)) == 2 * 80 + 7 * 8
    assert city.where("aqueduct") == {(x, 11) for x in range(13, 20)}
    assert city.build("reservoir", 20, 10, to=(20, 20)) == 80 + 7 * 8
    city.advance(days=2)
    assert city.record(20, 20).has_water
    city.refuses("not clear", city.build, "reservoir", 30, 30, to=(32, 32))


@pytest.mark.parametrize(("kind", "cost", "piers"), [("low", 40, {11, 12, 13, 14}), ("ship", 100, {11, 14})])
@pytest.mark.parametrize("bank", [10, 15])
def test_a_bridge_runs_from_bank_to_bank(city, kind, cost, piers, bank):
    city.paint(Terrain.WATER, (0, 10), (39, 15))
    assert city.build(f"{kind} bridge", 20, bank) == 6 * cost
    assert city.where("road") == city.where(f"{kind}_bridge") == {(20, y) for y in range(10, 16)}
    ground = city.state.derived.ground
    assert {y for y in range(11, 15) if not ground[city.tile(20, y)] & Ground.BOAT} == piers
    assert city.road((20, 9), (20, 16)) == 8
    city.refuses("no line", city.road, (20, 9), (20, 12))


def test_bridges_need_straight_banks_and_land_beyond(city):
    city.paint(Terrain.WATER, (0, 10), (39, 13))
    city.paint(Terrain.TREE, (5, 14))
    city.paint(0, (15, 12))
    city.refuses("bridge must", city.build, "ship bridge", 30, 10)
    for start in [(30, 9), (30, 11), (5, 10), (14, 10)]:
        city.refuses("bridge must", city.build, "low bridge", *start)
    assert city.build("low bridge", 15, 10) == 2 * 40
