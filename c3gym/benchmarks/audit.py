"""What must stay true of a city, whatever its governor does."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import LOAD, RESOURCES
from c3gym.formats import check_city
from c3gym.sim.city.treasury import expenses, income
from c3gym.sim.state.building import Status
from c3gym.sim.state.government import Ledger
from c3gym.sim.state.land import Terrain


def _balance(ledger: Ledger) -> int:
    return income(ledger) - expenses(ledger) - int(ledger.tribute)


class Audit:
    """Everything held, less everything booked, must stay what it was at the start."""

    def __init__(self, c: Any) -> None:
        self.c, self.year, self.closed_years = c, int(c.clock.year), 0
        self.opening = self._unbooked()

    def carry_forward(self) -> None:
        """A city keeps only last year's ledger, so call this or `check` at least once a year."""
        if (year := int(self.c.clock.year)) != self.year:
            self.year, self.closed_years = year, self.closed_years + _balance(self.c.finance.last_year)

    def _records(self) -> tuple[Any, Any]:
        c = self.c
        buildings, walkers = c.buildings[: c.buildings_used], c.walkers[: c.walkers_used]
        return buildings[buildings["status"] != Status.FREE], walkers[walkers["kind"] != 0]

    def _unbooked(self) -> dict[str, Any]:
        c, (buildings, walkers) = self.c, self._records()
        people, wares = c.people, c.wares
        held = buildings["stock"].sum(axis=0) + np.bincount(walkers["cargo"], walkers["units"], RESOURCES)
        booked = wares["made"] + wares["imported"] - wares["exported"] - wares["used"] - wares["lost"]
        present = buildings["residents"].sum() + walkers["people"].sum()
        return {
            "people": int(present - (people.arrived + people.born - people.died - people.left)),
            "money": int(c.finance.treasury) - _balance(c.finance.this_year) - self.closed_years,
            "goods": (held - booked).tolist(),
        }

    def _faults(self) -> Iterator[str]:
        c, (buildings, _) = self.c, self._records()
        for account, now in self._unbooked().items():
            if now != self.opening[account]:
                yield f"unbooked {account} went from {self.opening[account]} to {now}"
        if c.people.census.sum() != c.people.population:
            yield "the ages do not add up to the population"
        counts = (c.people.census, c.emperor.savings, buildings["stock"], buildings["residents"])
        if any((count < 0).any() for count in counts):
            yield "an age group, the savings, a stock or a household is negative"
        for b in buildings[buildings["kind"] == BuildingType.WAREHOUSE]:
            if (b.stock != LOAD * np.bincount(b.bay_resource, b.bay_loads, RESOURCES)).any():
                yield f"the stock of warehouse {b.id} is not what its bays hold"
        named, terrain = c.land.building[: c.land.tiles], c.land.terrain[: c.land.tiles]
        if ((named != 0) != (terrain & Terrain.BUILDING != 0)).any():
            yield "the tiles that name a building are not those that are built on"
        if (c.buildings["status"][named[named != 0]] == Status.FREE).any():
            yield "a tile names a building that is gone"

    def check(self) -> None:
        """Raise an AssertionError if the books are wrong, or a FormatError if a value is out of range."""
        self.carry_forward()
        if faults := list(self._faults()):
            raise AssertionError("; ".join(faults))
        check_city(self.c)
