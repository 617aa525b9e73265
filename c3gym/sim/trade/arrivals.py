"""Tick 32: the open routes send their traders."""

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import RESOURCES, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import band
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import EmpireCity, Trading
from c3gym.sim.trade.empire import QUOTAS, has_working_dock, routes_offering
from c3gym.sim.walkers.crowd import create_walker

CARAVAN_DAYS, SHIP_DAYS = 4, 30  # the countdown between traders


@rule
def count_wine_sources(c: CityState) -> None:
    sources = int(c.culture.standing[BuildingType.WINE_WORKSHOP] > 0)
    if c.wares[Resource.WINE].trading == Trading.IMPORT:
        sources += routes_offering(c, Resource.WINE, Trading.IMPORT)
    c.food.wine_sources = sources


@rule
def _traders_out(c: CityState, number: int) -> int:
    """Count a city's traders, and free the places of those who have gone."""
    traders, out = c.trade.cities[number].traders, 0
    for place in range(len(traders)):
        w = c.walkers[traders[place]]
        traders[place] = 0
        if w.city == number and (w.kind == WalkerType.CARAVAN or w.kind == WalkerType.TRADE_SHIP):
            traders[out] = w.id
            out += 1
    return out


@rule
def _has_more_traders(c: CityState, city: EmpireCity, out: int) -> bool:
    """A city has as many traders as the mean step of its quotas, rounded up."""
    wares = steps = 0
    for resource in range(1, RESOURCES):
        if city.buys[resource] or city.sells[resource]:
            wares += 1
            steps += band(QUOTAS, c.trade.routes[city.route].quota[resource])
    return out * wares < steps and out < len(city.traders)


@rule
def _visit(c: CityState, number: int) -> bool:
    """Run one city's countdown. Returns whether it sent a trader."""
    city = c.trade.cities[number]
    out = _traders_out(c, number)
    if not _has_more_traders(c, city, out):
        return False
    if city.by_sea and not (c.land.river_entry and has_working_dock(c)):
        return False
    if city.countdown > 0:
        city.countdown -= 1
        return False

    city.countdown = SHIP_DAYS if city.by_sea else CARAVAN_DAYS
    if c.trade.sea_blocked_days if city.by_sea else c.trade.land_blocked_days:
        return False
    kind = WalkerType.TRADE_SHIP if city.by_sea else WalkerType.CARAVAN
    trader = create_walker(c, kind, c.land.river_entry if city.by_sea else c.land.entry, 0)
    if trader:
        city.traders[out] = trader
        c.walkers[trader].city = number
    return True


@unit
def welcome_traders(c: CityState) -> None:
    trade = c.trade
    trade.land_blocked_days = max(0, trade.land_blocked_days - 1)
    trade.sea_blocked_days = max(0, trade.sea_blocked_days - 1)
    count_wine_sources(c)
    for number in range(1, trade.cities_used):
        if trade.cities[number].is_open and _visit(c, number):
            return
