"""How traders and dockers see a warehouse's bays, and the trade centre where they start looking."""

from c3gym.data.buildings import Role
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import NO_BAY, store_load
from c3gym.sim.jit import rule
from c3gym.sim.state.building import BAY_LOADS, BAYS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.trade.empire import book_import

USELESS = 32  # a warehouse's penalty before its merits are taken off; it must get below this
DEALING_TICKS = 11


@rule
def is_part_filled(warehouse: Building, bay: int, resource: int) -> bool:
    return warehouse.bay_resource[bay] == resource and 0 < warehouse.bay_loads[bay] < BAY_LOADS


@rule
def part_filled_bay(warehouse: Building, resource: int) -> int:
    for bay in range(BAYS):
        if is_part_filled(warehouse, bay, resource):
            return bay
    return NO_BAY


@rule
def land_import(c: CityState, city: int, warehouse: Building, resource: int) -> bool:
    """Put a load in a part-filled bay, or else an empty one, and pay for it if it fits."""
    fits = store_load(warehouse, resource, part_filled_bay(warehouse, resource))
    if fits:
        book_import(c, city, resource)
    return fits


@rule
def keep_trade_centre(c: CityState) -> None:
    """Tick 21: a city that has none makes it its first warehouse."""
    if not c.buildings[c.trade.centre].roles >> Role.WAREHOUSE & 1:
        c.trade.centre = 0
        for warehouse in each(c, Role.WAREHOUSE):
            c.trade.centre = warehouse.id
            break


@rule
def trade_centre_tile(c: CityState, otherwise: int) -> int:
    centre = c.buildings[c.trade.centre]
    return centre.tile if centre.roles else otherwise
