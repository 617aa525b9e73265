"""What must stay true of a city, whatever its governor does."""

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import LOAD, RESOURCES
from c3gym.formats import check_city
from c3gym.sim.memory import rebuild
from c3gym.sim.state.building import Status
from c3gym.sim.state.government import Ledger
from c3gym.sim.state.land import Terrain

INCOME = ("taxes", "exports", "donations")


def balance(ledger):
    return sum(int(ledger[line]) * (1 if line in INCOME else -1) for line in Ledger.hints)


class Audit:
    """Everything held, less everything booked, must stay what it was at the start."""

    def __init__(self, c):
        self.c, self.year, self.closed_years = c, int(c.clock.year), 0
        self.opening = self.unbooked()

    def records(self):
        c = self.c
        buildings, walkers = c.buildings[: c.buildings_used], c.walkers[: c.walkers_used]
        return buildings[buildings["status"] != Status.FREE], walkers[walkers["kind"] != 0]

    def unbooked(self):
        c, (buildings, walkers) = self.c, self.records()
        if c.clock.year != self.year:
            self.year, self.closed_years = int(c.clock.year), self.closed_years + balance(c.finance.last_year)
        people, wares = c.people, c.wares
        held = buildings["stock"].sum(axis=0) + np.bincount(walkers["cargo"], walkers["units"], RESOURCES)
        booked = wares["made"] + wares["imported"] - wares["exported"] - wares["used"] - wares["lost"]
        present = buildings["residents"].sum() + walkers["people"].sum()
        return {
            "people": int(present - (people.arrived + people.born - people.died - people.left)),
            "money": int(c.finance.treasury) - balance(c.finance.this_year) - self.closed_years,
            "goods": (held - booked).tolist(),
        }

    def check(self):
        c, (buildings, _) = self.c, self.records()
        assert self.unbooked() == self.opening
        assert c.people.census.sum() == c.people.population
        assert min(c.people.census.min(), c.emperor.savings) >= 0
        assert (buildings["stock"] >= 0).all() and (buildings["residents"] >= 0).all()
        for b in buildings[buildings["kind"] == BuildingType.WAREHOUSE]:
            assert (b.stock == LOAD * np.bincount(b.bay_resource, b.bay_loads, RESOURCES)).all()
        named = c.land.building[: c.land.tiles]
        assert ((named != 0) == (c.land.terrain[: c.land.tiles] & Terrain.BUILDING != 0)).all()
        assert (c.buildings["status"][named[named != 0]] != Status.FREE).all()
        check_city(c)


def forget_caches(c):
    """Leave a city nothing but its hashed state, and have its next daily jobs redo all their work."""
    c.scratch.routes["key"] = 0
    c.scratch.queue[:] = c.scratch.label[:] = 12345
    c.land.networks_stamp = c.land.entry_stamp = c.war.claims_stamp = 0
    rebuild(c)


def differences(one, other, path="c"):
    """The names of the hashed fields in which two records differ."""
    if one.dtype.names is None:
        return [] if np.array_equal(one, other) else [f"{path}{np.argwhere(one != other)[:3].tolist()}"]
    names = [name for name in one.dtype.names if name not in ("derived", "scratch")]
    return [found for name in names for found in differences(one[name], other[name], f"{path}.{name}")]
