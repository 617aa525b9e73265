"""Access to Rome: how far each building is from the entry, and what becomes of those cut off."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import WAREHOUSE_SIDE, Role
from c3gym.sim.buildings.disasters import collapse
from c3gym.sim.buildings.records import each, remove_building
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import nearest_road, side_neighbours, tiles_within
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.land.networks import RETURN_REACH, best_road
from c3gym.sim.land.search import borrow_labels, flood
from c3gym.sim.state.building import Building
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Layer
from c3gym.sim.state.land import WALKABLE, Terrain

DAYS_WITHOUT_ROAD = 4
DAYS_CUT_OFF = 8
BREACH_ROUNDS = 15
BARRIERS = Terrain.WALL | Terrain.AQUEDUCT
IN_USE = 1 << Role.WORKPLACE | 1 << Role.RUIN  # the others' distances are never asked for


@rule
def _reachable_road(c: CityState, house: Building) -> int:
    for ring in range(1, RETURN_REACH + 1):
        for tile in tiles_within(c, house.x, house.y, house.side, ring):
            if c.land.terrain[tile] & Terrain.ROAD and c.land.entry_distance[tile]:
                return tile
    return 0


@rule
def _connect_house(c: CityState, house: Building) -> None:
    road = _reachable_road(c, house)
    if road:
        house.entry_distance, house.days_cut_off = c.land.entry_distance[road], 0
        return
    patience = DAYS_CUT_OFF
    if not nearest_road(c, house.x, house.y, house.side, RETURN_REACH):
        house.entry_distance, patience = 0, DAYS_WITHOUT_ROAD
    house.days_cut_off += 1
    c.derived.access_stale = True  # so that tomorrow is counted too
    if house.days_cut_off > patience:
        c.people.left += house.residents  # the census catches up at the next sentiment update
        house.residents = 0
        remove_building(c, house)


@rule
def _connect(c: CityState, b: Building) -> None:
    distances = c.land.entry_distance
    side = WAREHOUSE_SIDE if b.kind == BuildingType.WAREHOUSE else b.side
    access = best_road(c, b, side, True)
    if access == 0:
        for tile in side_neighbours(c, b.x, b.y, side):
            if distances[tile] and (access == 0 or distances[tile] < distances[access]):
                access = tile
    b.entry_distance = distances[access]
    if access:
        b.access_tile, b.network = access, c.land.network[access]


@rule
def _breach(c: CityState, start: int, end: int) -> bool:
    """Delete the walls and aqueducts that border the ground reachable from `start`. Was `end` on it?"""
    reached = borrow_labels(c)
    flood(c, start, WALKABLE, reached)
    for tile in tiles_within(c, 0, 0, max(c.land.width, c.land.height), 0):
        if c.land.terrain[tile] & BARRIERS and not c.land.terrain[tile] & Terrain.ROAD:
            for side in range(4):
                if reached[tile + c.derived.step[2 * side]]:
                    set_terrain(c, tile, c.land.terrain[tile] & ~BARRIERS)
    return reached[end] != 0


@unit
def _force_road_to_rome(c: CityState) -> None:
    land = c.land
    log(c, News.ROAD_TO_ROME_BLOCKED, 0, 0, 0)
    for _ in range(BREACH_ROUNDS):
        before = c.derived.stamps[Layer.WALKABLE]
        was_open = _breach(c, land.entry, land.exit)  # as in the original, success shows a round late
        _breach(c, land.exit, land.entry)
        if was_open:
            return
        if before == c.derived.stamps[Layer.WALKABLE]:
            break
    newest = c.buildings[0]
    for b in each(c, Role.STANDING):
        if b.sequence >= newest.sequence:
            newest = b
    if newest.id:
        collapse(c, newest)


@unit
def measure_access(c: CityState) -> None:
    """Work out the entry distances, if anything that they depend on has changed."""
    land, derived = c.land, c.derived
    if land.entry_stamp != derived.stamps[Layer.WALKABLE]:
        land.entry_stamp = derived.stamps[Layer.WALKABLE]
        flood(c, land.entry, WALKABLE, land.entry_distance)
    elif not derived.access_stale:
        return
    derived.access_stale = False
    for b in each(c, Role.STANDING):
        if b.roles >> Role.HOUSE & 1:
            _connect_house(c, b)
        elif b.roles & IN_USE:
            _connect(c, b)


@unit
def check_access(c: CityState) -> None:
    """Tick 21."""
    measure_access(c)
    if c.land.entry_distance[c.land.exit] == 0 and c.people.population > 0:
        _force_road_to_rome(c)
