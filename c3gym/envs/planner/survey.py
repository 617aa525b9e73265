"""Extends the master plan, a district at a time, so that every kind of project has a plot in hand."""

from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import constant
from c3gym.envs.planner.blocks import plan_water, site_block
from c3gym.envs.planner.maps import FAR, flood, has_sea_route, mark, step_back
from c3gym.envs.planner.plan import NO_PLOT, District, Plan, Quarter, Zone
from c3gym.envs.planner.plots import review
from c3gym.envs.planner.projects import PROJECTS, Use, Work
from c3gym.envs.planner.works import kind_refusal
from c3gym.envs.planner.yards import site_yard
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.grid import distance, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

ATTEMPTS = 10
NATIVE_REACH = 6
BLOCK_RESIDENTS = 1000
# Land is set aside for the grandest works only once the city is large enough to want them.
FROM_POPULATION = constant(
    {Use.VILLA_LOTS: 1000, Use.ARENA: 1500, Use.CIRCUS: 3000}.get(use, 0) for use in Use
)


@rule
def _keep_off(c: CityState, plan: Plan, tile: int, reach: int) -> None:
    side = 2 * reach + 1
    mark(c, plan, x_of(c, tile) - reach, y_of(c, tile) - reach, side, side, Zone.NO_BUILDING)


@rule
def note_landmarks(c: CityState, plan: Plan) -> None:
    """Start the zones from what came with the map: roads, natives, the entry and the exit."""
    for tile in range(plan.tiles):
        plan.zone[tile], plan.hubward[tile] = 0, 0
    for tile in range(plan.tiles):
        if c.land.terrain[tile] & Terrain.ROAD:
            plan.zone[tile] |= Zone.STREET
            _keep_off(c, plan, tile, 1)
    for i in range(1, c.buildings_used):
        if BUILDINGS[c.buildings[i].kind].role == Role.NATIVE:
            _keep_off(c, plan, c.buildings[i].tile, NATIVE_REACH + 1)
    for tile in (c.land.entry, c.land.exit):
        _keep_off(c, plan, tile, 2)


@rule
def _plan_way(c: CityState, plan: Plan, start: int) -> None:
    """Follow the flood back from a tile until it meets a way."""
    tile, heading = start, 0
    while plan.steps.of[tile] and not plan.zone[tile] & Zone.WAY:
        heading = step_back(c, plan, Zone.WAY, tile, heading)
        plan.zone[tile] |= Zone.WAY
        plan.hubward[tile] = heading
        _keep_off(c, plan, tile, 1)
        tile += c.derived.step[heading]


@rule
def _join(c: CityState, plan: Plan, district: District) -> bool:
    """Plan a district's way to the hub. The first is the hub, and is joined to the entry and the exit."""
    plan.zone[district.mouth] &= ~Zone.NO_ROAD
    if plan.hub:
        flood(c, plan, Zone.WAY, district.origin)
        district.distance = plan.steps.of[district.mouth]
        _plan_way(c, plan, district.mouth)
        return district.distance > 0
    had_exit = plan.steps.of[c.land.exit] > 0
    flood(c, plan, Zone.STREET, c.land.entry)
    needs_exit = had_exit and not plan.steps.of[c.land.exit]
    flood(c, plan, Zone.WAY, district.mouth)
    if not plan.steps.of[c.land.entry] or (needs_exit and not plan.steps.of[c.land.exit]):
        return False
    plan.hub = district.mouth
    plan.zone[plan.hub] |= Zone.WAY
    _plan_way(c, plan, c.land.entry)
    if needs_exit:
        _plan_way(c, plan, c.land.exit)
    return True


@rule
def _hungriest(c: CityState, plan: Plan) -> int:
    """The mouth of the open block that is the farthest from any farming yard."""
    best, farthest = plan.hub, 0
    for d in range(plan.districts_used):
        block, nearest = plan.districts[d], FAR
        for other in range(plan.districts_used):
            if plan.districts[other].purpose == Use.FARM and plan.districts[other].mouth:
                nearest = min(nearest, distance(c, block.mouth, plan.districts[other].mouth))
        if block.quarter == Quarter.BLOCK and block.is_open and nearest > farthest:
            best, farthest = block.mouth, nearest
    return best


@unit
def add_district(c: CityState, plan: Plan, use: int) -> None:
    """Plan one more district for a use, or note that there is no land left for one."""
    plan.reviewed, number = 0, plan.districts_used
    hub = plan.hub
    for attempt in range(ATTEMPTS if number < len(plan.districts) else 0):
        district = plan.districts[number]
        zero(district)
        district.purpose, district.feeder, district.quarter = use, number, Quarter.YARD
        district.origin = _hungriest(c, plan) if use == Use.FARM else hub
        district.first_plot, district.end_plot = plan.plots_used, plan.plots_used
        plan.districts_used = number + 1
        for tile in range(plan.tiles):
            plan.draft.of[tile] = plan.zone[tile]
        if use == Use.LOTS or use == Use.VILLA_LOTS or use == Use.FORT:
            housing = Quarter.BLOCK if use == Use.LOTS else Quarter.ESTATE
            district.quarter = Quarter.CAMP if use == Use.FORT else housing
            outlet = site_block(c, plan, district)
        else:
            outlet = site_yard(c, plan, district)
        if not outlet:
            break
        if _join(c, plan, district) and (plan_water(c, plan, district, outlet) or attempt >= ATTEMPTS // 2):
            return
        # The district would be cut off, or dry. Take it back, and rule its site out.
        for tile in range(plan.tiles):
            plan.zone[tile] = plan.draft.of[tile]
        _keep_off(c, plan, district.mouth - c.derived.step[district.facing], 1)
        plan.plots_used, plan.hub = district.first_plot, hub
    plan.districts_used = number
    plan.exhausted |= 1 << use


@rule
def _is_wanted(c: CityState, use: int) -> bool:
    """Whether the city could order anything for a use, and have it work."""
    if c.people.highest < FROM_POPULATION[use] or (use == Use.WHARF and not c.scenario.fishing_points[0]):
        return False
    if use == Use.DOCK and not has_sea_route(c):
        return False
    for i in range(len(PROJECTS)):
        project = PROJECTS[i]
        if project.work == Work.BUILD and project.use == use and not kind_refusal(c, project.kind):
            return True
    return False


@rule
def _lacks_blocks(c: CityState, plan: Plan) -> bool:
    """Blocks are the hardest to fit, so all that the scenario's goal needs are planned early."""
    blocks = 0
    for d in range(plan.districts_used):
        blocks += plan.districts[d].quarter == Quarter.BLOCK
    return blocks * BLOCK_RESIDENTS < c.scenario.goals.population


@unit
def plan_ahead(c: CityState, plan: Plan) -> None:
    """Once the first block is open, add a district for each use that has run out of plots."""
    if not plan.districts_used or not plan.districts[0].is_open:
        return
    for use in range(Use.DOCK, Use.HUTS):
        while use == Use.LOTS and not plan.exhausted >> use & 1 and _lacks_blocks(c, plan):
            add_district(c, plan, use)
        review(c, plan)
        if plan.vacant[use] == NO_PLOT and not plan.exhausted >> use & 1 and _is_wanted(c, use):
            add_district(c, plan, use)
            plan.exhausted |= (use >= Use.ARENA) << use  # one such yard is enough
