"""Dockers, who carry a moored ship's loads to and from warehouses.

An import goes QUEUING, LOADING, GOING, STOWING; an export FETCHING, TRADING, ENTERING, UNLOADING.
A load is the city's only while it is in a warehouse, so a docker's cargo has no units.
"""

from c3gym.data.buildings import Role
from c3gym.data.resources import RESOURCES, Resource
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import NO_OFFER, accepts, is_connected, take_load, warehouse_stop
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import BAYS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import TICKS_A_DAY
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.trade.bays import DEALING_TICKS, USELESS, is_part_filled, land_import, trade_centre_tile
from c3gym.sim.trade.empire import book_export, is_exportable, is_importable, next_resource
from c3gym.sim.trade.ships import SHIP_LOADS
from c3gym.sim.walkers.crowd import remove_walker, sleep
from c3gym.sim.walkers.movement import Walk, head_for, walk_around

EMPTY_BAY, PART_FILLED_BAY = 8, 4  # what each takes off a warehouse's penalty, for an import
AT_QUAY = 1 << Activity.QUEUING | 1 << Activity.LOADING | 1 << Activity.UNLOADING
LOADING_TICKS = 80
UNLOADING_TICKS, UNLOADING_TICKS_AT_QUAY = 20, 10


@rule
def _penalty(warehouse: Building, resource: int, importing: bool) -> int:
    penalty = USELESS
    for bay in range(BAYS):
        if not importing:
            penalty -= int(warehouse.bay_resource[bay] == resource)
        elif warehouse.bay_loads[bay] == 0:
            penalty -= EMPTY_BAY
        elif is_part_filled(warehouse, bay, resource):
            penalty -= PART_FILLED_BAY
    return penalty if not importing or accepts(warehouse, resource) else USELESS


@rule
def _head_for_warehouse(c: CityState, w: Walker, resource: int, importing: bool) -> bool:
    dock = c.buildings[w.home]
    start, best, lowest = trade_centre_tile(c, w.tile), 0, NO_OFFER
    for warehouse in each(c, Role.WAREHOUSE):
        if is_connected(warehouse) and warehouse.network == dock.network:
            penalty = _penalty(warehouse, resource, importing)
            detour = abs(warehouse.entry_distance - dock.entry_distance)
            cost = penalty + detour + distance(c, start, warehouse.tile)
            if penalty < USELESS and cost < lowest:
                best, lowest = warehouse.id, cost
    if best:
        w.target, w.cargo = best, resource
        head_for(c, w, warehouse_stop(c, c.buildings[best]))
    return best != 0


@rule
def _next_turn(c: CityState, city: int, turn: int, importing: bool) -> int:
    """The first resource after `turn` that can be traded that way, if any."""
    for _ in range(1, RESOURCES):
        turn = next_resource(turn)
        if is_importable(c, city, turn) if importing else is_exportable(c, city, turn):
            return turn
    return Resource.NONE


@unit
def _start_trip(c: CityState, w: Walker, importing: bool) -> bool:
    """Try the one resource whose turn it is."""
    trade, ship = c.trade, c.walkers[c.buildings[w.home].boat]
    if not ship.id or ship.activity != Activity.TRADING:
        return False
    if (ship.sold if importing else ship.bought) >= SHIP_LOADS:
        return False
    resource = _next_turn(c, ship.city, trade.import_turn if importing else trade.export_turn, importing)
    if not resource:
        return False
    found = _head_for_warehouse(c, w, resource, importing)
    if importing:
        trade.import_turn = resource
        ship.sold += int(found)
    else:
        trade.export_turn = resource
        ship.bought += int(found)
    if found:
        w.activity = Activity.QUEUING if importing else Activity.FETCHING
    return found


@rule
def _walk_back(c: CityState, w: Walker, activity: int) -> None:
    w.activity, w.target = activity, 0
    head_for(c, w, w.origin)


@rule
def _deal(c: CityState, w: Walker, dock: Building) -> None:
    """At the warehouse. Once the ship has left its city is 0, so the load counts against no quota."""
    ship, warehouse = c.walkers[dock.boat], c.buildings[w.target]
    if w.activity == Activity.STOWING:
        if w.target and land_import(c, ship.city, warehouse, w.cargo) and ship.id:
            ship.landed += 1
    elif w.target and take_load(warehouse, w.cargo):
        book_export(c, ship.city, w.cargo)
        ship.shipped += int(ship.id != 0)
        _walk_back(c, w, Activity.ENTERING)
        return
    if not _start_trip(c, w, False):
        _walk_back(c, w, Activity.RETURNING)


@rule
def _holds_quay(w: Walker, dock: Building) -> bool:
    """Take the quay if it is free."""
    if not dock.helper:
        dock.helper = w.id
    return dock.helper == w.id


@rule
def _queue_for_quay(c: CityState, w: Walker, dock: Building) -> None:
    """A docker who brought an export keeps the quay until he has left it and another needs it."""
    holder = c.walkers[dock.helper]
    if _holds_quay(w, dock):
        w.activity = Activity.LOADING
        sleep(c, w, LOADING_TICKS - 1)
    elif not AT_QUAY >> holder.activity & 1:
        dock.helper = 0


@rule
def _travel(c: CityState, w: Walker, dock: Building) -> None:
    outbound = w.activity == Activity.GOING or w.activity == Activity.FETCHING
    outcome = Walk.NO_ROUTE if outbound and not w.target else walk_around(c, w)
    if outcome == Walk.NO_ROUTE:
        remove_walker(c, w)
    elif outcome == Walk.MOVING:
        return
    elif outbound:
        w.activity = Activity.STOWING if w.activity == Activity.GOING else Activity.TRADING
        sleep(c, w, DEALING_TICKS)
    elif w.activity == Activity.ENTERING:
        w.activity = Activity.UNLOADING
        sleep(c, w, UNLOADING_TICKS_AT_QUAY if _holds_quay(w, dock) else UNLOADING_TICKS)
    else:
        w.activity = Activity.WAITING


@unit
def act_docker(c: CityState, w: Walker) -> None:
    dock = c.buildings[w.home]
    if not w.home:
        remove_walker(c, w)
    elif w.activity == Activity.WAITING:
        if not dock.boat or c.walkers[dock.boat].activity != Activity.TRADING:
            sleep(c, w, TICKS_A_DAY)  # a ship wakes him as it moors
        elif not _start_trip(c, w, True):
            _start_trip(c, w, False)
    elif w.activity == Activity.QUEUING:
        _queue_for_quay(c, w, dock)
    elif w.activity == Activity.LOADING:
        w.activity, dock.helper = Activity.GOING, 0
    elif w.activity == Activity.UNLOADING:
        w.activity = Activity.WAITING
    elif w.activity == Activity.STOWING or w.activity == Activity.TRADING:
        _deal(c, w, dock)
    else:
        _travel(c, w, dock)
