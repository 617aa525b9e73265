"""The advisors' figures: history, labour, taxes, food and money."""

from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Labour
from c3gym.data.resources import FOODS, Resource
from c3gym.reports.reading import Point, houses_of, name_of, of_kind, standing
from c3gym.sim.city.taxes import monthly_taxes
from c3gym.sim.state.chronicle import HISTORY_MONTHS, MonthFigures
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Ledger
from c3gym.sim.state.limits import MONTHS_A_YEAR


def _as_dict(record: Any, names: Any) -> dict[str, int]:
    return {name: int(record[name]) for name in names}


def history(c: CityState) -> dict[str, np.ndarray]:
    """Columns of figures, one row for each recorded change of month, oldest first."""
    ago = np.arange(int(c.chronicle.months_used))[::-1]
    rows = c.chronicle.months[(int(c.chronicle.months_recorded) - 1 - ago) % HISTORY_MONTHS]
    years, months = np.divmod(int(c.clock.year) * MONTHS_A_YEAR + int(c.clock.month) - ago, MONTHS_A_YEAR)
    dates = {"year": years + int(c.scenario.start_year), "calendar_month": months + 1}
    return dates | {name: rows[name].astype(np.int64) for name in MonthFigures.hints}


def labour(c: CityState) -> dict[str, dict[str, int]]:
    categories = c.workforce.categories
    return {name_of(Labour, i): _as_dict(categories[i], ("needed", "given", "priority")) for i in Labour if i}


def ledger(c: CityState) -> dict[str, dict[str, int]]:
    return {year: _as_dict(getattr(c.finance, year), Ledger.hints) for year in ("this_year", "last_year")}


def tax_coverage(c: CityState) -> dict[str, int]:
    houses = houses_of(c)
    everyone = int(houses["residents"].sum())
    registered = int(houses["residents"][houses["tax_days"] > 0].sum())
    return {
        "registered": registered,
        "unregistered": everyone - registered,
        "percent": 100 * registered // max(everyone, 1),
        "monthly_taxes": monthly_taxes(c),
    }


def food(c: CityState) -> dict[str, int]:
    """The units of each food in granaries with a road and half their staff, and how long they last."""
    granaries = of_kind(standing(c), BuildingType.GRANARY)
    manned = 2 * granaries["workers"] >= c.model.buildings[BuildingType.GRANARY].workers
    stock = granaries["stock"][manned & (granaries["spawn_tile"] != 0)].sum(axis=0)
    units = {name_of(Resource, kind): int(stock[kind]) for kind in FOODS}
    total, ration = sum(units.values()), int(c.people.population) // 2
    kinds, months = sum(map(bool, units.values())), total // ration if ration else min(total, 1)
    if c.scenario.rome_supplies_wheat:
        kinds, months = 1, MONTHS_A_YEAR
    return units | {"kinds": kinds, "months": months, "eaten_last_month": int(c.food.eaten_last_month)}


def treasury_shares(c: CityState) -> dict[Point, int]:
    """The treasury, shared among the senate and the forums in proportion to their workers."""
    offices = of_kind(standing(c), BuildingType.SENATE, BuildingType.FORUM)
    running_total = np.cumsum(offices["workers"], dtype=np.int64)
    held = max(int(c.finance.treasury), 0) * running_total // max(int(offices["workers"].sum()), 1)
    shares = np.diff(held, prepend=0)
    return {(int(b["x"]), int(b["y"])): int(share) for b, share in zip(offices, shares, strict=True)}
