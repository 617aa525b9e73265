"""Walking. A walker decides only at a step moment, and counts as being on its next tile at once."""

from c3gym.data.records import Code, constant
from c3gym.data.walkers import WALKERS, Travel
from c3gym.sim.jit import rule
from c3gym.sim.land.grid import distance
from c3gym.sim.land.routes import drop_route, path_direction, plan_route
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import WALKABLE, Ground
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.crowd import move_to, sleep

STEP_TICKS = 15
SPECIAL_FOOTING = {
    Travel.ANIMAL: Ground.FIELD,
    Travel.HOSTILE: Ground.FIELD,
    Travel.WALLS: Ground.RAMPART,
    Travel.BOAT: Ground.BOAT,
}
FOOTING = constant(SPECIAL_FOOTING.get(travel, WALKABLE) for travel in Travel)  # all else blocks a path


class Walk(Code):
    MOVING = 0
    ARRIVED = 1
    BLOCKED = 2  # the path is kept
    NO_ROUTE = 3


@rule
def head_for(c: CityState, w: Walker, tile: int) -> None:
    drop_route(c, w)
    w.destination = tile


@rule
def step(c: CityState, w: Walker, direction: int) -> None:
    """Move to the next tile, and sleep for as long as that takes."""
    move_to(c, w, w.tile + c.derived.step[direction])
    w.direction = direction
    speed, ticks = WALKERS[w.kind].speed, STEP_TICKS
    if speed > 1:
        ticks, w.spare = divmod(STEP_TICKS + w.spare, speed)
    sleep(c, w, ticks)


@rule
def next_tile(c: CityState, w: Walker) -> int:
    """The next tile of a path that is not finished."""
    return w.tile + c.derived.step[path_direction(w, w.path_step)]


@rule
def walk_avoiding(c: CityState, w: Walker, barrier: int) -> int:
    """As `walk`, but also blocked by ground with a `barrier` flag."""
    if not w.routed:
        if w.tile == w.destination:
            return Walk.ARRIVED
        if not plan_route(c, w):
            return Walk.NO_ROUTE
    if w.path_step >= w.path_length:
        drop_route(c, w)
        return Walk.ARRIVED
    ahead = c.derived.ground[next_tile(c, w)]
    if ahead & barrier or not ahead & FOOTING[w.travel]:
        return Walk.BLOCKED
    step(c, w, path_direction(w, w.path_step))
    w.path_step += 1
    return Walk.MOVING


@rule
def walk(c: CityState, w: Walker) -> int:
    """One step moment on the way to the destination. Returns a `Walk`."""
    return walk_avoiding(c, w, 0)


@rule
def walk_around(c: CityState, w: Walker) -> int:
    """As `walk`, but a blocked walker plans again on the next tick."""
    outcome = walk(c, w)
    if outcome == Walk.BLOCKED:
        drop_route(c, w)
        return Walk.MOVING
    return outcome


@rule
def crossing_ticks(c: CityState, start: int, end: int) -> int:
    """The time to go straight across country, between a door and the road."""
    return 1 + STEP_TICKS * distance(c, start, end)
