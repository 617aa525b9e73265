import pytest

from c3gym.data.resources import Resource
from c3gym.sim.buildings.production import grow_wheat, produce
from c3gym.sim.state.scenario import Climate


def days_a_load(field, kind, target):
    b, days = field.put(kind, 5, 5, workers=7, labour_access=100), 0
    b.stock[Resource.CLAY] = 100
    while b.progress < target:
        produce(field.c)
        grow_wheat(field.c)
        days += 1
    return days


@pytest.mark.parametrize(
    ("kind", "target", "days"),
    [
        ("clay_pit", 200, 29),
        ("wheat_farm", 200, 15),
        ("marble_quarry", 200, 67),
        ("pottery_workshop", 400, 58),
    ],
)
def test_the_days_that_seven_workers_take_for_a_load(field, kind, target, days):
    assert days_a_load(field, kind, target) == days


@pytest.mark.parametrize(
    ("climate", "arid", "days"),
    [
        (Climate.NORTHERN, False, 29),
        (Climate.DESERT, False, 15),
        (Climate.DESERT, True, 29),
        (Climate.CENTRAL, True, 15),
    ],
)
def test_wheat_loses_its_advantage_in_the_north_and_under_arid_wheat(field, climate, arid, days):
    field.c.scenario.climate, field.c.rules.arid_wheat = climate, arid
    assert days_a_load(field, "wheat_farm", 200) == days
