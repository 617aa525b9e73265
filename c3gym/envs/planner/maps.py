"""Reading the land: what is free, what is near, and how far it is to walk."""

from collections.abc import Iterator

from c3gym.envs.planner.plan import Plan, Rectangle, Sheet, Zone
from c3gym.sim.buildings.plots import MERGING_BYTES
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tile_at, tiles_between, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Terrain

CLEARABLE = Terrain.TREE | Terrain.SHRUB | Terrain.RUBBLE
FIXED = OBSTACLES & ~CLEARABLE
ROADS = Zone.STREET | Zone.WAY
FAR = 400
LARGEST_PLOT = 5


@rule
def tiles_in(c: CityState, x: int, y: int, width: int, height: int) -> Iterator[int]:
    """The tiles of a rectangle that are on the map."""
    for tile in tiles_between(c, x, y, x + width - 1, y + height - 1):
        yield tile


@rule
def corner(c: CityState, area: Rectangle) -> int:
    return tile_at(c, area.x, area.y)


@rule
def far_corner(c: CityState, area: Rectangle) -> int:
    return tile_at(c, area.x + area.width - 1, area.y + area.height - 1)


@rule
def can_merge(c: CityState, x: int, y: int) -> bool:
    """Whether four lots with this north-west corner would become one house."""
    return c.land.tile_byte[tile_at(c, x, y)] & 7 < MERGING_BYTES


@rule
def has_sea_route(c: CityState) -> bool:
    for i in range(1, c.trade.cities_used):
        if c.trade.cities[i].by_sea:
            return True
    return False


@rule
def set_area(area: Rectangle, x: int, y: int, width: int, height: int) -> None:
    area.x, area.y, area.width, area.height = x, y, width, height


@unit
def mark(c: CityState, plan: Plan, x: int, y: int, width: int, height: int, zone: int) -> None:
    for tile in tiles_in(c, x, y, width, height):
        plan.zone[tile] |= zone


@unit
def measure_room(c: CityState, plan: Plan) -> None:
    """Fill `plan.room`. The margin is water, so no square leaves the map."""
    room, stride = plan.room.of, c.derived.stride
    for tile in range(plan.tiles - 1, -1, -1):
        if plan.zone[tile] or c.land.terrain[tile] & FIXED:
            room[tile] = 0
        else:
            room[tile] = 1 + min(room[tile + 1], room[tile + stride], room[tile + stride + 1])


@unit
def take_room(c: CityState, plan: Plan, x: int, y: int, width: int, height: int) -> None:
    """Shrink the squares of `plan.room` that overlap a rectangle, as far as a yard's plots can tell."""
    for tile in tiles_in(c, x - LARGEST_PLOT, y - LARGEST_PLOT, width + LARGEST_PLOT, height + LARGEST_PLOT):
        plan.room.of[tile] = min(plan.room.of[tile], max(x - x_of(c, tile), y - y_of(c, tile), 0))


@rule
def has_room(c: CityState, plan: Plan, x: int, y: int, width: int, height: int) -> bool:
    """Whether a rectangle is free, by the squares that cover it."""
    if x < 0 or y < 0 or x + width > c.land.width or y + height > c.land.height:
        return False
    side, tile = min(width, height), tile_at(c, x, y)
    along, spare = (1 if width > height else c.derived.stride), abs(width - height)
    while spare > 0 and plan.room.of[tile + spare * along] >= side:
        spare -= side
    return spare <= 0 and plan.room.of[tile] >= side


@unit
def measure_distance(c: CityState, terrain: int, sheet: Sheet) -> None:
    """Fill a sheet with each tile's distance from some terrain, along the axes and through anything."""
    stride, gaps = c.derived.stride, sheet.of
    for tile in range(c.land.tiles):
        gaps[tile] = FAR
    for tile in tiles_in(c, 0, 0, c.land.width, c.land.height):
        gaps[tile] = 0 if c.land.terrain[tile] & terrain else 1 + min(gaps[tile - 1], gaps[tile - stride])
    for tile in range(c.land.tiles - stride - 1, stride, -1):
        gaps[tile] = min(gaps[tile], 1 + gaps[tile + 1], 1 + gaps[tile + stride])


@rule
def _crosses(c: CityState, plan: Plan, tile: int, direction: int, own: int, other: int) -> bool:
    """Whether a line would cut a straight stretch of `other` at right angles, and not beside itself."""
    zone, ahead, aside = plan.zone, c.derived.step[direction], c.derived.step[(direction + 2) & 7]
    left, right = zone[tile - aside], zone[tile + aside]
    in_line = zone[tile - ahead] | zone[tile + ahead]
    return left & other != 0 and right & other != 0 and not (left | right) & own and not in_line & other


@rule
def may_pass(c: CityState, plan: Plan, line: int, tile: int, direction: int) -> bool:
    """Whether a WAY or an AQUEDUCT may run over a tile in a direction. A STREET keeps to built roads."""
    zone, cover = plan.zone[tile], c.land.terrain[tile] & FIXED
    if line == Zone.STREET:
        return cover & Terrain.ROAD != 0
    if line == Zone.AQUEDUCT:
        if zone & (Zone.PLOT | Zone.AQUEDUCT | Zone.GATEWAY) or cover & ~Terrain.ROAD:
            return False
        if zone & ROADS:
            return not zone & Zone.NO_ROAD and _crosses(c, plan, tile, direction, Zone.AQUEDUCT, ROADS)
        return cover == 0
    if zone & Zone.WAY:
        return True
    if zone & (Zone.PLOT | Zone.NO_ROAD):
        return False
    if zone & Zone.AQUEDUCT:
        return _crosses(c, plan, tile, direction, ROADS, Zone.AQUEDUCT)
    return cover == 0 or cover & (Terrain.ROAD | Terrain.RAMP) != 0


@unit
def flood(c: CityState, plan: Plan, line: int, start: int) -> int:
    """Fill `plan.steps` and `plan.queue` with where a line could run. Returns how many tiles that is."""
    steps, queue = plan.steps.of, plan.queue.of
    for tile in range(plan.tiles):
        steps[tile] = 0
    steps[start], queue[0] = 1, start
    head, tail = 0, 1
    while head < tail:
        tile = queue[head]
        head += 1
        for direction in range(0, 8, 2):
            beyond = tile + c.derived.step[direction]
            if not steps[beyond] and may_pass(c, plan, line, beyond, direction):
                steps[beyond], queue[tail] = steps[tile] + 1, beyond
                tail += 1
    return tail


@unit
def step_back(c: CityState, plan: Plan, line: int, tile: int, heading: int) -> int:
    """The direction towards the flood's start: onto a road if there is one, or else straight on."""
    best, best_merit = heading, -1
    for direction in range(0, 8, 2):
        nearer = tile + c.derived.step[direction]
        if plan.steps.of[nearer] == plan.steps.of[tile] - 1:
            merit = 2 * (line == Zone.WAY and plan.zone[nearer] & ROADS != 0) + (direction == heading)
            merit += 4 * may_pass(c, plan, line, nearer, direction)
            if merit > best_merit:
                best, best_merit = direction, merit
    return best
