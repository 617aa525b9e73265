"""Walkers' paths: which ground each may use, and a cache keyed by the state of that ground."""

from c3gym.data.records import I16, Table
from c3gym.data.walkers import Travel
from c3gym.sim.arithmetic import mix
from c3gym.sim.jit import copy_items, rule, unit
from c3gym.sim.land.grid import direction_to
from c3gym.sim.land.search import FARTHEST, search, search_water
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import ROUTE_BYTES, ROUTE_SLOTS, KnownRoute, Layer
from c3gym.sim.state.land import ROAD_BOUND, WALKABLE, Ground
from c3gym.sim.state.limits import MAX_PATH
from c3gym.sim.state.walker import Walker

MAX_ROUTES_HELD = 599  # the original's table of paths has no more rows
NO_PATH, UNKNOWN = -1, -2  # in place of a length
ROUTE_BYTES_A_TILE = 10  # keeps a small map's memory small
FIELDS = Ground.FIELD | Ground.AQUEDUCT


@rule
def path_direction(w: Walker, index: int) -> int:
    return w.path[index >> 1] >> 4 * (index & 1) & 7


@rule
def set_path_direction(w: Walker, index: int, direction: int) -> None:
    """Write a path's steps in order, from 0."""
    w.path[index >> 1] = w.path[index >> 1] | direction << 4 if index & 1 else direction


@rule
def _trace(c: CityState, w: Walker, labels: Table[I16], base: int, allowed: int) -> int:
    """Follow the lowest labels back from the destination, write the path and return its length."""
    tile, length, steps = w.destination, 0, c.scratch.queue
    if not base < labels[tile] <= base + FARTHEST:
        return NO_PATH
    while tile != w.tile:
        if length == MAX_PATH - 1:
            return NO_PATH
        homeward = direction_to(c, tile, w.tile)
        lowest, chosen = labels[tile], 0
        for direction in range(0, 8, 2 if allowed == Ground.RAMPART else 1):
            label = labels[tile + c.derived.step[direction]]
            wins_ties = direction == homeward or allowed == Ground.BOAT
            if label > base and (label < lowest or (label == lowest and wins_ties)):
                lowest, chosen = label, direction
        tile += c.derived.step[chosen]
        steps[length] = chosen ^ 4
        length += 1
    for index in range(length):
        set_path_direction(w, index, steps[length - 1 - index])
    return length


@unit
def _find_path(c: CityState, w: Walker, allowed: int, avoided: int, through: int) -> int:
    land, derived = c.land, c.derived
    from_rome = w.tile == land.entry and land.entry_stamp == derived.stamps[Layer.WALKABLE]
    if allowed == WALKABLE and from_rome and derived.fights == 0:
        labels, base = land.entry_distance, 0
    elif allowed == Ground.BOAT:
        labels, base = c.scratch.label, search_water(c, w.tile, w.destination)
    else:
        goal = derived.ground[w.destination]
        if goal & avoided or not (goal & allowed or (through and land.building[w.destination] == through)):
            return NO_PATH
        labels, base = c.scratch.label, search(c, w.tile, w.destination, allowed, avoided, through)
    return _trace(c, w, labels, base, allowed)


@rule
def _slots(c: CityState, query: int) -> tuple[int, KnownRoute, KnownRoute]:
    """The key to a query, and the newer and the older of the routes that may have it."""
    key = mix(query ^ c.scratch.route_epoch)
    pair = 2 * ((key & 0xFFFFFFFF) * min(c.land.tiles // 4, ROUTE_SLOTS // 2) >> 32)
    return key, c.scratch.routes[pair], c.scratch.routes[pair + 1]


@rule
def recall_path(c: CityState, w: Walker, query: int) -> int:
    """Write the path kept under a hash of all that it depends on, and give its length; or else UNKNOWN."""
    key, newer, older = _slots(c, query)
    known = older if older.key == key else newer
    if known.key != key:
        return UNKNOWN
    copy_items(w.path, 0, c.scratch.route_bytes, known.start, (known.length + 1) // 2)
    return known.length


@rule
def remember_path(c: CityState, w: Walker, query: int, length: int) -> None:
    scratch, size = c.scratch, (length + 1) // 2
    if scratch.route_bytes_used + size > min(ROUTE_BYTES, ROUTE_BYTES_A_TILE * c.land.tiles):
        scratch.route_epoch += 1
        scratch.route_bytes_used = 0
        return
    key, newer, older = _slots(c, query)
    older.key, older.start, older.length = newer.key, newer.start, newer.length
    newer.key, newer.start, newer.length = key, scratch.route_bytes_used, length
    copy_items(scratch.route_bytes, newer.start, w.path, 0, size)
    scratch.route_bytes_used += size


@unit
def _path(c: CityState, w: Walker, allowed: int, avoided: int, layer: int) -> int:
    """The length of a path, which is fetched from the cache or else found and put there."""
    query = mix(allowed << 46 | avoided << 30 | w.tile << 15 | w.destination) ^ c.derived.stamps[layer]
    length = recall_path(c, w, query)
    if length == UNKNOWN:
        length = _find_path(c, w, allowed, avoided, 0)
        remember_path(c, w, query, length)
    return length


@rule
def _hostile_path(c: CityState, w: Walker) -> int:
    length = _find_path(c, w, FIELDS, Ground.FOE_FIGHTING, w.target) if w.target else NO_PATH
    if length == NO_PATH:
        length = _path(c, w, FIELDS | Ground.BREAKABLE, Ground.FOE_FIGHTING, Layer.ALL)
    if length == NO_PATH:
        length = _path(c, w, FIELDS | Ground.BREAKABLE | Ground.FORT, 0, Layer.ALL)
    return length


@rule
def drop_route(c: CityState, w: Walker) -> None:
    c.derived.routes_held -= int(w.routed)
    w.routed = False


@rule
def hold_route(c: CityState, w: Walker, length: int) -> None:
    """Start along the path that has been written."""
    c.derived.routes_held += int(not w.routed)
    w.routed, w.path_length, w.path_step = True, length, 0


@unit
def plan_route(c: CityState, w: Walker) -> bool:
    """Give a walker the path to its destination, if there is one."""
    drop_route(c, w)
    if c.derived.routes_held >= MAX_ROUTES_HELD or w.destination == 0:
        return False
    travel, length = w.travel, NO_PATH
    if travel <= Travel.PREFER_ROADS:
        no_lawns = travel == Travel.CART and c.rules.carts_avoid_gardens
        length = _path(c, w, ROAD_BOUND & ~Ground.LAWN if no_lawns else ROAD_BOUND, 0, Layer.ROADS)
    if travel == Travel.FREE or (travel == Travel.PREFER_ROADS and length == NO_PATH):
        length = _path(
            c, w, WALKABLE, Ground.FRIEND_FIGHTING, Layer.ALL if c.derived.fights else Layer.WALKABLE
        )
    elif travel == Travel.ANIMAL:
        length = _path(c, w, FIELDS, Ground.FOE_FIGHTING, Layer.ALL)
    elif travel == Travel.HOSTILE:
        length = _hostile_path(c, w)
    elif travel == Travel.WALLS:
        length = _path(c, w, Ground.RAMPART, 0, Layer.ALL)
    elif travel == Travel.BOAT:
        length = _path(c, w, Ground.BOAT, 0, Layer.WATER)
    if length != NO_PATH:
        hold_route(c, w, length)
    return w.routed
