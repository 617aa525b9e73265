"""Draws the land of a new map.

Every map is playable by construction. It is drawn with the water in the north and the road to Rome in the
south, and turned afterwards. The heartland between them, its ways to the shore, the road and both sides,
and the ground round one grove and one outcrop are marked as kept open before anything else grows.
"""

from c3gym.data.records import Code
from c3gym.data.resources import Resource
from c3gym.scenarios.noise import MIDDLE, branch, noise, roll, swell
from c3gym.scenarios.plan import MapPlan, Water
from c3gym.sim.arithmetic import clamp, sign
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, tile_at, tiles_between, tiles_within, x_of, y_of
from c3gym.sim.land.search import borrow_labels
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate

# Flags that no new map has, borrowed while it is drawn.
KEPT_OPEN = Terrain.GARDEN
FAR_BANK = Terrain.RUBBLE
NOTES = KEPT_OPEN | FAR_BANK

# Percentages of the map's side.
SHORE_LIMIT = 28
HEART_ROW = 58
HEART_RADIUS = 27
ROCK_BELT = 12

SHIP_RIVER = 5  # the narrowest on which boats can pass every bend
QUAY_REACH = 3
VILLAGE_REACH = 4
SCORES = 1024


class Part(Code):
    """What a branch of the map's seed is for."""

    HEART = 0
    WATER = 1
    ROAD = 2
    SIDES = 3
    PONDS = 4
    ROCK = 5
    FOREST = 6
    MEADOW = 7
    HERDS = 8
    EARTHQUAKE = 9
    TURN = 10
    VILLAGE = 11
    TILE_BYTES = 12


@rule
def _span(c: CityState, percent: int) -> int:
    return c.land.width * percent // 100


@rule
def _scale(c: CityState) -> int:
    """Larger maps have broader woods and longer bends."""
    return 3 if c.land.width < 56 else 4 if c.land.width < 110 else 5


@rule
def _radius(dx: int, dy: int) -> int:
    """A distance whose circles are octagons."""
    return max(abs(dx), abs(dy)) + min(abs(dx), abs(dy)) * 2 // 5


@rule
def _remoteness(c: CityState, heart: int, tile: int) -> int:
    return _radius(x_of(c, tile) - x_of(c, heart), y_of(c, tile) - y_of(c, heart))


@rule
def _paint(c: CityState, tile: int, terrain: int) -> None:
    """What is drawn first stays."""
    if c.land.terrain[tile] & ~FAR_BANK == 0:
        c.land.terrain[tile] |= terrain


@rule
def _paint_between(c: CityState, left: int, top: int, right: int, bottom: int, terrain: int) -> None:
    for tile in tiles_between(c, left, top, right, bottom):
        _paint(c, tile, terrain)


@rule
def _patch(c: CityState, seed: int, x: int, y: int, radius: int, terrain: int) -> None:
    """A ragged disc, of between half and one and a half times the radius."""
    for tile in tiles_within(c, x, y, 1, 3 * radius // 2):
        dx, dy = x_of(c, tile) - x, y_of(c, tile) - y
        reach = radius * (MIDDLE + swell(seed, x + dx, y + dy, 2))
        if dx * dx + dy * dy << 16 <= reach * reach:
            _paint(c, tile, terrain)


@rule
def _busy_quay(c: CityState, plan: MapPlan) -> int:
    """How much further a quay reaches each way where it must hold wharves too."""
    return c.land.width // 20 if plan.fishing_grounds else 0


@rule
def _dig_shore(c: CityState, plan: MapPlan, seed: int, heart: int) -> None:
    """A river or the sea. Its bank moves a tile a column at most, and is straight at two quays."""
    side, is_sea = c.land.width, plan.water == Water.COAST
    breadth = (SHIP_RIVER if plan.navigable or is_sea else 2) + side // 64 + roll(seed, 0, 0, 1)
    limit = _span(c, SHORE_LIMIT)
    west, east = roll(seed, 1, breadth + side // 16, limit), roll(seed, 2, breadth + side // 16, limit)
    bank = grounds = 0
    for x in range(side):
        bend = (swell(seed, x, 0, _scale(c)) - MIDDLE) * side // 1100
        course = clamp(west + (east - west) * x // side + bend, breadth, limit + 1)
        if x == 0:
            bank = course
        elif abs(abs(x - x_of(c, heart)) - side // 7) > QUAY_REACH + _busy_quay(c, plan):
            bank += sign(course - bank)
        _paint_between(c, x, 0 if is_sea else bank - breadth, x, bank - 1, Terrain.WATER)
        _paint_between(c, x, 0, x, bank - 1, FAR_BANK)
        channel = tile_at(c, x, bank - 1 - breadth // 2)
        if x == 0 and breadth >= SHIP_RIVER:
            c.land.river_entry = channel
        if x == side - 1 and breadth >= SHIP_RIVER:
            c.land.river_exit = channel
        if grounds < plan.fishing_grounds and x == side * (grounds + 1) // (plan.fishing_grounds + 1):
            c.scenario.fishing_points[grounds] = channel
            grounds += 1


@rule
def _lay_road(c: CityState, seed: int, heart: int) -> None:
    """From the west along the southern edge, past the heartland, and out to the east or south."""
    last = c.land.width - 1
    y = last - roll(seed, 0, 1, last // 14)
    end = min(roll(seed, 1, x_of(c, heart), 3 * last // 2), last)
    _paint_between(c, 0, y, end, y, Terrain.ROAD)
    c.land.entry, c.land.exit = tile_at(c, 0, y), tile_at(c, end, y if end == last else last)
    _paint_between(c, end, y, end, y_of(c, c.land.exit), Terrain.ROAD)
    _paint_between(c, 0, y - 1, end, y + 1, KEPT_OPEN)


@rule
def _keep_heartland(c: CityState, plan: MapPlan, heart: int) -> None:
    """With a broad way from the shore to the road."""
    radius, middle = _span(c, HEART_RADIUS), x_of(c, heart)
    for y in range(c.land.height):
        for x in range(max(middle - radius, 0), middle + radius + 1):
            tile = tile_at(c, x, y)
            way = c.land.width // 7 + QUAY_REACH + _busy_quay(c, plan) + 1 if y < y_of(c, heart) else 2
            if c.land.terrain[tile] == 0 and (
                abs(x - middle) <= way or _remoteness(c, heart, tile) <= radius
            ):
                c.land.terrain[tile] = KEPT_OPEN


@rule
def _keep_trail(c: CityState, seed: int, heart: int, edge: int) -> int:
    """A winding way from the heartland to one side. Returns its end."""
    y, step = y_of(c, heart), sign(edge - x_of(c, heart))
    for x in range(x_of(c, heart), edge + step, step):
        y += sign(y_of(c, heart) + (swell(seed, x, edge, 3) - MIDDLE) // 48 - y)
        _paint_between(c, x, y - 1, x, y + 1, KEPT_OPEN)
    return tile_at(c, edge, y)


@rule
def _landmark(c: CityState, seed: int, x: int, y: int, terrain: int) -> None:
    """A clump that can be reached from the trail to its north, with room for workplaces beside it."""
    radius = 2 + c.land.width // 50
    _patch(c, seed, x, y + radius + 4, radius, terrain)
    inward = sign(c.land.width // 2 - x)
    near, far = x + inward, x + inward * (2 * radius + 3)
    _paint_between(c, min(near, far), y - 3, max(near, far), y + radius + 5, KEPT_OPEN)


@rule
def _outskirts(c: CityState, seed: int, heart: int) -> int:
    """The most remote of a few tiles that are not spoken for, or 0."""
    best = 0
    for attempt in range(24):
        last = c.land.width - 3
        tile = tile_at(c, roll(seed, 2 * attempt, 2, last), roll(seed, 2 * attempt + 1, 2, last))
        free = c.land.terrain[tile] & ~Terrain.MEADOW == 0
        if free and (not best or (attempt < 8 and distance(c, heart, tile) > distance(c, heart, best))):
            best = tile
    return best


@rule
def _affinity(c: CityState, heart: int, tile: int, terrain: int) -> int:
    """How much a terrain favours a tile, from 0 to 511; or -1 if it cannot be there."""
    here, side = c.land.terrain[tile], c.land.width
    if here & ~(NOTES if terrain == Terrain.MEADOW else FAR_BANK):
        return -1
    if terrain == Terrain.MEADOW:
        return 300 * (side - y_of(c, tile)) // side + 150 * _remoteness(c, heart, tile) // side
    if terrain == Terrain.ROCK:
        x, y = x_of(c, tile), y_of(c, tile)
        inset = min(min(x, side - 1 - x), min(y, side - 1 - y))
        return 100 - 100 * inset // _span(c, ROCK_BELT) if inset <= _span(c, ROCK_BELT) else -1
    return 400 * _remoteness(c, heart, tile) // side


@rule
def _cover(c: CityState, seed: int, heart: int, terrain: int, percent: int) -> None:
    """Give a terrain the share of the map that favours it most. Meadow beyond the river does not count."""
    scores, counts = borrow_labels(c), c.scratch.queue
    for score in range(SCORES):
        counts[score] = 0
    for tile in tiles_within(c, 0, 0, c.land.width, 0):
        scores[tile] = affinity = _affinity(c, heart, tile, terrain)
        if affinity >= 0:
            scores[tile] += 2 * noise(seed, x_of(c, tile), y_of(c, tile), _scale(c))
            counts[scores[tile]] += int(terrain != Terrain.MEADOW or c.land.terrain[tile] & FAR_BANK == 0)
    least, wanted = SCORES, c.land.width * c.land.height * percent // 100
    while wanted > 0 and least > 0:
        least -= 1
        wanted -= counts[least]
    scrub = 90 if c.scenario.climate == Climate.DESERT else 20  # the fringe of a wood
    for tile in tiles_within(c, 0, 0, c.land.width, 0):
        if scores[tile] >= least:
            thin = terrain == Terrain.TREE and scores[tile] < least + roll(seed, tile, 0, scrub)
            c.land.terrain[tile] |= Terrain.SHRUB if thin else terrain


@rule
def _draw_sides(c: CityState, plan: MapPlan, seed: int, heart: int) -> int:
    """The trails by which invaders come, and what lies beside them. Returns the village's tile, or 0."""
    scenario, last, row = c.scenario, c.land.width - 1, y_of(c, heart)
    scenario.invasion_points[0] = _keep_trail(c, seed, heart, 0)
    scenario.invasion_points[1] = _keep_trail(c, seed, heart, last)
    scenario.invasion_points[2] = c.land.exit
    grove = 1 + roll(seed, 0, 0, 1) * (last - 2)
    if scenario.local[Resource.TIMBER]:
        _landmark(c, seed, grove, row, Terrain.TREE)
    if scenario.local[Resource.IRON] or scenario.local[Resource.MARBLE]:
        _landmark(c, seed, last - grove, row, Terrain.ROCK)
    if not plan.natives:
        return 0
    x, y = clamp(last - grove, VILLAGE_REACH + 1, last - VILLAGE_REACH - 1), row - VILLAGE_REACH - 3
    _paint_between(c, x - VILLAGE_REACH, y - VILLAGE_REACH, x + VILLAGE_REACH, row + 1, KEPT_OPEN)
    return tile_at(c, x, y)


@unit
def draw_landscape(c: CityState, plan: MapPlan, seed: int) -> int:
    """Fill a bare, square map and set the scenario's points. Returns the middle of the village, or 0."""
    side = c.land.width
    heart = tile_at(c, side // 2 + roll(seed, Part.HEART, -side // 20, side // 20), _span(c, HEART_ROW))
    if plan.water == Water.LAKE:
        shift = roll(seed, Part.WATER, -side // 7, side // 7)
        _patch(c, branch(seed, Part.WATER), x_of(c, heart) + shift, side // 8, side // 9, Terrain.WATER)
    else:
        _dig_shore(c, plan, branch(seed, Part.WATER), heart)
    _lay_road(c, branch(seed, Part.ROAD), heart)
    _keep_heartland(c, plan, heart)
    village = _draw_sides(c, plan, branch(seed, Part.SIDES), heart)
    for pond in range(plan.ponds):
        own = branch(branch(seed, Part.PONDS), pond)
        spring = _outskirts(c, own, heart)
        if spring:
            _patch(c, own, x_of(c, spring), y_of(c, spring), 2 + side // 64, Terrain.WATER)
    _cover(c, branch(seed, Part.ROCK), heart, Terrain.ROCK, plan.rock)
    _cover(c, branch(seed, Part.FOREST), heart, Terrain.TREE, plan.forest)
    _cover(c, branch(seed, Part.MEADOW), heart, Terrain.MEADOW, plan.meadow)
    for herd in range(plan.herds):
        pasture = _outskirts(c, branch(branch(seed, Part.HERDS), herd), heart)
        c.scenario.herd_points[herd] = pasture if pasture else c.scenario.invasion_points[herd % 2]
    quake, reach = branch(seed, Part.EARTHQUAKE), _span(c, HEART_RADIUS) // 2
    for tip in range(len(c.scenario.earthquake.tips)):
        offset = roll(quake, 0, -reach, reach) + roll(quake, 1, -reach, reach) * c.derived.stride
        c.scenario.earthquake.tips[tip] = heart + offset
    for tile in tiles_within(c, 0, 0, side, 0):
        c.land.terrain[tile] &= ~NOTES
    return village
