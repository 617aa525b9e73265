"""The carts that granaries and warehouses send to deliver and fetch."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.resources import FOODS, LOAD, RESOURCES, Resource
from c3gym.data.walkers import Travel, WalkerType
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import (
    NO_OFFER,
    bay_room,
    city_stock,
    granary_room,
    is_connected,
    is_getting,
    take_load,
)
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import BAYS, GRANARY_UNITS, Building, Order
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import create_walker, lose_cargo, remove_walker, sleep, wake_in
from c3gym.sim.walkers.hauling import (
    WORKSHOP_LOADS,
    choose_granary,
    choose_store,
    choose_warehouse,
    choose_workshop,
    haul_to,
    takes_deliveries,
    unload,
)
from c3gym.sim.walkers.movement import Walk, head_for, walk_around

CHOOSING_TICKS = 2
HANDLING_TICKS = 5
FETCHED_LOADS = 4
FETCHED_FOOD = 800
SMALL_SOURCE = 400  # units; a granary with no more counts as twice as far
TILES_A_LOAD = 4  # that a warehouse counts as nearer for each one it holds
BARRACKS_LOADS = 4

# `wants` packs three sets of resources, with a bit for each resource.
WORKSHOPS_NEED, GRANARIES_GET, GRANARIES_ACCEPT = 0, RESOURCES, 2 * RESOURCES


@unit
def survey_wants(c: CityState) -> int:
    """What warehouses should bring to workshops and granaries today."""
    wants = 0
    for b in each(c, Role.WORKSHOP):
        raw = BUILDINGS[b.kind].uses
        wants |= int(b.spawn_tile != 0 and b.stock[raw] < WORKSHOP_LOADS * LOAD) << WORKSHOPS_NEED + raw
    for b in each(c, Role.GRANARY):
        if is_connected(b) and not c.scenario.rome_supplies_wheat:
            for index in range(len(FOODS)):
                food = FOODS[index]
                if takes_deliveries(c, b, food):
                    wants |= (
                        int(b.orders[food] == Order.GET and granary_room(b) > LOAD) << GRANARIES_GET + food
                    )
                    wants |= int(granary_room(b) >= GRANARY_UNITS // 2) << GRANARIES_ACCEPT + food
    return wants


@rule
def _barracks_wanting(c: CityState, network: int, loads: int) -> int:
    """The barracks, if it holds fewer loads of weapons and has legionaries to arm."""
    if c.wares[Resource.WEAPONS].stockpiled:
        return 0
    for b in each(c, Role.GARRISON):
        armoury = (
            b.kind == BuildingType.BARRACKS and b.workers > 0 and is_connected(b) and b.network == network
        )
        if armoury and b.stock[Resource.WEAPONS] < loads * LOAD:
            for fort in each(c, Role.FORT):
                if c.war.formations[fort.formation].unit == WalkerType.LEGIONARY:
                    return b.id
    return 0


@rule
def _send(c: CityState, store: Building, activity: int, resource: int) -> None:
    store.walker = create_walker(c, WalkerType.STORE_CARTER, store.spawn_tile, store.id)
    if store.walker:
        w = c.walkers[store.walker]
        w.activity, w.cargo = activity, resource
        wake_in(c, w, CHOOSING_TICKS)


@rule
def _resource_to_fetch(c: CityState, warehouse: Building) -> int:
    for resource in range(1, RESOURCES):
        if is_getting(warehouse, resource) and not c.wares[resource].stockpiled:
            held, room = warehouse.stock[resource] // LOAD, 0
            for bay in range(BAYS):
                room += bay_room(warehouse, bay, resource)
            short = held <= FETCHED_LOADS and room >= 2 * FETCHED_LOADS
            if short and city_stock(c, resource) - held > FETCHED_LOADS:
                return resource
    return Resource.NONE


@rule
def _resource_to_deliver(c: CityState, warehouse: Building, wants: int) -> int:
    if warehouse.stock[Resource.WEAPONS] and _barracks_wanting(c, warehouse.network, BARRACKS_LOADS):
        return Resource.WEAPONS
    for wanted in range(WORKSHOPS_NEED, GRANARIES_ACCEPT + 1, RESOURCES):
        for bay in range(BAYS):
            resource = warehouse.bay_resource[bay]
            if wants >> wanted + resource & 1 and not c.wares[resource].stockpiled:
                return resource
    if warehouse.emptying:
        for bay in range(BAYS):
            if warehouse.bay_loads[bay]:
                return warehouse.bay_resource[bay]
    return Resource.NONE


@unit
def start_warehouse_task(c: CityState, warehouse: Building, wants: int) -> None:
    resource, activity = _resource_to_fetch(c, warehouse), Activity.CHOOSING
    if not resource:
        resource, activity = _resource_to_deliver(c, warehouse, wants), Activity.STARTING
    if resource:
        _send(c, warehouse, activity, resource)


@rule
def _spare(source: Building, fetcher: Building, food: int) -> int:
    """The units of a food that one granary may take from another."""
    return source.stock[food] if fetcher.orders[food] == Order.GET and source.orders[food] != Order.GET else 0


@unit
def start_granary_task(c: CityState, granary: Building) -> None:
    for index in range(len(FOODS)):
        food = FOODS[index]
        if granary.emptying and granary.stock[food] >= LOAD:
            _send(c, granary, Activity.STARTING, food)
            return
        if is_getting(granary, food) and granary_room(granary) > 0 and not c.scenario.rome_supplies_wheat:
            elsewhere = 0
            for source in each(c, Role.GRANARY):
                elsewhere += _spare(source, granary, food) if is_connected(source) else 0
            if elsewhere > LOAD:
                _send(c, granary, Activity.CHOOSING, food)
                return


@rule
def _source_granary(c: CityState, home: Building) -> int:
    best, lowest = 0, NO_OFFER
    for source in each(c, Role.GRANARY):
        unwanted = spare = 0
        for index in range(len(FOODS)):
            unwanted += source.stock[FOODS[index]] if source.orders[FOODS[index]] != Order.GET else 0
            spare += _spare(source, home, FOODS[index])
        if spare > 0 and unwanted > LOAD and is_connected(source) and source.network == home.network:
            gap = max(abs(source.x - home.x), abs(source.y - home.x))  # the original has x for y here
            cost = gap + abs(source.entry_distance - home.entry_distance)
            cost *= 2 if spare <= SMALL_SOURCE else 1
            if cost < lowest:
                best, lowest = source.id, cost
    return best


@rule
def _source_warehouse(c: CityState, home: Building, resource: int) -> int:
    best, lowest = 0, NO_OFFER
    for source in each(c, Role.WAREHOUSE):
        if source.stock[resource] and source.orders[resource] != Order.GET:
            cost = distance(c, home.tile, source.tile) + abs(source.entry_distance - home.entry_distance)
            cost -= TILES_A_LOAD * source.stock[resource] // LOAD
            if cost < lowest:
                best, lowest = source.id, cost
    return best


@rule
def _choose_source(c: CityState, w: Walker, home: Building) -> bool:
    if home.kind == BuildingType.GRANARY:
        haul_to(c, w, _source_granary(c, home))
    else:
        w.target, w.travel = _source_warehouse(c, home, w.cargo), Travel.PREFER_ROADS
        head_for(c, w, c.buildings[w.target].access_tile)
    w.activity = Activity.FETCHING
    return w.target != 0


@rule
def _choose_destination(c: CityState, w: Walker, home: Building) -> bool:
    if home.stock[w.cargo] < LOAD:
        return False
    if home.kind == BuildingType.GRANARY:
        target = choose_store(c, w)
    else:
        weapons = w.cargo == Resource.WEAPONS
        target = _barracks_wanting(c, c.land.network[w.tile], BARRACKS_LOADS + 1) if weapons else 0
        target = target or choose_workshop(c, w, False)
        target = target or (0 if c.wares[w.cargo].stockpiled else choose_granary(c, w))
        target = target or choose_warehouse(c, w) or choose_workshop(c, w, True)
    if target == 0:
        return False
    if not take_load(home, w.cargo):
        home.stock[w.cargo] -= LOAD
    w.activity, w.units = Activity.GOING, LOAD
    haul_to(c, w, target)
    return True


@rule
def _load(c: CityState, w: Walker, source: Building, home: Building) -> None:
    if source.kind != BuildingType.GRANARY:
        while w.units < FETCHED_LOADS * LOAD and take_load(source, w.cargo):
            w.units += LOAD
        return
    most = 0
    for index in range(len(FOODS)):
        if _spare(source, home, FOODS[index]) > most:
            w.cargo, most = FOODS[index], _spare(source, home, FOODS[index])
    w.units = min(most, FETCHED_FOOD, granary_room(home))
    source.stock[w.cargo] -= w.units


@rule
def _travel(c: CityState, w: Walker, home: Building) -> bool:
    outcome = walk_around(c, w)
    if outcome == Walk.ARRIVED and w.activity == Activity.RETURNING:
        while unload(c, w, home):
            pass
        return False
    if outcome == Walk.ARRIVED:
        w.activity = Activity.UNLOADING if w.activity == Activity.GOING else Activity.LOADING
        sleep(c, w, HANDLING_TICKS)
    return outcome != Walk.NO_ROUTE


@unit
def act_store_carter(c: CityState, w: Walker) -> None:
    home, carries_on = c.buildings[w.home], True
    if w.activity == Activity.STARTING:
        carries_on = _choose_destination(c, w, home)
    elif w.activity == Activity.CHOOSING:
        carries_on = w.home != 0 and _choose_source(c, w, home)
    elif w.activity == Activity.UNLOADING or w.activity == Activity.LOADING:
        if w.activity == Activity.LOADING:
            _load(c, w, c.buildings[w.target], home)
        elif not unload(c, w, c.buildings[w.target]):
            lose_cargo(c, w)
        w.activity, w.target, w.bay = Activity.RETURNING, 0, 0
        head_for(c, w, w.origin)
    else:
        carries_on = _travel(c, w, home)
    if not carries_on:
        remove_walker(c, w)
