"""Which of the free plots a project gets, and which god or statue stands on it."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.resources import Resource
from c3gym.envs.planner.maps import corner, far_corner
from c3gym.envs.planner.plan import NO_PLOT, District, Plan, Plot, Quarter
from c3gym.envs.planner.plots import POSTS, is_free, is_undisturbed, open_uses
from c3gym.envs.planner.projects import Use, bits
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import GODS

# Costs, in steps from the hub.
OPENING = 90  # of a district
COPY = 100  # for each of the same service that the district already has
OUTSIDE_BLOCK = 1000  # a service in a yard counts towards culture, but reaches no house
WRONG_GOD = 2000
SCARCE_GROUND = 12  # taking a plot that a pit, yard or quarry could have
SUPPLIER = 60  # saved by a workshop that stands by its raw material
SCARCE = bits(Use.CLAY, Use.TIMBER, Use.QUARRY)
NO_CHOICE = 1 << 20


@rule
def _built(plan: Plan, district: District, uses: int) -> int:
    count = 0
    for i in range(district.first_plot, district.end_plot):
        count += plan.plots[i].built != 0 and uses >> plan.plots[i].used_as & 1 != 0
    return count


@rule
def _supplies(plan: Plan, district: District, kind: int) -> bool:
    """Whether a district makes the raw material of a kind."""
    for i in range(district.first_plot, district.end_plot if BUILDINGS[kind].uses else 0):
        if BUILDINGS[plan.plots[i].built].makes == BUILDINGS[kind].uses:
            return True
    return False


@rule
def _temples(plan: Plan, first: int, end: int, god: int) -> int:
    count = 0
    for i in range(first, end):
        built = plan.plots[i].built - god
        count += built == BuildingType.SMALL_TEMPLE_CERES or built == BuildingType.LARGE_TEMPLE_CERES
    return count


@rule
def _keeps_one_god(c: CityState, district: District) -> bool:
    """Villas need wine and two gods. In wine country blocks keep to one god, and their workers."""
    return c.scenario.local[Resource.VINES] and district.quarter == Quarter.BLOCK


@unit
def _god_for(c: CityState, plan: Plan, district: District) -> tuple[int, bool]:
    """The god of a district's next temple, and whether no other has fewer."""
    one_god = _keeps_one_god(c, district)
    best, best_cost, best_count, fewest = 0, NO_CHOICE, 0, NO_CHOICE
    for god in range(GODS):
        count = _temples(plan, 0, plan.plots_used, god)
        here = _temples(plan, district.first_plot, district.end_plot, god)
        cost = count + COPY * here * (-1 if one_god else district.quarter == Quarter.ESTATE)
        if cost < best_cost:
            best, best_cost, best_count = god, cost, count
        fewest = min(fewest, count)
    return best, best_count == fewest


@rule
def _district_cost(c: CityState, plan: Plan, district: District, use: int, kind: int) -> int:
    cost = 0 if district.is_open else OPENING // 2 if use == Use.FARM else OPENING
    if use == Use.ORNAMENT or use == Use.PLAZA:
        return -COPY // 4 * (district.quarter == Quarter.ESTATE)
    if use >= Use.DOCK:
        cost -= SUPPLIER * _supplies(plan, district, kind)
        return cost + district.distance
    copies = _built(plan, district, 1 << use)
    if POSTS >> use & 1:
        return COPY * copies - _built(plan, district, -1)
    if district.quarter != Quarter.YARD:
        has_patron = use == Use.TEMPLE and copies > 0 and _keeps_one_god(c, district)
        if has_patron and not _god_for(c, plan, district)[1]:
            cost += WRONG_GOD
        return cost + COPY * copies - _built(plan, district, 1 << Use.LOTS)
    cost += OUTSIDE_BLOCK + district.distance
    if use == Use.GRANARY:
        return cost + 4 * COPY * copies - COPY // 4 * _built(plan, district, 1 << Use.FARM | 1 << Use.WHARF)
    if use == Use.WAREHOUSE:
        cost += COPY * (copies - _built(plan, district, 1 << Use.DOCK))
    return cost


@rule
def _plot_cost(c: CityState, plot: Plot, use: int) -> int:
    if use == Use.ORNAMENT or use == Use.PLAZA:
        appeal = c.land.desirability  # the least desirable spot gains the most
        return (appeal[corner(c, plot.area)] + appeal[far_corner(c, plot.area)]) // 2
    return SCARCE_GROUND * (plot.uses & SCARCE & ~(1 << use) != 0)


@unit
def choose_plot(c: CityState, plan: Plan, use: int, kind: int) -> int:
    """The best plot for a kind, of those that can take a use this moment; or NO_PLOT."""
    best, best_cost = NO_PLOT, NO_CHOICE
    for d in range(plan.districts_used):
        district, district_cost = plan.districts[d], NO_CHOICE
        for i in range(district.first_plot, district.end_plot):
            plot = plan.plots[i]
            if open_uses(plan, plot) >> use & 1 and is_free(c, plot, use):
                if district_cost == NO_CHOICE:
                    district_cost = _district_cost(c, plan, district, use, kind)
                cost = district_cost + _plot_cost(c, plot, use)
                if cost < best_cost and is_undisturbed(c, plot):
                    best, best_cost = i, cost
    return best


@rule
def choose_kind(c: CityState, plan: Plan, plot: Plot, kind: int) -> int:
    """The temple or statue that stands for a project's kind on a plot, if the scenario allows it."""
    chosen = kind
    if kind == BuildingType.SMALL_TEMPLE_CERES or kind == BuildingType.LARGE_TEMPLE_CERES:
        chosen += _god_for(c, plan, plan.districts[plot.district])[0]
    elif kind == BuildingType.SMALL_STATUE:
        chosen += plot.area.width - 1
    return chosen if c.scenario.allowed[chosen] else kind
