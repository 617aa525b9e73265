"""What the calendar does to trade: new prices, quotas and partners."""

from c3gym.data.resources import RESOURCES
from c3gym.sim.arithmetic import band, clamp
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.limits import MAX_ROUTES, MAX_SCHEDULED
from c3gym.sim.state.scenario import DemandChange, PriceChange
from c3gym.sim.trade.empire import QUOTAS

WORTHLESS_IMPORT_PRICE = 2


@rule
def _change_demand(c: CityState, change: DemandChange) -> None:
    quota = c.trade.routes[change.route].quota
    step = band(QUOTAS, quota[change.resource]) + (1 if change.rises else -1)
    new = QUOTAS[clamp(step, 0, len(QUOTAS) - 1)]
    if new != quota[change.resource]:
        quota[change.resource] = new
        log(c, News.DEMAND_CHANGE, change.resource, new, 0)


@rule
def _change_price(c: CityState, change: PriceChange) -> None:
    ware = c.wares[change.resource]
    if change.amount > 0 or ware.export_price + change.amount > 0:
        ware.import_price += change.amount
        ware.export_price += change.amount
    elif ware.export_price:
        ware.import_price, ware.export_price = WORTHLESS_IMPORT_PRICE, 0
    else:
        return
    log(c, News.PRICE_CHANGE, change.resource, change.amount, 0)


@unit
def change_terms(c: CityState) -> None:
    """As a month ends, make the changes of demand and price that are scheduled for it."""
    year, month = c.clock.year, c.clock.month
    if year == 0:  # which marks an unused slot
        return
    for i in range(MAX_SCHEDULED):
        demand, price = c.scenario.demand_changes[i], c.scenario.price_changes[i]
        if demand.year == year and demand.month == month:
            _change_demand(c, demand)
        if price.year == year and price.month == month:
            _change_price(c, price)


@rule
def _expand_empire(c: CityState) -> None:
    c.scenario.expansion_year = 0
    log(c, News.EMPIRE_EXPANDS, 0, 0, 0)
    for i in range(1, c.trade.cities_used):
        city = c.trade.cities[i]
        if city.partner == Partner.FUTURE_TRADING:
            city.partner = Partner.TRADING
        elif city.partner == Partner.FUTURE_ROMAN:
            city.partner = Partner.DISTANT_ROMAN


@unit
def start_trading_year(c: CityState) -> None:
    if 0 < c.scenario.expansion_year < c.clock.year:
        _expand_empire(c)
    for route in range(MAX_ROUTES):
        for resource in range(RESOURCES):
            c.trade.routes[route].traded[resource] = 0
    c.trade.neptune_blessing = False
