import pytest

from c3gym.data.building_types import BuildingType as B
from c3gym.data.houses import Level
from c3gym.sim.city.culture import update_coverage
from c3gym.sim.city.ratings import review_ratings
from c3gym.sim.city.victory import can_govern_on, govern_on, judge
from c3gym.sim.state.government import Outcome


@pytest.fixture
def c(town):
    town.c.clock.year = 1
    return town.c


def test_culture_example(town, c):
    town.set_census({13: 200, 14: 130, 21: 870})
    temples = range(B.SMALL_TEMPLE_CERES, B.SMALL_TEMPLE_VENUS + 1)
    for kind in (B.THEATER, B.THEATER, B.SCHOOL, B.SCHOOL, B.ACADEMY, B.LIBRARY, temples[0], *temples):
        town.add(kind, workers=1)
    town.add(B.LIBRARY)  # unstaffed
    update_coverage(c)
    review_ratings(c)
    coverages = [c.culture[name] for name in ("theater", "religion", "school", "academy", "library")]
    assert (coverages, c.ratings.culture) == ([83, 69, 75, 76, 66], 35)


@pytest.mark.parametrize(
    ("before", "slow", "after"), [(28, False, 31), (20, False, 26), (20, True, 22), (50, True, 31)]
)
def test_prosperity_example(town, c, before, slow, after):
    for level, residents, houses in ((Level.LARGE_TENT, 7, 10), (Level.LARGE_CASA, 19, 20), (0, 0, 2)):
        for _ in range(houses):
            town.house(level, residents)
    c.rules.slow_prosperity, c.ratings.prosperity, c.workforce.unemployment = slow, before, 3
    c.finance.treasury, c.finance.last_year.construction, c.ratings.reviewed_treasury = 2000, 900, 2500
    c.workforce.wage_total, c.food.most_kinds_eaten = 383, 1
    review_ratings(c)
    assert (c.ratings.prosperity_cap, c.ratings.prosperity) == (31, after)


def test_year_end_example(c):
    c.scenario.rank, c.emperor.salary_rank, c.finance.unpaid_tribute_years = 3, 5, 2
    c.ratings.peace, c.ratings.quiet_years, c.ratings.petty_crimes, c.ratings.riots = 20, 3, 1, 1
    review_ratings(c)
    assert (c.ratings.favor, c.ratings.peace) == (41, 19)
    review_ratings(c)
    assert c.ratings.peace == 21


@pytest.mark.parametrize(("rule", "unpaid", "favor"), [(False, 0, 48), (True, 0, 49), (True, 1, 45)])
def test_tribute_favor(c, rule, unpaid, favor):
    c.rules.tribute_favor, c.finance.unpaid_tribute_years = rule, unpaid
    review_ratings(c)
    assert c.ratings.favor == favor


@pytest.mark.parametrize(("population", "favor"), [(250, 53), (249, 46)])
def test_coinciding_milestones_count_as_the_lowest(c, population, favor):
    c.scenario.goals.population, c.people.population = 1000, population
    c.scenario.goals.milestone_years[:] = 1, 1, 30
    review_ratings(c)
    assert c.ratings.favor == favor


def test_open_play_holds_favor(c):
    c.scenario.open_play, c.ratings.favor, c.clock.month = True, 3, 5
    review_ratings(c)
    assert c.ratings.favor == 50


@pytest.mark.parametrize(
    ("goals", "invaders", "population", "outcome"),
    [
        ({}, 50, 0, Outcome.UNDECIDED),
        ({"population": 500, "favor": 50}, 0, 500, Outcome.WON),
        ({"population": 500, "favor": 51}, 0, 500, Outcome.UNDECIDED),
        ({"population": 500, "time_limit": 1}, 0, 500, Outcome.LOST),
        ({"population": 500, "time_limit": 2}, 0, 499, Outcome.UNDECIDED),
        ({"population": 500, "survival_time": 1}, 0, 1, Outcome.WON),
        ({"favor": 50}, 3, 249, Outcome.LOST),
        ({"peace": 50}, 3, 250, Outcome.UNDECIDED),
        ({"peace": 50}, 2, 249, Outcome.UNDECIDED),
        ({"peace": 50}, 1, 0, Outcome.LOST),
    ],
)
def test_verdicts(c, goals, invaders, population, outcome):
    for goal, target in goals.items():
        c.scenario.goals[goal] = target
    c.war.invaders, c.people.population, c.people.highest = invaders, population, 1000
    judge(c)
    assert c.ratings.outcome == outcome


def test_a_winner_governs_on_unpaid_and_safe_from_defeat(town, c):
    c.scenario.goals.favor, c.scenario.goals.time_limit, c.emperor.salary_rank = 50, 2, 5
    assert not can_govern_on(c)
    judge(c)
    assert can_govern_on(c)
    govern_on(c, 24)
    c.emperor.salary_rank = 5
    town.field.run(23 * 800)
    assert not can_govern_on(c)
    town.field.run(800)
    assert (can_govern_on(c), c.emperor.savings, c.ratings.outcome) == (True, 0, Outcome.WON)
