"""Moves goods into and out of granaries and warehouses. Callers book what they make or use up."""

from c3gym.data.buildings import WAREHOUSE_SIDE, Role
from c3gym.data.resources import LOAD, Resource
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import side_neighbours
from c3gym.sim.land.networks import is_doorstep
from c3gym.sim.state.building import BAY_LOADS, BAYS, GRANARY_UNITS, Building, Order
from c3gym.sim.state.city import CityState

NO_BAY = -1
NO_OFFER = 1 << 30  # costlier than the way to any store


@rule
def accepts(store: Building, resource: int) -> bool:
    return not store.emptying and store.orders[resource] != Order.REFUSE


@rule
def is_getting(store: Building, resource: int) -> bool:
    return not store.emptying and store.orders[resource] == Order.GET


@rule
def is_connected(b: Building) -> bool:
    """Whether carts and buyers may choose it: it has road access and is not cut off from Rome."""
    return b.spawn_tile != 0 and b.entry_distance > 0


@rule
def granary_room(granary: Building) -> int:
    stock = granary.stock
    held = stock[Resource.WHEAT] + stock[Resource.VEGETABLES] + stock[Resource.FRUIT] + stock[Resource.MEAT]
    return GRANARY_UNITS - held


@rule
def granary_centre(c: CityState, granary: Building) -> int:
    return granary.tile + c.derived.stride + 1


@rule
def bay_tile(c: CityState, warehouse: Building, bay: int) -> int:
    row, column = divmod(bay + 1, WAREHOUSE_SIDE)
    return warehouse.tile + row * c.derived.stride + column


@rule
def warehouse_stop(c: CityState, warehouse: Building) -> int:
    """Where carts stop: on the anchor if a road touches it."""
    for tile in side_neighbours(c, warehouse.x, warehouse.y, 1):
        if is_doorstep(c, tile):
            return warehouse.tile
    return warehouse.spawn_tile


@rule
def bay_room(warehouse: Building, bay: int, resource: int) -> int:
    """The loads of a resource that a bay can still take."""
    loads = warehouse.bay_loads[bay]
    return BAY_LOADS - loads if loads == 0 or warehouse.bay_resource[bay] == resource else 0


@rule
def store_load(warehouse: Building, resource: int, bay: int) -> bool:
    """Put a load in the given bay if it fits there, else in the first in which it does."""
    if bay == NO_BAY or not bay_room(warehouse, bay, resource):
        bay = 0
        while bay < BAYS and not bay_room(warehouse, bay, resource):
            bay += 1
        if bay == BAYS:
            return False
    warehouse.bay_resource[bay] = resource
    warehouse.bay_loads[bay] += 1
    warehouse.stock[resource] += LOAD
    return True


@rule
def take_from_bay(warehouse: Building, bay: int) -> None:
    """Take one load from a bay that has any."""
    warehouse.stock[warehouse.bay_resource[bay]] -= LOAD
    warehouse.bay_loads[bay] -= 1
    if warehouse.bay_loads[bay] == 0:
        warehouse.bay_resource[bay] = Resource.NONE


@rule
def take_load(warehouse: Building, resource: int) -> bool:
    for bay in range(BAYS):
        if warehouse.bay_resource[bay] == resource and warehouse.bay_loads[bay]:
            take_from_bay(warehouse, bay)
            return True
    return False


@rule
def city_stock(c: CityState, resource: int) -> int:
    """The loads in warehouses that have road access."""
    units = 0
    for warehouse in each(c, Role.WAREHOUSE):
        if warehouse.spawn_tile:
            units += warehouse.stock[resource]
    return units // LOAD


@unit
def use_from_warehouses(c: CityState, resource: int, loads: int) -> None:
    """Use up loads of the city's stock, and book them. Warehouses that are getting them give last."""
    for sparing in range(1, -1, -1):
        for warehouse in each(c, Role.WAREHOUSE):
            if warehouse.spawn_tile and not (sparing and is_getting(warehouse, resource)):
                while loads > 0 and take_load(warehouse, resource):
                    c.wares[resource].used += LOAD
                    loads -= 1
