"""Turns plots into commands. Nothing else in the planner changes the city, the stores' orders aside."""

from c3gym.data.building_types import BuildingType
from c3gym.envs.planner.maps import CLEARABLE, FIXED, corner, far_corner, tiles_in
from c3gym.envs.planner.plan import District, Plan, Plot, Quarter, Zone
from c3gym.envs.planner.plots import SHORES, is_free
from c3gym.envs.planner.projects import CREDIT_LIMIT, Obstacle, Use, bits
from c3gym.sim.buildings.records import free_records
from c3gym.sim.commands.codes import Command, Passage, Refusal
from c3gym.sim.commands.dispatch import execute
from c3gym.sim.commands.permits import order_refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import side_neighbours, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

SPARE_RECORDS = 16  # enough for the buildings of any one project
WATERWORKS = bits(Use.SPRING, Use.AQUEDUCT)


@unit
def kind_refusal(c: CityState, kind: int) -> int:
    """Why the city could not build a kind on any plot, or 0."""
    if c.finance.treasury <= CREDIT_LIMIT:
        return Obstacle.NO_CREDIT
    if free_records(c) < SPARE_RECORDS:
        return Refusal.TOO_MANY_BUILDINGS
    if kind == BuildingType.TOWER and not c.scenario.allowed[BuildingType.WALL]:
        return Refusal.NOT_ALLOWED
    return order_refusal(c, kind)


@rule
def _clear(c: CityState, tile: int) -> None:
    if c.land.terrain[tile] & CLEARABLE and not c.land.terrain[tile] & FIXED:
        execute(c, Command.CLEAR, 0, 0, tile, 0)


@unit
def _pave(c: CityState, tile: int) -> None:
    if not c.land.terrain[tile] & Terrain.ROAD:
        _clear(c, tile)
        execute(c, Command.BUILD, BuildingType.ROAD, 0, tile, 0)


@rule
def _overlaps(first: Plot, second: Plot) -> bool:
    a, b = first.area, second.area
    if (first.uses | second.uses) & 1 << Use.PLAZA:
        return False
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height


@rule
def _lay_spur(c: CityState, plan: Plan, plot: Plot) -> None:
    """Join a plot that stands a tile back to its street."""
    spur, street = 0, plan.districts[plot.district].area
    for tile in side_neighbours(c, plot.area.x, plot.area.y, plot.area.width):
        x, y = x_of(c, tile) - street.x, y_of(c, tile) - street.y
        gap = max(-x, x - street.width + 1, 0) + max(-y, y - street.height + 1, 0)
        if gap == 0:
            return
        if gap == 1 and not c.land.terrain[tile] & FIXED & ~Terrain.ROAD:
            spur = tile
    if spur:
        _pave(c, spur)


@unit
def build_on(c: CityState, plan: Plan, plot: Plot, kind: int, use: int) -> bool:
    """Clear a plot and build on it."""
    area, start, end = plot.area, corner(c, plot.area), far_corner(c, plot.area)
    for tile in tiles_in(c, area.x, area.y, area.width, area.height):
        if use != Use.PLAZA:
            _clear(c, tile)
        if kind == BuildingType.TOWER:
            execute(c, Command.BUILD, BuildingType.WALL, 0, tile, 0)
    if use == Use.AQUEDUCT and plan.zone[start] & Zone.WAY:
        _pave(c, start)  # or it would bar the way
    if plot.uses & SHORES:
        _lay_spur(c, plan, plot)
    if use == Use.FORT:
        start += c.derived.stride  # its ground reaches a row further north
    for i in range(plan.districts[plot.district].first_plot, plan.districts[plot.district].end_plot):
        if _overlaps(plan.plots[i], plot):
            plan.plots[i].built = 0  # a ruin that is built over is forgotten
    plot.built, plot.used_as, plan.reviewed = kind, use, 0
    passage = Passage.EAST_WEST if plan.districts[plot.district].facing & 2 else Passage.NORTH_SOUTH
    return not execute(c, Command.BUILD, kind, passage if use == Use.GATE else 0, start, end)


@rule
def _follow_way(c: CityState, plan: Plan, start: int, paved: bool) -> None:
    tile = start
    while plan.zone[tile] & Zone.WAY:
        if paved or c.land.terrain[tile] & Terrain.AQUEDUCT:
            _pave(c, tile)
        else:
            _clear(c, tile)
        if tile == plan.hub:
            break
        tile += c.derived.step[plan.hubward[tile]]


@unit
def open_district(c: CityState, plan: Plan, district: District) -> None:
    """Lay whatever is missing of a district's roads, and at first its gatehouse or huts."""
    area = district.area
    for tile in tiles_in(c, area.x, area.y, area.width, area.height):
        if plan.zone[tile] & Zone.STREET:
            _pave(c, tile)
    for i in range(district.first_plot, district.first_plot if district.is_open else district.end_plot):
        plot = plan.plots[i]
        if plot.uses == 1 << Use.HUTS:
            build_on(c, plan, plot, BuildingType.SMALL_TENT, Use.HUTS)
        elif plot.uses == 1 << Use.GATE and not build_on(c, plan, plot, BuildingType.GATEHOUSE, Use.GATE):
            for tile in tiles_in(c, plot.area.x, plot.area.y, plot.area.width, plot.area.height):
                _pave(c, tile)
            if not c.scenario.allowed[BuildingType.GATEHOUSE]:
                plot.built = 0  # otherwise somebody was in the way, and it counts as a ruin
    _follow_way(c, plan, district.mouth, district.quarter != Quarter.CAMP)
    for tile in (c.land.entry, c.land.exit):
        _follow_way(c, plan, tile, False)
    district.is_open, plan.reviewed = True, 0


@unit
def bring_water(c: CityState, plan: Plan, number: int) -> None:
    """Build a district's aqueduct, and those that feed it, back to the water."""
    while True:
        district = plan.districts[number]
        for i in range(district.first_plot, district.end_plot):
            plot = plan.plots[i]
            if plot.uses & WATERWORKS and is_free(c, plot, plot.used_as):
                kind = BuildingType.RESERVOIR if plot.used_as == Use.SPRING else BuildingType.AQUEDUCT
                build_on(c, plan, plot, kind, plot.used_as)
        if district.feeder == number:
            return
        number = district.feeder
