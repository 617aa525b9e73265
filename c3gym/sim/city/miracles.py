"""What each god's blessing and curses do."""

from c3gym.data.buildings import Role
from c3gym.data.resources import FOODS, LOAD, RESOURCES
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.disasters import Blaze, burn
from c3gym.sim.buildings.production import bless_farms, curse_farms
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import granary_room, take_from_bay
from c3gym.sim.city.health import change_health, health_shock
from c3gym.sim.city.sentiment import cap_and_change_happiness, change_happiness, update_sentiment
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import BAYS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import God
from c3gym.sim.trade.empire import has_active_sea_route
from c3gym.sim.walkers.crowd import remove_walker, walkers
from c3gym.sim.war.mars import major_curse_of_mars, minor_curse_of_mars

BLIGHT_DAYS, LONG_BLIGHT_DAYS = 4, 48
STORM_DAYS = 80
MERCURY_GIVES, MERCURY_TAKES = 6, 16  # loads: of each food, and in all
STORES = 1 << Role.GRANARY | 1 << Role.WAREHOUSE
MARS_KILLS = 10
VENUS_JOY = 25
SULK_CAP, SULK_HAPPINESS, SULK_HEALTH = 50, -5, -10
FURY_CAP, FURY_HAPPINESS, FURY_LEAST_SHOCK = 40, -10, -20


@rule
def _sink_fleet(c: CityState) -> None:
    for w in walkers(c):
        if w.kind == WalkerType.TRADE_SHIP or w.kind == WalkerType.FISHING_BOAT:
            remove_walker(c, w)


@rule
def _fill_emptiest_granary(c: CityState) -> None:
    emptiest, most_room = 0, 0
    for b in each(c, Role.GRANARY):
        if granary_room(b) > most_room:
            emptiest, most_room = b.id, granary_room(b)
    if emptiest:
        granary = c.buildings[emptiest]
        for i in range(len(FOODS)):
            units = min(MERCURY_GIVES * LOAD, granary_room(granary))
            granary.stock[FOODS[i]] += units
            c.wares[FOODS[i]].made += units


@rule
def _fullest_store(c: CityState) -> int:
    fullest = most_loads = 0
    for b in each(c, Role.WORKPLACE):
        if b.roles & STORES:
            units = 0
            for resource in range(RESOURCES):
                units += b.stock[resource]
            if units // LOAD > most_loads:
                fullest, most_loads = b.id, units // LOAD
    return fullest


@rule
def _plunder(c: CityState, store: Building) -> None:
    left = MERCURY_TAKES * LOAD
    if store.roles >> Role.GRANARY & 1:
        for i in range(len(FOODS)):
            units = min(left, store.stock[FOODS[i]])
            store.stock[FOODS[i]] -= units
            c.wares[FOODS[i]].lost += units
            left -= units
        return
    for bay in range(BAYS):
        while left and store.bay_loads[bay]:
            c.wares[store.bay_resource[bay]].lost += LOAD
            take_from_bay(store, bay)
            left -= LOAD


@unit
def bless(c: CityState, god: int) -> None:
    if god == God.CERES:
        bless_farms(c)
    elif god == God.NEPTUNE:
        c.trade.neptune_blessing = True
    elif god == God.MERCURY:
        _fill_emptiest_granary(c)
    elif god == God.MARS:
        c.war.mars_kills = MARS_KILLS
    else:
        change_happiness(c, VENUS_JOY)


@unit
def minor_curse(c: CityState, god: int) -> None:
    if god == God.CERES:
        curse_farms(c, BLIGHT_DAYS)
    elif god == God.NEPTUNE:
        _sink_fleet(c)
    elif god == God.MERCURY:
        store = _fullest_store(c)
        if store:
            _plunder(c, c.buildings[store])
    elif god == God.MARS:
        minor_curse_of_mars(c)
    else:
        cap_and_change_happiness(c, SULK_CAP, SULK_HAPPINESS)
        change_health(c, SULK_HEALTH)
        update_sentiment(c)


@unit
def major_curse(c: CityState, god: int) -> None:
    if god == God.CERES:
        curse_farms(c, LONG_BLIGHT_DAYS)
    elif god == God.NEPTUNE:
        if has_active_sea_route(c):
            _sink_fleet(c)
            c.trade.sea_blocked_days = STORM_DAYS
    elif god == God.MERCURY:
        store = _fullest_store(c)
        if store:
            burn(c, c.buildings[store], Blaze.FIRE)
    elif god == God.MARS:
        major_curse_of_mars(c)
    else:
        cap_and_change_happiness(c, FURY_CAP, FURY_HAPPINESS)
        change_health(c, health_shock(c.mood.health, FURY_LEAST_SHOCK))
        c.mood.plague_pending = True
        update_sentiment(c)
