"""Where a cart takes a load, and what happens to the load there."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.resources import IS_FOOD, IS_RAW, LOAD
from c3gym.sim.buildings.records import each, staffed_to
from c3gym.sim.buildings.storage import (
    NO_OFFER,
    accepts,
    bay_room,
    bay_tile,
    granary_centre,
    granary_room,
    is_connected,
    store_load,
    warehouse_stop,
)
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import BAYS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.movement import head_for

WORKSHOP_LOADS = 2  # that a workshop asks for
WORKSHOP_HOARD = 300  # loads; only keeps its stock within its field
LOAD_COST, SURPLUS_LOAD_COST = 20, 10  # in tiles, of each load that a workshop already holds


@rule
def haul_cost(c: CityState, w: Walker, b: Building, tile: int) -> int:
    """Not a path length: the gap to a tile of `b`, plus the difference in distance from Rome."""
    return distance(c, w.tile, tile) + abs(b.entry_distance - c.buildings[w.home].entry_distance)


@rule
def can_reach(c: CityState, w: Walker, b: Building) -> bool:
    return is_connected(b) and b.network == c.land.network[w.tile]


@rule
def takes_deliveries(c: CityState, store: Building, resource: int) -> bool:
    return accepts(store, resource) and staffed_to(c, store, 50 if c.rules.half_staffed_stores else 100)


@unit
def choose_granary(c: CityState, w: Walker) -> int:
    """This and the next two return the cheapest building of their kind for a cart's load, or 0."""
    best, lowest = 0, NO_OFFER
    if IS_FOOD[w.cargo] and not c.scenario.rome_supplies_wheat:
        for b in each(c, Role.GRANARY):
            if can_reach(c, w, b) and takes_deliveries(c, b, w.cargo) and granary_room(b) >= LOAD:
                cost = haul_cost(c, w, b, granary_centre(c, b))
                if cost < lowest:
                    best, lowest = b.id, cost
    return best


@unit
def choose_workshop(c: CityState, w: Walker, even_if_stocked: bool) -> int:
    best, lowest = 0, NO_OFFER
    if IS_RAW[w.cargo] and not c.wares[w.cargo].stockpiled:
        for b in each(c, Role.WORKSHOP):
            loads = b.stock[w.cargo] // LOAD
            wanted = loads < (WORKSHOP_HOARD if even_if_stocked else WORKSHOP_LOADS)
            if BUILDINGS[b.kind].uses == w.cargo and wanted and can_reach(c, w, b):
                cost = (
                    haul_cost(c, w, b, b.tile) + (SURPLUS_LOAD_COST if even_if_stocked else LOAD_COST) * loads
                )
                if cost < lowest:
                    best, lowest = b.id, cost
    return best


@unit
def choose_warehouse(c: CityState, w: Walker) -> int:
    """Also notes the bay."""
    best, lowest = 0, NO_OFFER
    for b in each(c, Role.WAREHOUSE):
        if b.id != w.home and can_reach(c, w, b) and takes_deliveries(c, b, w.cargo):
            for bay in range(BAYS):
                if bay_room(b, bay, w.cargo):
                    cost = haul_cost(c, w, b, bay_tile(c, b, bay))
                    if cost < lowest:
                        best, lowest, w.bay = b.id, cost, bay
    return best


@unit
def choose_store(c: CityState, w: Walker) -> int:
    """A granary or else a warehouse; the other way round for a stockpiled resource."""
    if c.wares[w.cargo].stockpiled:
        return choose_warehouse(c, w) or choose_granary(c, w)
    return choose_granary(c, w) or choose_warehouse(c, w)


@unit
def haul_to(c: CityState, w: Walker, target: int) -> None:
    b = c.buildings[target]
    w.target = target
    if b.kind == BuildingType.GRANARY:
        head_for(c, w, granary_centre(c, b))
    else:
        head_for(c, w, warehouse_stop(c, b) if b.kind == BuildingType.WAREHOUSE else b.access_tile)


@unit
def unload(c: CityState, w: Walker, b: Building) -> bool:
    """Hand over one load, if there is room. A nearly full granary spills what does not fit."""
    units = min(w.units, LOAD)
    if b.id == 0 or units == 0:
        return False
    if b.kind == BuildingType.WAREHOUSE:
        if not store_load(b, w.cargo, w.bay):
            return False
    else:
        room = granary_room(b) if b.kind == BuildingType.GRANARY else WORKSHOP_HOARD * LOAD - b.stock[w.cargo]
        if room <= 0:
            return False
        b.stock[w.cargo] += min(units, room)
        c.wares[w.cargo].lost += max(units - room, 0)
    w.units -= units
    return True
