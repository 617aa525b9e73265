"""The tax on residents, and under the sector_taxes rule those on commerce and industry."""

from c3gym.data.buildings import BUILDINGS, Labour, Role
from c3gym.data.houses import Level
from c3gym.sim.arithmetic import percent_of
from c3gym.sim.buildings.records import each
from c3gym.sim.city.difficulty import MONEY_PERCENT
from c3gym.sim.city.treasury import receive_taxes
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR

ARREARS_A_DENARIUS = 200  # a month's tax is rate% of half the assessment
VALUE_A_DENARIUS = 100  # for sales_value and output_value


@rule
def _assessment(c: CityState, b: Building) -> int:
    multiplier = c.model.houses[b.level].tax_multiplier
    return b.residents * percent_of(MONEY_PERCENT[c.scenario.difficulty], multiplier)


@unit
def monthly_taxes(c: CityState) -> int:
    """What the houses that a tax collector has registered would pay today."""
    plebs = patricians = 0
    for b in each(c, Role.HOUSE):
        if b.tax_days:
            if b.level >= Level.SMALL_VILLA:
                patricians += _assessment(c, b)
            else:
                plebs += _assessment(c, b)
    return percent_of(c.finance.tax_rate, plebs // 2) + percent_of(c.finance.tax_rate, patricians // 2)


@rule
def _accrue_arrears(c: CityState) -> None:
    """Bill every house. As the year ends, all bills but the one for December lapse."""
    lapse = c.clock.month == MONTHS_A_YEAR - 1
    for b in each(c, Role.HOUSE):
        b.tax_due = (0 if lapse else b.tax_due) + c.finance.tax_rate * _assessment(c, b)


@rule
def collect_arrears(c: CityState, b: Building) -> None:
    """A passing tax collector takes the whole denarii that a house owes."""
    denarii = b.tax_due // ARREARS_A_DENARIUS
    b.tax_due -= denarii * ARREARS_A_DENARIUS
    receive_taxes(c, denarii)


@rule
def sector_rate(c: CityState, kind: int) -> int:
    """The tax that a kind of building bears: markets are commerce, and all but food production industry."""
    facts = BUILDINGS[kind]
    if facts.role == Role.MARKET:
        return c.finance.commercial_rate
    if facts.makes and facts.labour == Labour.INDUSTRY and facts.role != Role.WHARF:
        return c.finance.industrial_rate
    return 0


@rule
def levy_taxes(c: CityState) -> None:
    finance = c.finance
    if c.rules.tax_arrears:
        _accrue_arrears(c)
    else:
        receive_taxes(c, monthly_taxes(c))
    if c.rules.sector_taxes:
        commerce = percent_of(finance.commercial_rate, finance.sales_value)
        industry = percent_of(finance.industrial_rate, finance.output_value)
        receive_taxes(c, (commerce + industry) // VALUE_A_DENARIUS)
    finance.sales_value = finance.output_value = 0
