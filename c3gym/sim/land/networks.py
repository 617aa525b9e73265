"""Road networks, and the road tiles by which walkers leave and reach a building."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import WAREHOUSE_SIDE, Role
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import each, parts
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import beside_middle, nearest_road, side_neighbours
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Layer
from c3gym.sim.state.land import RANKED_NETWORKS, Ground
from c3gym.sim.state.limits import MAX_TILES

RETURN_REACH = 2
NO_ROAD = RANKED_NETWORKS + 1  # ranks below every road


@rule
def _label_network(c: CityState, start: int, number: int) -> int:
    """Returns its size."""
    queue, network = c.scratch.queue, c.land.network
    network[start], queue[0] = number, start
    head, tail = 0, 1
    while head < tail:
        for side in range(4):
            beside = queue[head] + c.derived.step[2 * side]
            if c.derived.ground[beside] & (Ground.ROAD | Ground.RAMP) and network[beside] == 0:
                network[beside], queue[tail] = number, beside
                tail += 1
        head += 1
    return tail


@rule
def _label_networks(c: CityState) -> None:
    land, largest, sizes = c.land, c.land.largest_networks, c.scratch.queue
    for tile in range(land.tiles):
        land.network[tile] = 0
    for rank in range(RANKED_NETWORKS):
        largest[rank] = sizes[MAX_TILES + rank] = 0
    networks = 0
    for tile in range(land.tiles):
        if c.derived.ground[tile] & Ground.STREET and land.network[tile] == 0:
            networks += 1
            number, size, outranks = networks, _label_network(c, tile, networks), False
            for rank in range(RANKED_NETWORKS):  # an insertion sort, which pushes the rest down
                outranks = outranks or size > sizes[MAX_TILES + rank]
                if outranks:
                    number, largest[rank] = largest[rank], number
                    size, sizes[MAX_TILES + rank] = sizes[MAX_TILES + rank], size


@rule
def is_doorstep(c: CityState, tile: int) -> bool:
    """Whether walkers can set out from a tile: a road, but not a gatehouse's."""
    return c.derived.ground[tile] & (Ground.STREET | Ground.GATE) == Ground.STREET


@rule
def _rank(c: CityState, tile: int) -> int:
    for rank in range(RANKED_NETWORKS):
        if c.land.network[tile] and c.land.largest_networks[rank] == c.land.network[tile]:
            return rank
    return RANKED_NETWORKS


@unit
def best_road(c: CityState, b: Building, side: int, for_access: bool) -> int:
    """The first of the best-ranked roads beside a building; doorsteps, or else any that lead to Rome."""
    best, best_rank = 0, NO_ROAD
    for part in parts(c, b):
        if part.id == b.id or b.kind == BuildingType.HIPPODROME:
            for tile in side_neighbours(c, part.x, part.y, side):
                from_rome = c.derived.ground[tile] & Ground.STREET != 0 and c.land.entry_distance[tile] > 0
                if (from_rome if for_access else is_doorstep(c, tile)) and _rank(c, tile) < best_rank:
                    best, best_rank = tile, _rank(c, tile)
    return best


@rule
def _spawn_tile(c: CityState, b: Building) -> int:
    if b.kind == BuildingType.GRANARY:
        for side in range(4):
            facing = beside_middle(c, b.tile, side)
            if is_doorstep(c, facing):
                return facing
        return 0
    tile = best_road(c, b, b.side, False)
    return best_road(c, b, WAREHOUSE_SIDE, False) if tile == 0 and b.kind == BuildingType.WAREHOUSE else tile


@unit
def find_doors(c: CityState) -> None:
    """Give each workplace its spawn and return tiles, if the roads or the workplaces have changed."""
    stamp = c.derived.stamps[Layer.ROADS] ^ mix(c.land.networks_stamp)
    if c.derived.doors_stamp != stamp:
        c.derived.doors_stamp = stamp
        for b in each(c, Role.WORKPLACE):
            b.spawn_tile = _spawn_tile(c, b)
            b.return_tile = nearest_road(c, b.x, b.y, b.side, RETURN_REACH)


@unit
def update_networks(c: CityState) -> None:
    """Tick 7."""
    if c.land.networks_stamp != c.derived.stamps[Layer.ROADS]:
        c.land.networks_stamp = c.derived.stamps[Layer.ROADS]
        c.derived.access_stale = True
        _label_networks(c)
    find_doors(c)
