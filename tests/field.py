"""A flat, empty map on which tests stage scenes."""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import allocate
from c3gym.sim.buildings.records import create_building, renew_records
from c3gym.sim.city.founding import found_city
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.memory import clear_city, rebuild
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Difficulty
from c3gym.sim.survey import survey


class Field:
    def __init__(self, side=40):
        self.side = side
        self.c = c = allocate(CityState, 1)[0]
        clear_city(c, side, side)
        c.land.entry = c.land.exit = self.tile(0, 10)
        c.scenario.difficulty = Difficulty.HARD
        c.scenario.allowed[:] = c.scenario.local[:] = True
        found_city(c, 10_000)
        rebuild(c)

    def tile(self, x, y):
        return (y + 1) * (self.side + 2) + x + 1

    def place(self, tile):
        return int(tile) % (self.side + 2) - 1, int(tile) // (self.side + 2) - 1

    def cover(self, terrain, first, last=None):
        """Set the terrain of a rectangle."""
        (left, top), (right, bottom) = first, last or first
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                set_terrain(self.c, self.tile(x, y), terrain)

    def road(self, first, last=None):
        self.cover(Terrain.ROAD, first, last)
        survey(self.c)

    def put(self, kind, x, y, **fields):
        """An active building, whatever the ground and the price."""
        kind = BuildingType[kind.upper()] if isinstance(kind, str) else kind
        b = self.c.buildings[create_building(self.c, kind, x, y)]
        renew_records(self.c)
        survey(self.c)
        for name, value in fields.items():
            b[name] = value
        return b

    def run(self, ticks):
        advance(self.c, ticks)
