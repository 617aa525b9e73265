"""The workforce, and how it is dealt to labour categories and then to buildings."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, LABOUR_CATEGORIES, Labour, Role
from c3gym.data.records import constant
from c3gym.sim.arithmetic import percent_of, share
from c3gym.sim.buildings.records import each, each_after, in_dealing_order
from c3gym.sim.city.census import aged
from c3gym.sim.city.residents import patricians
from c3gym.sim.city.taxes import sector_rate
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import LabourCategory, Workforce

YOUNGEST_WORKER, OLDEST_WORKER = 20, 49
WORKING_PERCENT = 60
TOTAL_WEIGHT = 10_000  # shared by a category's buildings, in proportion to their labour access
PER_ROUND = constant([0, 3, 1, 3, 2, 4, 2, 1, 1, 1])  # by Labour


@rule
def count_workforce(c: CityState) -> None:
    idle_rich, residents = patricians(c)
    able = percent_of(WORKING_PERCENT, aged(c, YOUNGEST_WORKER, OLDEST_WORKER))
    c.workforce.available = percent_of(share(residents - idle_rich, residents), able)


@rule
def _jobs(c: CityState, b: Building) -> int:
    """The workers that a building would take on."""
    facts = BUILDINGS[b.kind]
    if c.wares[facts.makes].mothballed and facts.role != Role.WHARF:
        return 0
    jobs = c.model.buildings[b.kind].workers
    if c.rules.sector_taxes:
        return (jobs * (100 - sector_rate(c, b.kind)) + 50) // 100
    return jobs


@rule
def _count_demand(c: CityState) -> int:
    """Sum up each category's jobs and labour access. Returns all the jobs."""
    for i in range(LABOUR_CATEGORIES):
        c.workforce.categories[i].needed = c.workforce.categories[i].access = 0
    total = 0
    for b in each(c, Role.WORKPLACE):
        labour = BUILDINGS[b.kind].labour
        if b.labour_access or labour == Labour.WATER or b.kind == BuildingType.ENGINEERS_POST:
            jobs = _jobs(c, b)
            if jobs:
                c.workforce.categories[labour].needed += jobs
                c.workforce.categories[labour].access += b.labour_access
                total += jobs
    return total


@rule
def _deal_rounds(workforce: Workforce, left: int) -> None:
    """Deal workers to the unranked categories. Rounds that fill none of them are dealt together."""
    rounds_left = workforce.available - 1
    while left > 0 and rounds_left > 0:
        rounds, per_round = rounds_left, 0
        for i in range(1, LABOUR_CATEGORIES):
            short = workforce.categories[i].needed - workforce.categories[i].given
            if short:
                rounds = min(rounds, short // PER_ROUND[i])
                per_round += PER_ROUND[i]
        rounds = max(1, min(rounds, left // per_round))
        for i in range(1, LABOUR_CATEGORIES):
            category = workforce.categories[i]
            dealt = min(rounds * PER_ROUND[i], category.needed - category.given, left)
            category.given += dealt
            left -= dealt
        rounds_left -= rounds


@rule
def _deal_to_categories(workforce: Workforce) -> None:
    enough = workforce.available >= workforce.needed
    last_rank = 0
    for i in range(1, LABOUR_CATEGORIES):
        category = workforce.categories[i]
        category.given = category.needed if enough else 0
        last_rank = max(last_rank, category.priority)
    if enough:
        return
    left = workforce.available
    for rank in range(1, last_rank + 1):
        for i in range(1, LABOUR_CATEGORIES):
            category = workforce.categories[i]
            if category.priority == rank:
                category.given = min(left, category.needed)
                left -= category.given
    _deal_rounds(workforce, left)


@rule
def _employ(c: CityState, b: Building, workers: int) -> None:
    if (b.workers > 0) != (workers > 0):
        c.derived.counts_stale = True
    b.workers = workers


@rule
def _has_weight(b: Building, category: LabourCategory) -> bool:
    return b.labour_access > 0 and b.labour_access * TOTAL_WEIGHT >= category.access


@rule
def _staff_by_access(c: CityState) -> bool:
    """Give each building but the fountains its share. Returns whether rounding left anyone over."""
    categories = c.workforce.categories
    for i in range(LABOUR_CATEGORIES):
        category = categories[i]
        category.spare = category.given if category.given < category.needed else 0
    for b in each(c, Role.WORKPLACE):
        labour = BUILDINGS[b.kind].labour
        if labour != Labour.WATER:
            category = categories[labour]
            workers = _jobs(c, b) if _has_weight(b, category) else 0
            if workers and category.given < category.needed:
                weight = TOTAL_WEIGHT * b.labour_access // category.access
                workers = min(workers, category.given * weight // TOTAL_WEIGHT)
                category.spare -= workers
            _employ(c, b, workers)
    categories[Labour.WATER].spare = categories[Labour.MILITARY].spare = 0
    for i in range(LABOUR_CATEGORIES):
        if categories[i].spare:
            return True
    return False


@rule
def _top_up(c: CityState) -> None:
    for b in in_dealing_order(c, Role.WORKPLACE):
        category = c.workforce.categories[BUILDINGS[b.kind].labour]
        if category.spare and _has_weight(b, category):
            extra = min(category.spare, _jobs(c, b) - b.workers)
            category.spare -= extra
            _employ(c, b, b.workers + extra)


@rule
def _staff_fountains(c: CityState) -> None:
    """In a shortage some fountains stand dry, and a different run of them each day."""
    water = c.workforce.categories[Labour.WATER]
    each_gets = c.model.buildings[BuildingType.FOUNTAIN].workers
    dry = 0
    short = water.given < water.needed
    if short:
        fountains = water.needed // each_gets
        dry = percent_of(100 - share(water.given, water.needed), fountains)
        each_gets = min(each_gets, water.given // max(1, fountains - dry))
    start, c.workforce.first_fountain = c.workforce.first_fountain, 0
    for b in each_after(c, Role.FOUNTAIN, start - 1):
        _employ(c, b, 0 if dry > 0 else each_gets)
        if short and dry == 0:
            c.workforce.first_fountain = b.id
        dry -= 1


@unit
def allocate_workers(c: CityState) -> None:
    workforce = c.workforce
    workforce.needed = _count_demand(c)
    workforce.employed = min(workforce.available, workforce.needed)
    workforce.unemployment = share(workforce.available - workforce.employed, workforce.available)
    _deal_to_categories(workforce)
    if _staff_by_access(c):
        _top_up(c)
    _staff_fountains(c)


@unit
def set_priority(c: CityState, labour: int, rank: int) -> None:
    """Rank a category, or with 0 unrank it. The others shift so that the ranks have no gap."""
    categories = c.workforce.categories
    old = categories[labour].priority
    categories[labour].priority = 0
    ranked = 0
    for i in range(LABOUR_CATEGORIES):
        ranked += categories[i].priority > 0
        if old and categories[i].priority > old:
            categories[i].priority -= 1
    if rank:
        for i in range(LABOUR_CATEGORIES):
            if categories[i].priority >= rank:
                categories[i].priority += 1
        categories[labour].priority = min(rank, ranked + 1)
    allocate_workers(c)
