import numpy as np
import pytest

from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BUILDINGS, Labour
from c3gym.data.houses import Level
from c3gym.data.resources import Resource
from c3gym.sim.city.labour import PER_ROUND, allocate_workers, count_workforce, set_priority

EXAMPLE = (Labour.ENGINEERING, Labour.WATER, Labour.PREFECTURES, Labour.FOOD, Labour.ENTERTAINMENT)


def given(c, categories=EXAMPLE):
    return [c.workforce.categories[category].given for category in categories]


def workers(buildings):
    return [b.workers for b in buildings]


@pytest.fixture
def shortage(town):
    """Forty workers for 68 jobs. Returns the farms and the fountains."""
    town.c.workforce.available = 40
    for kind in (B.ENGINEERS_POST, B.ENGINEERS_POST, B.PREFECTURE, B.PREFECTURE, B.THEATER):
        town.add(kind, labour_access=100)
    farms = [town.add(B.WHEAT_FARM, labour_access=access) for access in (100, 50, 10)]
    return farms, [town.add(B.FOUNTAIN) for _ in range(2)]


def test_workforce_example(town):
    town.house(Level.GRAND_INSULA, 900)
    town.house(Level.SMALL_VILLA, 130)
    town.set_census({19: 273, 20: 400, 49: 57, 50: 300})
    for _ in range(20):
        town.add(B.CLAY_PIT, labour_access=1)
    count_workforce(town.c)
    allocate_workers(town.c)
    assert (town.c.workforce.available, town.c.workforce.unemployment) == (238, 15)


def test_allocation_example(town, shortage):
    farms, fountains = shortage
    allocate_workers(town.c)
    assert given(town.c) == [10, 4, 11, 12, 3]
    assert (workers(farms), workers(fountains)) == ([9, 3, 0], [0, 4])
    allocate_workers(town.c)
    assert workers(fountains) == [4, 0]
    set_priority(town.c, Labour.FOOD, 1)
    assert given(town.c) == [5, 1, 3, 30, 1]


def test_ranks_stay_unique_and_without_gaps(town):
    rng, ranked = np.random.default_rng(0), []
    for category, rank in zip(rng.integers(1, 10, 200), rng.integers(0, 10, 200), strict=True):
        set_priority(town.c, category, rank)
        ranked = [other for other in ranked if other != category]
        if rank:
            ranked.insert(rank - 1, category)
        expected = [ranked.index(other) + 1 if other in ranked else 0 for other in Labour]
        assert town.c.workforce.categories["priority"].tolist() == expected


def test_rounds_dealt_together_equal_rounds_dealt_singly(town):
    rng = np.random.default_rng(1)
    kinds = [
        B.ENGINEERS_POST,
        B.FOUNTAIN,
        B.PREFECTURE,
        B.BARRACKS,
        B.GRANARY,
        B.MARKET,
        B.THEATER,
        B.LIBRARY,
    ]
    for kind in rng.choice(kinds, 60):
        town.add(kind, labour_access=50)
    for available in range(0, 600, 7):
        town.c.workforce.available = left = available
        allocate_workers(town.c)
        needed, expected = town.c.workforce.categories["needed"], [0] * len(Labour)
        for _ in range(available - 1):
            for category in Labour:
                dealt = min(PER_ROUND[category], needed[category] - expected[category], left)
                expected[category] += dealt
                left -= dealt
        assert given(town.c, Labour) == expected


def test_who_asks_for_workers(town):
    town.c.workforce.available = 100
    town.c.wares[Resource.MEAT].mothballed = True
    post, unreached = town.add(B.ENGINEERS_POST), town.add(B.PREFECTURE)
    pigs, wharf = town.add(B.PIG_FARM, labour_access=9), town.add(B.WHARF, labour_access=9)
    allocate_workers(town.c)
    assert workers([post, unreached, pigs, wharf]) == [0, 0, 0, 6]
    assert town.c.workforce.employed == 5 + 6  # the empty post is paid for


@pytest.mark.parametrize(("shuffled", "favoured"), [(False, {0}), (True, {0, 1, 2})])
def test_shuffled_order_shares_out_the_spare_worker(town, shuffled, favoured):
    town.c.rules.shuffled_order = shuffled
    town.c.workforce.available = 13
    farms = [town.add(B.WHEAT_FARM, labour_access=60) for _ in range(3)]
    found = set()
    for town.c.clock.days in range(40):
        allocate_workers(town.c)
        assert sorted(workers(farms)) == [4, 4, 5]
        found.add(workers(farms).index(5))
    assert found == favoured


@pytest.mark.parametrize(("taxed", "expected"), [(False, [5, 10, 10, 10]), (True, [4, 9, 9, 10])])
def test_sector_taxes_cut_hiring(town, taxed, expected):
    town.c.rules.sector_taxes = taxed
    town.c.finance.commercial_rate, town.c.finance.industrial_rate = 20, 10
    town.c.workforce.available = 100
    kinds = (B.MARKET, B.POTTERY_WORKSHOP, B.OLIVE_FARM, B.WHEAT_FARM)
    assert all(BUILDINGS[kind].labour for kind in kinds)
    buildings = [town.add(kind, labour_access=60) for kind in kinds]
    allocate_workers(town.c)
    assert workers(buildings) == expected
