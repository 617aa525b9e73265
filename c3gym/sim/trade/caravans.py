"""Caravans, and the natives' traders, who go from warehouse to warehouse on foot."""

from c3gym.data.buildings import Role
from c3gym.data.resources import RESOURCES
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import NO_BAY, NO_OFFER, accepts, is_connected, take_from_bay, warehouse_stop
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import BAYS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.trade.bays import (
    DEALING_TICKS,
    USELESS,
    is_part_filled,
    land_import,
    part_filled_bay,
    trade_centre_tile,
)
from c3gym.sim.trade.empire import book_export, next_resource, tradable
from c3gym.sim.walkers.crowd import remove_walker, sleep
from c3gym.sim.walkers.movement import Walk, head_for, walk_around

CARAVAN_LOADS, NATIVE_LOADS = 8, 3  # each way
EXPORT_BAY, EMPTY_BAY, IMPORT_BAY = 4, 16, 8  # what each takes off a warehouse's penalty


@rule
def _wanted(c: CityState, w: Walker) -> int:
    """A bit for each resource that the trader would buy."""
    room = NATIVE_LOADS if w.kind == WalkerType.NATIVE_TRADER else CARAVAN_LOADS
    return tradable(c, w.city, Trading.EXPORT) if w.bought < room else 0


@rule
def _for_sale(c: CityState, w: Walker) -> int:
    return tradable(c, w.city, Trading.IMPORT) if w.sold < CARAVAN_LOADS else 0


@rule
def _accepted(warehouse: Building) -> int:
    resources = 0
    for resource in range(1, RESOURCES):
        resources |= int(accepts(warehouse, resource)) << resource
    return resources


@rule
def _at_or_after(resource: int, resources: int) -> int:
    """The first of some resources, which must not be none, going round from `resource`."""
    while not resources >> resource & 1:
        resource = next_resource(resource)
    return resource


@rule
def _penalty(c: CityState, warehouse: Building, wanted: int, for_sale: int) -> int:
    accepted = _accepted(warehouse) if for_sale else 0
    penalty = USELESS
    for bay in range(BAYS):
        penalty -= EXPORT_BAY * (wanted >> warehouse.bay_resource[bay] & 1)
        if for_sale & accepted:
            # As in the original the turn moves on with every bay, so a part-filled one seldom counts.
            turn = c.trade.caravan_turn = _at_or_after(next_resource(c.trade.caravan_turn), accepted)
            if warehouse.bay_loads[bay] == 0:
                penalty -= EMPTY_BAY
            elif for_sale >> turn & 1 and is_part_filled(warehouse, bay, turn):
                penalty -= IMPORT_BAY
    return penalty


@rule
def _choose_warehouse(c: CityState, w: Walker, first_stop: bool) -> None:
    """Head for the best warehouse, or leave if none has anything to offer."""
    wanted, for_sale = _wanted(c, w), _for_sale(c, w)
    start = trade_centre_tile(c, w.tile) if first_stop else w.tile
    w.target, lowest = 0, NO_OFFER
    if wanted or for_sale:
        for warehouse in each(c, Role.WAREHOUSE):
            penalty = _penalty(c, warehouse, wanted, for_sale) if is_connected(warehouse) else USELESS
            if penalty < USELESS:
                cost = penalty + distance(c, start, warehouse.tile) + first_stop * warehouse.entry_distance
                if cost < lowest:
                    w.target, lowest = warehouse.id, cost
    if w.target:
        w.activity = Activity.GOING
        head_for(c, w, warehouse_stop(c, c.buildings[w.target]))
    else:
        w.activity = Activity.LEAVING
        head_for(c, w, c.land.exit if w.kind == WalkerType.CARAVAN else w.origin)


@rule
def _buy(c: CityState, w: Walker, warehouse: Building) -> bool:
    wanted = _wanted(c, w)
    for bay in range(BAYS):
        if warehouse.bay_loads[bay] and wanted >> warehouse.bay_resource[bay] & 1:
            book_export(c, w.city, warehouse.bay_resource[bay])
            take_from_bay(warehouse, bay)
            w.bought += 1
            return True
    return False


@rule
def _sell(c: CityState, w: Walker, warehouse: Building) -> bool:
    trade, for_sale = c.trade, _for_sale(c, w)
    welcome = for_sale & _accepted(warehouse)
    if not welcome:
        return False
    trade.caravan_turn = _at_or_after(trade.caravan_turn, welcome)
    if land_import(c, w.city, warehouse, trade.caravan_turn):
        trade.caravan_turn = next_resource(trade.caravan_turn)
        return True
    for _ in range(1, RESOURCES):  # top up any other import, even one that the warehouse refuses
        turn = trade.caravan_fallback_turn = next_resource(trade.caravan_fallback_turn)
        if for_sale >> turn & 1 and part_filled_bay(warehouse, turn) != NO_BAY:
            return land_import(c, w.city, warehouse, turn)
    return False


@rule
def _deal(c: CityState, w: Walker) -> bool:
    """One round at a warehouse. Returns whether anything changed hands."""
    if not w.target:
        return False
    warehouse = c.buildings[w.target]
    bought, sold = _buy(c, w, warehouse), _sell(c, w, warehouse)
    w.sold += int(sold)
    return bought or sold


@rule
def _travel(c: CityState, w: Walker) -> None:
    going = w.activity == Activity.GOING
    outcome = Walk.NO_ROUTE if going and not w.target else walk_around(c, w)
    if outcome == Walk.ARRIVED and going:
        w.activity = Activity.TRADING
        sleep(c, w, DEALING_TICKS)
    elif outcome != Walk.MOVING:
        remove_walker(c, w)


@unit
def act_caravan(c: CityState, w: Walker) -> None:
    """Also acts for a native trader, whose city is 0."""
    if w.activity == Activity.STARTING:
        w.activity = Activity.CHOOSING
        sleep(c, w, DEALING_TICKS - 1)
    elif w.activity == Activity.GOING or w.activity == Activity.LEAVING:
        _travel(c, w)
    elif w.activity == Activity.TRADING and _deal(c, w):
        sleep(c, w, DEALING_TICKS)
    else:
        _choose_warehouse(c, w, w.activity == Activity.CHOOSING and w.kind == WalkerType.CARAVAN)
