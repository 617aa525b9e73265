"""A roamer's round under the need_scored_routes rule: the neediest route, and then home."""

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WALKERS, WalkerType
from c3gym.sim.buildings.markets import is_sold_out
from c3gym.sim.buildings.records import staffed_to
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tiles_within
from c3gym.sim.land.routes import path_direction
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import ROAD_BOUND
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.beats import plan_patrol
from c3gym.sim.walkers.movement import head_for, step

LONG_EXTRA = 9


@rule
def _goes_long(c: CityState, w: Walker, home: Building) -> bool:
    if w.kind != WalkerType.MARKET_TRADER:
        return staffed_to(c, home, 100)
    for tile in tiles_within(c, home.x, home.y, home.side, 1):
        if c.buildings[c.land.building[tile]].kind == BuildingType.GRANARY:
            return True
    return False


@rule
def start_patrol(c: CityState, w: Walker, heading: int) -> None:
    extra = LONG_EXTRA if _goes_long(c, w, c.buildings[w.home]) else 0
    plan_patrol(c, w, heading, WALKERS[w.kind].patrol_steps + extra)
    w.activity, w.roam_start = Activity.PATROLLING, c.clock.now


@rule
def is_patrolling(w: Walker) -> bool:
    return w.activity == Activity.PATROLLING or w.activity == Activity.RETRACING


@rule
def _retraces(w: Walker, home: Building) -> bool:
    if w.kind == WalkerType.MARKET_TRADER:
        return not is_sold_out(home)
    return w.kind == WalkerType.PREFECT or w.kind == WalkerType.ENGINEER


@unit
def follow_patrol(c: CityState, w: Walker) -> None:
    """Take the next step out or back, or else start RETURNING to where the round ends."""
    end = c.buildings[w.home].return_tile
    if (
        w.activity == Activity.PATROLLING
        and w.path_step == w.path_length
        and _retraces(w, c.buildings[w.home])
    ):
        w.activity = Activity.RETRACING
    back = w.activity == Activity.RETRACING
    if w.routed and w.path_step != (0 if back else w.path_length):
        direction = path_direction(w, w.path_step - 1) ^ 4 if back else path_direction(w, w.path_step)
        if c.derived.ground[w.tile + c.derived.step[direction]] & ROAD_BOUND:
            w.path_step += -1 if back else 1
            step(c, w, direction)
            return
    elif w.routed and (back or w.kind == WalkerType.SCHOOL_CHILD):
        end = w.tile
    w.activity = Activity.RETURNING
    head_for(c, w, end)
