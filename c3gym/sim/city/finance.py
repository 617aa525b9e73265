"""The monthly payments, and the closing of the year's books."""

from c3gym.data.records import constant
from c3gym.sim.arithmetic import band, percent_of
from c3gym.sim.chronicle import log
from c3gym.sim.city.debt import repay_loan
from c3gym.sim.city.taxes import levy_taxes
from c3gym.sim.city.treasury import can_spend, expenses, income, pay_interest
from c3gym.sim.jit import copy_items, raw_bytes, rule, unit, zero
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR

SALARIES = constant([0, 2, 5, 8, 12, 20, 30, 40, 60, 80, 100])  # a month, by rank
WORKERS_A_WAGE = 10  # the wage is a year's pay for this many
INTEREST_PERCENT = 10  # a year
HOPELESS_DEBT = -1_000_000_000  # earns no more interest, or in a few centuries it would overflow the ledger

TRIBUTE_PERCENT = 25  # of the profit
TRIBUTE_POPULATIONS = constant([500, 1000, 2000, 3000, 5000])
LEAST_TRIBUTE = constant([50, 150, 225, 300, 400, 500])
TRIBUTE_WITHOUT_PROFIT = constant([0, 0, 100, 200, 200, 200])


@rule
def monthly_wages(c: CityState) -> int:
    return c.workforce.wage * c.workforce.employed // (WORKERS_A_WAGE * MONTHS_A_YEAR)


@unit
def settle_month(c: CityState) -> None:
    """Taxes, wages, interest and salary, in that order."""
    finance = c.finance
    levy_taxes(c)

    wages = monthly_wages(c)
    finance.treasury -= wages
    finance.this_year.wages += wages
    c.workforce.wage_total += c.workforce.wage

    if HOPELESS_DEBT < finance.treasury < 0:
        pay_interest(c, percent_of(INTEREST_PERCENT, -finance.treasury) // MONTHS_A_YEAR)

    if can_spend(c) and not c.ratings.months_governing_on:
        salary = SALARIES[c.emperor.salary_rank]
        finance.treasury -= salary
        finance.this_year.salary += salary
        c.emperor.savings += salary


@rule
def _tribute(population: int, profit: int) -> int:
    size = band(TRIBUTE_POPULATIONS, population)
    if profit > 0:
        return max(percent_of(TRIBUTE_PERCENT, profit), LEAST_TRIBUTE[size])
    return TRIBUTE_WITHOUT_PROFIT[size]


@unit
def close_books(c: CityState) -> None:
    """Pay the tribute if there is money for any of it, and start a new ledger."""
    finance = c.finance
    ledger = finance.this_year
    repay_loan(c)
    if finance.treasury > 0:
        ledger.tribute = _tribute(c.people.population, income(ledger) - expenses(ledger))
        finance.treasury -= ledger.tribute
        finance.unpaid_tribute_years = 0
    else:
        finance.unpaid_tribute_years += 1
        log(c, News.TRIBUTE_UNPAID, 0, 0, 0)
    finance.opening_treasury = finance.treasury
    copy_items(raw_bytes(finance.last_year), 0, raw_bytes(ledger), 0, len(raw_bytes(ledger)))
    zero(ledger)
