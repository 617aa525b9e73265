import pytest

from c3gym.data.resources import LOAD
from c3gym.sim.buildings.storage import NO_BAY, store_load
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.land import Terrain
from c3gym.sim.trade.empire import open_route
from c3gym.sim.walkers.act import move_walkers


class Port:
    """A road along y = 10 and a river from y = 13 to 24. Only the walkers run, so staffing stays as set."""

    def __init__(self, field):
        self.field, self.c = field, field.c
        field.road((0, 10), (39, 10))
        field.cover(Terrain.WATER, (0, 13), (39, 24))
        self.c.land.river_entry = field.tile(0, 20)
        self.c.trade.cities_used = 1

    def partner(self, buys=None, sells=None, by_sea=False):
        """An open route, with the quota of each resource, all set to be traded."""
        trade, number = self.c.trade, int(self.c.trade.cities_used)
        trade.cities_used += 1
        city = trade.cities[number]
        city.partner, city.route, city.by_sea, city.countdown = Partner.TRADING, number, by_sea, 4
        for quotas, dealt, trading in (
            (buys, city.buys, Trading.EXPORT),
            (sells, city.sells, Trading.IMPORT),
        ):
            for resource, quota in (quotas or {}).items():
                dealt[resource], trade.routes[number].quota[resource] = True, quota
                self.c.wares[resource].trading = trading
        open_route(self.c, number)
        return number

    def warehouse(self, x, *loads):
        warehouse = self.field.put("warehouse", x, 9)
        for resource in loads:
            assert store_load(warehouse, resource, NO_BAY)
            self.c.wares[resource].made += LOAD
        return warehouse

    def on_shore(self, kind, x, workers):
        """Between the road and the river, facing south."""
        side = 3 if kind == "dock" else 2
        self.field.road((x - 1, 11), (x - 1, 12))
        return self.field.put(kind, x, 14 - side, facing=4, workers=workers)

    def tick(self):
        move_walkers(self.c)
        self.c.clock.now += 1
        self.c.clock.tick = self.c.clock.now % 50

    def until(self, condition, limit=20_000):
        """The ticks that pass until the condition holds."""
        for ticks in range(limit):
            if condition():
                return ticks
            self.tick()
        raise AssertionError("it never happened")

    def out(self, kind):
        return [w for w in self.c.walkers[: self.c.walkers_used] if w.kind == kind]


@pytest.fixture
def port(field):
    return Port(field)
