"""Plots: adding them to the plan, and telling which can be built on."""

from c3gym.data.building_types import BuildingType
from c3gym.envs.planner.maps import CLEARABLE, FIXED, corner, far_corner, mark, set_area, tiles_in
from c3gym.envs.planner.plan import NO_PLOT, District, Plan, Plot, Quarter, Zone
from c3gym.envs.planner.projects import USES, Use, bits
from c3gym.sim.commands.sites import takes_area
from c3gym.sim.jit import lowest_bit, rule, unit
from c3gym.sim.land.grid import any_within
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Layer
from c3gym.sim.state.land import Terrain
from c3gym.sim.war.orders import invader_near

HOMES = bits(Use.LOTS, Use.VILLA_LOTS, Use.HUTS)
SHORES = bits(Use.WHARF, Use.DOCK)
POSTS = bits(Use.PREFECTURE, Use.ENGINEER)
SERVICES = bits(*range(Use.ORNAMENT))
# What can start a yard, whose huts then count against prosperity.
YARD_USES = (
    Use.TEMPLE,
    Use.THEATER,
    Use.AMPHITHEATER,
    Use.SCHOOL,
    Use.LIBRARY,
    Use.ACADEMY,
    Use.FARM,
    Use.CLAY,
    Use.TIMBER,
    Use.QUARRY,
    Use.SHOP,
    Use.HALL,
)
YARD_BITS = bits(*YARD_USES)
ORDERED = bits(*range(Use.HUTS))  # the uses that projects have
FOUNDERS = bits(Use.LOTS, Use.VILLA_LOTS)
OVER_ROADS = bits(Use.GATE, Use.AQUEDUCT)
UNDER_FEET = HOMES | bits(Use.PLAZA, Use.AQUEDUCT)  # walkers are not in the way of these
NO_VERGE = bits(Use.PLAZA, Use.SPRING, Use.AQUEDUCT)
FARMS_A_GRANARY = 4  # a farm's cart carries one load and a granary's eight, so farms should unload nearby
WOODS = Terrain.TREE | Terrain.SHRUB


@unit
def add_plot(c: CityState, plan: Plan, uses: int, x: int, y: int, width: int, height: int) -> None:
    """Give the newest district a plot, and keep other districts and their roads off it."""
    if plan.plots_used == len(plan.plots):
        return
    plot = plan.plots[plan.plots_used]
    plot.uses, plot.district, plot.built, plot.used_as = uses, plan.districts_used - 1, 0, lowest_bit(uses)
    set_area(plot.area, x, y, width, height)
    plan.plots_used += 1
    plan.districts[plot.district].end_plot = plan.plots_used
    if uses == 1 << Use.AQUEDUCT:
        mark(c, plan, x, y, width, height, Zone.AQUEDUCT)
    elif uses != 1 << Use.PLAZA:
        mark(c, plan, x, y, width, height, Zone.PLOT)
    if not uses & NO_VERGE:
        mark(
            c,
            plan,
            x - 1,
            y - 1,
            width + 2,
            height + 2,
            Zone.NO_ROAD | Zone.GATEWAY * (uses == 1 << Use.GATE),
        )


@rule
def plot_at(plan: Plan, uses: int, x: int, y: int) -> int:
    """The first plot for any of some uses that covers a tile, or NO_PLOT."""
    for i in range(plan.plots_used):
        area = plan.plots[i].area
        if plan.plots[i].uses & uses and 0 <= x - area.x < area.width and 0 <= y - area.y < area.height:
            return i
    return NO_PLOT


@rule
def _woods(c: CityState, x: int, y: int, side: int) -> int:
    count = 0
    for tile in tiles_in(c, x, y, side, side):
        count += c.land.terrain[tile] & WOODS != 0
    return count


@unit
def suits(c: CityState, use: int, x: int, y: int) -> bool:
    """Whether the terrain that a use needs would still be near once the site has been cleared."""
    if use == Use.FARM:
        return any_within(c, x, y, 3, 1, Terrain.MEADOW)
    if use == Use.CLAY:
        return any_within(c, x, y, 2, 3, Terrain.WATER)
    if use == Use.QUARRY:
        return any_within(c, x, y, 2, 1, Terrain.ROCK)
    return use != Use.TIMBER or _woods(c, x - 1, y - 1, 4) > _woods(c, x, y, 2)


@unit
def is_free(c: CityState, plot: Plot, use: int) -> bool:
    """Whether the ground would take a use once cleared. Lots need only one such tile."""
    area = plot.area
    if use == Use.PLAZA:
        return takes_area(c, BuildingType.PLAZA, corner(c, area))
    harmless = Terrain.WATER if plot.uses & SHORES else Terrain.ROAD if plot.uses & OVER_ROADS else CLEARABLE
    for tile in tiles_in(c, area.x, area.y, area.width, area.height):
        taken = c.land.terrain[tile] & FIXED & ~harmless != 0
        if plot.uses & HOMES and not taken:
            return True
        if not plot.uses & HOMES and taken:
            return False
    return not plot.uses & HOMES and suits(c, use, area.x, area.y)


@unit
def is_undisturbed(c: CityState, plot: Plot) -> bool:
    """Whether nobody is in the way and no invader is near."""
    area, walkers = plot.area, 0
    if not plot.uses & UNDER_FEET:
        for tile in tiles_in(c, area.x, area.y, area.width, area.height):
            walkers |= c.derived.crowd[tile]
    first, last, across = corner(c, area), far_corner(c, area), area.width - 1
    for tile in (first, first + across, last - across, last):
        walkers |= invader_near(c, tile)
    return walkers == 0


@rule
def open_uses(plan: Plan, plot: Plot) -> int:
    """The uses that a plot may have now.

    Housing opens a block, and after that any workplace a yard. A yard takes no service that a block lacks.
    """
    district = plan.districts[plot.district]
    if plot.district and not plan.districts[0].is_open:
        return 0
    if district.quarter == Quarter.YARD or district.quarter == Quarter.CAMP:
        return plot.uses & ORDERED & ~plan.owed & (-1 if district.is_open else ~POSTS)
    return plot.uses & (ORDERED if district.is_open else FOUNDERS)


@rule
def is_ruin(c: CityState, plot: Plot) -> bool:
    return plot.built != 0 and is_free(c, plot, plot.used_as)


@rule
def _free_for(c: CityState, plot: Plot, uses: int) -> int:
    """Those of some uses that a plot is free for."""
    free = 0
    while uses:
        use = lowest_bit(uses)
        free |= is_free(c, plot, use) << use
        uses &= uses - 1
    return free


@rule
def _take_stock(c: CityState, plan: Plan, district: District) -> None:
    """Count an open district's lots, free plots, ruins and missing services."""
    offered = served = producers = 0
    for i in range(district.first_plot, district.end_plot):
        plot = plan.plots[i]
        offered |= plot.uses & ~(1 << Use.GRANARY)
        if plot.uses & ~offered and is_free(c, plot, Use.GRANARY):
            offered |= 1 << Use.GRANARY
        if is_ruin(c, plot):
            plan.first_ruin = plan.first_ruin if plan.ruins else i
            plan.ruins += 1
        elif plot.built:
            served |= 1 << plot.used_as
            producers += plot.used_as == Use.FARM or plot.used_as == Use.WHARF
            plan.lots += plot.used_as == Use.LOTS
            plan.villa_lots += plot.used_as == Use.VILLA_LOTS
        plan.free_lots += plot.uses == 1 << Use.LOTS and is_free(c, plot, Use.LOTS)
        plan.roomy |= _free_for(c, plot, plot.uses & YARD_BITS & ~plan.roomy)
    lacking = offered & ~served & SERVICES
    if district.quarter != Quarter.YARD:
        plan.owed |= lacking & ~POSTS
    elif producers >= FARMS_A_GRANARY and (district.purpose == Use.FARM or district.purpose == Use.WHARF):
        lacking &= POSTS | 1 << Use.GRANARY
    else:
        lacking &= POSTS
    while lacking:
        plan.unserved[lowest_bit(lacking)] += 1
        lacking &= lacking - 1


@unit
def _review(c: CityState, plan: Plan) -> None:
    for use in range(USES):
        plan.vacant[use], plan.unserved[use] = NO_PLOT, 0
    plan.lots = plan.free_lots = plan.villa_lots = plan.ruins = plan.first_ruin = 0
    plan.owed = plan.roomy = found = 0
    for d in range(plan.districts_used):
        if plan.districts[d].is_open:
            _take_stock(c, plan, plan.districts[d])
    for i in range(plan.plots_used):
        uses = open_uses(plan, plan.plots[i]) & ~found if plan.plots[i].uses & ~found else 0
        free = _free_for(c, plan.plots[i], uses)
        found |= free
        while free:
            plan.vacant[lowest_bit(free)] = i
            free &= free - 1


@rule
def review(c: CityState, plan: Plan) -> None:
    """Bring the vacancies, ruins and unserved districts up to date."""
    stamp = c.derived.stamps[Layer.ALL] | 1
    if plan.reviewed != stamp:
        _review(c, plan)
        plan.reviewed = stamp
