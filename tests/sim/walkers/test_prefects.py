import pytest

from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.disasters import BURNT_OUT, Blaze, burn, burn_ruins
from c3gym.sim.buildings.records import refresh_rosters
from c3gym.sim.land.access import measure_access
from c3gym.sim.land.grid import Compass
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.walker import Activity
from tests.sim.walkers.scenes import follow, roamer


@pytest.fixture
def prefecture(field):
    field.road((0, 10), (39, 10))
    return field.put("prefecture", 5, 9, heading=Compass.EAST)


def report_fire(field, b):
    burn(field.c, b, Blaze.FIRE)
    measure_access(field.c)
    burn_ruins(field.c)
    return b


def test_a_prefect_goes_to_a_reported_fire_and_not_to_a_nearer_one_that_has_just_started(field, prefecture):
    house = field.put("small_tent", 9, 11)
    reported = report_fire(field, field.put("barber", 25, 11))
    burn(field.c, house, Blaze.FIRE)
    refresh_rosters(field.c)
    follow(field, roamer(field, prefecture, WalkerType.PREFECT))
    assert reported.burning_days == BURNT_OUT > house.burning_days


def test_a_fire_stays_claimed_when_its_prefect_finds_no_way_there(field, prefecture):
    report_fire(field, field.put("barber", 20, 11))
    field.cover(Terrain.ROCK, (17, 0), (17, 39))
    first, gone = follow(field, roamer(field, prefecture, WalkerType.PREFECT))
    assert len(first) <= 3 and gone
    second = roamer(field, prefecture, WalkerType.PREFECT)
    follow(field, second, limit=200)
    assert second.kind and second.activity == Activity.WANDERING
