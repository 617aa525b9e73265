"""A city as plain text."""

from collections.abc import Iterable, Mapping

import numpy as np

from c3gym.arguments import RANK_NAMES
from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import BUILDINGS, Labour, Role
from c3gym.data.houses import Level
from c3gym.reports import figures, listings
from c3gym.reports.reading import RATINGS, date_of, is_house, name_of, standing, words
from c3gym.reports.stats import stats
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import God, Outcome
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate
from c3gym.views import plane

# Later ones are drawn over earlier ones.
TERRAIN_SYMBOLS = {
    Terrain.MEADOW: ",",
    Terrain.SHRUB: "t",
    Terrain.TREE: "t",
    Terrain.SLOPE: "^",
    Terrain.ROCK: "^",
    Terrain.RAMP: "/",
    Terrain.WATER: "~",
    Terrain.RUBBLE: ":",
    Terrain.GARDEN: "*",
    Terrain.AQUEDUCT: "=",
    Terrain.WALL: "%",
    Terrain.ROAD: "#",
}
# A building is drawn by the first of its type, its role and its labour category that is listed.
TYPE_SYMBOLS = {
    BuildingType.WAREHOUSE_SPACE: "S",
    BuildingType.FORT_GROUND: "L",
    BuildingType.NATIVE_CROPS: "n",
    BuildingType.SENATE: "$",
    BuildingType.FORUM: "$",
}
ROLE_SYMBOLS = {
    Role.MARKET: "M",
    Role.FARM: "F",
    Role.GRANARY: "G",
    Role.WAREHOUSE: "S",
    Role.RESERVOIR: "O",
    Role.WELL: "o",
    Role.DOCK: "D",
    Role.NATIVE: "n",
    Role.RUIN: "!",
}
LABOUR_SYMBOLS = {
    Labour.ENGINEERING: "E",
    Labour.WATER: "o",
    Labour.PREFECTURES: "P",
    Labour.MILITARY: "L",
    Labour.INDUSTRY: "I",
    Labour.ENTERTAINMENT: "A",
    Labour.HEALTH: "H",
    Labour.GOVERNANCE: "T",
}
VACANT = "_"

LEGEND = (
    ". land  , meadow  t trees  ^ rock  / ramp  ~ water  : rubble  ! fire  # road  = aqueduct  % wall\n"
    "_ lot  0-9 house (level / 2)  * garden  & monument  o well, fountain  O reservoir  n natives\n"
    "P prefecture  E engineer  M market  G granary  S warehouse  D dock  F farm  I industry\n"
    "T temple  A entertainment  H health, education  $ forum, senate  L military"
)


def _symbol(kind: int) -> str:
    if is_house(kind):
        return str((kind - BuildingType.SMALL_TENT) // 2)
    facts = BUILDINGS[kind]
    tables: tuple[tuple[dict, int], ...] = (
        (TYPE_SYMBOLS, kind),
        (ROLE_SYMBOLS, facts.role),
        (LABOUR_SYMBOLS, facts.labour),
    )
    return next((table[key] for table, key in tables if key in table), "&")


BUILDING_SYMBOLS = np.array([_symbol(kind) for kind in range(BUILDING_TYPES)])


def symbols(c: CityState) -> np.ndarray:
    """One character for each tile, indexed [y, x]."""
    terrain, ids = plane(c, c.land.terrain), plane(c, c.land.building)
    drawn = np.full(terrain.shape, ".")
    for flag, symbol in TERRAIN_SYMBOLS.items():
        drawn[terrain & int(flag) != 0] = symbol
    kinds = c.buildings["kind"][ids]
    drawn[ids != 0] = BUILDING_SYMBOLS[kinds[ids != 0]]
    drawn[is_house(kinds) & (c.buildings["residents"][ids] == 0)] = VACANT
    return drawn


def text_map(c: CityState, legend: bool = True) -> str:
    """The map, north at the top, with x marked every ten tiles and y on every row."""
    ruler = "".join(f"{x:<10}" for x in range(0, c.land.width, 10)).rstrip()
    rows = [f"    {ruler}", *(f"{y:3} {''.join(row)}" for y, row in enumerate(symbols(c)))]
    return "\n".join([*rows, LEGEND] if legend else rows)


def listed(amounts: dict[str, int], glossary: Mapping[str, str]) -> str:
    named = (f"{glossary.get(name, words(name))} {amount:,}" for name, amount in amounts.items() if amount)
    return ", ".join(named) or "none"


def labelled(lines: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{label:<10}{line}" for label, line in lines)


def _ratings(c: CityState, now: dict[str, int]) -> str:
    goals = {name: getattr(c.scenario.goals, name) for name in RATINGS}
    return ", ".join(
        f"{name} {now[name]}" + (f" (goal {goal})" if goal else "") for name, goal in goals.items()
    )


def summary(c: CityState, glossary: Mapping[str, str] = {}) -> str:
    """The state of the city in a dozen lines. `glossary` has other words for goods and buildings."""
    now, food, goal = stats(c), figures.food(c), c.scenario.goals.population
    kinds = standing(c)["kind"]
    built = zip(*np.unique(kinds[~is_house(kinds)], return_counts=True), strict=True)
    houses = {level.name.lower(): now[f"houses_{level + 1:02}"] for level in Level}
    lines = {
        "Date": f"{date_of(c, c.clock.days)}; {c.land.width}x{c.land.height} tiles, "
        f"{name_of(Climate, c.scenario.climate)} climate; rank {RANK_NAMES[c.scenario.rank]}",
        "People": f"{now['population']:,}{f' (goal {goal:,})' if goal else ''}; "
        f"sentiment {now['sentiment']}, health {now['health']}",
        "Labour": f"{now['workers_available']:,} workers for {now['workers_needed']:,} jobs, "
        f"{now['unemployment_pct']}% unemployed; wage {now['wage']} (Rome pays {now['rome_wage']})",
        "Money": f"{now['treasury']:,} denarii; tax {now['tax_rate']}%, paid by "
        f"{figures.tax_coverage(c)['percent']}% of the people; savings {now['savings']:,}",
        "Ratings": _ratings(c, now),
        "Gods": ", ".join(f"{god.name.title()} {c.gods[god].mood}" for god in God),
        "Food": f"{now['granary_food']:,} units in granaries; supply for {food['months']} month(s)",
        "Goods": listed({name: ware.loads for name, ware in listings.wares(c).items()}, glossary),
        "Houses": listed(houses | {"vacant_lot": now["vacant_lots"]}, glossary),
        "Buildings": listed({name_of(BuildingType, kind): int(count) for kind, count in built}, glossary),
    }
    if requests := listings.requests(c):
        lines["Requests"] = ", ".join(
            f"{r.amount} {r.goods} within {r.months_left} month(s)" for r in requests
        )
    if now["soldiers"] or now["enemies"]:
        lines["War"] = f"{now['soldiers']} soldiers, {now['enemies']} enemies"
    if c.ratings.outcome:
        lines["Outcome"] = name_of(Outcome, c.ratings.outcome)
    return labelled(lines.items())
