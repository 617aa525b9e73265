import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import LOAD
from c3gym.sim.buildings.records import create_building, renew_records
from c3gym.sim.buildings.storage import NO_BAY, store_load
from c3gym.sim.city.founding import found_city
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.scenario import Difficulty


class Town:
    """A newly founded city on Hard, whose buildings are put on plots of 3x3 and need no roads."""

    def __init__(self, field):
        self.field, self.c, self.plots = field, field.c, 0
        self.c.scenario.difficulty = Difficulty.HARD
        self.c.scenario.gods_act = True
        found_city(self.c, 1000)

    def add(self, kind, **fields):
        row, column = divmod(self.plots, 13)
        self.plots += 1
        b = self.c.buildings[create_building(self.c, kind, 3 * column, 3 * row)]
        renew_records(self.c)
        for name, value in fields.items():
            b[name] = value
        return b

    def house(self, level, residents, **fields):
        """Its residents are all 30."""
        self.c.people.census[30] += residents
        self.c.people.population += residents
        return self.add(BuildingType.SMALL_TENT + level, residents=residents, entry_distance=1, **fields)

    def warehouse(self, *loads):
        """With road access, and a load of each resource listed."""
        warehouse = self.add(BuildingType.WAREHOUSE)
        warehouse.spawn_tile = warehouse.tile
        for resource in loads:
            assert store_load(warehouse, resource, NO_BAY)
            self.c.wares[resource].made += LOAD
        return warehouse

    def set_census(self, by_age):
        self.c.people.census[:] = 0
        for age, people in by_age.items():
            self.c.people.census[age] = people
        self.c.people.population = sum(by_age.values())

    def news(self):
        return [News(event.news) for event in self.c.chronicle.events[: self.c.chronicle.events_used]]


@pytest.fixture
def town(field):
    return Town(field)
