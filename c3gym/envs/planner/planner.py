"""What an environment calls: start a plan, tell which projects are possible, and carry one out."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.records import Flag, Table
from c3gym.envs.planner.choice import choose_kind, choose_plot
from c3gym.envs.planner.plan import NO_PLOT, Plan, Plot, Zone
from c3gym.envs.planner.plots import is_free, is_ruin, is_undisturbed, open_uses, review
from c3gym.envs.planner.projects import PROJECTS, Obstacle, Project, Use, Work
from c3gym.envs.planner.stores import tend_stores
from c3gym.envs.planner.survey import add_district, note_landmarks, plan_ahead
from c3gym.envs.planner.works import bring_water, build_on, kind_refusal, open_district
from c3gym.sim.buildings.records import each
from c3gym.sim.city.treasury import can_spend
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.dispatch import execute
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building, Status
from c3gym.sim.state.city import CityState

ROUND_DAYS = 4


@unit
def reset_plan(c: CityState, plan: Plan) -> None:
    """Site the first block. The rest of the plan is drawn once that has been started."""
    plan.tiles, plan.hub, plan.districts_used, plan.plots_used = c.land.tiles, 0, 0, 0
    plan.exhausted, plan.next_round = 0, 0
    note_landmarks(c, plan)
    add_district(c, plan, Use.LOTS)
    review(c, plan)


@rule
def _can_rebuild(c: CityState, plot: Plot) -> bool:
    return is_ruin(c, plot) and not kind_refusal(c, plot.built) and is_undisturbed(c, plot)


@unit
def _first_ruin(c: CityState, plan: Plan) -> int:
    for i in range(plan.first_ruin, plan.plots_used if plan.ruins else 0):
        if _can_rebuild(c, plan.plots[i]):
            return i
    return NO_PLOT


@rule
def _may_demolish(plan: Plan, b: Building, role: int) -> bool:
    """A yard's huts stay. Clearing them each December would hide them from the review of prosperity."""
    is_hut = role == Role.HOUSE and plan.zone[b.tile] & (Zone.PLOT | Zone.BLOCK) == Zone.PLOT
    return b.status == Status.ACTIVE and not is_hut


@rule
def _has_plot(c: CityState, plan: Plan, use: int) -> bool:
    """The first plot that was vacant at the last review nearly always will do."""
    for i in range(plan.vacant[use], plan.plots_used):
        plot = plan.plots[i]
        is_open = plot.uses >> use & 1 and open_uses(plan, plot) >> use & 1  # the first test only saves time
        if is_open and is_undisturbed(c, plot) and is_free(c, plot, use):
            return True
    return False


@unit
def mask_projects(c: CityState, plan: Plan, mask: Table[Flag], first: int) -> None:
    """Set `mask[first + project]` to whether `carry_out` would succeed."""
    review(c, plan)
    looked, has_plot = 0, 0
    for i in range(len(PROJECTS)):
        project, possible = PROJECTS[i], False
        if project.work == Work.BUILD:
            use = project.use
            if plan.vacant[use] != NO_PLOT and not kind_refusal(c, project.kind):
                if not looked >> use & 1:
                    looked |= 1 << use
                    has_plot |= _has_plot(c, plan, use) << use
                possible = has_plot >> use & 1 != 0
        elif project.work == Work.REBUILD:
            possible = _first_ruin(c, plan) != NO_PLOT
        elif can_spend(c):
            for b in each(c, project.role):
                if _may_demolish(plan, b, project.role):
                    possible = True
                    break
        mask[first + i] = possible


@rule
def _build(c: CityState, plan: Plan, project: Project) -> bool:
    number = choose_plot(c, plan, project.use, project.kind) if not kind_refusal(c, project.kind) else NO_PLOT
    if number == NO_PLOT:
        return False
    plot = plan.plots[number]
    district = plan.districts[plot.district]
    built = build_on(c, plan, plot, choose_kind(c, plan, plot, project.kind), project.use)
    if not district.is_open:
        open_district(c, plan, district)
    if project.use == Use.RESERVOIR:
        bring_water(c, plan, plot.district)
    if project.kind == BuildingType.SMALL_TENT:  # housing comes two plots at a time
        number = choose_plot(c, plan, project.use, project.kind)
        if number != NO_PLOT and plan.plots[number].district == plot.district:
            build_on(c, plan, plan.plots[number], project.kind, project.use)
    return built


@rule
def _rebuild(c: CityState, plan: Plan) -> bool:
    """Restore all that has fallen in one district."""
    first, built = _first_ruin(c, plan), False
    if first == NO_PLOT:
        return False
    district = plan.districts[plan.plots[first].district]
    for i in range(first, district.end_plot):
        if _can_rebuild(c, plan.plots[i]):
            built |= build_on(c, plan, plan.plots[i], plan.plots[i].built, plan.plots[i].used_as)
    if district.is_open:
        open_district(c, plan, district)
    return built


@rule
def _demolish(c: CityState, plan: Plan, role: int) -> bool:
    """Pull down the newest building of a role, or the newest of the poorest houses."""
    chosen, chosen_rank = 0, 0
    for b in each(c, role):
        rank = b.sequence - (b.level << 32 if role == Role.HOUSE else 0)
        if _may_demolish(plan, b, role) and (not chosen or rank > chosen_rank):
            chosen, chosen_rank = b.id, rank
    b = c.buildings[chosen]
    if not chosen or execute(c, Command.CLEAR, 0, 0, b.tile, 0):
        return False
    for i in range(plan.plots_used):
        area = plan.plots[i].area
        covers = -b.side < b.x - area.x < area.width and -b.side < b.y - area.y < area.height
        if covers:
            plan.plots[i].built = 0
    plan.reviewed = 0
    return True


@unit
def carry_out(c: CityState, plan: Plan, number: int) -> bool:
    """Carry out a project. If it is not possible, nothing changes."""
    project = PROJECTS[number]
    review(c, plan)
    if project.work == Work.BUILD:
        done = _build(c, plan, project)
    else:
        done = _rebuild(c, plan) if project.work == Work.REBUILD else _demolish(c, plan, project.role)
    if done:
        plan_ahead(c, plan)
    return done


@unit
def project_refusal(c: CityState, number: int) -> int:
    """Why a project was not possible: a `Refusal` or an `Obstacle`."""
    project = PROJECTS[number]
    if project.work == Work.BUILD:
        refusal = kind_refusal(c, project.kind)
        return refusal if refusal else Obstacle.NO_PLOT
    if project.work == Work.REBUILD:
        return Obstacle.NO_RUIN
    return Obstacle.NONE_STANDING if can_spend(c) else Refusal.IN_DEBT


@unit
def tend(c: CityState, plan: Plan, still_building: bool) -> None:
    """The planner's own chores, which it does every few days however often this is called."""
    if c.clock.days >= plan.next_round:
        plan.next_round = c.clock.days + ROUND_DAYS
        tend_stores(c, plan)
        if still_building:
            plan_ahead(c, plan)
