"""A city's headline figures, as one flat dict."""

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.houses import LEVELS
from c3gym.data.resources import LOAD
from c3gym.data.walkers import WalkerType
from c3gym.reports.reading import RATINGS, abroad, date_of, is_house, of_kind, standing
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import God

LEDGER_LINES = ("taxes", "wages", "exports", "imports")


def stats(c: CityState) -> dict[str, int]:
    today = date_of(c, c.clock.days)
    buildings, walkers = standing(c), abroad(c)["kind"]
    houses = buildings[is_house(buildings["kind"])]
    inhabited = np.bincount(houses["level"][houses["residents"] > 0], minlength=LEVELS)
    enemies = (walkers >= WalkerType.SKIRMISHER) & (walkers <= WalkerType.IMPERIAL_LEGIONARY)
    figures = {
        "year": today.year,
        "calendar_month": today.month,
        "population": c.people.population,
        "treasury": c.finance.treasury,
        "sentiment": c.mood.sentiment,
        "health": c.mood.health,
        "unemployment_pct": c.workforce.unemployment,
        "workers_available": c.workforce.available,
        "workers_needed": c.workforce.needed,
        **{rating: getattr(c.ratings, rating) for rating in RATINGS},
        **{f"mood_{god.name.lower()}": c.gods[god].mood for god in God},
        "granary_food": of_kind(buildings, BuildingType.GRANARY)["stock"].sum(),
        "warehouse_loads": of_kind(buildings, BuildingType.WAREHOUSE)["stock"].sum() // LOAD,
        **{f"{line}_ytd": getattr(c.finance.this_year, line) for line in LEDGER_LINES},
        **{f"{line}_last_year": getattr(c.finance.last_year, line) for line in LEDGER_LINES},
        **{f"houses_{level + 1:02}": count for level, count in enumerate(inhabited)},
        "vacant_lots": len(houses) - inhabited.sum(),
        "buildings": (buildings["kind"] != BuildingType.BURNING_RUIN).sum(),
        "walkers": len(walkers),
        "enemies": enemies.sum(),
        "fires": c.chronicle.fires,
        "collapses": c.chronicle.collapses,
        "plague_houses": c.chronicle.plague_houses,
        "day": today.day,
        "tax_rate": c.finance.tax_rate,
        "wage": c.workforce.wage,
        "rome_wage": c.workforce.rome_wage,
        "savings": c.emperor.savings,
        "soldiers": c.war.soldiers,
    }
    return {name: int(figure) for name, figure in figures.items()}
