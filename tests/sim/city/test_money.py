import pytest

from c3gym.data.houses import Level
from c3gym.sim.city.debt import check_debt
from c3gym.sim.city.finance import close_books, settle_month
from c3gym.sim.city.taxes import collect_arrears
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.scenario import Difficulty


@pytest.mark.parametrize(
    ("difficulty", "taxes"), [(Difficulty.HARD, 51), (Difficulty.NORMAL, 73), (Difficulty.VERY_HARD, 25)]
)
def test_tax_example(town, difficulty, taxes):
    town.c.scenario.difficulty, town.c.finance.tax_rate = difficulty, 9
    for level, residents in {Level.LARGE_SHACK: 105, Level.SMALL_CASA: 340, Level.SMALL_VILLA: 40}.items():
        town.house(level, residents, tax_days=1)
    town.house(Level.GRAND_INSULA, 84)  # unregistered
    settle_month(town.c)
    assert (town.c.finance.this_year.taxes, town.c.finance.treasury) == (taxes, 1000 + taxes)


def test_month_in_debt_example(town):
    c = town.c
    c.finance.treasury, c.workforce.wage, c.workforce.employed, c.emperor.salary_rank = -1200, 33, 412, 5
    settle_month(c)
    assert (c.finance.this_year.wages, c.finance.this_year.interest, c.finance.treasury) == (113, 10, -1343)
    assert c.emperor.savings == 20
    c.finance.treasury = -5000
    settle_month(c)
    assert c.emperor.savings == 20


@pytest.mark.parametrize(("profit", "tribute"), [(1603, 400), (200, 225), (0, 100)])
def test_tribute_example(town, profit, tribute):
    finance = town.c.finance
    town.c.people.population, finance.treasury, finance.unpaid_tribute_years = 1500, 3000, 2
    finance.this_year.exports, finance.this_year.wages = profit + 500, 500
    close_books(town.c)
    assert (finance.last_year.tribute, finance.treasury) == (tribute, 3000 - tribute)
    assert (finance.last_year.wages, finance.this_year.wages, finance.unpaid_tribute_years) == (500, 0, 0)


def test_an_empty_treasury_pays_no_tribute(town):
    town.c.people.population, town.c.finance.treasury = 1500, 0
    close_books(town.c)
    assert (town.c.finance.treasury, town.c.finance.unpaid_tribute_years) == (0, 1)
    assert town.news() == [News.TRIBUTE_UNPAID]


def test_the_stages_of_debt(town):
    c = town.c
    c.scenario.rescue_loan, c.finance.treasury, c.ratings.prosperity = 500, -2000, 2
    check_debt(c)
    assert (c.finance.treasury, c.ratings.prosperity, c.ratings.favor) == (-1500, 0, 50)
    favors = []
    for _ in range(40):  # each on day 0 of a month
        check_debt(c)
        favors.append(c.ratings.favor)
    assert favors == [45] * 12 + [35] * 12 + [10] * 16


def test_a_solvent_day_restarts_the_count(town):
    c = town.c
    c.finance.debt_stage = 2
    for c.finance.treasury in [-1] * 11 + [0] + [-1] * 11:
        check_debt(c)
    assert c.ratings.favor == 50


def test_late_loans(town):
    c = town.c
    c.rules.late_loans, c.scenario.rescue_loan = True, 8000
    after = []
    for c.finance.treasury in (-4999, -5000, -5000, -5000):
        check_debt(c)
        after.append(c.finance.treasury)
    assert after == [-4999, 3000, 3000, -5000]

    c.finance.treasury, repaid = 10_000, []
    for _ in range(11):
        close_books(c)
        repaid.append(c.finance.last_year.interest)
    assert repaid == [800] * 10 + [0]


def test_tax_arrears_wait_for_the_collector_and_lapse(town):
    c = town.c
    c.rules.tax_arrears, c.finance.tax_rate = True, 10
    visited, missed = (town.house(Level.SMALL_CASA, 15, tax_days=50) for _ in range(2))  # 1.5 Dn a month
    for c.clock.month in range(3):
        settle_month(c)
    assert c.finance.this_year.taxes == 0
    collect_arrears(c, visited)
    assert c.finance.this_year.taxes == 4
    c.clock.month = 11
    settle_month(c)
    collect_arrears(c, missed)
    assert c.finance.this_year.taxes == 4 + 1


@pytest.mark.parametrize(("taxed", "taxes"), [(False, 0), (True, 30 + 80)])
def test_sector_taxes(town, taxed, taxes):
    finance = town.c.finance
    town.c.rules.sector_taxes, finance.commercial_rate, finance.industrial_rate = taxed, 10, 20
    finance.sales_value, finance.output_value = 300_00, 400_00
    settle_month(town.c)
    settle_month(town.c)
    assert finance.this_year.taxes == taxes


def test_five_centuries_of_interest_overflow_nothing(town):
    finance = town.c.finance
    finance.treasury = -10_000
    for _ in range(500):
        before = finance.treasury
        for _ in range(12):
            settle_month(town.c)
        close_books(town.c)
        assert -(2**31) < finance.treasury == before - finance.last_year.interest
