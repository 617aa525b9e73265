import pytest

from c3gym.sim.land.water import supply_water, water_houses
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate
from c3gym.views import plane


@pytest.fixture
def lakeside(field):
    field.cover(Terrain.WATER, (9, 9))
    field.put("reservoir", 10, 10)
    return field


def extent(field, flag):
    supply_water(field.c)
    ys, xs = (plane(field.c, field.c.land.terrain) & int(flag)).nonzero()
    return (xs.min(), ys.min(), xs.max(), ys.max()) if len(xs) else None


def test_water_at_a_corner_fills_a_reservoir(lakeside):
    assert extent(lakeside, Terrain.RESERVOIR_RANGE) == (0, 0, 22, 22)


@pytest.mark.parametrize(
    ("x", "workers", "climate", "covered"),
    [
        (22, 1, Climate.CENTRAL, (18, 11, 26, 19)),
        (22, 1, Climate.DESERT, (19, 12, 25, 18)),
        (23, 1, Climate.CENTRAL, None),
        (22, 0, Climate.CENTRAL, None),
    ],
)
def test_a_staffed_fountain_in_range_gives_water(lakeside, x, workers, climate, covered):
    lakeside.c.scenario.climate = climate
    lakeside.put("fountain", x, 15, workers=workers)
    assert extent(lakeside, Terrain.FOUNTAIN_RANGE) == covered


@pytest.mark.parametrize(("y", "full"), [(11, True), (10, False)])
def test_an_aqueduct_feeds_only_by_the_connectors(lakeside, y, full):
    second = lakeside.put("reservoir", 20, 10)
    lakeside.cover(Terrain.AQUEDUCT, (13, y), (19, y))
    supply_water(lakeside.c)
    assert second.has_water == full


def test_a_well_serves_houses_within_two(field):
    field.put("well", 10, 10)
    houses = [field.put("small_tent", 12, 12), field.put("small_tent", 13, 10)]
    supply_water(field.c)
    water_houses(field.c)
    assert [house.has_well for house in houses] == [True, False]
