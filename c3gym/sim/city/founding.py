"""A new city's starting values, and the dates that its seed fixes."""

from c3gym.data.records import constant
from c3gym.data.resources import EXPORT_PRICES, IMPORT_PRICES, RESOURCES, Resource
from c3gym.sim.arithmetic import percent_of
from c3gym.sim.city.difficulty import CONTENT, FAIR_HEALTH, MONEY_PERCENT, NEUTRAL_MOOD, STARTING_FAVOR
from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import Luck, luck_for
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import GODS
from c3gym.sim.state.limits import MAX_SCHEDULED, MONTHS_A_YEAR
from c3gym.sim.state.scenario import Dated, Phase

STARTING_TAX = 7
STARTING_WAGE = 30
FIRST_TRADER_DAYS = 4  # after a route opens

FEBRUARY, MARCH, APRIL, JULY, SEPTEMBER, OCTOBER = 1, 2, 3, 6, 8, 9

# By severity.
FEWEST_QUAKE_ATTEMPTS = constant([0, 25, 100, 250])
MOST_QUAKE_ATTEMPTS = constant([0, 56, 163, 377])


@rule
def _month(c: CityState, purpose: int, index: int, year: int, month: int) -> int:
    """A new month for something that happens as a month ends, or the old one if it is past."""
    now = c.clock.month if year == c.clock.year else 0
    if year < c.clock.year or month < now or now > OCTOBER:
        return month
    first = max(MARCH, now)
    return first + luck_for(c, purpose, index, OCTOBER - first + 1)


@rule
def _draw_start(c: CityState, event: Dated, purpose: int, first: int, last: int) -> None:
    if event.year == c.clock.year:
        first = max(first, c.clock.month + 1)
    if event.phase == Phase.COMING and first <= last:
        event.month = first + luck_for(c, purpose, 0, last - first + 1)


@rule
def _draw_dates(c: CityState) -> None:
    """Draw all that the player has not been told of. No date moves into the past."""
    scenario = c.scenario
    for i in range(MAX_SCHEDULED):
        request, invasion = scenario.requests[i], scenario.invasions[i]
        prices, demand = scenario.price_changes[i], scenario.demand_changes[i]
        if request.resource and not request.announced:
            request.month = _month(c, Luck.REQUEST_MONTH, i, request.year, request.month)
        if invasion.kind:
            first_warned = max(0, invasion.year - invasion.warning_years)
            invasion.month = _month(c, Luck.INVASION_MONTH, i, first_warned, invasion.month)
        if prices.year:
            prices.month = _month(c, Luck.PRICE_MONTH, i, prices.year, prices.month)
        if demand.year:
            demand.month = _month(c, Luck.DEMAND_MONTH, i, demand.year, demand.month)

    quake = scenario.earthquake
    _draw_start(c, scenario.revolt, Luck.REVOLT_MONTH, APRIL, JULY)
    _draw_start(c, scenario.emperor_change, Luck.EMPEROR_MONTH, FEBRUARY, SEPTEMBER)
    _draw_start(c, quake.date, Luck.QUAKE_MONTH, MARCH, OCTOBER)
    if quake.date.phase == Phase.COMING:
        fewest, most = FEWEST_QUAKE_ATTEMPTS[quake.severity], MOST_QUAKE_ATTEMPTS[quake.severity]
        quake.attempts_left = fewest + luck_for(c, Luck.QUAKE_ATTEMPTS, 0, most - fewest + 1)


@unit
def redraw_luck(c: CityState, seed: int) -> None:
    """Give a city another future: a new seed, and new dates for whatever is still unannounced."""
    c.seed = c.stream = seed
    _draw_dates(c)


@unit
def found_city(c: CityState, funds: int) -> None:
    """Start a city whose scenario, empire and seed are set. The difficulty scales `funds`."""
    difficulty = c.scenario.difficulty
    c.finance.treasury = c.finance.opening_treasury = percent_of(MONEY_PERCENT[difficulty], funds)
    c.finance.tax_rate = STARTING_TAX
    c.workforce.wage = c.workforce.rome_wage = STARTING_WAGE
    c.emperor.salary_rank = c.scenario.rank
    c.ratings.favor = STARTING_FAVOR[difficulty]
    c.mood.sentiment = CONTENT
    c.mood.health = c.mood.health_target = FAIR_HEALTH
    for god in range(GODS):
        c.gods[god].mood = c.gods[god].target = NEUTRAL_MOOD

    for resource in range(RESOURCES):
        c.wares[resource].import_price = IMPORT_PRICES[resource]
        c.wares[resource].export_price = EXPORT_PRICES[resource]
    c.trade.caravan_turn = Resource.WHEAT
    for i in range(1, c.trade.cities_used):
        c.trade.cities[i].countdown = FIRST_TRADER_DAYS
    for i in range(MAX_SCHEDULED):
        request = c.scenario.requests[i]
        request.months_left = request.years_allowed * MONTHS_A_YEAR
    _draw_dates(c)
