"""The empire's trading cities: their routes, quotas and what can be traded with them."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import constant
from c3gym.data.resources import IS_RAW, LOAD, RESOURCES, Resource
from c3gym.sim.arithmetic import band
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import city_stock
from c3gym.sim.city.treasury import pay_construction
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import EmpireCity, Partner, Trading

QUOTAS = constant([0, 15, 25, 40])  # loads a year

# The stock, in loads, at which imports stop.
POPULATIONS = constant([1999, 3999, 5999])
HOUSEHOLD_LIMITS = constant([10, 20, 30, 40])
MARBLE_AND_WEAPONS_LIMIT = 10
RAW_LIMIT = 2  # and as much again for each staffed workshop that uses it

WORKSHOP_FOR = constant(
    next((kind for kind in BuildingType if raw and BUILDINGS[kind].uses == raw), 0)
    for raw in range(RESOURCES)
)


@rule
def open_route(c: CityState, city: int) -> None:
    c.trade.cities[city].is_open = True
    pay_construction(c, c.trade.cities[city].cost)


@rule
def has_open_route(c: CityState, by_sea: bool) -> bool:
    for i in range(1, c.trade.cities_used):
        if c.trade.cities[i].is_open and c.trade.cities[i].by_sea == by_sea:
            return True
    return False


@rule
def is_working(dock: Building) -> bool:
    return dock.workers > 0 and dock.has_water


@rule
def has_working_dock(c: CityState) -> bool:
    for dock in each(c, Role.DOCK):
        if is_working(dock):
            return True
    return False


@rule
def has_active_sea_route(c: CityState) -> bool:
    return has_open_route(c, True) and has_working_dock(c)


@rule
def is_sold(c: CityState, resource: int) -> bool:
    """Whether any trading city sells it, its route open or not."""
    for i in range(1, c.trade.cities_used):
        if c.trade.cities[i].partner == Partner.TRADING and c.trade.cities[i].sells[resource]:
            return True
    return False


@rule
def _deals_in(city: EmpireCity, resource: int, trading: int) -> bool:
    return city.sells[resource] if trading == Trading.IMPORT else city.buys[resource]


@rule
def routes_offering(c: CityState, resource: int, trading: int) -> int:
    """How many open routes let the city import, or export, a resource."""
    routes = 0
    for i in range(1, c.trade.cities_used):
        routes += c.trade.cities[i].is_open and _deals_in(c.trade.cities[i], resource, trading)
    return routes


@rule
def is_offered(c: CityState, resource: int, trading: int) -> bool:
    return routes_offering(c, resource, trading) > 0


@rule
def import_limit(c: CityState, resource: int) -> int:
    if IS_RAW[resource]:
        return RAW_LIMIT * (1 + c.culture.staffed[WORKSHOP_FOR[resource]])
    if resource == Resource.MARBLE or resource == Resource.WEAPONS:
        return MARBLE_AND_WEAPONS_LIMIT
    return HOUSEHOLD_LIMITS[band(POPULATIONS, c.people.population)]


@rule
def _within_quota(c: CityState, city: int, resource: int, trading: int) -> bool:
    """City 0 stands for the natives, who buy anything in any amount and sell nothing."""
    if c.wares[resource].trading != trading:
        return False
    if city == 0:
        return trading == Trading.EXPORT
    partner = c.trade.cities[city]
    route = c.trade.routes[partner.route]
    return _deals_in(partner, resource, trading) and route.traded[resource] < route.quota[resource]


@rule
def is_importable(c: CityState, city: int, resource: int) -> bool:
    wanted = _within_quota(c, city, resource, Trading.IMPORT)
    return wanted and city_stock(c, resource) < import_limit(c, resource)


@rule
def is_exportable(c: CityState, city: int, resource: int) -> bool:
    wanted = _within_quota(c, city, resource, Trading.EXPORT)
    return wanted and city_stock(c, resource) > c.wares[resource].keep


@unit
def tradable(c: CityState, city: int, trading: int) -> int:
    """A bit for each resource that can be imported from a city just now, or exported to it."""
    found = 0
    for resource in range(1, RESOURCES):
        if trading == Trading.IMPORT:
            found |= int(is_importable(c, city, resource)) << resource
        else:
            found |= int(is_exportable(c, city, resource)) << resource
    return found


@rule
def _count_against_quota(c: CityState, city: int, resource: int) -> None:
    if city:
        c.trade.routes[c.trade.cities[city].route].traded[resource] += 1


@rule
def book_import(c: CityState, city: int, resource: int) -> None:
    """Pay for a load that has entered a warehouse."""
    ware = c.wares[resource]
    c.finance.treasury -= ware.import_price
    c.finance.this_year.imports += ware.import_price
    ware.imported += LOAD
    _count_against_quota(c, city, resource)


@rule
def book_export(c: CityState, city: int, resource: int) -> None:
    """Be paid for a load that has left a warehouse."""
    ware = c.wares[resource]
    price = 2 * ware.export_price if c.trade.neptune_blessing else ware.export_price
    c.finance.treasury += price
    c.finance.this_year.exports += price
    ware.exported += LOAD
    _count_against_quota(c, city, resource)


@rule
def next_resource(resource: int) -> int:
    """Resources take turns, round and round."""
    return resource + 1 if resource + 1 < RESOURCES else 1
