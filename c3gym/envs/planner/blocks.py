"""Finds land for the districts that have a blueprint, and plans their water."""

from c3gym.envs.planner.blueprints import BLUEPRINTS, PIECES, Blueprint
from c3gym.envs.planner.maps import (
    FAR,
    can_merge,
    corner,
    flood,
    has_room,
    has_sea_route,
    mark,
    measure_distance,
    measure_room,
    set_area,
    step_back,
    tiles_in,
)
from c3gym.envs.planner.plan import NO_PLOT, District, Plan, Quarter, Zone
from c3gym.envs.planner.plots import WOODS, add_plot, plot_at
from c3gym.envs.planner.projects import Use
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, any_within, on_map, tile_at, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

UNFIT = 1 << 20
FORT_GAP = 3  # with a block's ring of services, this keeps houses out of a fort's reach
LANE = 3  # the gap that lets a road pass between two districts and touch neither
MEADOW_COST = 3  # in steps, for each of nine spots that would be lost to farming
LOOSE_LOT_COST = 3  # for four tents that cannot merge, and may never become one large insula
COUNTRY, SAMPLE = 24, 6  # how far round the first block the land is looked at, and at every how many tiles
ENOUGH_LAND, ENOUGH_MEADOW, ENOUGH_WOODS = 60, 28, 3  # of the 69 samples
WATERFRONT = 20  # from the middle of a block, where the shore is wanted for wharves and docks
FORECOURT = 12  # the open ground that the first gate should face, where the city can grow
HEMMED_IN_COST = 20


@rule
def _poverty(c: CityState, plan: Plan, x: int, y: int) -> int:
    """What the country round a point lacks, in steps' worth: open land, meadow and woods."""
    land = meadow = woods = 0
    for dy in range(-COUNTRY, COUNTRY + 1, SAMPLE):
        for dx in range(-COUNTRY, COUNTRY + 1, SAMPLE):
            tile = tile_at(c, x + dx, y + dy) if on_map(c, x + dx, y + dy) else 0
            if plan.steps.of[tile] and abs(dx) + abs(dy) <= COUNTRY + 2 * SAMPLE:
                land += 1
                meadow += c.land.terrain[tile] & Terrain.MEADOW != 0
                woods += c.land.terrain[tile] & WOODS != 0
    return max(ENOUGH_LAND - land, 0) + 3 * max(ENOUGH_MEADOW - meadow, 0) + 5 * max(ENOUGH_WOODS - woods, 0)


@rule
def _rate_country(c: CityState, plan: Plan) -> None:
    """Fill `plan.poverty` for the land that has just been flooded, a square at a time."""
    for y in range(0, c.land.height, SAMPLE):
        for x in range(0, c.land.width, SAMPLE):
            poverty = _poverty(c, plan, x + SAMPLE // 2, y + SAMPLE // 2)
            for tile in tiles_in(c, x, y, SAMPLE, SAMPLE):
                plan.poverty.of[tile] = poverty


@rule
def _offends(plan: Plan, blueprint: Blueprint, x: int, y: int) -> bool:
    """Whether a site would put a fort and houses too close together."""
    for d in range(plan.districts_used):
        quarter, other = plan.districts[d].quarter, plan.districts[d].area
        if quarter != Quarter.YARD and (quarter == Quarter.CAMP) != (blueprint.quarter == Quarter.CAMP):
            across = max(other.x - x - blueprint.width, x - other.x - other.width)
            if max(across, other.y - y - blueprint.height, y - other.y - other.height) < FORT_GAP:
                return True
    return False


@rule
def _site_cost(c: CityState, plan: Plan, blueprint: Blueprint, gateway: int) -> int:
    """The drawbacks of the site whose mouth opens on a tile, in steps' worth."""
    mouth = gateway - c.derived.step[blueprint.facing]
    x, y = x_of(c, mouth) - blueprint.mouth_x, y_of(c, mouth) - blueprint.mouth_y
    if not has_room(c, plan, x, y, blueprint.width, blueprint.height) or _offends(plan, blueprint, x, y):
        return UNFIT
    cost = blueprint.handicap
    if blueprint.quarter != Quarter.CAMP:
        cost += (
            min(plan.to_water.of[tile_at(c, x + blueprint.outlet_x, y + blueprint.outlet_y)], FAR) * 2 // 3
        )
    if not plan.hub:
        ahead = FORECOURT // 2 + 1
        left = x_of(c, gateway) + ahead * DX[blueprint.facing] - FORECOURT // 2
        top = y_of(c, gateway) + ahead * DY[blueprint.facing] - FORECOURT // 2
        cost += 0 if has_room(c, plan, left, top, FORECOURT, FORECOURT) else HEMMED_IN_COST
    if c.scenario.fishing_points[0] or has_sea_route(c):
        middle = tile_at(c, x + blueprint.width // 2, y + blueprint.height // 2)
        cost += 3 * max(WATERFRONT - plan.to_water.of[middle], 0)
    for i in range(blueprint.first_piece, blueprint.end_piece):
        if PIECES[i].uses == 1 << Use.LOTS:
            cost += LOOSE_LOT_COST * (not can_merge(c, x + PIECES[i].area.x, y + PIECES[i].area.y))
    for row in range(1, 6, 2):
        for column in range(1, 6, 2):
            spot = tile_at(c, x + column * blueprint.width // 6, y + row * blueprint.height // 6)
            cost += MEADOW_COST * (c.land.terrain[spot] & Terrain.MEADOW != 0)
    return cost


@rule
def _stamp(c: CityState, plan: Plan, district: District, blueprint: Blueprint) -> None:
    x, y = x_of(c, district.mouth) - blueprint.mouth_x, y_of(c, district.mouth) - blueprint.mouth_y
    district.facing, loop = blueprint.facing, blueprint.loop
    set_area(district.area, x, y, blueprint.width, blueprint.height)
    mark(c, plan, x, y, blueprint.width, blueprint.height, Zone.BLOCK | Zone.NO_ROAD)
    if blueprint.quarter != Quarter.CAMP:
        mark(
            c,
            plan,
            x - LANE,
            y - LANE,
            blueprint.width + 2 * LANE,
            blueprint.height + 2 * LANE,
            Zone.NO_BUILDING,
        )
    for row in (0, loop.height - 1):
        mark(c, plan, x + loop.x, y + loop.y + row, loop.width, 1, Zone.STREET)
    for column in (0, loop.width - 1):
        mark(c, plan, x + loop.x + column, y + loop.y, 1, loop.height, Zone.STREET)
    for i in range(blueprint.first_piece, blueprint.end_piece):
        area = PIECES[i].area
        add_plot(c, plan, PIECES[i].uses, x + area.x, y + area.y, area.width, area.height)


@unit
def site_block(c: CityState, plan: Plan, district: District) -> int:
    """Lay out a district near the hub, or the first in the best country. Returns its outlet, or 0."""
    measure_distance(c, Terrain.WATER, plan.to_water)
    measure_room(c, plan)
    reached = flood(c, plan, Zone.WAY, plan.hub if plan.hub else c.land.entry)
    if not plan.hub:
        _rate_country(c, plan)
    best, best_cost = 0, UNFIT
    for place in range(reached):
        gateway = plan.queue.of[place]
        walk = plan.steps.of[gateway]
        if not plan.hub:
            # A house awaits one party at a time, so a long walk from the entry slows all growth.
            walk = walk // 5 + plan.poverty.of[gateway]
        for i in range(len(BLUEPRINTS) if walk < best_cost else 0):
            mouth = gateway - c.derived.step[BLUEPRINTS[i].facing]
            inward = not plan.hub or plan.steps.of[mouth] > plan.steps.of[gateway]
            if (
                BLUEPRINTS[i].quarter == district.quarter
                and inward
                and walk + BLUEPRINTS[i].handicap < best_cost
            ):
                cost = walk + _site_cost(c, plan, BLUEPRINTS[i], gateway)
                if cost < best_cost:
                    best, best_cost, district.mouth = i, cost, mouth
    if best_cost == UNFIT:
        return 0
    _stamp(c, plan, district, BLUEPRINTS[best])
    return corner(c, district.area) + BLUEPRINTS[best].outlet_y * c.derived.stride + BLUEPRINTS[best].outlet_x


@rule
def _is_spring(c: CityState, plan: Plan, x: int, y: int, steps: int) -> bool:
    """Whether a reservoir here would fill, and not stand on an aqueduct that takes `steps` to reach it."""
    if not has_room(c, plan, x, y, 3, 3) or not any_within(c, x, y, 3, 1, Terrain.WATER):
        return False
    for tile in tiles_in(c, x, y, 3, 3):
        if 0 < plan.steps.of[tile] < steps:
            return False
    return True


@rule
def _finds_water(c: CityState, plan: Plan, district: District, tile: int) -> bool:
    """End the aqueduct on a tile, if it meets another there or a reservoir fits by the water."""
    if plan.zone[tile] & (Zone.WAY | Zone.STREET):
        return False
    for direction in range(0, 8, 2):
        beyond = tile + c.derived.step[direction]
        x, y = x_of(c, beyond), y_of(c, beyond)
        if plan.zone[beyond] & (Zone.AQUEDUCT | Zone.WAY | Zone.STREET) == Zone.AQUEDUCT:
            joined = plot_at(plan, 1 << Use.AQUEDUCT, x, y)
            district.feeder = district.feeder if joined == NO_PLOT else plan.plots[joined].district
            return True
        x, y = 2 * x - x_of(c, tile) - 1, 2 * y - y_of(c, tile) - 1
        if _is_spring(c, plan, x, y, plan.steps.of[tile]):
            add_plot(c, plan, 1 << Use.SPRING, x, y, 3, 3)
            return True
    return False


@unit
def plan_water(c: CityState, plan: Plan, district: District, outlet: int) -> bool:
    """Plan the shortest aqueduct that fills a district's reservoir. Without one it is left with wells."""
    first = district.first_plot
    while first < district.end_plot and plan.plots[first].uses != 1 << Use.RESERVOIR:
        first += 1
    if first == district.end_plot:
        return True
    reservoir = plan.plots[first]
    if any_within(c, reservoir.area.x, reservoir.area.y, 3, 1, Terrain.WATER):
        return True
    measure_room(c, plan)
    for place in range(flood(c, plan, Zone.AQUEDUCT, outlet)):
        tile, heading = plan.queue.of[place], 0
        if _finds_water(c, plan, district, tile):
            for _ in range(plan.steps.of[tile]):
                add_plot(c, plan, 1 << Use.AQUEDUCT, x_of(c, tile), y_of(c, tile), 1, 1)
                heading = step_back(c, plan, Zone.AQUEDUCT, tile, heading)
                tile += c.derived.step[heading]
            return True
    reservoir.uses = 0
    return False
